import { useMutation } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { formatPath, isObject, parsePath, type Json } from '../../../core/json/index.js';
import { ReleaseDocument, RenderDocument } from '../../api/generated/operations.js';
import { current, TYPING, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { useParameters } from '../../app/links.js';
import { rememberWork } from '../../app/work.js';
import { FormContext, type Problem } from '../../form/field-props.js';
import { ValuesForm, ValuesYaml } from '../../form/values-editor.js';
import { asJson, asRequest, findAll, StoredSecret, Unreadable, type Values } from '../../form/values.js';
import { DialogButton } from '../../ui/dialog.js';
import { hasErrors, type Finding } from '../../ui/findings.js';
import { CopyButton, Segments, TextInput } from '../../ui/inputs.js';
import { Panel } from '../../ui/page.js';
import { Deploy } from '../delivery/deploy.js';
import { FormNotices } from './form-notices.js';
import { catchUp, isAt, workKeyOf, type Form, type Subject } from './open-form.js';
import { Output } from './output.js';
import { useLink } from './use-link.js';

const NO_RELEASE = { cluster: '', namespace: '', name: '' };

export function Workbench({
  subject,
  opened,
  onReopen,
}: {
  subject: Subject;
  opened: Form;
  onReopen: (form: Form) => void;
}): ReactNode {
  const { template, release } = subject;
  const [form, setForm] = useState(opened);
  const { version, engine, shape, values, base } = form;
  const [timesReplaced, setTimesReplaced] = useState(0);
  const [mode, setMode] = useState(form.unreadable ? 'yaml' : 'form');
  const [get, set] = useParameters();
  const [name, namespace] = [get('name'), get('namespace')];
  const { mayDeliver } = useCaller();

  const faults = findAll(values, Unreadable).map(([path, { message }]): Problem => ({ path, message }));
  const isReadable = faults.length === 0 && !form.unreadable;
  const input = {
    template,
    version,
    values: asJson(values),
    // As Deploy suggests it. Helm's own default is another.
    name: name || (engine === 'HELM' ? template : undefined),
    namespace: namespace || undefined,
  };
  const render = useRead(RenderDocument, { input }, { ...TYPING, enabled: isReadable });
  const rendered = isReadable ? current(render)?.render : undefined;
  const now = useRead(ReleaseDocument, release ?? NO_RELEASE, { enabled: base !== undefined, refreshMs: 3000 }).data
    ?.release;

  // The preview has a stand-in for each stored secret, which need not fit the secret's rules.
  const kept = new Set(findAll(values, StoredSecret).map(([path]) => formatPath(path)));
  const findings = (render.data?.render.findings ?? []).filter(
    (finding) => !problemsOf(finding).some(({ path }) => kept.has(formatPath(path))),
  );
  const stored = useMemo(() => base?.values ?? {}, [base]);
  const context = { problems: [...faults, ...findings.flatMap(problemsOf)], stored };

  const isInLink = useLink(form, isReadable, rendered);
  const [workKey, isUnsaved] = [workKeyOf(subject), !form.syncId && !isInLink];
  useEffect(() => rememberWork(workKey, form, isUnsaved), [workKey, form, isUnsaved]);

  const change = (next: Values | Unreadable, more?: Partial<Form>): void => {
    const typed = next instanceof Unreadable ? { unreadable: next } : { values: next, unreadable: undefined };
    setForm({ ...form, ...typed, syncId: undefined, ...more });
  };
  const replace = (next: Values): void => {
    change(next, { omitted: [], undone: [], overruled: [], uncompared: [] });
    setTimesReplaced(timesReplaced + 1);
  };
  const problemAt = (field: string): string | undefined =>
    findings.find(({ inputs }) => inputs?.includes(`release.${field}`))?.message;
  const catching = useMutation({
    mutationFn: (newer: NonNullable<typeof now>) => catchUp(subject, form, newer),
    onSuccess: onReopen,
  });
  const isBehind = base !== undefined && now !== undefined && !isAt(base, now);

  return (
    <>
      <FormNotices subject={subject} form={form} now={now} catching={catching} />
      <div className="columns" inert={catching.isPending}>
        <Panel
          title="Values"
          actions={
            <>
              <button className="quiet" onClick={() => replace(stored)}>
                Reset
              </button>
              <Segments
                label="Edit as"
                value={mode}
                onChange={setMode}
                disabled={!isReadable}
                options={{ form: 'Form', yaml: 'YAML' }}
              />
            </>
          }
        >
          {!release && (
            <div className="pair padded ruled">
              <TextInput
                label="Release name"
                value={name}
                onChange={(next) => set({ name: next })}
                placeholder={template}
                problem={problemAt('name')}
              />
              <TextInput
                label="Namespace"
                value={namespace}
                onChange={(next) => set({ namespace: next })}
                placeholder="default"
                problem={problemAt('namespace')}
              />
            </div>
          )}
          <FormContext value={context}>
            {mode === 'form' ? (
              <ValuesForm key={timesReplaced} shape={shape} values={values} onChange={change} />
            ) : (
              <ValuesYaml key={timesReplaced} values={values} unreadable={form.unreadable} onChange={change} />
            )}
          </FormContext>
        </Panel>
        <div className="sticky">
          <Panel
            title="Rendered"
            actions={
              <>
                {render.data?.render.yaml && <CopyButton text={rendered?.yaml ?? ''} disabled={!rendered?.yaml} />}
                {mayDeliver('planner', template, release) && (
                  <DialogButton
                    label={mayDeliver('deployer', template, release) ? 'Deploy' : 'Plan'}
                    className="primary"
                    // A cluster may know kinds that the catalog does not, so its verdict on the objects is the plan's.
                    disabled={
                      !isReadable || isBehind || (rendered !== undefined && hasErrors(findings.filter(isOfValues)))
                    }
                  >
                    {() => (
                      <Deploy
                        content={{ template, version, ...asRequest(values), keepOverlays: base !== undefined }}
                        release={base && release && { key: release, isUnchanged: (found) => isAt(base, found) }}
                        suggested={{
                          cluster: get('cluster'),
                          namespace,
                          name: name || (engine === 'STOCK' ? '' : template),
                        }}
                        onStarted={(syncId) => flushSync(() => setForm({ ...form, syncId }))}
                      />
                    )}
                  </DialogButton>
                )}
              </>
            }
          >
            <Output
              render={render}
              findings={findings}
              faults={form.unreadable ? [{ path: [], message: form.unreadable.message }] : faults}
              hasStandIns={kept.size > 0}
              generatesAnew={engine === 'HELM' && base !== undefined}
              examples={
                Object.keys(values).length === 0 &&
                form.examples.map((example) => (
                  <button key={example.name} onClick={() => replace(asMap(example.values))}>
                    Use example “{example.name}”
                  </button>
                ))
              }
            />
          </Panel>
        </div>
      </div>
    </>
  );
}

const asMap = (value: Json): Values => (isObject(value) ? value : {});

const isOfValues = ({ object, inputs }: Finding): boolean => object === null || inputs !== null;

/** At the fields that a finding is about, or comes from. */
function problemsOf({ severity, object, path, inputs, code, message }: Finding): Problem[] {
  const paths =
    object === null && inputs === null
      ? [parsePath(path ?? '')]
      : (inputs ?? []).map(parsePath).map((input) => (input?.[0] === 'values' ? input.slice(1) : undefined));
  const isShown = severity === 'ERROR' || object === null;
  return paths.flatMap((own) => (own && isShown ? { path: own, message, isMissing: code === 'required' } : []));
}
