import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { StoredPlanDocument } from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { Time } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Loaded } from '../../ui/states.js';
import { PlanReview, VERBS } from './plan-review.js';

export function PlanPage(): ReactNode {
  const { id = '' } = useParams();
  const found = useRead(StoredPlanDocument, { id });
  const known = found.data?.plan;
  const about = known && (
    <>
      Made by {known.createdBy}, <Time of={known.createdAt} />. If the cluster has changed since, the sync is refused.
    </>
  );
  return (
    <Page title={known ? `Plan to ${VERBS[known.operation]} ${known.name}` : 'Plan'} about={about}>
      <Loaded query={found}>
        {({ plan }) =>
          plan ? (
            <PlanReview key={id} plan={plan} />
          ) : (
            <Empty title="There is no such plan">Old plans are removed after a while.</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
