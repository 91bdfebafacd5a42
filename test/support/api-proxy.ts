import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { Agent, request } from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import type { TestCluster } from './connect-cluster.js';

export interface Seen {
  method: string;
  url: string;
  /** Without the query. */
  path: string;
  dryRun: boolean;
  /** It would change the cluster. */
  writes: boolean;
}

type Match = (request: Seen) => boolean;
type Forward = (options?: { loseAnswer?: boolean; url?: string }) => Promise<void>;
type Handler = (forward: Forward, response: ServerResponse) => unknown;

/** As a gateway has before each of its clusters. */
const PREFIX = '/k8s/clusters/c-1';

/** A loopback proxy before a test cluster. It records requests, and can hold or answer chosen ones. */
export async function startApiProxy(cluster: TestCluster) {
  const config = parse(cluster.kubeconfig);
  const ca = Buffer.from(config.clusters[0].cluster['certificate-authority-data'], 'base64');
  const agent = new Agent({ ca, keepAlive: true });
  const seen: Seen[] = [];
  const watches = new Map<ServerResponse, { mute(): void }>();
  let down = false;
  let rules: { match: Match; handle: Handler; times: number }[] = [];

  const server = createServer(async (incoming, response) => {
    const body = await buffer(incoming).catch(() => undefined);
    if (!body) return;
    if (!incoming.url!.startsWith(PREFIX)) return void response.writeHead(404).end();
    const { method = 'GET', headers } = incoming;
    const url = incoming.url!.slice(PREFIX.length);
    const dryRun = url.includes('dryRun=All') || (method === 'DELETE' && body.includes('"dryRun"'));
    const one = { method, url, path: url.split('?')[0]!, dryRun, writes: method !== 'GET' && !dryRun };
    seen.push(one);

    const forward: Forward = ({ loseAnswer = false, url = one.url } = {}) =>
      new Promise((resolve) => {
        const { host: _host, ...passed } = headers;
        const upstream = request(cluster.server + url, { method, headers: passed, agent }, (answer) => {
          if (loseAnswer || response.destroyed) response.destroy(void answer.resume());
          else answer.pipe(response.writeHead(answer.statusCode!, answer.headers)).flushHeaders();
          answer.on('error', () => response.destroy());
          if (isWatch(one) && !response.destroyed) {
            watches.set(response, { mute: () => void answer.unpipe(response) });
            response.on('close', () => watches.delete(response) && upstream.destroy());
          }
          resolve();
        });
        upstream.on('error', () => resolve(void response.destroy())).end(body);
      });
    const rule = rules.find(({ match, times }) => times > 0 && match(one));
    if (rule) rule.times--;
    await (rule ? rule.handle(forward, response) : forward());
  });
  server.on('connection', (socket) => down && socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  config.clusters[0].cluster = { server: `http://127.0.0.1:${port}${PREFIX}/` };

  const intercept = (match: Match, handle: Handler, times = 1) => void rules.push({ match, handle, times });

  return {
    kubeconfig: JSON.stringify(config),
    seen,
    count: (part: string | RegExp) => seen.filter(({ url }) => url.match(part)).length,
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
    openWatches: () => watches.size,
    /** Their connections stay open, and nothing more comes through. */
    muteWatches: () => watches.forEach((watch) => watch.mute()),
    endWatches: () => watches.forEach((watch, response) => (watch.mute(), response.end())),
    /** Every connection breaks, until `comeBack`. It keeps its port, which another process might take meanwhile. */
    goDown() {
      down = true;
      server.closeAllConnections();
    },
    comeBack: () => void (down = false),
    async stop() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
      agent.destroy();
    },
  };
}

export type ApiProxy = Awaited<ReturnType<typeof startApiProxy>>;

/** One that lasts as long as the current test. */
export async function proxyForTest(cluster: TestCluster) {
  const proxy = await startApiProxy(cluster);
  onTestFinished(() => proxy.stop());
  return proxy;
}

export const isWatch: Match = ({ url }) => url.includes('watch=true');

/** Matches the write, not the dry run, of the object with this name. */
export function writeOf(name: string, method = 'PATCH'): Match {
  return (request) => request.writes && request.method === method && request.path.endsWith(`/${name}`);
}
