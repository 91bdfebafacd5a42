import { recordAudit } from '../../../access/audit.js';
import type { Caller } from '../../../access/caller.js';
import { eventQueue } from '../../../clusters/event-queue.js';
import { pause } from '../../../kube/waiting.js';
import { Refusal } from '../../../refusal.js';
import { authorizeRelease } from '../../intent/authorize-intent.js';
import { invalidRequest } from '../../intent/check-request.js';
import { hasEnded } from '../../syncs.js';
import type { FleetDependencies } from '../dependencies.js';
import type { Rollout, Rollouts } from '../rollouts.js';
import { recordRollback, type RolloutQueue } from './record-rollout.js';
import { ACTIVE, listRollouts, readRollout, rolloutOf, type StoredRollout } from './rollout-rows.js';
import { startRollout } from './start-rollout.js';

const LONGEST_WAIT_SECONDS = 300;
const POLL_MS = 200;

/** `stopping` ends all waits and watches. */
export function createRollouts(dependencies: FleetDependencies, queue: RolloutQueue, stopping: AbortSignal): Rollouts {
  const { database } = dependencies;
  const read = async (caller: Caller, id: string): Promise<Rollout> =>
    rolloutOf(dependencies, caller, await readRollout(database, id));

  async function readToChange(caller: Caller, id: string): Promise<StoredRollout> {
    const rollout = await readRollout(database, id);
    if (rolloutOf(dependencies, caller, rollout).releases.length < rollout.steps.length) {
      throw new Refusal('forbidden', 'forbidden', 'This needs the role deployer over all releases of the rollout.');
    }
    for (const step of rollout.steps) authorizeRelease(caller, step);
    return rollout;
  }

  async function started(caller: Caller, id: string): Promise<Rollout> {
    queue.wake();
    return read(caller, id);
  }

  /** Looks at the database, since any replica may do the work, for as long as `goesOn`. */
  async function follow(
    first: StoredRollout,
    goesOn: () => boolean,
    onChange: (now: StoredRollout) => void,
  ): Promise<void> {
    for (let last = first; !hasEnded(last.state) && goesOn() && !stopping.aborted;) {
      await pause(POLL_MS);
      const same = await database.client.rollout.count({ where: { id: last.id, updates: last.updates } });
      if (same === 0) onChange((last = await readRollout(database, last.id)));
    }
  }

  return {
    start: async (caller, request) => started(caller, await startRollout(dependencies, queue, caller, request)),

    async get(caller, id, { waitSeconds = 0, signal } = {}) {
      if (!(waitSeconds >= 0)) throw invalidRequest('The time to wait must be 0 seconds or more.');
      const first = await readRollout(database, id);
      let rollout = rolloutOf(dependencies, caller, first);
      const until = Date.now() + Math.min(waitSeconds, LONGEST_WAIT_SECONDS) * 1000;
      await follow(
        first,
        () => Date.now() < until && !signal?.aborted,
        (now) => (rollout = rolloutOf(dependencies, caller, now)),
      );
      return rollout;
    },

    list: (caller, filter, page) => listRollouts(database, caller, filter, page),

    async cancel(caller, id) {
      const { template: subject } = await readToChange(caller, id);
      const data = { cancelRequested: true, updates: { increment: 1 } };
      await database.transaction(async (tx) => {
        const { count } = await tx.rollout.updateMany({ where: { id, state: ACTIVE }, data });
        if (count > 0) await recordAudit(tx, caller, { action: 'rollout.cancel', subject, details: { id } });
      });
      return read(caller, id);
    },

    async rollback(caller, id) {
      const rollout = await readToChange(caller, id);
      if (!hasEnded(rollout.state))
        throw new Refusal('conflict', 'rollout-in-progress', 'The rollout has not ended. Cancel it first.');
      if (rollout.reverts !== null) {
        throw new Refusal(
          'conflict',
          'nothing-to-roll-back',
          'This is a rollback. To go forward again, start a new rollout.',
        );
      }
      const starter = { callerId: caller.id, callerName: caller.name };
      const made = await database.transaction((tx) => recordRollback(tx, queue, rollout, starter));
      if (made === undefined) {
        throw new Refusal(
          'conflict',
          'nothing-to-roll-back',
          'The rollout changed no release that has a good revision to return to.',
        );
      }
      return started(caller, made);
    },

    async watch(caller, id) {
      let newest = await readRollout(database, id);
      const first = rolloutOf(dependencies, caller, newest);
      let open = true;
      const queued = eventQueue<Rollout>(() => (open = false));
      queued.push(() => first);
      const onChange = (now: StoredRollout): void => {
        newest = now;
        // A slow reader skips to the newest.
        if (queued.size < 2) queued.push(() => rolloutOf(dependencies, caller, newest));
      };
      follow(newest, () => open, onChange).then(
        () => queued.end(),
        (error: Error) => queued.end(error),
      );
      return queued.events;
    },
  };
}
