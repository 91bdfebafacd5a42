import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { description } from '../../api/client.js';
import { parseJson, type Json } from '../../api/json.js';
import { useParameter } from '../../app/links.js';
import { FieldTree } from '../../schema/field-tree.js';
import { Shape } from '../../schema/shape.js';
import { Search } from '../../ui/inputs.js';
import { Page, Panel } from '../../ui/page.js';
import { Empty, Loaded } from '../../ui/states.js';

type Content = { description?: string; content?: Record<string, { schema: Json }> };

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
  const routes = useQuery({ queryKey: ['openapi'], queryFn: readRoutes, staleTime: Infinity });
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
      about="Requests carry “Authorization: Bearer <token>”. An error is an RFC 9457 problem with a code."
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

function RouteDetails({ method, path, root, parameters = [], requestBody, responses }: Route): ReactNode {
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
  const body = requestBody ? (requestBody.description ? ' --data-binary @file.yaml' : ' --json @body.json') : '';
  return (
    <div className="padded stack">
      <pre className="command">{`curl -X ${method} "${location.origin}${path}" -H "Authorization: Bearer $MANIFESTRY_TOKEN"${body}`}</pre>
      {parameters.length > 0 && section('Parameters', {})}
      {parameters.length > 0 && tree({ properties, required })}
      {requestBody &&
        (requestBody.description ? <p>The body: {requestBody.description}</p> : section('Body', requestBody))}
      {section(`Answer ${statuses.join(' or ')}`, responses[statuses[0] ?? ''] ?? {})}
    </div>
  );
}
