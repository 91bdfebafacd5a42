import type { Manifest } from '../../../core/findings/index.js';
import { refOf, type ReleaseKey } from '../../../core/manifest/index.js';
import { mapPage, type Page, type PageRequest } from '../../../infra/db/index.js';
import type { Compute } from '../../../infra/workers/index.js';
import type { Caller } from '../../access/index.js';
import { askCluster, type Clusters } from '../../clusters/index.js';
import {
  authorizeReading,
  maySee,
  releaseFor,
  releaseNotFound,
  type OwnedObject,
  type Release,
  type ReleaseCounts,
  type ReleaseEvent,
  type ReleaseFilter,
  type ReleaseStatus,
  type Revision,
  type RevisionDiff,
  type RevisionSummary,
  type VersionCount,
} from '../model/index.js';
import type { Store } from '../store/index.js';
import { DIFF_REVISIONS } from './compare-revisions.js';
import { readTree, withReasons } from './explain.js';
import type { ReadStatus } from './release-status.js';
import { watchReleases } from './watch-releases.js';
import { revisionFor } from './revision-for.js';

/** Rollback and uninstall are requests to `Plans` and `Syncs`. */
export interface Releases {
  get(caller: Caller, key: ReleaseKey): Promise<Release>;
  /** By cluster, namespace and name. */
  list(caller: Caller, filter: ReleaseFilter, page: PageRequest): Promise<Page<Release>>;
  counts(caller: Caller, filter: ReleaseFilter): Promise<ReleaseCounts>;
  /** By template, cluster and version. */
  versions(caller: Caller, filter: ReleaseFilter): Promise<VersionCount[]>;
  /** Those that match as `added`, then `synced`, then each change. */
  watch(caller: Caller, filter: ReleaseFilter): Promise<AsyncIterableIterator<ReleaseEvent>>;
  /** As the cluster has it now. What can't be read is `unknown`, and has no drift. Reasons cost requests to the cluster. */
  status(caller: Caller, key: ReleaseKey, options?: { reasons?: boolean }): Promise<ReleaseStatus>;
  /** Its objects that are there, and the workloads and pods that those own, each after its owner. */
  tree(caller: Caller, key: ReleaseKey): Promise<OwnedObject[]>;
  /** Newest first. */
  history(caller: Caller, key: ReleaseKey, page: PageRequest): Promise<Page<RevisionSummary>>;
  revision(caller: Caller, key: ReleaseKey, number: number): Promise<Revision>;
  /** `to` is by default the current revision, and `from` the one before `to`. */
  diff(caller: Caller, key: ReleaseKey, revisions: { from?: number; to?: number }): Promise<RevisionDiff>;
}

export function createReleases(
  store: Store,
  statusOf: ReadStatus,
  clusters: Pick<Clusters, 'connect'>,
  compute: Compute,
  /** Ends all watches. */
  stopping: AbortSignal,
): Releases {
  async function get(caller: Caller, key: ReleaseKey): Promise<Release> {
    authorizeReading(caller, key);
    const release = await store.releases.find(key);
    if (!release) throw releaseNotFound(key);
    return releaseFor(caller, release);
  }

  async function look(caller: Caller, key: ReleaseKey) {
    const release = await get(caller, key);
    const connection = await clusters.connect(release.cluster);
    return { connection, seen: await statusOf(caller, connection, release), masker: () => maskerOf(release) };
  }

  /** A sync under way has written secrets that no revision has yet. */
  async function maskerOf(release: Release): Promise<(text: string) => string> {
    const running = await store.syncs.last(release, 'running');
    const coming = running && (await store.plans.read(running.planId)).desired.manifests;
    return store.revisions.masker(release.id, release.revision, coming);
  }

  async function visibleManifests(caller: Caller, release: Release, number: number): Promise<Manifest[]> {
    const { manifests } = await store.revisions.read(release, number);
    return manifests.filter(({ object }) => maySee(caller, release.cluster, refOf(object)));
  }

  return {
    get,
    list: async (caller, filter, page) =>
      mapPage(await store.releases.list(caller, filter, page), (release) => releaseFor(caller, release)),
    counts: (caller, filter) => store.releases.counts(caller, filter),
    versions: (caller, filter) => store.releases.versions(caller, filter),
    watch: (caller, filter) => watchReleases(store.releases, caller, filter, stopping),

    async status(caller, key, { reasons } = {}) {
      const { connection, seen, masker } = await look(caller, key);
      const { health, drift } = seen;
      const open = reasons ? await withReasons(connection, seen) : seen.objects;
      const mask = open.some(({ message, reason }) => message ?? reason) ? await masker() : String;
      const objects = open.map(({ message, reason, ...status }) => ({
        ...status,
        message: message && mask(message),
        ...(reason && { reason: mask(reason) }),
      }));
      return { health, objects, drift, drifted: drift.length > 0, observedAt: new Date() };
    },

    async tree(caller, key) {
      const { connection, seen, masker } = await look(caller, key);
      return askCluster(key.cluster, readTree(connection, seen, await masker()));
    },

    history: async (caller, key, page) => store.revisions.list((await get(caller, key)).id, page),

    async revision(caller, key, number) {
      return revisionFor(caller, key, await store.revisions.read(await get(caller, key), number));
    },

    async diff(caller, key, revisions) {
      const release = await get(caller, key);
      const to = revisions.to ?? release.revision;
      const from = revisions.from ?? to - 1;
      const after = await visibleManifests(caller, release, to);
      const before = from === 0 ? [] : await visibleManifests(caller, release, from);
      const connection = await clusters.connect(key.cluster);
      return compute
        .for(caller)
        .run(DIFF_REVISIONS, { before, after }, (kinds) => askCluster(key.cluster, connection.target(kinds)));
    },
  };
}
