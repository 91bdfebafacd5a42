import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { describeRelease } from '../../../core/manifest/index.js';
import { WaitingPlansDocument, WaitingRolloutsDocument } from '../../api/generated/operations.js';
import { usePages } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { to, useParameter } from '../../app/links.js';
import { Segments } from '../../ui/inputs.js';
import { Time } from '../../ui/labels.js';
import { Page, Panel } from '../../ui/page.js';
import { Empty, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { VERBS } from './plan-review.js';
import { countApprovals } from './reviews.js';

const REFRESH = { refreshMs: 5000 };

const WAITING_COLUMNS = {
  Approvals: ({ approval }: { approval: Parameters<typeof countApprovals>[0] | null }) =>
    approval && countApprovals(approval),
  By: ({ createdBy }: { createdBy: string }) => createdBy,
  Since: ({ createdAt }: { createdAt: string }) => <Time of={createdAt} />,
};

export function ApprovalsPage(): ReactNode {
  const isApprover = useCaller().may('approver');
  const [whose, setWhose] = useParameter('for', isApprover ? 'me' : 'anyone');
  const isMine = whose === 'me';
  const plans = usePages(WaitingPlansDocument, { for: isMine ? 'ME' : 'APPROVAL' }, (result) => result.plans, REFRESH);
  const rollouts = usePages(
    WaitingRolloutsDocument,
    { forMe: isMine || undefined },
    (result) => result.rollouts,
    REFRESH,
  );
  return (
    <Page
      title="Approvals"
      about="Plans and stages that wait in a protected place. Open one to read it and to decide."
      actions={
        isApprover && (
          <Segments
            label="Waiting for"
            value={whose}
            onChange={setWhose}
            options={{ me: 'For me', anyone: 'For anyone' }}
          />
        )
      }
    >
      <Panel title="Plans">
        <Paged pages={plans} empty={<Empty title={isMine ? 'No plan waits for you' : 'No plan waits'} />}>
          {(rows) => (
            <Table
              rows={rows}
              keyOf={({ id }) => id}
              columns={{
                Release: (plan) => <Link to={to`/plans/${plan.id}`}>{describeRelease(plan)}</Link>,
                Operation: ({ operation }) => VERBS[operation],
                ...WAITING_COLUMNS,
              }}
            />
          )}
        </Paged>
      </Panel>
      <Panel title="Stages of rollouts">
        <Paged pages={rollouts} empty={<Empty title={isMine ? 'No stage waits for you' : 'No stage waits'} />}>
          {(rows) => (
            <Table
              rows={rows}
              keyOf={({ id }) => id}
              columns={{
                Rollout: ({ id, template, version, reverts }) => (
                  <Link to={to`/rollouts/${id}`}>{`${template} ${reverts ? 'back from ' : ''}${version}`}</Link>
                ),
                Stage: ({ stage, stages }) => stages[(stage ?? 1) - 1]?.name ?? `Stage ${stage ?? 1}`,
                ...WAITING_COLUMNS,
              }}
            />
          )}
        </Paged>
      </Panel>
    </Page>
  );
}
