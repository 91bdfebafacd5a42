// All that an attempt writes before the rollout's end. Each change goes to the rows, and then to `rollout`.
import type { Fence, Job, Tx } from '../../../infra/db/index.js';
import { pollUntil } from '../../../infra/waiting/index.js';
import type { Delivery } from '../../delivery/index.js';
import type { RolloutWait } from '../rollouts.js';
import type { StepUpdate } from './step-sync.js';
import type { Position, RolloutStore, StoredRollout, StoredRolloutStep } from './store/rollouts.js';

export interface Journal {
  rollout: StoredRollout;
  /** Of the current stage. */
  stepsThat: (state: StoredRolloutStep['state']) => StoredRolloutStep[];
  isCancelled: () => Promise<boolean>;
  isPaused: () => Promise<boolean>;
  move: (to: Position) => Promise<undefined>;
  /** A sync is not started if the rollout is paused or cancelled, and its step then stays as it is. */
  updateSteps: (updates: readonly StepUpdate[]) => Promise<undefined>;
  /** It holds no slot, and a cancel ends it. `onBegin` is left out if an earlier attempt has begun the same wait. */
  waitFor: (
    what: RolloutWait,
    isOver: () => Promise<boolean> | boolean,
    onBegin?: (tx: Tx) => Promise<void>,
  ) => Promise<void>;
  untilResumed: () => Promise<void>;
}

export function createJournal(
  { rollouts, delivery }: { rollouts: RolloutStore; delivery: Delivery },
  fence: Fence,
  rollout: StoredRollout,
  { signal, waiting }: Job<unknown>,
): Journal {
  const { id } = rollout;
  const isCancelled = async (): Promise<boolean> => (rollout.cancelRequested ||= await fence.isCancelRequested());
  const isPaused = (): Promise<boolean> => rollouts.isPaused(id);

  async function move(to: Position, also?: (tx: Tx) => Promise<void>): Promise<undefined> {
    rollout.cancelRequested = await fence.transaction(async (tx, cancelRequested) => {
      await rollouts.move(tx, id, to);
      await also?.(tx);
      return cancelRequested;
    });
    Object.assign(rollout, to);
    return undefined;
  }

  const waitFor: Journal['waitFor'] = async (what, isOver, onBegin) => {
    if (!(await isOver())) {
      if (rollout.waitingFor !== what) await move({ waitingFor: what }, onBegin);
      await pollUntil(async () => (await isCancelled()) || isOver(), Infinity, signal, waiting);
    }
    if (rollout.waitingFor === what) await move({ waitingFor: null });
  };

  return {
    rollout,
    stepsThat: (state) => rollout.steps.filter((step) => step.state === state && step.stage === rollout.stage),
    isCancelled,
    isPaused,
    move,
    waitFor,
    untilResumed: () => waitFor('resume', async () => !(await isPaused())),

    async updateSteps(updates) {
      const hasSyncs = updates.some(({ sync }) => sync);
      const { made, cancelRequested } = await fence.transaction(async (tx, cancelRequested) => {
        const isHeld = cancelRequested || (hasSyncs && (await rollouts.isPaused(id, tx)));
        const made = updates.filter(({ sync }) => !sync || !isHeld);
        await Promise.all(
          made.map(async ({ step, state, message, sync, planId }) => {
            await sync?.enqueue(tx);
            await rollouts.updateStep(tx, step, { state, message, syncId: sync?.id, planId });
          }),
        );
        return { made, cancelRequested };
      });
      rollout.cancelRequested = cancelRequested;
      for (const { step, state, sync, planId } of made)
        Object.assign(step, { state }, sync && { syncId: sync.id }, planId && { planId });
      if (hasSyncs) delivery.syncs.wake();
      return undefined;
    },
  };
}
