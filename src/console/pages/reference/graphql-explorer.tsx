import { useQuery } from '@tanstack/react-query';
import { graphql } from 'cm6-graphql';
import { buildSchema, getOperationAST, OperationTypeNode, parse, type GraphQLSchema } from 'graphql';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { description, post, subscribe } from '../../api/client.js';
import { isObject, stringifyJson } from '../../api/json.js';
import { readFragment, useFragment } from '../../app/links.js';
import { CodeEditor } from '../../code/code-editor.js';
import { readYaml } from '../../code/yaml.js';
import { Page, Panel } from '../../ui/page.js';
import { Empty, Failed, Loaded } from '../../ui/states.js';
import { SchemaDocs } from './schema-docs.js';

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
  const schema = useQuery({
    queryKey: ['sdl'],
    queryFn: async () => buildSchema(await description('/schema.graphql')),
    staleTime: Infinity,
  });
  return (
    <Page
      title="GraphQL explorer"
      about="Operations run with your own token, and mutations take effect. The address holds the operation, but not its variables."
    >
      <Loaded query={schema}>{(loaded) => <Explorer schema={loaded} />}</Loaded>
    </Page>
  );
}

function Explorer({ schema }: { schema: GraphQLSchema }): ReactNode {
  const language = useMemo(() => graphql(schema), [schema]);
  const [query, setQuery] = useState(
    () => [readFragment(), FIRST_QUERY].find((text) => typeof text === 'string') ?? '',
  );
  const [variableText, setVariableText] = useState('');
  const { output, error, isRunning, run, stop } = useRun();
  useFragment(query === FIRST_QUERY ? undefined : query);
  return (
    <div
      className="columns three"
      onKeyDownCapture={(event) => {
        if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        event.stopPropagation();
        run(query, variableText);
      }}
    >
      <div className="stack">
        <Panel
          title="Operation"
          actions={
            <button className="primary" onClick={isRunning ? stop : () => run(query, variableText)}>
              {isRunning ? 'Stop' : 'Run'}
            </button>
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
            <Empty title={isRunning ? 'Waiting…' : 'Run the operation to see its answer'} />
          )}
        </Panel>
      </div>
      <div className="sticky">
        <SchemaDocs schema={schema} />
      </div>
    </div>
  );
}

const EVENTS_KEPT = 50;

function useRun(): {
  output: string;
  error: Error | null;
  isRunning: boolean;
  run: (query: string, variables: string) => void;
  stop: () => void;
} {
  const [answers, setAnswers] = useState<unknown[]>([]);
  const [error, setError] = useState<Error | null>(null);
  const [isRunning, setRunning] = useState(false);
  const end = useRef(() => {});
  useEffect(() => () => end.current(), []);

  function run(query: string, variableText: string): void {
    end.current();
    setAnswers([]);
    const reading = readYaml(variableText);
    const variables = 'value' in reading ? (reading.value ?? {}) : undefined;
    setError(
      isObject(variables) ? null : new Error(`The variables are no map. ${'error' in reading ? reading.error : ''}`),
    );
    if (!isObject(variables)) return;

    const running = new AbortController();
    const whileWanted = (update: () => void): void => (running.signal.aborted ? undefined : update());
    const add = (answer: unknown): void =>
      whileWanted(() => setAnswers((earlier) => [answer, ...earlier].slice(0, EVENTS_KEPT)));
    const ended = (): void => whileWanted(() => setRunning(false));
    setRunning(true);
    end.current = () => {
      setRunning(false);
      running.abort();
    };
    if (isSubscription(query)) running.signal.addEventListener('abort', subscribe({ query, variables }, add, ended));
    else
      void post({ query, variables }, running)
        .then(add, (failure: Error) => whileWanted(() => setError(failure)))
        .finally(ended);
  }

  return {
    output: answers.map((answer) => stringifyJson(answer, 2)).join('\n---\n'),
    error,
    isRunning,
    run,
    stop: () => end.current(),
  };
}

function isSubscription(query: string): boolean {
  try {
    return getOperationAST(parse(query))?.operation === OperationTypeNode.SUBSCRIPTION;
  } catch {
    return false;
  }
}
