import { graphql } from 'cm6-graphql';
import { buildSchema, Kind, OperationTypeNode, parse, type GraphQLSchema, type OperationDefinitionNode } from 'graphql';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { description } from '../../api/client.js';
import { useOnce } from '../../api/hooks.js';
import { readFragment, useFragment, useLinksOpened } from '../../app/fragment.js';
import { recallWork, rememberWork, useWork } from '../../app/work.js';
import { CodeEditor } from '../../code/code-editor.js';
import { Select } from '../../ui/inputs.js';
import { Page, Panel } from '../../ui/page.js';
import { Empty, Failed, Loaded } from '../../ui/states.js';
import { SchemaDocs } from './schema-docs.js';
import { useRun } from './use-run.js';

const OPERATION = 'operation';

const FIRST_QUERY = `# Ctrl-Space completes.
# Ctrl-Enter runs.
{
  templates(stock: false, first: 5) {
    totalCount
    nodes {
      name
      latest {
        version
      }
    }
  }
}
`;

export function GraphqlExplorerPage(): ReactNode {
  const schema = useOnce(['sdl'], async () => buildSchema(await description('/schema.graphql')));
  const linksOpened = useLinksOpened();
  return (
    <Page
      title="GraphQL explorer"
      about="Operations run with your own token, and mutations take effect. The address holds the operation, but not its variables."
    >
      <Loaded query={schema}>{(loaded) => <Explorer key={linksOpened} schema={loaded} />}</Loaded>
    </Page>
  );
}

function Explorer({ schema }: { schema: GraphQLSchema }): ReactNode {
  const language = useMemo(() => graphql(schema), [schema]);
  const [query, setQuery] = useState(firstQuery);
  const [variableText, setVariableText] = useWork<string>('variables', '');
  const [picked, setPicked] = useState('');
  const { output, error, running, run, stop } = useRun();
  useFragment(query === FIRST_QUERY ? null : query);
  useEffect(() => rememberWork(OPERATION, query), [query]);

  const operations = useMemo(() => operationsIn(query), [query]);
  const names = operations.flatMap(({ name }) => name?.value ?? []);
  const operation = operations.find(({ name }) => name?.value === picked) ?? operations[0];
  const operationName = operation?.name?.value;
  const start = (): void =>
    run(
      { query, operationName, isSubscription: operation?.operation === OperationTypeNode.SUBSCRIPTION },
      variableText,
    );
  return (
    <div
      className="columns three"
      onKeyDownCapture={(event) => {
        if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        event.stopPropagation();
        if (!event.repeat) start();
      }}
    >
      <div className="stack">
        <Panel
          title="Operation"
          actions={
            <>
              {names.length > 1 && (
                <Select label="Which" value={operationName ?? ''} onChange={setPicked} options={names} />
              )}
              {/* The second click of a double one would run a mutation again, or stop a subscription. */}
              <button
                className="primary"
                aria-disabled={running === 'request'}
                onClick={({ detail }) => detail < 2 && (running === 'subscription' ? stop() : start())}
              >
                {running === 'subscription' ? 'Stop' : 'Run'}
              </button>
            </>
          }
        >
          <CodeEditor label="Operation" value={query} onChange={setQuery} language={language} />
        </Panel>
        <Panel title="Variables">
          <CodeEditor label="Variables" value={variableText} onChange={setVariableText} placeholder="As JSON or YAML" />
        </Panel>
      </div>
      <div className="sticky">
        <Panel title="Answer">
          <Failed error={error} />
          {output ? (
            <CodeEditor label="Answer" value={output} />
          ) : (
            <Empty title={running ? 'Waiting…' : 'Run the operation to see its answer'} />
          )}
        </Panel>
      </div>
      <div className="sticky">
        <SchemaDocs schema={schema} />
      </div>
    </div>
  );
}

function firstQuery(): string {
  const fragment = readFragment();
  const candidates = [fragment?.isLink && fragment.state, recallWork(OPERATION), fragment?.state];
  return candidates.find((text) => typeof text === 'string') ?? FIRST_QUERY;
}

/** None while it has a syntax error, which the service then names. */
function operationsIn(query: string): OperationDefinitionNode[] {
  try {
    return parse(query).definitions.filter((definition) => definition.kind === Kind.OPERATION_DEFINITION);
  } catch {
    return [];
  }
}
