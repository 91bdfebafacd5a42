import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { DraftTemplateDocument, ValidateDocument } from '../../api/generated/operations.js';
import { useAction, useRead, useSettled } from '../../api/hooks.js';
import { useParameter } from '../../app/links.js';
import { Dialog } from '../../ui/dialog.js';
import { Findings } from '../../ui/findings.js';
import { Form, KubernetesVersion, TextInput, wholeVersion } from '../../ui/inputs.js';
import { Page } from '../../ui/page.js';
import { Failed } from '../../ui/states.js';
import { DeployDialog } from '../delivery/deploy-dialog.js';
import { CheckedEditor } from './checked-editor.js';
import { saveDraft } from './draft.js';

/** Manifests may hold secrets, so they stay in memory, and go with the session's cache. */
const PASTED = ['pasted manifests'];

export function ManifestsEditorPage(): ReactNode {
  const cache = useQueryClient();
  const [manifests, setManifests] = useState(() => cache.getQueryData<string>(PASTED) ?? '');
  const [typedVersion, setVersion] = useParameter('kubernetes');
  const [dialog, setDialog] = useState<'deploy' | 'draft'>();
  const kubernetes = wholeVersion(typedVersion);
  const input = useSettled({ manifests, kubernetes });
  const check = useRead(ValidateDocument, { input }, { steady: true, enabled: input.manifests.trim() !== '' });
  const isBlank = manifests.trim() === '';
  const close = (): void => setDialog(undefined);

  function typed(text: string): void {
    setManifests(text);
    cache.setQueryData(PASTED, text);
  }

  return (
    <Page
      title="Check manifests"
      about="The verdict of the API server, with no cluster at hand."
      actions={
        <>
          <button disabled={isBlank} onClick={() => setDialog('draft')}>
            Make a template…
          </button>
          <button className="primary" disabled={isBlank} onClick={() => setDialog('deploy')}>
            Deploy…
          </button>
        </>
      }
    >
      <CheckedEditor
        label="Manifests"
        text={manifests}
        onChange={typed}
        placeholder="Paste YAML or JSON here, such as helm template or kubectl get -o yaml prints."
        tools={<KubernetesVersion value={typedVersion} onChange={setVersion} />}
        findings={check.data?.validate.findings}
        error={check.error}
        allClear="These manifests are valid."
      />
      {dialog === 'deploy' && <DeployDialog content={{ manifests }} onClose={close} />}
      {dialog === 'draft' && <DraftDialog manifests={manifests} kubernetes={kubernetes} onClose={close} />}
    </Page>
  );
}

function DraftDialog({
  onClose,
  ...input
}: {
  manifests: string;
  kubernetes?: string;
  onClose: () => void;
}): ReactNode {
  const [template, setTemplate] = useState('');
  const navigate = useNavigate();
  const draft = useAction(DraftTemplateDocument, ({ draftTemplate: { source } }) => {
    if (source === null) return;
    saveDraft(source);
    void navigate('/editor/template');
  });
  return (
    <Dialog title="Make a template" onClose={onClose}>
      <Form className="stack" onSubmit={() => draft.mutate({ input: { ...input, template } })}>
        <TextInput
          label="Template name"
          hint="Images, replicas and secrets become parameters. It replaces the draft in the template editor."
          value={template}
          onChange={setTemplate}
          required
        />
        <Failed error={draft.error} />
        <Findings of={draft.data?.draftTemplate.findings} />
        <footer className="row">
          <button className="primary" disabled={draft.isPending}>
            Open in the editor
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
