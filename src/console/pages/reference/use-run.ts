import { useEffect, useRef, useState } from 'react';
import { isObject } from '../../../core/json/index.js';
import { post, subscribe } from '../../api/client.js';
import { indentedJson } from '../../api/exact-json.js';
import { readYaml } from '../../code/yaml.js';

const EVENTS_KEPT = 50;

export interface Runnable {
  query: string;
  operationName?: string;
  isSubscription: boolean;
}

interface Run {
  output: string;
  error: Error | null;
  /** Only a subscription can be stopped: a mutation would take effect all the same, unseen. */
  running?: 'request' | 'subscription';
  run: (operation: Runnable, variables: string) => void;
  stop: () => void;
}

export function useRun(): Run {
  const [answers, setAnswers] = useState<unknown[]>([]);
  const [error, setError] = useState<Error | null>(null);
  const [running, setRunning] = useState<Run['running']>();
  const end = useRef(() => {});
  useEffect(() => () => end.current(), []);

  function run({ isSubscription, ...operation }: Runnable, variableText: string): void {
    if (running === 'request') return;
    end.current();
    setAnswers([]);
    const reading = readYaml(variableText);
    const variables = 'value' in reading ? (reading.value ?? {}) : undefined;
    setError(
      isObject(variables) ? null : new Error(`The variables are no map. ${'error' in reading ? reading.error : ''}`),
    );
    if (!isObject(variables)) return;

    const wanted = new AbortController();
    const whileWanted = (update: () => void): void => (wanted.signal.aborted ? undefined : update());
    const add = (answer: unknown): void =>
      whileWanted(() => setAnswers((earlier) => [answer, ...earlier].slice(0, EVENTS_KEPT)));
    const ended = (): void => whileWanted(() => setRunning(undefined));
    setRunning(isSubscription ? 'subscription' : 'request');
    end.current = () => {
      setRunning(undefined);
      wanted.abort();
    };
    if (isSubscription) wanted.signal.addEventListener('abort', subscribe({ ...operation, variables }, add, ended));
    else
      void post({ ...operation, variables }, wanted)
        .then(add, (failure: Error) => whileWanted(() => setError(failure)))
        .finally(ended);
  }

  return { output: answers.map(indentedJson).join('\n---\n'), error, running, run, stop: () => end.current() };
}
