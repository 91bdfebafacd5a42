import type { Finding } from '../../../core/findings/index.js';
import { describeRelease, releaseKeyOf } from '../../../core/manifest/index.js';
import type { Caller } from '../../access/index.js';
import { maySee } from '../../delivery/index.js';
import { downgradeFinding, isNewer } from '../downgrade.js';
import type { Rollout } from '../rollouts.js';
import { rolloutNotFound, type NewRollout, type StoredRollout } from './store/rollouts.js';
import { summaryOfRollout } from './store/summaries.js';

/** One of which the caller may see nothing is not found. */
export function authorizeRollout(caller: Caller, { steps }: StoredRollout): void {
  if (!steps.some((step) => maySee(caller, step.cluster, step))) throw rolloutNotFound();
}

/** The part of it that the caller may see. */
export function rolloutFor(caller: Caller, rollout: StoredRollout): Rollout {
  authorizeRollout(caller, rollout);
  const releases = rollout.steps
    .filter((step) => maySee(caller, step.cluster, step))
    .map((step) => ({
      ...releaseKeyOf(step),
      stage: step.stage,
      batch: step.batch,
      state: step.state,
      planId: step.planId ?? undefined,
      syncId: step.syncId ?? undefined,
      message: step.message ?? undefined,
    }));
  return { ...summaryOfRollout(rollout), releases, findings: findingsFor(caller, rollout) };
}

export function findingsFor(caller: Caller, rollout: StoredRollout | NewRollout): Finding[] {
  const steps: (NewRollout['steps'][number] & { state?: string; message?: string | null })[] = rollout.steps;
  const ofSteps = steps
    .filter((step) => maySee(caller, step.cluster, step))
    .flatMap(({ fromVersion, state, message, ...step }): Finding[] => {
      const release = `The release ${describeRelease(step)}`;
      const goesDown = fromVersion && state !== 'skipped' && isNewer(fromVersion, rollout.version);
      return [
        ...(goesDown ? [downgradeFinding(release, fromVersion, rollout.version)] : []),
        ...(state === 'succeeded' && message
          ? [{ severity: 'warning', code: 'no-controller', message: `${release}: ${message}` } as const]
          : []),
      ];
    });
  const atStart = rollout.findings.flatMap(({ release, ...finding }) =>
    !release || maySee(caller, release.cluster, release) ? finding : [],
  );
  return [...atStart, ...ofSteps];
}
