import { hash } from 'node:crypto';
import type { Approval, Delivery, PlanHead } from '../../delivery/index.js';
import type { Rollout } from '../rollouts.js';
import type { StoredRolloutStep } from './store/rollouts.js';

export interface PlannedStep {
  step: StoredRolloutStep;
  head: PlanHead;
  approval: Approval | undefined;
}

const isPlanned = ({ state, planId }: StoredRolloutStep): boolean => state === 'pending' && planId !== null;

/** Those that have a stored plan and have not begun. Only the current stage has any. */
export async function plannedSteps(
  { store, approvals }: Pick<Delivery, 'store' | 'approvals'>,
  steps: readonly StoredRolloutStep[],
): Promise<PlannedStep[]> {
  const planned = await Promise.all(
    steps.filter(isPlanned).map(async (step) => {
      const head = await store.reviews.head(step.planId ?? '');
      return head ? [{ step, head, approval: await approvals.of(head) }] : [];
    }),
  );
  return planned.flat();
}

export function digestOf(steps: readonly StoredRolloutStep[]): string {
  return hash('sha256', steps.flatMap((step) => (isPlanned(step) ? step.planId : [])).join()).slice(0, 16);
}

/** Of all these plans together. */
export function approvalOf(planned: readonly PlannedStep[]): Omit<NonNullable<Rollout['approval']>, 'digest'> {
  const approvals = planned.flatMap(({ approval }) => approval ?? []);
  const reviews = approvals.flatMap((approval) => approval.reviews);
  return {
    required: approvals.reduce((most, { required }) => Math.max(most, required), 0),
    protections: [...new Set(approvals.flatMap(({ protections }) => protections))],
    reviews: [
      ...new Map(reviews.map((one) => [`${one.decision} ${one.createdAt.getTime()} ${one.createdBy}`, one])).values(),
    ],
  };
}
