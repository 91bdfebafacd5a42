import type { Health } from '../../../core/health/index.js';
import { identityOf, releaseKeyOf, type ReleaseKey } from '../../../core/manifest/index.js';
import { mapPage } from '../../../infra/db/index.js';
import type { Release, ReleaseEvent, ReleaseFilter, SyncSummary } from '../../../services/delivery/index.js';
import { connection } from '../connection.js';
import type { Context } from '../context.js';
import type { Resolvers } from '../generated/types.js';
import type { ReleaseConnectionModel, ReleaseModel, RevisionModel, TemplateVersionModel } from '../models.js';
import { oncePerParent } from '../once-per-parent.js';
import { nullIfMissing } from '../refusals.js';

const status = oncePerParent((release: Release, { releases, caller }) =>
  releases.status(caller, releaseKeyOf(release)),
);
const explained = oncePerParent(async (release: Release, { releases, caller }) => {
  const { objects } = await releases.status(caller, releaseKeyOf(release), { reasons: true });
  return { reasons: new Map(objects.map((object) => [identityOf(object), object.reason])) };
});
const content = oncePerParent(({ release, number }: RevisionModel, { releases, caller }) =>
  releases.revision(caller, release, number),
);

/** What a query reads from the cluster anyway must agree with the health beside it. */
function liveOrStored<Key extends 'health' | 'drifted' | 'observedAt'>(key: Key) {
  return async (release: ReleaseModel, args: unknown, context: Context) =>
    release.isLive || (await status.isSelected(release, context)) ? status(key)(release, args, context) : release[key];
}

type FilterArguments = Omit<ReleaseFilter, 'health'> & { health?: Health; healthIn?: readonly Health[] };

function filterIn({ health, healthIn, ...filter }: FilterArguments): ReleaseFilter {
  return { ...filter, health: health ? [health].filter((one) => healthIn?.includes(one) ?? true) : healthIn };
}

async function releasesOf(
  { releases, caller }: Context,
  { first, after, ...given }: FilterArguments & { first?: number; after?: string },
): Promise<ReleaseConnectionModel> {
  const filter = filterIn(given);
  const page = await connection({ first, after }, (request) => releases.list(caller, filter, request));
  return { ...page, counts: () => releases.counts(caller, filter), versions: () => releases.versions(caller, filter) };
}

const releaseNamed = (key: ReleaseKey, _: unknown, { releases, caller }: Context): Promise<Release | undefined> =>
  nullIfMissing(releases.get(caller, releaseKeyOf(key)));

const syncOf = async (
  { syncId }: { syncId?: string },
  _: unknown,
  { syncs, caller }: Context,
): Promise<SyncSummary | undefined> =>
  syncId === undefined ? undefined : nullIfMissing(syncs.summary(caller, syncId));

const versionOf = async (
  { template, version }: Pick<Release, 'template' | 'version'>,
  _: unknown,
  { templates, caller }: Context,
): Promise<TemplateVersionModel | undefined> =>
  template === undefined ? undefined : nullIfMissing(templates.version(caller, template, version));

/** With the links between releases and their neighbours. The services batch their reads, so a page of these costs one statement each. */
export const releaseResolvers: Resolvers = {
  Query: {
    releases: (_, args, context) => releasesOf(context, args),
    release: (_, key, { releases, caller }) =>
      nullIfMissing(releases.get(caller, key).then((release) => ({ ...release, isLive: true }))),
  },
  Subscription: {
    releases: {
      subscribe: (_, args, { releases, caller }) => releases.watch(caller, filterIn(args)),
      resolve: (event: ReleaseEvent) => ({ ...event, key: 'release' in event ? event.release : undefined }),
    },
  },
  Cluster: {
    releases: ({ name }, args, context) => releasesOf(context, { ...args, cluster: name }),
    syncs: ({ name: cluster }, args, { syncs, caller }) =>
      connection(args, (page, filter) => syncs.list(caller, { ...filter, cluster }, page)),
  },
  Template: {
    releases: ({ name }, args, context) => releasesOf(context, { ...args, template: name }),
    rollouts: ({ name: template }, args, { rollouts, caller }) =>
      connection(args, (page, filter) => rollouts.list(caller, { ...filter, template }, page)),
  },
  TemplateVersion: {
    template: ({ name }, _, { templates, caller }) => templates.get(caller, name),
    releases: ({ name, version }, args, context) => releasesOf(context, { ...args, template: name, version }),
  },
  Sync: { release: releaseNamed, rollout: (sync, _, { rollouts, caller }) => rollouts.ofSync(caller, sync) },
  Rollout: { templateVersion: versionOf },
  RolloutStep: { release: releaseNamed, sync: syncOf },
  Release: {
    health: liveOrStored('health'),
    drifted: liveOrStored('drifted'),
    observedAt: liveOrStored('observedAt'),
    objects: async (release, args, context) =>
      (await status('objects')(release, args, context)).map((object) => ({
        ...object,
        reason: async () =>
          object.health === 'healthy'
            ? undefined
            : (await explained('reasons')(release, args, context)).get(identityOf(object)),
      })),
    drift: status('drift'),
    tree: (release, _, { releases, caller }) => releases.tree(caller, releaseKeyOf(release)),
    templateVersion: versionOf,
    targetCluster: ({ cluster }, _, { clusters, caller }) => clusters.get(caller, cluster),
    lastSync: (release, _, { syncs, caller }) => syncs.last(caller, release),
    syncs: (release, args, { syncs, caller }) =>
      connection(args, (page, filter) => syncs.list(caller, { ...filter, ...releaseKeyOf(release) }, page)),
    lastRollout: (release, _, { rollouts, caller }) => rollouts.lastOfRelease(caller, release),
    revisions(parent, args, { releases, caller }) {
      const release = releaseKeyOf(parent);
      return connection(args, async (page) =>
        mapPage(await releases.history(caller, release, page), (revision) => ({ ...revision, release })),
      );
    },
    revisionByNumber(parent, { number }, { releases, caller }) {
      const release = releaseKeyOf(parent);
      return nullIfMissing(releases.revision(caller, release, number).then((revision) => ({ ...revision, release })));
    },
    diff: (release, revisions, { releases, caller }) => releases.diff(caller, releaseKeyOf(release), revisions),
  },
  Revision: {
    sync: syncOf,
    templateVersion: versionOf,
    values: content('values'),
    secretPaths: content('secretPaths'),
    overlays: content('overlays'),
    objects: content('objects'),
    notes: content('notes'),
  },
};
