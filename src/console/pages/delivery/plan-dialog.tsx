import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { PlannedFragment } from '../../api/generated/operations.js';
import { to } from '../../app/links.js';
import { Dialog } from '../../ui/dialog.js';
import { Findings } from '../../ui/findings.js';
import { Form } from '../../ui/inputs.js';
import { Failed } from '../../ui/states.js';
import { PlanReview } from './plan.js';
import { Switches, type Switch, type Switched } from './switches.js';

interface PlanDialogProps<Name extends Switch> {
  title: string;
  switches: Name[];
  makePlan: (options: Switched<Name>) => Promise<{ planned: PlannedFragment }>;
  onClose: () => void;
  /** The fields of the first step. */
  children?: ReactNode;
}

/** First the request, then its plan. Only the plan can be confirmed. */
export function PlanDialog<Name extends Switch>({
  title,
  switches,
  makePlan,
  onClose,
  children,
}: PlanDialogProps<Name>): ReactNode {
  const [options, setOptions] = useState<Switched<Name>>({});
  const planning = useMutation({ mutationFn: makePlan, gcTime: 0 });
  const { plan, findings } = planning.data?.planned ?? {};
  return (
    <Dialog title={title} onClose={onClose}>
      {plan ? (
        <PlanReview plan={plan}>
          <Link className="start" to={to`/plans/${plan.id}`}>
            Link to this plan
          </Link>
          <button autoFocus onClick={() => planning.reset()}>
            Back
          </button>
        </PlanReview>
      ) : (
        <Form className="stack" onSubmit={() => planning.mutate(options)}>
          {children}
          <Switches names={switches} value={options} onChange={setOptions} />
          <Failed error={planning.error} />
          <Findings of={findings} />
          <footer className="row">
            <button className="primary" disabled={planning.isPending}>
              {planning.isPending ? 'Planning…' : 'Show the plan'}
            </button>
          </footer>
        </Form>
      )}
    </Dialog>
  );
}
