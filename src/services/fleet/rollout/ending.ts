import type { StoredRollout } from './store/rollouts.js';

export interface Ending {
  state: 'succeeded' | 'failed' | 'cancelled';
  message?: string;
  rollBack?: boolean;
}

/** For a rollout with no sync under way. Nothing if it goes on. */
export function endingOf({ steps, cancelRequested, reverts, options }: StoredRollout): Ending | undefined {
  const stopped = steps.find(({ state }) => state === 'failed' || state === 'cancelled');
  const finished = steps.every(({ state }) => state !== 'pending');
  if (reverts !== null && finished && !cancelRequested && steps.every(({ state }) => state !== 'succeeded')) {
    const cause = stopped ? 'failed or was skipped' : 'has changed since, or is gone';
    return { state: 'failed', message: `Nothing was undone: each release ${cause}.` };
  }
  if (finished && !stopped) return { state: 'succeeded' };
  if (cancelRequested) return { state: 'cancelled' };
  // A rollback brings back all that it can.
  if (!stopped || (reverts !== null && !finished)) return undefined;
  const message = `A release of batch ${stopped.batch} ${stopped.state === 'failed' ? 'failed' : 'was cancelled'}.`;
  return { state: 'failed', message, rollBack: options.rollbackOnFailure };
}
