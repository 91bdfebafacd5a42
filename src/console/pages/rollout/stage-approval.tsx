import { useState, type ReactNode } from 'react';
import { describeRelease } from '../../../core/manifest/index.js';
import {
  ApproveRolloutDocument,
  OverrideRolloutDocument,
  RejectRolloutDocument,
  StoredPlanDocument,
  type RolloutFragment,
} from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { counted } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Loaded } from '../../ui/states.js';
import { PlanContent } from '../delivery/plan-review.js';
import { Reviews } from '../delivery/reviews.js';

const DECISIONS = { approve: ApproveRolloutDocument, reject: RejectRolloutDocument, override: OverrideRolloutDocument };
const OPEN_AT_FIRST = 3;
const AT_ONCE = 50;

/** A decision carries the digest, so it holds only for the plans that are shown here. */
export function StageApproval({
  rollout,
  approval,
}: {
  rollout: RolloutFragment;
  approval: NonNullable<RolloutFragment['approval']>;
}): ReactNode {
  const [limit, setLimit] = useState(AT_ONCE);
  const steps = rollout.releases.filter(({ stage, planId }) => stage === (rollout.stage ?? 1) && planId !== null);
  return (
    <Panel title={`This stage waits for approval of ${counted(steps.length, 'plan')}`}>
      <div className="padded stack">
        <Reviews
          approval={approval}
          isWaiting
          isOpen
          author={rollout.createdBy}
          places={steps}
          decisions={DECISIONS}
          subject={{ id: rollout.id, digest: approval.digest }}
        />
        {steps.slice(0, limit).map((step, index) => (
          <StepPlan
            key={step.planId}
            id={step.planId ?? ''}
            title={describeRelease(step)}
            startsOpen={index < OPEN_AT_FIRST}
          />
        ))}
        {steps.length > limit && <button onClick={() => setLimit(limit + AT_ONCE)}>Show more plans</button>}
      </div>
    </Panel>
  );
}

function StepPlan({ id, title, startsOpen }: { id: string; title: string; startsOpen: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const found = useRead(StoredPlanDocument, { id }, { enabled: isOpen });
  return (
    <details
      open={isOpen}
      onToggle={(event) => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
    >
      <summary>
        <strong>{title}</strong>
      </summary>
      {isOpen && (
        <div className="stack inset">
          <Loaded query={found}>
            {({ plan }) => (plan ? <PlanContent plan={plan} /> : <Empty title="This plan is gone" />)}
          </Loaded>
        </div>
      )}
    </details>
  );
}
