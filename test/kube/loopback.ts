import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { request } from 'node:https';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { readKubeconfig } from '../../src/kube/kubeconfig/kubeconfig.js';
import { kubeconfigOf } from '../support/clusters.js';
import type { TestCluster } from '../support/connect-cluster.js';

/** An HTTP server that lasts as long as the current test. */
export async function loopbackServer(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export function answerJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/** Stands before a real API server, under a path prefix, to count requests and to break them. */
export async function relayTo(cluster: TestCluster) {
  const prefix = '/k8s/clusters/c-1';
  const { cluster: entry, user } = readKubeconfig(cluster.kubeconfig);
  const ca = Buffer.from(entry['certificate-authority-data']!, 'base64');
  const watches = new Set<{ response: ServerResponse; mute(): void }>();

  const { server, url } = await loopbackServer((incoming, response) => {
    if (!incoming.url!.startsWith(prefix)) return void response.writeHead(404).end();
    const path = relay.rewrite(incoming.url!.slice(prefix.length));
    relay.paths.push(path);
    if (relay.intercept(path, response, incoming)) return;
    const { host: _host, ...headers } = incoming.headers;
    const outgoing = request(cluster.server + path, { method: incoming.method, headers, ca }, (answer) => {
      response.writeHead(answer.statusCode!, answer.rawHeaders).flushHeaders();
      answer.on('error', () => response.destroy()).pipe(response);
      if (!path.includes('watch=true')) return;
      const watch = { response, mute: () => void answer.unpipe(response) };
      watches.add(watch);
      response.on('close', () => watches.delete(watch));
    });
    response.on('close', () => response.writableFinished || outgoing.destroy());
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });

  const relay = {
    kubeconfig: kubeconfigOf({ server: `${url}${prefix}/` }, user),
    paths: [] as string[],
    count: (part: string | RegExp) => relay.paths.filter((path) => path.match(part)).length,
    rewrite: (path: string) => path,
    /** If it returns true, the request goes no further. */
    intercept: (_path: string, _response: ServerResponse, _request: IncomingMessage): boolean => false,
    openWatches: () => watches.size,
    /** Their connections stay open, and nothing more comes through. */
    muteWatches: () => watches.forEach((watch) => watch.mute()),
    endWatches: () => watches.forEach((watch) => (watch.mute(), watch.response.end())),
    /** Breaks every connection, now and until `restore`. */
    cut() {
      relay.intercept = (_, response) => Boolean(response.destroy());
      server.closeAllConnections();
    },
    restore: () => void (relay.intercept = () => false),
  };
  return relay;
}
