// Whether releases that were synced earlier are still healthy. A batch's own health is up to its syncs.
import { describeRelease, releaseKeyOf, type ReleaseKey } from '../../../core/manifest/index.js';
import { Refusal } from '../../../infra/errors/index.js';
import { sideBySide } from '../../../infra/waiting/index.js';
import type { Delivery } from '../../delivery/index.js';
import type { Ending } from './ending.js';
import type { Journal } from './journal.js';
import type { RetryOutages } from './outages.js';
import { stepAgent, type Answer, type StepUpdate } from './step-sync.js';
import type { ArrivedRelease, StoredRolloutStep } from './store/rollouts.js';

export interface HealthGates {
  /** Of those that succeeded, and have not stayed healthy. */
  relapsedSteps(steps: readonly StoredRolloutStep[], wait: 'pause' | 'soak'): Promise<StepUpdate[]>;
  /** Gives those of the stage that have not stayed healthy. One that had the change already has soaked since then. */
  soak(): Promise<StepUpdate[]>;
  /** Or a second try would carry a change past the very stage in which it has failed. */
  checkArrived(): Promise<Ending | undefined>;
}

type Unhealthy<Step> = Answer<Step> & { health: string };

export function createHealthGates(delivery: Delivery, journal: Journal, retryOutages: RetryOutages): HealthGates {
  const { rollout, stepsThat, move, waitFor } = journal;
  const { options } = rollout;
  const arrivedHere = (): ArrivedRelease[] => rollout.arrived.filter(({ stage }) => stage === rollout.stage);

  async function unhealthyOf<Step extends ReleaseKey>(steps: readonly Step[]): Promise<Unhealthy<Step>[]> {
    const isGated = options.waitHealthy && !rollout.cancelRequested;
    return isGated ? retryOutages(steps, (some) => unhealthyAmong(delivery, some)) : [];
  }

  const relapsedSteps: HealthGates['relapsedSteps'] = async (steps, wait) =>
    (await unhealthyOf(steps)).map((found) => ({
      step: found.step,
      state: 'failed',
      message: `After the ${wait} ${describeHealth(found)}`,
    }));

  return {
    relapsedSteps,

    async soak() {
      const [seconds = 0, synced] = [options.stages[rollout.stage - 1]?.soakSeconds, stepsThat('succeeded')];
      const since = synced.length > 0 ? Date.now() : arrivedHere().reduce((last, one) => Math.max(last, one.since), 0);
      if (seconds === 0 || since === 0) return [];
      if (!rollout.soakUntil) await move({ soakUntil: new Date(since + seconds * 1000) });
      await waitFor('soak', () => Date.now() >= Number(rollout.soakUntil));
      return relapsedSteps(synced, 'soak');
    },

    async checkArrived() {
      const unhealthy = await unhealthyOf(arrivedHere());
      if (unhealthy.length === 0) return undefined;
      for (const found of unhealthy) {
        const message = `The release ${describeRelease(found.step)} has this change already, and ${describeHealth(found)}`;
        rollout.findings.push({ severity: 'error', code: 'not-healthy', message, release: releaseKeyOf(found.step) });
      }
      const message = `A release of stage ${rollout.stage} that had the change already is not healthy.`;
      return { state: 'failed', message, rollBack: options.rollbackOnFailure };
    },
  };
}

function describeHealth({ health, message }: Unhealthy<unknown>): string {
  return `its health is "${health}".${message ? ` ${message}` : ''}`;
}

/** Without those that were uninstalled. */
async function unhealthyAmong<Step extends ReleaseKey>(
  { releases }: Delivery,
  steps: readonly Step[],
): Promise<Unhealthy<Step>[]> {
  const found = await sideBySide(steps, async (step) => {
    const status = await releases.status(stepAgent(step), releaseKeyOf(step)).catch((error: unknown) => {
      if (error instanceof Refusal && error.reason === 'not-found') return undefined;
      throw error;
    });
    if (!status || status.health === 'healthy') return [];
    const { health, objects } = status;
    const message = objects.find((object) => object.health === 'unknown')?.message;
    return [{ step, health, message, isUnavailable: health === 'unknown' }];
  });
  return found.flat();
}
