import { useMemo, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { readManifests } from '../../../core/manifest/index.js';
import { DraftTemplateDocument, ValidateDocument } from '../../api/generated/operations.js';
import { current, TYPING, useAction, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { useParameter } from '../../app/links.js';
import { savedDraft, saveDraft, useWork } from '../../app/work.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { faultOfVersion, KubernetesVersion, TextInput } from '../../ui/inputs.js';
import { Page } from '../../ui/page.js';
import { Empty, Notice } from '../../ui/states.js';
import { Deploy } from '../delivery/deploy.js';
import { CheckedEditor } from './checked-editor.js';

export function ManifestsEditorPage(): ReactNode {
  const { may, mayDeliver } = useCaller();
  const [manifests, setManifests] = useWork<string>('manifests', '', (text) => text.trim() !== '');
  const [typedVersion, setVersion] = useParameter('kubernetes');
  const fault = faultOfVersion(typedVersion);
  const kubernetes = typedVersion || undefined;
  const isBlank = manifests.trim() === '';
  const check = useRead(
    ValidateDocument,
    { input: { manifests, kubernetes } },
    { ...TYPING, enabled: !isBlank && !fault },
  );
  // To the service, as to kubectl, a file without objects is valid.
  const isValid = current(check)?.validate.valid;
  const holdsNothing = useMemo(() => isValid && readManifests(manifests).manifests.length === 0, [isValid, manifests]);
  const obstacle = fault ? (
    <Notice tone="bad">{fault}</Notice>
  ) : (
    holdsNothing && <Empty title="There is no object in this text" />
  );
  const disabled = isBlank || holdsNothing;
  return (
    <Page
      title="Check manifests"
      about="The verdict of the API server, with no cluster at hand."
      actions={
        <>
          {may('author') && (
            <DialogButton label="Make a template" disabled={disabled || fault !== undefined}>
              {() => <DraftForm manifests={manifests} kubernetes={kubernetes} />}
            </DialogButton>
          )}
          {mayDeliver('planner', null) && (
            <DialogButton
              label={mayDeliver('deployer', null) ? 'Deploy' : 'Plan'}
              className="primary"
              disabled={disabled}
            >
              {() => <Deploy content={{ manifests }} />}
            </DialogButton>
          )}
        </>
      }
    >
      <CheckedEditor
        label="Manifests"
        text={manifests}
        onChange={setManifests}
        placeholder="Paste YAML or JSON here, such as helm template or kubectl get -o yaml prints."
        tools={<KubernetesVersion value={typedVersion} onChange={setVersion} />}
        check={{ ...check, data: check.data?.validate.findings }}
        obstacle={obstacle}
        allClear="These manifests are valid."
      />
    </Page>
  );
}

function DraftForm(input: { manifests: string; kubernetes?: string }): ReactNode {
  const [template, setTemplate] = useState('');
  const navigate = useNavigate();
  const draft = useAction(DraftTemplateDocument, ({ draftTemplate: { source, findings } }) => {
    if (source === null) return;
    saveDraft({ source, isUnsaved: true, warnings: findings.map(({ message }) => message) });
    void navigate('/editor/template');
  });
  const replaces = savedDraft()?.isUnsaved;
  return (
    <ActionForm
      action={draft}
      verb={replaces ? 'Replace my draft' : 'Open in the editor'}
      isDangerous={replaces}
      findings={draft.data?.draftTemplate.findings}
      onSubmit={() => draft.mutate({ input: { ...input, template } })}
    >
      <TextInput
        label="Template name"
        hint="Images, replicas and secrets become parameters."
        value={template}
        onChange={setTemplate}
        required
      />
      {replaces && (
        <Notice tone="warn">The template editor has a draft that is not published. This replaces it.</Notice>
      )}
    </ActionForm>
  );
}
