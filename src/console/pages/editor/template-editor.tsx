import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { PublishTemplateDocument } from '../../api/generated/operations.js';
import { useAction, useRead, useSettled } from '../../api/hooks.js';
import { query, to, useParameter } from '../../app/links.js';
import { Page } from '../../ui/page.js';
import { Failed, Loaded } from '../../ui/states.js';
import { useSource } from '../catalog/template-source.js';
import { CheckedEditor } from './checked-editor.js';
import { savedDraft, saveDraft } from './draft.js';

export function TemplateEditorPage(): ReactNode {
  const [from] = useParameter('from');
  return from ? <Copy template={from} /> : <Editor />;
}

/** Makes a version the draft, and then drops it from the address, so that a reload keeps the edits. */
function Copy({ template }: { template: string }): ReactNode {
  const [version] = useParameter('version', 'latest');
  const source = useSource({ template, version, stock: false });
  const navigate = useNavigate();
  useEffect(() => {
    if (!source.data) return;
    saveDraft(source.data);
    void navigate('/editor/template', { replace: true });
  }, [source.data, navigate]);
  return <Loaded query={source}>{() => null}</Loaded>;
}

function Editor(): ReactNode {
  const [source, setSource] = useState(savedDraft);
  useEffect(() => saveDraft(source), [source]);
  const navigate = useNavigate();
  const input = useSettled({ source, checkOnly: true }, 500);
  const check = useRead(PublishTemplateDocument, { input }, { steady: true, enabled: input.source.trim() !== '' });
  const publish = useAction(PublishTemplateDocument, ({ publishTemplate: { version } }) =>
    version ? navigate(to`/templates/${version.name}` + query({ version: version.version })) : undefined,
  );
  const mayPublish = check.data?.publishTemplate.valid && !check.error && !publish.isPending;
  return (
    <Page
      title="Write a template"
      about="Every check of a publish runs as you type. Nothing is stored until you publish, and a published version never changes."
      actions={
        <button className="primary" disabled={!mayPublish} onClick={() => publish.mutate({ input: { source } })}>
          Publish
        </button>
      }
    >
      <Failed error={publish.error} />
      <CheckedEditor
        label="Template"
        text={source}
        onChange={setSource}
        placeholder="apiVersion: manifestry/v1"
        findings={check.data?.publishTemplate.findings}
        error={check.error}
        allClear="It is well typed in every branch."
      />
    </Page>
  );
}
