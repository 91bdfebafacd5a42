import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { Agent, request } from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { parse } from 'yaml';
import type { TestCluster } from './connect-cluster.js';

export interface Seen {
  method: string;
  /** Without the query. */
  path: string;
  dryRun: boolean;
  /** It would change the cluster. */
  writes: boolean;
}

type Match = (request: Seen) => boolean;
type Forward = (options?: { loseAnswer?: boolean }) => Promise<void>;
type Handler = (forward: Forward, response: ServerResponse) => unknown;

/** A loopback proxy before a test cluster. It records requests, and can hold or answer chosen ones. */
export async function startApiProxy(cluster: TestCluster) {
  const config = parse(cluster.kubeconfig);
  const ca = Buffer.from(config.clusters[0].cluster['certificate-authority-data'], 'base64');
  const agent = new Agent({ ca, keepAlive: true });
  const seen: Seen[] = [];
  let rules: { match: Match; handle: Handler; times: number }[] = [];

  const server = createServer(async (incoming, response) => {
    const body = await buffer(incoming).catch(() => undefined);
    if (!body) return;
    const { method = 'GET', url = '', headers } = incoming;
    const dryRun = url.includes('dryRun=All') || (method === 'DELETE' && body.includes('"dryRun"'));
    const one = { method, path: url.split('?')[0]!, dryRun, writes: method !== 'GET' && !dryRun };
    seen.push(one);

    const forward: Forward = ({ loseAnswer = false } = {}) =>
      new Promise((resolve) => {
        const { host: _host, ...passed } = headers;
        const upstream = request(cluster.server + url, { method, headers: passed, agent }, (answer) => {
          if (loseAnswer || response.destroyed) response.destroy(void answer.resume());
          else answer.pipe(response.writeHead(answer.statusCode!, answer.headers)).flushHeaders();
          answer.on('error', () => response.destroy());
          if (url.includes('watch=')) response.on('close', () => upstream.destroy());
          resolve();
        });
        upstream.on('error', () => resolve(void response.destroy())).end(body);
      });
    const rule = rules.find(({ match, times }) => times > 0 && match(one));
    if (rule) rule.times--;
    await (rule ? rule.handle(forward, response) : forward());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  config.clusters[0].cluster = { server: `http://127.0.0.1:${port}` };

  const intercept = (match: Match, handle: Handler, times = 1) => void rules.push({ match, handle, times });
  async function goDown() {
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
  }

  return {
    kubeconfig: JSON.stringify(config),
    seen,
    /** Forgets what it has seen, and its rules. */
    reset() {
      seen.length = 0;
      rules = [];
    },
    intercept,
    /** Resolves when such a request has come, to the function that lets it go on. */
    hold: (match: Match) => new Promise<Forward>((resolve) => intercept(match, resolve)),
    /** Answers in the server's place, with a Status. */
    refuse(match: Match, code: number, message: string, times = Infinity, headers = {}) {
      const status = JSON.stringify({ kind: 'Status', apiVersion: 'v1', code, message });
      const answer = (response: ServerResponse) =>
        response.writeHead(code, { 'content-type': 'application/json', ...headers }).end(status);
      intercept(match, (_forward, response) => answer(response), times);
    },
    /** Connections break and are refused, until `comeBack`. */
    goDown,
    comeBack: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    async stop() {
      if (server.listening) await goDown();
      agent.destroy();
    },
  };
}

export type ApiProxy = Awaited<ReturnType<typeof startApiProxy>>;

/** Matches the write, not the dry run, of the object with this name. */
export function writeOf(name: string, method = 'PATCH'): Match {
  return (request) => request.writes && request.method === method && request.path.endsWith(`/${name}`);
}
