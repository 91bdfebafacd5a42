import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { parseJson, writeYaml } from '../../../core/yaml/index.js';
import { ApiError } from '../../api/client.js';
import { TemplateSourceDocument, type Engine } from '../../api/generated/operations.js';
import { useRead, type Answer } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { query } from '../../app/links.js';
import { CodeEditor } from '../../code/code-editor.js';
import { CopyButton } from '../../ui/inputs.js';
import { Panel } from '../../ui/page.js';
import { Loaded } from '../../ui/states.js';

interface SourceProps {
  template: string;
  version: string;
  engine: Engine;
}

/** A stock template is stored as one line of JSON, which is shown as YAML. */
export function useSource({ template: name, version, engine }: SourceProps): Answer<string> {
  const { data: found, error, refetch } = useRead(TemplateSourceDocument, { name, version });
  const source = found?.template?.version?.source;
  const data = useMemo(() => (source && engine === 'STOCK' ? writeYaml(parseJson(source)) : source), [source, engine]);
  return {
    data,
    error: found && !source ? new ApiError(`There is no version ${version} of ${name}.`, 404) : error,
    refetch,
  };
}

export function TemplateSource(props: SourceProps): ReactNode {
  const { template, version, engine } = props;
  const source = useSource(props);
  const mayCopy = useCaller().may('author') && engine === 'MANIFESTRY';
  const actions = (
    <>
      {source.data && <CopyButton text={source.data} />}
      {mayCopy && (
        <Link className="button" to={`/editor/template${query({ from: template, version })}`}>
          Edit a copy
        </Link>
      )}
    </>
  );
  return (
    <Panel title={`${engine === 'HELM' ? 'Chart.yaml and values.yaml' : 'Source'} of ${version}`} actions={actions}>
      <Loaded query={source}>{(text) => <CodeEditor label="Source" value={text} />}</Loaded>
    </Panel>
  );
}
