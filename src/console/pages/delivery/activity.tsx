import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { describeRelease } from '../../../core/manifest/index.js';
import { RolloutsDocument, SyncsDocument } from '../../api/generated/operations.js';
import { usePages } from '../../api/hooks.js';
import { to } from '../../app/links.js';
import { State, Time } from '../../ui/labels.js';
import { Page, Panel } from '../../ui/page.js';
import { Empty, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';

const REFRESH = { refreshMs: 5000 };

const JOB_COLUMNS = {
  State: ({ state }: { state: string }) => <State of={state} />,
  Started: ({ createdAt }: { createdAt: string }) => <Time of={createdAt} />,
  By: ({ createdBy }: { createdBy: string }) => createdBy,
};

export function ActivityPage(): ReactNode {
  const rollouts = usePages(RolloutsDocument, {}, (result) => result.rollouts, REFRESH);
  const syncs = usePages(SyncsDocument, {}, (result) => result.syncs, REFRESH);
  return (
    <Page title="Activity" about="Rollouts and syncs, newest first.">
      <Panel title="Rollouts">
        <Paged pages={rollouts} empty={<Empty title="No rollouts yet">Start one from a template's Impact tab.</Empty>}>
          {(rows) => (
            <Table
              rows={rows}
              keyOf={({ id }) => id}
              columns={{
                Template: ({ id, template }) => <Link to={to`/rollouts/${id}`}>{template}</Link>,
                Version: ({ version, reverts }) => (reverts ? `back from ${version}` : version),
                ...JOB_COLUMNS,
              }}
            />
          )}
        </Paged>
      </Panel>
      <Panel title="Syncs">
        <Paged
          pages={syncs}
          empty={<Empty title="No syncs yet">Deploy a template or manifests, and it shows here.</Empty>}
        >
          {(rows) => (
            <Table
              rows={rows}
              keyOf={({ id }) => id}
              columns={{
                Release: (sync) => <Link to={to`/syncs/${sync.id}`}>{describeRelease(sync)}</Link>,
                Operation: ({ operation }) => operation.toLowerCase(),
                ...JOB_COLUMNS,
              }}
            />
          )}
        </Paged>
      </Panel>
    </Page>
  );
}
