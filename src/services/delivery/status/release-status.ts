import type { Change } from '../../../core/diff/index.js';
import type { Manifest } from '../../../core/findings/index.js';
import type { Health } from '../../../core/health/index.js';
import type { JsonObject } from '../../../core/json/index.js';
import { identityOf, refOf, type ObjectRef } from '../../../core/manifest/index.js';
import { createTurnTaker } from '../../../infra/waiting/index.js';
import type { Caller, Keyring } from '../../access/index.js';
import { askCluster, type Connection } from '../../clusters/index.js';
import {
  compareWithLive,
  createJudgeHealth,
  hashManagedFields,
  healthOfRemovedJob,
  isLateCreate,
  managedFieldsOf,
  ttlSecondsOf,
  withFilledBlanks,
  withManagedFields,
} from '../live/index.js';
import {
  isHook,
  maySee,
  type AppliedEntry,
  type InventoryEntry,
  type JobEnd,
  type ObjectStatus,
  type Release,
  type ReleaseStatus,
  type StoredRevision,
} from '../model/index.js';
import type { Store } from '../store/index.js';
import type { JobWatcher } from './job-watcher.js';
import { observe } from './observe.js';

/** An object of the current revision, or one that is only left in the inventory. */
interface Member {
  ref: ObjectRef;
  manifest?: Manifest;
  entry?: AppliedEntry;
}

const WORST_FIRST: readonly Health[] = ['failed', 'unknown', 'missing', 'progressing'];

/** The objects' messages are not masked. */
export interface Seen extends Pick<ReleaseStatus, 'health' | 'objects' | 'drift'> {
  revision: StoredRevision | undefined;
  /** Of those among `objects` that are there. Not masked. */
  live: Map<ObjectStatus, JsonObject>;
  /** No watch would tell of a change to one of its objects. */
  isUnwatched: boolean;
}

export interface StatusOptions {
  /** What can't be watched is `unknown`, and is not read from the server instead. */
  watchedOnly?: boolean;
  ignoreDrift?: boolean;
}

export type ReadStatus = (
  caller: Caller,
  connection: Connection,
  release: Release,
  options?: StatusOptions,
) => Promise<Seen>;

export function createReadStatus(store: Store, jobs: Pick<JobWatcher, 'endOf'>, keyring: Keyring): ReadStatus {
  async function membersOf(release: Release, revision: StoredRevision | undefined): Promise<Member[]> {
    const members = new Map<string, Member>();
    const outside = new Set<string>();
    for (const manifest of revision?.manifests ?? []) {
      const ref = refOf(manifest.object);
      if (isHook(manifest) || manifest.shared) outside.add(identityOf(ref));
      else members.set(identityOf(ref), { ref, manifest });
    }
    const inventory = await store.inventory.readApplied({ cluster: release.cluster, releaseId: release.id });
    for (const [identity, entry] of inventory) {
      // The managed fields are in the terms of the version that was last applied.
      if (!outside.has(identity)) members.set(identity, { ...members.get(identity), ref: entry.ref, entry });
    }
    return [...members.values()];
  }

  /** The hash that a cached object was last found to have. An informer replaces an object that changes. */
  const matched = new WeakMap<JsonObject, string>();
  function hasNotMoved({ entry, manifest }: Member, live: JsonObject): boolean {
    const hash = entry?.liveHash;
    if (!hash) return false;
    if (
      matched.get(live) !== hash &&
      hash !== hashManagedFields(keyring, live, managedFieldsOf(live, manifest?.object))
    )
      return false;
    matched.set(live, hash);
    return true;
  }

  function jobEndOf(entry: InventoryEntry | undefined): JobEnd | undefined {
    const seen = jobs.endOf(entry?.uid);
    return entry?.jobEnd ?? (seen?.hasTtl ? seen.end : undefined);
  }

  return async (caller, connection, release, { watchedOnly, ignoreDrift } = {}) => {
    const revision = await store.revisions.find(release.id, release.revision);
    const members = await membersOf(release, revision);
    const observing = observe(connection, release.id, members, ignoreDrift ? () => true : hasNotMoved, watchedOnly);
    const seen = observing.then((all) => members.filter((one) => 'live' in (all.get(one) ?? {})).map(({ ref }) => ref));
    const [observations, judge] = await Promise.all([observing, createJudgeHealth(connection, seen)]);

    const objects: ObjectStatus[] = [];
    const lives: Seen['live'] = new Map();
    const moved: Moved[] = [];
    const takeTurns = createTurnTaker();
    for (const member of members) {
      await takeTurns();
      const { ref, manifest, entry } = member;
      const observation = observations.get(member) ?? { unknown: 'It was not read.' };
      const report = ({ health, message }: Pick<ObjectStatus, 'health' | 'message'>): void => {
        const status = { ...ref, health, message };
        objects.push(status);
        if (entry && 'live' in observation && observation.live) lives.set(status, observation.live);
      };
      if ('unknown' in observation) {
        if (manifest || !entry?.tombstone) report({ health: 'unknown', message: observation.unknown });
        continue;
      }

      const { live } = observation;
      const jobEnd = live ? undefined : jobEndOf(entry);
      if (!manifest) {
        if (entry?.tombstone && live && isLateCreate(release.id, live)) moved.push({ entry, live });
        else if (!entry?.tombstone && live) report(await judge(live));
      } else if (jobEnd) {
        report(healthOfRemovedJob(jobEnd));
      } else {
        report(live && entry ? await judge(live) : missing(manifest, live));
        if (!ignoreDrift && entry?.liveHash && (!live || !hasNotMoved(member, live)))
          moved.push({ manifest, entry, live });
      }
    }

    const worst = WORST_FIRST.find((health) => objects.some((object) => object.health === health));
    const isVisible = (ref: ObjectRef): boolean => maySee(caller, release.cluster, ref);
    return {
      health: worst ?? healthWithoutObjects(revision),
      objects: objects.filter(isVisible),
      revision,
      live: lives,
      isUnwatched: [...observations.values()].some((observation) => 'isUnwatched' in observation),
      drift: await driftOf(
        connection,
        moved.filter(({ entry }) => !ignoreDrift && isVisible(entry.ref)),
      ),
    };
  };
}

function missing({ object }: Manifest, live: JsonObject | undefined): Pick<ObjectStatus, 'health' | 'message'> {
  if (live) return { health: 'missing', message: 'The live object does not belong to this release.' };
  const unseen = ttlSecondsOf(object) === undefined ? '' : ' It was not seen to end.';
  return { health: 'missing', message: `The cluster does not have it.${unseen}` };
}

/** A release that is not yet there, or partly gone, is not healthy although none of its objects is unwell. */
function healthWithoutObjects(revision: StoredRevision | undefined): Health {
  if (revision?.operation === 'uninstall') return revision.state === 'failed' ? 'failed' : 'progressing';
  return revision ? 'healthy' : 'progressing';
}

interface Moved {
  /** Absent for an object that should not be there. */
  manifest?: Manifest;
  entry: AppliedEntry;
  live: JsonObject | undefined;
}

async function driftOf(connection: Connection, moved: readonly Moved[]): Promise<Change[]> {
  if (moved.length === 0) return [];
  const refs = moved.map(({ entry }) => entry.ref);
  const target = await askCluster(connection.cluster.name, connection.target(refs));
  return moved.flatMap(({ manifest, entry, live }) => {
    const managed = entry.managedFields();
    if (manifest && !managed) return [];
    const secretPaths = [...entry.secretPaths, ...(manifest?.secretPaths ?? [])];
    const applied =
      live && managed
        ? withFilledBlanks(withManagedFields(live, managed), manifest?.object ?? {}, live, target)
        : manifest?.object;
    const { change } = compareWithLive(target, { secretPaths }, live, applied);
    return change.action === 'unchanged' ? [] : [change];
  });
}
