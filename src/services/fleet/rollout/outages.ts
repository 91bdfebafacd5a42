import type { ReleaseKey } from '../../../core/manifest/index.js';
import type { Job } from '../../../infra/db/index.js';
import { pollUntil } from '../../../infra/waiting/index.js';

/** As long as a sync's attempts last. */
const LONGEST_OUTAGE_SECONDS = 60;

/** `isUnavailable` says that the same question may get another answer soon. */
export interface Answer<Step> {
  step: Step;
  isUnavailable?: boolean;
}

/** Asks again for the steps whose answer was unavailable. Gives their last answer if that lasts, and none after a cancel. */
export type RetryOutages = <Step extends ReleaseKey, Found extends Answer<Step>>(
  steps: readonly Step[],
  ask: (steps: readonly Step[]) => Promise<Found[]>,
) => Promise<Found[]>;

export function createRetryOutages(
  timeoutSeconds: number,
  isCancelled: () => Promise<boolean>,
  { signal, waiting }: Job<unknown>,
): RetryOutages {
  /** A rollback goes on past a failure, and must not wait for the same cluster in each batch. */
  const givenUp = new Set<string>();

  return async <Step extends ReleaseKey, Found extends Answer<Step>>(
    steps: readonly Step[],
    ask: (steps: readonly Step[]) => Promise<Found[]>,
  ): Promise<Found[]> => {
    const settled: Found[] = [];
    let open: Found[] | undefined;
    async function isOver(): Promise<boolean> {
      const answers = await ask(open?.map(({ step }) => step) ?? steps);
      open = [];
      for (const answer of answers)
        (answer.isUnavailable && !givenUp.has(answer.step.cluster) ? open : settled).push(answer);
      if (open.length > 0 && (await isCancelled())) open = [];
      return open.length === 0;
    }
    await pollUntil(isOver, Math.min(timeoutSeconds, LONGEST_OUTAGE_SECONDS), signal, waiting);
    for (const { step } of open ?? []) givenUp.add(step.cluster);
    return [...settled, ...(open ?? [])];
  };
}
