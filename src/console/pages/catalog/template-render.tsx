import { useMemo, useState, type ReactNode } from 'react';
import { RenderDocument, TemplateFormDocument } from '../../api/generated/operations.js';
import { useRead, useSettled } from '../../api/hooks.js';
import { isObject, type Json, type JsonObject } from '../../api/json.js';
import { readFragment, useFragment, useParameter } from '../../app/links.js';
import { CodeEditor } from '../../code/code-editor.js';
import { maskedPaths, withoutSecrets } from '../../form/secrets.js';
import { ValuesForm, ValuesYaml } from '../../form/values-editor.js';
import { Shape } from '../../schema/shape.js';
import { Findings, type Finding } from '../../ui/findings.js';
import { CopyButton, Segments, TextInput } from '../../ui/inputs.js';
import { Panel } from '../../ui/page.js';
import { Empty, Failed, Loaded } from '../../ui/states.js';
import { DeployDialog } from '../delivery/deploy-dialog.js';

export interface TemplateProps {
  template: string;
  version: string;
  stock: boolean;
}

interface Form {
  /** Exact, even if a range was asked for. */
  version: string;
  schema: Json;
  examples: { name: string; values: Json }[];
}

const asMap = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});

export function TemplateRender(props: TemplateProps): ReactNode {
  const form = useRead(TemplateFormDocument, { name: props.template, version: props.version }, { steady: true });
  return (
    <Loaded query={form}>
      {({ template }) =>
        template?.version ? (
          <Workbench {...props} {...template.version} />
        ) : (
          <Empty title={`There is no version ${props.version}`} />
        )
      }
    </Loaded>
  );
}

function Workbench({ template, version, stock, schema, examples }: TemplateProps & Form): ReactNode {
  const shape = useMemo(() => Shape.of(schema), [schema]);
  const [values, setValues] = useState(() => asMap(readFragment()));
  const [timesReplaced, setTimesReplaced] = useState(0);
  const [mode, setMode] = useState('form');
  const [name, setName] = useParameter('name');
  const [namespace, setNamespace] = useParameter('namespace');
  const [cluster] = useParameter('cluster');
  const [isDeploying, setDeploying] = useState(false);
  useFragment(Object.keys(values).length === 0 ? undefined : withoutSecrets(values, shape));

  const input = useSettled({ template, version, values, name: name || undefined, namespace: namespace || undefined });
  const render = useRead(RenderDocument, { input }, { steady: true });
  const { yaml, findings = [] } = render.data?.render ?? {};
  // A stock template's values are its object, so what is found in that has a field too.
  const atFields = findings.filter(({ object }) => stock || object === null);

  const replace = (next: Json): void => {
    setValues(asMap(next));
    setTimesReplaced(timesReplaced + 1);
  };
  const exampleButtons = examples.map((example) => (
    <button key={example.name} onClick={() => replace(example.values)}>
      Use example “{example.name}”
    </button>
  ));

  return (
    <div className="columns">
      <Panel
        title="Values"
        actions={
          <>
            {Object.keys(values).length > 0 && (
              <button className="quiet" onClick={() => replace({})}>
                Reset
              </button>
            )}
            <Segments label="Edit as" value={mode} onChange={setMode} options={{ form: 'Form', yaml: 'YAML' }} />
          </>
        }
      >
        <div className="pair padded ruled">
          <TextInput label="Release name" value={name} onChange={setName} placeholder={template} />
          <TextInput label="Namespace" value={namespace} onChange={setNamespace} placeholder="default" />
        </div>
        {mode === 'form' ? (
          <ValuesForm
            key={`${version} ${timesReplaced}`}
            shape={shape}
            findings={atFields}
            values={values}
            onChange={setValues}
          />
        ) : (
          <ValuesYaml key={timesReplaced} values={values} onChange={setValues} />
        )}
      </Panel>
      <div className="sticky">
        <Panel
          title="Rendered"
          actions={
            <>
              {yaml && <CopyButton text={yaml} />}
              <button className="primary" onClick={() => setDeploying(true)}>
                Deploy…
              </button>
            </>
          }
        >
          <Failed error={render.error} retry={render.refetch} />
          <Output yaml={yaml} findings={findings} examples={Object.keys(values).length === 0 && exampleButtons} />
        </Panel>
      </div>
      {isDeploying && (
        <DeployDialog
          content={{ template, version, values, keepValues: maskedPaths(values), keepOverlays: true }}
          suggested={{ cluster, namespace, name: name || (stock ? '' : template) }}
          onClose={() => setDeploying(false)}
        />
      )}
    </div>
  );
}

function Output({
  yaml,
  findings,
  examples,
}: {
  yaml?: string | null;
  findings: Finding[];
  examples: ReactNode;
}): ReactNode {
  if (yaml == null && findings.length > 0 && findings.every(({ code }) => code === 'required')) {
    return (
      <Empty title="Fill in what is required" action={examples}>
        The manifests appear here as you type. Still missing:{' '}
        {findings.map(({ path, message }) => path ?? message).join(', ')}.
      </Empty>
    );
  }
  return (
    <>
      <Findings of={findings} />
      {yaml === '' && <Empty title="These values render no object" />}
      {yaml && <CodeEditor label="Rendered manifests" value={yaml} />}
    </>
  );
}
