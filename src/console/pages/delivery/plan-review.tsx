import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { describeRelease } from '../../../core/manifest/index.js';
import { isUnanswered } from '../../api/client.js';
import {
  ApprovePlanDocument,
  OverridePlanDocument,
  PlanNowDocument,
  RejectPlanDocument,
  SyncPlanDocument,
  type PlanFragment,
} from '../../api/generated/operations.js';
import { useAction, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { to } from '../../app/links.js';
import { Changes, countActions } from '../../ui/changes.js';
import { Findings } from '../../ui/findings.js';
import { labelPairs, Tags } from '../../ui/labels.js';
import { Failed, Notice, type Tone } from '../../ui/states.js';
import { SWITCHES, type Switch } from '../../ui/switches.js';
import { Reviews } from './reviews.js';

export const VERBS = { SYNC: 'sync', ROLLBACK: 'roll back', UNINSTALL: 'uninstall', TEST: 'test' };

const DECISIONS = { approve: ApprovePlanDocument, reject: RejectPlanDocument, override: OverridePlanDocument };

/** Why it can't be confirmed now. */
function obstacleOf({ syncId, stale, applicable, approval }: PlanFragment): [Tone, ReactNode] | undefined {
  if (syncId !== null)
    return [
      'warn',
      <>
        This plan has been used. <Link to={to`/syncs/${syncId}`}>See its sync</Link>.
      </>,
    ];
  if (stale) return ['warn', 'The release has changed since this plan was made, so plan again.'];
  if (!applicable) return ['bad', "This plan can't be applied."];
  if (approval?.state === 'REJECTED') return ['bad', 'This plan is rejected.'];
  return approval?.state === 'WAITING' ? ['warn', 'Nothing is written yet, and it waits for approval.'] : undefined;
}

/** `children` are more buttons. */
export function PlanReview({
  plan: made,
  onStarted,
  children,
}: {
  plan: PlanFragment;
  onStarted?: (syncId: string) => void;
  children?: ReactNode;
}): ReactNode {
  const navigate = useNavigate();
  const { mayDeliver } = useCaller();
  const now = useRead(PlanNowDocument, { id: made.id }, { refreshMs: 3000 });
  const plan = { ...made, ...now.data?.plan };
  // A second click, or a retry after a lost answer, then starts no second sync.
  const [key] = useState(() => `${plan.id} ${Date.now()}`);
  const start = useAction(SyncPlanDocument, ({ syncPlan: { sync } }) => {
    if (!sync) return;
    onStarted?.(sync.id);
    void navigate(to`/syncs/${sync.id}`);
  });
  const mayConfirm = mayDeliver('deployer', plan.template, plan);
  const obstacle = obstacleOf(plan);
  const [tone, standing] = obstacle ?? [
    'plain',
    isUnanswered(start.error)
      ? 'It may have started. Confirming again starts no second sync.'
      : `Nothing is written yet.${mayConfirm ? '' : ' A deployer can confirm it by its link.'}`,
  ];
  const isOpen = plan.syncId === null && !plan.stale && plan.approval?.state !== 'REJECTED';
  const destroys =
    plan.options.allowDestroy || plan.objects.some(({ action }) => action === 'DELETE' || action === 'RECREATE');
  return (
    <>
      <Notice tone={tone}>
        <strong>{countActions(plan.objects)}</strong> in {describeRelease(plan)}
        {plan.template && `, from ${plan.template} ${plan.version}`}. {standing}
      </Notice>
      {plan.approval && (
        <Reviews
          approval={plan.approval}
          isWaiting={plan.approval.state === 'WAITING' && plan.applicable}
          isOpen={isOpen && plan.applicable}
          author={plan.createdBy}
          places={[plan]}
          decisions={DECISIONS}
          subject={{ id: plan.id }}
        />
      )}
      <PlanContent plan={plan} />
      <Findings of={start.data?.syncPlan.findings} />
      <Failed error={start.error} />
      <footer className="row">
        {children}
        {mayConfirm && isOpen && (
          <button
            className={destroys ? 'danger' : 'primary'}
            disabled={obstacle !== undefined || start.isPending}
            onClick={() => start.mutate({ id: plan.id, key })}
          >
            Confirm and {VERBS[plan.operation]}
          </button>
        )}
      </footer>
    </>
  );
}

/** All that it would do. */
export function PlanContent({ plan }: { plan: PlanFragment }): ReactNode {
  const { options, labels, owner } = plan;
  const ticked = Object.entries(options).flatMap(([name, isOn]) => (isOn ? SWITCHES[name as Switch][0] : []));
  return (
    <>
      {ticked.length > 0 && (
        <p>
          Made with <Tags of={ticked} />
        </p>
      )}
      {options.allowDestroy && (
        <Notice tone="warn">
          This plan is allowed to destroy. {SWITCHES.allowDestroy[1].replace(/^D/, 'It may d')}
        </Notice>
      )}
      {labels && (
        <p>
          The release's labels become <Tags of={labelPairs(labels.after)} />
        </p>
      )}
      {owner && (
        <p>
          The release's owner changes from {owner.before ?? 'none'} to {owner.after ?? 'none'}.
        </p>
      )}
      <Findings of={plan.findings} />
      <Changes of={plan.objects} />
    </>
  );
}
