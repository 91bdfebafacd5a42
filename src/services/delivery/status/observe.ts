import type { JsonObject } from '../../../core/json/index.js';
import type { ObjectRef } from '../../../core/manifest/index.js';
import { deadline, KubeError, type Resource } from '../../../infra/kube/index.js';
import { createTurnTaker, sideBySide } from '../../../infra/waiting/index.js';
import { describeFailure, type Connection } from '../../clusters/index.js';
import { openInformer, readLive, releaseIdOf } from '../live/index.js';
import { groupBy } from '../model/index.js';

/** `isUnwatched`: it has lost its release's label, or its kind is not served, so no informer would tell of its changes. */
export type Observation =
  { live: JsonObject | undefined; resource?: Resource; isUnwatched?: true } | { unknown: string };

/** How long a reader waits for a cluster that neither answers nor refuses. */
const PATIENCE_MS = 10_000;

/**
 * From the informers, which all releases of a cluster share. What looks wrong there is read again from the server:
 * the cache may be a moment behind a sync, and it lacks an object that has lost its label.
 */
export async function observe<T extends { ref: ObjectRef }>(
  connection: Connection,
  releaseId: string,
  wanted: readonly T[],
  looksRight: (item: T, live: JsonObject) => boolean,
  /** For a result that is kept: without a watch, nothing would tell when it goes stale. */
  watchedOnly = false,
): Promise<Map<T, Observation>> {
  const { signal, end } = deadline(PATIENCE_MS, undefined);
  let confirmed: Promise<void> | undefined;
  const observations = new Map<T, Observation>();
  const takeTurns = createTurnTaker();

  async function observeKind(items: readonly T[], ref: ObjectRef): Promise<void> {
    await (confirmed ??= connection.confirm(signal));
    const lookup = await connection.discovery.findNearest(ref.apiVersion, ref.kind, { signal });
    if (lookup.state !== 'served') {
      const observation: Observation =
        lookup.state === 'absent'
          ? { live: undefined, isUnwatched: true }
          : { unknown: `The API ${ref.apiVersion} does not answer.` };
      for (const item of items) observations.set(item, observation);
      return;
    }
    const { resource } = lookup;
    const informer = await openInformer(connection, resource, ref.namespace, signal);
    if (watchedOnly && !informer) {
      for (const item of items) observations.set(item, { unknown: `${ref.kind} objects can't be watched.` });
      return;
    }
    const cached = items.map(({ ref }) => informer?.get(ref));
    informer?.release();
    const doubted = [];
    for (const [index, item] of items.entries()) {
      await takeTurns();
      const live = cached[index];
      if (live && looksRight(item, live)) observations.set(item, { live, resource });
      else doubted.push({ item, resource, ref: item.ref });
    }
    for (const [{ item }, live] of await readLive({ client: connection.client, releaseId, signal }, doubted)) {
      if (live instanceof KubeError) observations.set(item, { unknown: describeFailure(live) });
      else
        observations.set(item, {
          live,
          resource,
          ...(live && releaseIdOf(live) !== releaseId && { isUnwatched: true }),
        });
    }
  }

  const kinds = groupBy(wanted, ({ ref }) => `${ref.apiVersion} ${ref.kind} ${ref.namespace}`);
  await sideBySide([...kinds.values()], async (items) => {
    try {
      if (items[0]) await observeKind(items, items[0].ref);
    } catch (error) {
      if (!(error instanceof KubeError)) throw error;
      for (const item of items) observations.set(item, { unknown: describeFailure(error) });
    }
  }).finally(end);
  return observations;
}
