import type { ReactNode } from 'react';
import type { RolloutFragment, RolloutStepState, StageFragment } from '../../api/generated/operations.js';
import { counted, State, Tags, Time, toneOf } from '../../ui/labels.js';

interface Step {
  cluster: string;
  stage: number;
  batch: number;
  /** Absent in a preview. */
  state?: RolloutStepState;
  approvals?: number | null;
}

type Standing = Pick<RolloutFragment, 'stage' | 'waitingFor' | 'soakUntil' | 'state' | 'paused'>;

const CLUSTERS_SHOWN = 8;
const WHOLE: StageFragment = {
  name: 'All releases',
  selector: null,
  labelSelector: null,
  soakSeconds: null,
  manual: null,
};
const WAITS = { APPROVAL: 'WAITING', CLUSTER: 'WAITING', RESUME: 'PAUSED', SOAK: 'SOAKING' };

/** Without `now`, it is a preview. */
export function Pipeline({
  stages,
  steps,
  now,
}: {
  stages: readonly StageFragment[];
  steps: readonly Step[];
  now?: Standing;
}): ReactNode {
  return (
    <ol className="pipeline" aria-label="Stages">
      {(stages.length > 0 ? stages : [WHOLE]).map((stage, index) => (
        <Stage
          key={index}
          {...stage}
          number={index + 1}
          steps={steps.filter((step) => step.stage === index + 1)}
          now={now}
          isWaiting={(now?.stage ?? 1) === index + 1}
        />
      ))}
    </ol>
  );
}

function stateOf(steps: readonly Step[]): string {
  const has = (state: RolloutStepState): boolean => steps.some((step) => step.state === state);
  if (has('FAILED')) return 'FAILED';
  if (has('RUNNING') || (has('PENDING') && has('SUCCEEDED'))) return 'RUNNING';
  return (['PENDING', 'CANCELLED', 'SUCCEEDED'] as const).find(has) ?? 'SKIPPED';
}

const doneOf = (steps: readonly Step[]): number => steps.filter(({ state }) => state === 'SUCCEEDED').length;

function Stage({
  name,
  number,
  selector,
  labelSelector,
  manual,
  soakSeconds,
  steps,
  now,
  isWaiting,
}: StageFragment & { number: number; steps: Step[]; now?: Standing; isWaiting: boolean }): ReactNode {
  const wait = isWaiting ? now?.waitingFor : undefined;
  const state =
    steps.length === 0 ? undefined : now && (isWaiting && now.paused ? 'PAUSED' : wait ? WAITS[wait] : stateOf(steps));
  const clusters = [...new Set(steps.map(({ cluster }) => cluster))];
  const approvals = steps.reduce((most, step) => Math.max(most, step.approvals ?? 0), 0);
  const batches = new Set(steps.map(({ batch }) => batch)).size;
  const gates = [
    manual && 'begins by hand',
    approvals > 0 && `needs ${counted(approvals, 'approval')}`,
    soakSeconds && `soaks for ${soakSeconds} s`,
  ];
  return (
    <li className={`card stack ${toneOf(state ?? '')}`}>
      <div className="row spread">
        <strong>{name ?? `Stage ${number}`}</strong> {state && <State of={state} />}
      </div>
      <Tags of={[selector, labelSelector, ...gates].filter((text) => typeof text === 'string')} />
      {state && (
        <progress aria-label={`Progress of stage ${number}`} max={Math.max(steps.length, 1)} value={doneOf(steps)} />
      )}
      <small>
        {steps.length === 0
          ? 'No release that your grants let you see'
          : `${counted(steps.length, 'release')} in ${batches} ${batches === 1 ? 'batch' : 'batches'}`}
        {wait === 'APPROVAL' && ', waiting for approval'}
        {wait === 'CLUSTER' && ', waiting for a cluster'}
        {wait === 'SOAK' && now?.soakUntil && (
          <>
            , soaking until <Time of={now.soakUntil} />
          </>
        )}
      </small>
      <ul>
        {clusters.slice(0, CLUSTERS_SHOWN).map((cluster) => {
          const own = steps.filter((step) => step.cluster === cluster);
          return (
            <li key={cluster} className="row spread">
              {cluster}{' '}
              <span className={`badge ${now ? toneOf(stateOf(own)) : 'plain'}`}>
                {now ? `${doneOf(own)} of ${own.length}` : own.length}
              </span>
            </li>
          );
        })}
        {clusters.length > CLUSTERS_SHOWN && (
          <li className="muted">and {counted(clusters.length - CLUSTERS_SHOWN, 'more cluster')}</li>
        )}
      </ul>
    </li>
  );
}
