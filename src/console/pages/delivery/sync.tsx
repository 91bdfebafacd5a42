import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { describeRelease } from '../../../core/manifest/index.js';
import {
  CancelSyncDocument,
  OneSyncDocument,
  SyncProgressDocument,
  type SyncFragment,
} from '../../api/generated/operations.js';
import { useAction, useLive } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { toRelease } from '../../app/links.js';
import { Changes } from '../../ui/changes.js';
import { Findings } from '../../ui/findings.js';
import { State, Time } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Failed, Loaded, Notice } from '../../ui/states.js';
import { hasEnded, Progress } from './progress.js';

const TITLES = { SYNC: 'Sync', ROLLBACK: 'Rollback', UNINSTALL: 'Uninstall', TEST: 'Test' };
const PARENT: [string, string] = ['Activity', '/activity'];

export function SyncPage(): ReactNode {
  const { id = '' } = useParams();
  const found = useLive(OneSyncDocument, SyncProgressDocument, { id }, ({ sync }) => hasEnded(sync));
  if (found.data?.sync) return <Loaded query={found}>{({ sync }) => sync && <Sync key={id} sync={sync} />}</Loaded>;
  return (
    <Page title="Sync" parent={PARENT}>
      <Loaded query={found}>
        {() => <Empty title="There is no such sync">Old syncs are removed after a while.</Empty>}
      </Loaded>
    </Page>
  );
}

function Sync({ sync }: { sync: SyncFragment }): ReactNode {
  const { id, operation, state, objects, revision, cancelRequested } = sync;
  const cancel = useAction(CancelSyncDocument);
  const mayCancel = useCaller().may('deployer', { cluster: sync.cluster, namespace: sync.namespace });
  const isGone = operation === 'UNINSTALL' ? state === 'SUCCEEDED' : !revision;
  const actions = hasEnded(sync) ? (
    <Link className="button primary" to={isGone ? '/fleet' : toRelease(sync)}>
      {isGone ? 'Go to the fleet' : 'Open the release'}
    </Link>
  ) : (
    mayCancel && (
      <button disabled={cancelRequested} onClick={() => cancel.mutate({ id })}>
        {cancelRequested ? 'Cancelling…' : 'Cancel'}
      </button>
    )
  );
  const about = (
    <>
      {describeRelease(sync)}
      {!isGone && revision && `, revision ${revision}`}. Started by {sync.createdBy}, <Time of={sync.createdAt} />.
    </>
  );
  return (
    <Page
      title={`${TITLES[operation]} of ${sync.name}`}
      parent={PARENT}
      badges={<State of={state} />}
      about={about}
      actions={actions}
    >
      <Failed error={cancel.error} />
      <Progress
        done={objects.filter(({ outcome }) => outcome === 'DONE').length}
        total={objects.length}
        noun="objects"
        state={state}
      />
      {sync.waitingFor && <Notice tone="busy">{sync.waitingFor}</Notice>}
      <Findings of={sync.findings} />
      {sync.notes && <pre className="card notes">{sync.notes}</pre>}
      <Changes of={objects} folded />
    </Page>
  );
}
