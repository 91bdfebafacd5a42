import type { UseQueryResult } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { TemplateSourceDocument } from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { parseJson } from '../../api/json.js';
import { query } from '../../app/links.js';
import { CodeEditor } from '../../code/code-editor.js';
import { writeYaml } from '../../code/yaml.js';
import { CopyButton } from '../../ui/inputs.js';
import { Panel } from '../../ui/page.js';
import { Loaded } from '../../ui/states.js';
import type { TemplateProps } from './template-render.js';

/** A stock template is stored as one line of JSON, which is shown as YAML. */
export function useSource({
  template: name,
  version,
  stock,
}: TemplateProps): Pick<UseQueryResult<string>, 'data' | 'error'> & { refetch(): unknown } {
  const { data: found, error, refetch } = useRead(TemplateSourceDocument, { name, version });
  const source = found && (found.template?.version?.source ?? '');
  const data = useMemo(() => (source && stock ? writeYaml(parseJson(source)) : source), [source, stock]);
  return { data, error: source === '' ? new Error(`There is no version ${version} of ${name}.`) : error, refetch };
}

export function TemplateSource(props: TemplateProps): ReactNode {
  const { template, version, stock } = props;
  const source = useSource(props);
  const actions = (
    <>
      {source.data && <CopyButton text={source.data} />}
      {!stock && (
        <Link className="button" to={`/editor/template${query({ from: template, version })}`}>
          Edit a copy
        </Link>
      )}
    </>
  );
  return (
    <Panel title={`Source of ${version}`} actions={actions}>
      <Loaded query={source}>{(text) => <CodeEditor label="Source" value={text} />}</Loaded>
    </Panel>
  );
}
