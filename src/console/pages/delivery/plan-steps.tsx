import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { PlannedFragment } from '../../api/generated/operations.js';
import { to } from '../../app/links.js';
import { ActionForm } from '../../ui/dialog.js';
import { advisedSwitches, Switches, SWITCHES, type Switch, type Switched } from '../../ui/switches.js';
import { PlanReview } from './plan-review.js';

export const SYNC_SWITCHES = ['waitHealthy', 'force', 'adopt', 'allowDestroy', 'skipHooks'] as const;

interface PlanStepsProps<Name extends Switch> {
  switches: readonly Name[];
  ticked?: Switched<NoInfer<Name>>;
  makePlan: (options: Switched<Name>) => Promise<{ planned: PlannedFragment }>;
  onStarted?: (syncId: string) => void;
  /** The fields of the first step. */
  children?: ReactNode;
}

/** For a dialog: first the request, then its plan. Only the plan can be confirmed. */
export function PlanSteps<Name extends Switch>({
  switches,
  ticked = {},
  makePlan,
  onStarted,
  children,
}: PlanStepsProps<Name>): ReactNode {
  const [options, setOptions] = useState(ticked);
  const planning = useMutation({ mutationFn: makePlan, gcTime: 0 });
  const { plan, findings } = planning.data?.planned ?? {};
  if (!plan) {
    return (
      <ActionForm action={planning} verb="Show the plan" findings={findings} onSubmit={() => planning.mutate(options)}>
        {children}
        <Switches names={switches} value={options} onChange={setOptions} />
      </ActionForm>
    );
  }

  const asked = advisedSwitches(
    plan.findings.filter(({ severity }) => severity === 'ERROR').map(({ message }) => message),
  );
  const advised = switches.filter((name) => asked.includes(name) && !options[name]);
  function planAgain(): void {
    const next = { ...options, ...Object.fromEntries(advised.map((name) => [name, true])) };
    setOptions(next);
    planning.mutate(next);
  }
  return (
    <PlanReview plan={plan} onStarted={onStarted}>
      <Link className="start" to={to`/plans/${plan.id}`}>
        Link to this plan
      </Link>
      <button autoFocus onClick={() => planning.reset()}>
        Back
      </button>
      {advised.length > 0 && (
        <button onClick={planAgain}>
          Plan again with {advised.map((name) => `“${SWITCHES[name][0]}”`).join(' and ')}
        </button>
      )}
    </PlanReview>
  );
}
