import { useState, type ReactNode } from 'react';
import { textAt, type Json } from '../../../core/json/index.js';
import { parseJson } from '../../../core/yaml/index.js';
import { description } from '../../api/client.js';
import { useOnce } from '../../api/hooks.js';
import { useParameter } from '../../app/links.js';
import { FieldTree } from '../../schema/field-tree.js';
import { Shape } from '../../schema/shape.js';
import { CopyButton, Search, TextInput } from '../../ui/inputs.js';
import { Page, Panel } from '../../ui/page.js';
import { Empty, Loaded } from '../../ui/states.js';
import { curlCommand } from './curl-command.js';

type Content = { description?: string; content?: Record<string, { schema: Json; example?: Json }> };

/** As much of OpenAPI as our own description uses. */
interface Operation {
  operationId: string;
  summary: string;
  tags: string[];
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Json }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

type Route = Operation & { method: string; path: string; root: Json };

async function readRoutes(): Promise<Route[]> {
  const root = parseJson(await description('/openapi.json'));
  const { paths } = root as unknown as { paths: Record<string, Record<string, Operation>> };
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path, root })),
  );
}

export function RestReferencePage(): ReactNode {
  const routes = useOnce(['openapi'], readRoutes);
  const [search, setSearch] = useParameter('search');
  const words = search.toLowerCase().split(/\s+/);
  const matches = ({ method, path, summary }: Route): boolean =>
    words.every((word) => `${method} ${path} ${summary}`.toLowerCase().includes(word));
  const actions = (
    <a className="button" href="/openapi.json">
      openapi.json
    </a>
  );
  return (
    <Page
      title="REST reference"
      about="Each route has a command to copy, which takes your token from MANIFESTRY_TOKEN. An error is an RFC 9457 problem with a code."
      actions={actions}
    >
      <Search label="Search routes" value={search} onChange={setSearch} />
      <Loaded query={routes}>
        {(all) => {
          const found = all.filter(matches);
          const tags = [...new Set(found.flatMap((route) => route.tags))];
          if (tags.length === 0) return <Empty title="No route matches" />;
          return tags.map((tag) => (
            <Panel key={tag} title={tag}>
              {found
                .filter((route) => route.tags.includes(tag))
                .map((route) => (
                  <RouteEntry key={route.operationId} route={route} />
                ))}
            </Panel>
          ));
        }}
      </Loaded>
    </Page>
  );
}

function RouteEntry({ route }: { route: Route }): ReactNode {
  const [linked, setLinked] = useParameter('route');
  const [isOpen, setOpen] = useState(linked === route.operationId);
  const [isLinked] = useState(isOpen);
  function toggled(open: boolean): void {
    setOpen(open);
    if (open) setLinked(route.operationId);
  }
  return (
    <details
      className="route"
      open={isOpen}
      onToggle={(event) => event.target === event.currentTarget && toggled(event.currentTarget.open)}
    >
      <summary className="row" ref={isLinked ? focus : undefined}>
        <span className={`method ${route.method.toLowerCase()}`}>{route.method}</span>
        <code>{route.path}</code>
        <span className="muted">{route.summary}</span>
      </summary>
      {isOpen && <RouteDetails {...route} />}
    </details>
  );
}

const focus = (element: HTMLElement | null): void => element?.focus();

/** The one body that has no example is a chart's archive. */
const CHART = 'file';

/** With inputs for what it can't do without, which begin as the description's examples. */
function Command({ method, path, parameters = [], requestBody }: Route): ReactNode {
  const needed = parameters.filter(({ required }) => required);
  const [type, { example } = { example: undefined }] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  const takesFile = type !== undefined && example === undefined;
  const [given, setGiven] = useState<Record<string, string>>(() => ({
    ...Object.fromEntries(needed.map(({ name, schema }) => [name, textAt(schema, ['example']) ?? ''])),
    ...(takesFile && { [CHART]: 'chart.tgz' }),
  }));
  const inQuery = Object.fromEntries(
    needed.filter((one) => one.in === 'query').map(({ name }) => [name, given[name] ?? '']),
  );
  const body = takesFile
    ? { file: given[CHART] ?? '' }
    : typeof example === 'string'
      ? { text: example }
      : example === undefined
        ? undefined
        : { json: example };
  const command = curlCommand({ method, origin: location.origin, path, inPath: given, inQuery, body });
  return (
    <>
      <div className="filters">
        {Object.entries(given).map(([name, value]) => (
          <TextInput
            key={name}
            label={name}
            placeholder={`$${name.toUpperCase()}`}
            value={value}
            onChange={(next) => setGiven({ ...given, [name]: next })}
          />
        ))}
      </div>
      <div className="row top">
        <pre className="command">{command}</pre>
        <CopyButton text={command} />
      </div>
    </>
  );
}

function RouteDetails(route: Route): ReactNode {
  const { root, parameters = [], requestBody, responses } = route;
  const tree = (schema: Json): ReactNode => <FieldTree shape={new Shape([schema], root)} />;
  const section = (title: string, { content = {} }: Content): ReactNode => (
    <>
      <h3>
        {title} <small>{Object.keys(content).join(', ')}</small>
      </h3>
      {Object.values(content)[0] && tree(Object.values(content)[0]?.schema ?? null)}
    </>
  );
  const statuses = Object.keys(responses).filter((status) => status !== 'default');
  const properties = Object.fromEntries(
    parameters.map((one) => [
      one.name,
      { description: `In the ${one.in}. ${one.description ?? ''}`, allOf: [one.schema] },
    ]),
  );
  const required = parameters.filter((one) => one.required).map(({ name }) => name);
  return (
    <div className="padded stack">
      <Command {...route} />
      {parameters.length > 0 && section('Parameters', {})}
      {parameters.length > 0 && tree({ properties, required })}
      {requestBody &&
        (requestBody.description ? <p>The body: {requestBody.description}</p> : section('Body', requestBody))}
      {section(`Answer ${statuses.join(' or ')}`, responses[statuses[0] ?? ''] ?? {})}
    </div>
  );
}
