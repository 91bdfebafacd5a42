import type { Finding } from '../../core/findings/index.js';
import { getField, textAt, type Json } from '../../core/json/index.js';
import { stringifyJson } from '../../core/yaml/index.js';
import { bearerFor } from '../credentials/bearer.js';
import { EXIT, Failure, type ExitCode } from '../failure.js';
import { faultInAnswer } from './answer-shapes.js';
import { exchange, JSON_LINES, notManifestry, serviceAt, type ProgressLines } from './service.js';

export interface ServerFlags {
  server: string;
  token?: string;
}

/** A service's type as it arrives in JSON. */
export type Wire<T> = T extends Date ? string : T extends Json ? T : { [Key in keyof T]: Wire<T[Key]> };

export type Query = Record<string, string | string[] | number | boolean | undefined>;

interface Request {
  query?: Query;
  /** Bytes are sent as a file, and anything else as JSON. */
  body?: object;
  progress?: ProgressLines;
}

export interface Client {
  send<T>(method: string, path: string, request?: Request): Promise<{ status: number; data: Wire<T> }>;
  get<T>(path: string, query?: Query): Promise<Wire<T>>;
  post<T>(path: string, body?: object): Promise<Wire<T>>;
  /** All pages of a list. */
  list<T>(path: string, query?: Query): Promise<Wire<T>[]>;
}

/** The server has answered, and the answer is no. */
export class Refused extends Failure {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    findings: readonly Finding[],
  ) {
    super(message, exitCodeFor(status), findings);
  }
}

/** A path whose parts stay single segments, whatever they hold. */
export function route(literals: TemplateStringsArray, ...parts: (string | number)[]): string {
  const dots = parts.find((part) => /^\.{0,2}$/.test(String(part)));
  if (dots !== undefined) throw new Failure(`${JSON.stringify(dots)} is not a name.`);
  return String.raw(literals, ...parts.map(encodeURIComponent));
}

export function connect({ server, token }: ServerFlags): Client {
  const service = serviceAt(server);
  const bearer = bearerFor(service, token);

  const send: Client['send'] = async (method, path, { query = {}, body, progress } = {}) => {
    const url = new URL(service.url + path);
    for (const [key, value] of Object.entries(query))
      for (const one of [value ?? []].flat()) url.searchParams.append(key, String(one));
    const sendWith = (sent: string): ReturnType<typeof exchange> =>
      exchange(
        service,
        url,
        {
          method,
          headers: {
            authorization: `Bearer ${sent}`,
            'content-type': 'application/json',
            ...(progress && { accept: `${JSON_LINES}, application/json;q=0.9` }),
          },
          body: body instanceof Uint8Array ? body : body && stringifyJson(body),
        },
        progress,
      );
    const first = await bearer.current();
    let { status, data } = await sendWith(first);
    if (textAt(data, ['code']) === 'expired-token' && bearer.expired?.(first)) {
      const second = await bearer.current();
      ({ status, data } = await sendWith(second));
      // A login that could not be renewed says so.
      if (second === first) bearer.expired(second);
    }
    const fault = faultInAnswer(method, path, status, data);
    if (fault) throw notManifestry(service, status, fault);
    if (status < 300) return { status, data: data as never };
    const findings = (getField(data, 'findings') ?? []) as unknown as Finding[];
    const detail = textAt(data, ['detail']) ?? '';
    // The detail goes on to quote the first finding, and those are printed anyway.
    const summary = findings.length === 0 ? detail : `${detail.split(/ at |: /)[0]}.`;
    throw new Refused(status, textAt(data, ['code']) ?? '', summary, findings);
  };

  const get: Client['get'] = async (path, query) => (await send('GET', path, { query })).data as never;
  return {
    send,
    get,
    post: async (path, body) => (await send('POST', path, { body })).data as never,
    async list(path, query) {
      const items: never[] = [];
      const cursors = new Set<string | undefined>();
      let after: string | undefined;
      do {
        if (cursors.size === cursors.add(after).size) throw notManifestry(service, 200, 'a list never ends');
        const page = await get<{ items: never[]; next?: string }>(path, { ...query, limit: 500, after });
        // A route that has no shape of its own is only known to be an object.
        if (!Array.isArray(page.items)) throw notManifestry(service, 200, 'items is missing or of another type');
        items.push(...page.items);
        after = page.next;
      } while (after !== undefined);
      return items;
    },
  };
}

function exitCodeFor(status: number): ExitCode {
  if (status === 401 || status === 403) return EXIT.denied;
  return status === 429 || status >= 500 ? EXIT.unavailable : EXIT.negative;
}
