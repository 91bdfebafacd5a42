import { useState, type ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { describeRelease } from '../../../core/manifest/index.js';
import {
  CancelRolloutDocument,
  OneRolloutDocument,
  PauseRolloutDocument,
  ResumeRolloutDocument,
  RollBackRolloutDocument,
  RolloutProgressDocument,
  RolloutStateDocument,
  type RolloutFragment,
} from '../../api/generated/operations.js';
import { useAction, useLive, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { to, toRelease } from '../../app/links.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { Findings } from '../../ui/findings.js';
import { Check } from '../../ui/inputs.js';
import { State, Time } from '../../ui/labels.js';
import { Page, Panel } from '../../ui/page.js';
import { Empty, Failed, Loaded, Notice } from '../../ui/states.js';
import { inConsoleWords } from '../../ui/switches.js';
import { Table } from '../../ui/table.js';
import { hasEnded, Progress } from '../delivery/progress.js';
import { Pipeline } from './pipeline.js';
import { StageApproval } from './stage-approval.js';

const PARENT: [string, string] = ['Activity', '/activity'];

export function RolloutPage(): ReactNode {
  const { id = '' } = useParams();
  const found = useLive(OneRolloutDocument, RolloutProgressDocument, { id }, ({ rollout }) => hasEnded(rollout));
  if (found.data?.rollout)
    return <Loaded query={found}>{({ rollout }) => rollout && <Rollout key={id} rollout={rollout} />}</Loaded>;
  return (
    <Page title="Rollout" parent={PARENT}>
      <Loaded query={found}>
        {() => <Empty title="There is no such rollout">Old rollouts are removed after a while.</Empty>}
      </Loaded>
    </Page>
  );
}

function Rollout({ rollout }: { rollout: RolloutFragment }): ReactNode {
  const {
    id,
    template,
    version,
    state,
    message,
    reverts,
    revertedBy,
    releases,
    stages,
    cancelRequested,
    paused,
    waitingFor,
  } = rollout;
  const { may } = useCaller();
  const [cancel, pause, resume] = [
    useAction(CancelRolloutDocument),
    useAction(PauseRolloutDocument),
    useAction(ResumeRolloutDocument),
  ];
  const mayAct = releases.every(({ cluster, namespace }) => may('deployer', { cluster, namespace }));
  const isAtGate =
    stages[(rollout.stage ?? 1) - 1]?.manual &&
    releases.every((step) => step.stage !== rollout.stage || step.state === 'PENDING');
  const rollback = useRead(
    RolloutStateDocument,
    { id: revertedBy ?? '' },
    { enabled: revertedBy !== null, refreshMs: 3000 },
  ).data?.rollout;
  const isTakenBack = revertedBy !== null && rollback?.state !== 'FAILED' && rollback?.state !== 'CANCELLED';
  const hasChanged = releases.some(({ syncId }) => syncId !== null);
  const actions = hasEnded(rollout) ? (
    !reverts &&
    hasChanged &&
    !isTakenBack && (
      <DialogButton label={revertedBy ? 'Roll back again' : 'Roll back'}>{() => <RollBack id={id} />}</DialogButton>
    )
  ) : (
    <>
      <button disabled={cancelRequested || cancel.isPending} onClick={() => cancel.mutate({ id })}>
        {cancelRequested ? 'Cancelling…' : 'Cancel'}
      </button>
      {paused || waitingFor === 'RESUME' ? (
        // The second click of a double one would open a manual stage too.
        <button
          key="resume"
          className="primary"
          disabled={resume.isPending}
          onClick={({ detail }) => detail < 2 && resume.mutate({ id, stage: rollout.stage ?? 1 })}
        >
          {isAtGate ? 'Begin this stage' : 'Resume'}
        </button>
      ) : (
        <button key="pause" disabled={pause.isPending} onClick={({ detail }) => detail < 2 && pause.mutate({ id })}>
          Pause
        </button>
      )}
    </>
  );
  const about = (
    <>
      Started by {rollout.createdBy}, <Time of={rollout.createdAt} />.{' '}
      {reverts && <Link to={to`/rollouts/${reverts}`}>See the rollout that it takes back.</Link>}
      {revertedBy && <Link to={to`/rollouts/${revertedBy}`}>See its rollback.</Link>}
    </>
  );
  return (
    <Page
      title={`${reverts ? 'Rollback from' : 'Rollout of'} ${template} ${version}`}
      parent={PARENT}
      badges={<State of={paused ? 'PAUSED' : state} />}
      about={about}
      actions={mayAct && actions}
    >
      <Failed error={cancel.error ?? pause.error ?? resume.error} />
      {message && <Notice tone={state === 'FAILED' ? 'bad' : 'plain'}>{inConsoleWords(message)}</Notice>}
      {revertedBy !== null && !isTakenBack && (
        <Notice tone="bad">
          Its rollback has {rollback?.state === 'FAILED' ? 'failed' : 'been cancelled'}, so releases may still have this
          change.
        </Notice>
      )}
      <Findings of={rollout.findings} />
      <Progress
        done={releases.filter((step) => step.state === 'SUCCEEDED').length}
        total={releases.length}
        noun="releases"
        state={state}
      />
      <Pipeline stages={stages} steps={releases} now={rollout} />
      {rollout.approval && (
        <StageApproval key={rollout.approval.digest} rollout={rollout} approval={rollout.approval} />
      )}
      <Panel title="Releases">
        <Table
          rows={releases}
          keyOf={describeRelease}
          sortBy={{ Release: describeRelease, Batch: ({ batch }) => batch, State: (step) => step.state }}
          columns={{
            Release: (step) => <Link to={toRelease(step)}>{describeRelease(step)}</Link>,
            Stage: stages.length > 0 && (({ stage }) => stages[stage - 1]?.name ?? stage),
            Batch: ({ batch }) => batch,
            State: (step) => <State of={step.state} />,
            Details: (step) => (
              <>
                {inConsoleWords(step.message ?? '')}{' '}
                {step.syncId && <Link to={to`/syncs/${step.syncId}`}>Its sync</Link>}
              </>
            ),
          }}
        />
      </Panel>
    </Page>
  );
}

function RollBack({ id }: { id: string }): ReactNode {
  const [force, setForce] = useState(false);
  const navigate = useNavigate();
  const rollBack = useAction(RollBackRolloutDocument, ({ rollbackRollout }) =>
    navigate(to`/rollouts/${rollbackRollout.id}`),
  );
  return (
    <ActionForm
      action={rollBack}
      verb="Confirm and roll back"
      isDangerous
      onSubmit={() => rollBack.mutate({ id, force })}
    >
      <p>Each release that this rollout has changed returns to its last good revision.</p>
      <Check
        label="Force"
        hint="Take fields from other managers, and roll back releases that have changed since."
        checked={force}
        onChange={setForce}
      />
    </ActionForm>
  );
}
