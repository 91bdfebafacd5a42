import { createClient, type SubscribePayload } from 'graphql-ws';
import { parseJson, stringifyJson } from '../../core/yaml/index.js';
import { replaceIntegers, reviveIntegers } from './exact-json.js';
import type { TypedDocumentString } from './generated/operations.js';
import { freshToken, renew } from './renewal.js';
import { currentToken, endSession } from './session.js';

/** Beyond the slowest request that the service's limits allow. */
const DEADLINE_MS = 120_000;

export type Operation<Result, Variables> = TypedDocumentString<Result, Variables>;

/** `status` is REST's, or 0 if no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** What was asked for may have been done all the same. */
export function isUnanswered(error: Error | null): boolean {
  return error instanceof ApiError && [0, 502, 504].includes(error.status);
}

interface Answer {
  data?: unknown;
  errors?: { message: string; extensions?: { status?: number } }[];
  /** Of a problem, which comes instead when the request itself is refused. */
  detail?: string;
}

interface Options {
  signal?: AbortSignal;
  /** One to try, instead of the session's. */
  token?: string;
}

/** The whole answer, errors included. */
export async function post(payload: object, { signal, token }: Options = {}): Promise<Answer> {
  const sendWith = (bearer: string | null): Promise<Response> => {
    const headers = { authorization: `Bearer ${bearer}`, 'content-type': 'application/json' };
    return reach('/graphql', { method: 'POST', headers, body: stringifyJson(payload), signal });
  };
  const first = token ?? (await freshToken());
  let response = await sendWith(first);
  // Nothing of a request is done if its token is refused, so it may be sent again.
  if (response.status === 401 && token === undefined && (await renew(first).catch(providerIsAway)))
    response = await sendWith(currentToken());
  const isOurs = response.headers.get('content-type')?.includes('json');
  const answer = isOurs ? (parseJson(await response.text()) as Answer) : {};
  if (answer.data !== undefined || answer.errors) return answer;
  const message = answer.detail ?? `The service answered ${response.status}.`;
  if (response.status === 401 && token === undefined) endSession(message);
  throw new ApiError(message, response.status);
}

/** The session stays, and with it what the person has typed. */
function providerIsAway(error: Error): never {
  throw new ApiError(`Your sign-in can't be renewed just now: ${error.message}`, 503);
}

export async function request<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: Variables,
  options?: Options,
): Promise<Result> {
  const { data, errors: [error] = [] } = await post({ query: String(operation), variables }, options);
  if (error) throw new ApiError(error.message, error.extensions?.status ?? 400);
  return data as Result;
}

/** One of the API's descriptions, which need no token. */
export async function description(path: '/openapi.json' | '/schema.graphql'): Promise<string> {
  const response = await reach(path);
  if (!response.ok) throw new ApiError(`The service answered ${response.status}.`, response.status);
  return response.text();
}

function reach(path: string, init: RequestInit = {}): Promise<Response> {
  const deadline = AbortSignal.timeout(DEADLINE_MS);
  const signal = AbortSignal.any(init.signal ? [init.signal, deadline] : [deadline]);
  return fetch(path, { ...init, signal }).catch(() => {
    throw new ApiError(deadline.aborted ? 'The service has not answered in time.' : "The service can't be reached.", 0);
  });
}

/** Gives the function that ends it. */
export function subscribe(
  payload: SubscribePayload,
  next: (answer: Answer) => void,
  ended = (): void => {},
): () => void {
  // A socket of its own, so that none outlives the session that opened it.
  const client = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    // The service closes it when the token expires, and the client connects again.
    connectionParams: async () => ({ authorization: `Bearer ${await freshToken()}` }),
    jsonMessageReviver: reviveIntegers,
    jsonMessageReplacer: replaceIntegers,
  });
  return client.subscribe(payload, {
    next: (answer) => next(answer as Answer),
    complete: ended,
    error(error) {
      next({ errors: Array.isArray(error) ? (error as Answer['errors']) : [{ message: 'The connection broke.' }] });
      ended();
    },
  });
}
