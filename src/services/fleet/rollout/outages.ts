import { releaseKeyOf, type ReleaseKey } from '../../../core/manifest/index.js';
import type { Job } from '../../../infra/db/index.js';
import { pollUntil } from '../../../infra/waiting/index.js';
import type { Journal } from './journal.js';
import type { Answer } from './step-sync.js';
import type { RolloutFinding } from './store/rollouts.js';

/** As long as a sync's attempts last. */
const LONGEST_OUTAGE_SECONDS = 60;

/** Asks again for the steps whose answer was unavailable. Gives their last answer if that lasts, and none after a cancel. */
export type RetryOutages = <Step extends ReleaseKey, Found extends Answer<Step>>(
  steps: readonly Step[],
  ask: (steps: readonly Step[]) => Promise<Found[]>,
) => Promise<Found[]>;

export function createRetryOutages(journal: Journal, { signal, waiting }: Job<unknown>): RetryOutages {
  const { rollout, isCancelled, isPaused, move, untilResumed } = journal;
  const seconds = Math.min(rollout.options.timeoutSeconds, LONGEST_OUTAGE_SECONDS);
  /** A rollback goes on past a failure, and must not wait for the same cluster in each batch. */
  const givenUp = new Set<string>();

  /** With nothing open, it also clears what an earlier attempt has shown. */
  async function showWait(open: readonly Answer<ReleaseKey>[]): Promise<void> {
    const others = rollout.findings.filter((finding) => !isOutage(finding));
    if (open.length === 0 && others.length === rollout.findings.length) return;
    const byCluster = new Map(open.map((answer) => [answer.step.cluster, outageFinding(answer, seconds)]));
    await move({ waitingFor: open.length > 0 ? 'cluster' : null, findings: [...others, ...byCluster.values()] });
  }

  return async <Step extends ReleaseKey, Found extends Answer<Step>>(
    steps: readonly Step[],
    ask: (steps: readonly Step[]) => Promise<Found[]>,
  ): Promise<Found[]> => {
    const settled: Found[] = [];
    let open: Found[] = [];
    async function askAbout(some: readonly Step[]): Promise<void> {
      const answers = await ask(some);
      open = [];
      for (const answer of answers)
        (answer.isUnavailable && !givenUp.has(answer.step.cluster) ? open : settled).push(answer);
    }
    async function isOver(): Promise<boolean> {
      if (await isCancelled()) open = [];
      else await askAbout(open.map(({ step }) => step));
      return open.length === 0 || isPaused();
    }

    await askAbout(steps);
    // A pause stops the clock, since giving up may roll back the releases of other clusters.
    while (open.length > 0) {
      await showWait(open);
      if (!(await pollUntil(isOver, seconds, signal, waiting))) break;
      await showWait([]);
      if (open.length > 0) await untilResumed();
    }
    await showWait([]);
    for (const { step } of open) givenUp.add(step.cluster);
    return [...settled, ...open];
  };
}

const isOutage = ({ code, release }: RolloutFinding): boolean =>
  code === 'cluster-unavailable' && release !== undefined;

function outageFinding({ step, message }: Answer<ReleaseKey>, seconds: number): RolloutFinding {
  return {
    severity: 'warning',
    code: 'cluster-unavailable',
    message: `It waits up to ${seconds} s for the cluster ${JSON.stringify(step.cluster)}. ${message ?? ''}`.trimEnd(),
    release: releaseKeyOf(step),
  };
}
