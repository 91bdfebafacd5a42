import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { isUnanswered, request } from '../../api/client.js';
import {
  RolloutPreviewDocument,
  StartRolloutDocument,
  type RolloutInput,
  type RolloutPreviewQuery,
} from '../../api/generated/operations.js';
import { useAction } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { to } from '../../app/links.js';
import { useWork } from '../../app/work.js';
import { ActionForm } from '../../ui/dialog.js';
import { Findings } from '../../ui/findings.js';
import { Check, TextInput } from '../../ui/inputs.js';
import { Rows } from '../../ui/rows.js';
import { Notice } from '../../ui/states.js';
import { Switches, type Switched } from '../../ui/switches.js';
import { Pipeline } from './pipeline.js';

const SWITCHES = ['waitHealthy', 'rollbackOnFailure', 'skipBroken', 'force', 'allowDestroy'] as const;
const NEW_STAGE = { name: '', selector: '', labelSelector: '', soak: '', manual: false };

/** For a dialog: first how, then a preview. `changes` shows what the version does. */
export function StartRollout({ upgrade, changes }: { upgrade: RolloutInput; changes: ReactNode }): ReactNode {
  const [stages, setStages] = useWork<(typeof NEW_STAGE)[]>(`stages of ${upgrade.template}`, []);
  const [batchSize, setBatchSize] = useState('1');
  const [pause, setPause] = useState('0');
  const [options, setOptions] = useState<Switched<(typeof SWITCHES)[number]>>({ waitHealthy: true });
  const input: RolloutInput = {
    ...upgrade,
    ...options,
    batchSize: Number(batchSize),
    pauseSeconds: Number(pause),
    stages:
      stages.length === 0
        ? undefined
        : stages.map(({ name, selector, labelSelector, soak, manual }) => ({
            name: name || undefined,
            selector: selector || undefined,
            labelSelector: labelSelector || undefined,
            soakSeconds: Number(soak) || undefined,
            manual,
          })),
  };
  const preview = useMutation({
    mutationFn: (asked: RolloutInput) => request(RolloutPreviewDocument, { input: asked }),
    gcTime: 0,
  });
  if (preview.isSuccess) {
    return (
      <Preview input={preview.variables} {...preview.data.rolloutPreview} onBack={() => preview.reset()}>
        {changes}
      </Preview>
    );
  }
  return (
    <ActionForm action={preview} verb="Show the preview" onSubmit={() => preview.mutate(input)}>
      <div className="pair">
        <TextInput label="Releases at once" type="number" min={1} value={batchSize} onChange={setBatchSize} required />
        <TextInput label="Seconds between batches" type="number" min={0} value={pause} onChange={setPause} required />
      </div>
      <Rows
        noun="stage"
        rows={stages}
        blank={NEW_STAGE}
        onChange={setStages}
        hint="Stages run in order, and a release is in the first that matches it."
      >
        {(stage, edit) => (
          <>
            <div className="pair">
              <TextInput label="Name" value={stage.name} onChange={(name) => edit({ name })} />
              <TextInput
                label="Clusters"
                placeholder="env=staging"
                value={stage.selector}
                onChange={(selector) => edit({ selector })}
              />
              <TextInput
                label="Releases"
                placeholder="all"
                value={stage.labelSelector}
                onChange={(labelSelector) => edit({ labelSelector })}
              />
              <TextInput
                label="Seconds to soak"
                type="number"
                min={0}
                value={stage.soak}
                onChange={(soak) => edit({ soak })}
              />
            </div>
            <Check label="Begin by hand" checked={stage.manual} onChange={(manual) => edit({ manual })} />
          </>
        )}
      </Rows>
      <Switches names={SWITCHES} value={options} onChange={setOptions} />
    </ActionForm>
  );
}

function Preview({
  input,
  stages,
  releases,
  findings,
  digest,
  onBack,
  children,
}: RolloutPreviewQuery['rolloutPreview'] & {
  input: RolloutInput;
  onBack: () => void;
  children: ReactNode;
}): ReactNode {
  const navigate = useNavigate();
  const { mayDeliver } = useCaller();
  // A retry after a lost answer then starts no second rollout.
  const [key] = useState(() => `${input.template} ${Date.now()}`);
  const start = useAction(
    StartRolloutDocument,
    ({ startRollout: { rollout } }) => rollout && navigate(to`/rollouts/${rollout.id}`),
  );
  const mayStart = releases.every((place) => mayDeliver('deployer', input.template, place));
  return (
    <ActionForm
      action={start}
      verb="Start the rollout"
      isDangerous={input.allowDestroy ?? false}
      disabled={!mayStart || releases.length === 0}
      findings={start.data?.startRollout.findings}
      onSubmit={() => start.mutate({ input: { ...input, digest }, key })}
      buttons={
        <button type="button" autoFocus onClick={onBack}>
          Back
        </button>
      }
    >
      <Notice tone="plain">
        {isUnanswered(start.error)
          ? 'It may have started. Trying again starts no second rollout.'
          : 'Nothing is written yet.'}
        {!mayStart && ' Starting it takes a deployer for all of these releases.'}
      </Notice>
      <Findings of={findings} />
      <Pipeline stages={stages} steps={releases} />
      {children}
    </ActionForm>
  );
}
