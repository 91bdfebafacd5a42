import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { PublishTemplateDocument } from '../../api/generated/operations.js';
import { current, useAction, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { query, to, useParameter } from '../../app/links.js';
import { savedDraft, saveDraft, type Draft } from '../../app/work.js';
import { Page } from '../../ui/page.js';
import { Empty, Failed, Loaded, Notice } from '../../ui/states.js';
import { useSource } from '../catalog/template-source.js';
import { Published } from '../catalog/upload-chart.js';
import { CheckedEditor } from './checked-editor.js';

const TITLE = 'Write a template';

const STARTER = `apiVersion: manifestry/v1
kind: Template
metadata:
  name: greeting
  version: 1.0.0
  description: A ConfigMap that greets someone.
spec:
  parameters:
    type: object
    properties:
      who: { type: string, default: world }
  resources:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: \${release.name}
      data:
        greeting: Hello, \${values.who}!
`;

export function TemplateEditorPage(): ReactNode {
  const [from] = useParameter('from');
  if (useCaller().may('author')) return from ? <Copy template={from} /> : <Editor />;
  return (
    <Page title={TITLE}>
      <Empty title="This needs the role author">An admin can grant it.</Empty>
    </Page>
  );
}

/** Makes a version the draft, and then drops it from the address, so that a reload keeps the edits. */
function Copy({ template }: { template: string }): ReactNode {
  const [version] = useParameter('version', 'latest');
  const source = useSource({ template, version, engine: 'MANIFESTRY' });
  const navigate = useNavigate();
  const [hasDraft] = useState(() => savedDraft()?.isUnsaved);
  function open(text: string): void {
    saveDraft({ source: text, isUnsaved: false });
    void navigate('/editor/template', { replace: true });
  }
  const openAtOnce = useEffectEvent(open);
  useEffect(() => {
    if (source.data && !hasDraft) openAtOnce(source.data);
  }, [source.data, hasDraft]);
  const choices = (text: string): ReactNode => (
    <>
      <Link className="button" to="/editor/template" replace>
        Keep my draft
      </Link>
      <button className="danger" onClick={() => open(text)}>
        Replace my draft
      </button>
    </>
  );
  return (
    <Page title={TITLE}>
      <Loaded query={source}>
        {(text) =>
          hasDraft && (
            <Empty title="You have a draft that is not published" action={choices(text)}>
              A copy of {template} {version} would replace it.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Editor(): ReactNode {
  const [draft, setDraft] = useState<Draft>(() => savedDraft() ?? { source: STARTER, isUnsaved: false });
  const { source, warnings = [] } = draft;
  const navigate = useNavigate();
  function change(next: Draft): void {
    saveDraft(next);
    setDraft(next);
  }
  const check = useRead(
    PublishTemplateDocument,
    { input: { source, checkOnly: true } },
    { pauseMs: 500, enabled: source.trim() !== '' },
  );
  const publish = useAction(PublishTemplateDocument, ({ publishTemplate: { version, created } }) => {
    if (!version) return;
    // What was typed while it was being published stays a draft.
    const isAsPublished = (savedDraft()?.source ?? source) === publish.variables?.input.source;
    if (isAsPublished) change({ source, isUnsaved: false });
    if (created && isAsPublished) void navigate(to`/templates/${version.name}` + query({ version: version.version }));
  });
  const outcome = publish.variables?.input.source === source ? publish : undefined;
  const mayPublish = current(check)?.publishTemplate.valid && !publish.isPending;
  return (
    <Page
      title={TITLE}
      about="Every check of a publish runs as you type. Nothing is stored until you publish, and a published version never changes."
      actions={
        <button className="primary" disabled={!mayPublish} onClick={() => publish.mutate({ input: { source } })}>
          Publish
        </button>
      }
    >
      <Failed error={outcome?.error ?? null} />
      {outcome?.data && <Published {...outcome.data.publishTemplate} />}
      {warnings.length > 0 && (
        <Notice tone="warn" action={<button onClick={() => change({ ...draft, warnings: [] })}>Dismiss</button>}>
          <strong>Check these before you publish</strong>
          {warnings.map((warning, index) => (
            <p key={index}>{warning}</p>
          ))}
        </Notice>
      )}
      <CheckedEditor
        label="Template"
        text={source}
        onChange={(text) => change({ ...draft, source: text, isUnsaved: text.trim() !== '' })}
        placeholder="apiVersion: manifestry/v1"
        check={{ ...check, data: check.data?.publishTemplate.findings }}
        allClear="It is well typed in every branch."
      />
    </Page>
  );
}
