import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { LIMITS } from '../core/limits/index.js';
import { StartupError } from '../infra/errors/index.js';
import { createApp, type ApiSettings } from './app.js';
import { createSchema, graphqlOverHttp, graphqlOverWebSocket } from './graphql/index.js';
import type { Services } from './http/index.js';
import { messageClassesOf } from './message-classes.js';
import { answerUnreadable } from './unreadable-requests.js';

export interface ApiServer {
  port: number;
  /** Takes no more requests, and gives those in flight some time to end. */
  close(): Promise<void>;
}

const DRAIN_MS = 15_000;

export async function startApi(services: Services, settings: ApiSettings, log: Logger): Promise<ApiServer> {
  const { host, port } = settings;
  const schema = createSchema();
  const graphql = await graphqlOverHttp(schema, services, log);
  const app = createApp(services, graphql.handler, settings, log);
  // Longer than the usual load balancer's 60 s, so that it never reuses a connection that we are closing.
  const server = createServer(
    { keepAliveTimeout: 65_000, maxHeaderSize: LIMITS.headerBytes, ...messageClassesOf(app) },
    app,
  );
  server.on('clientError', answerUnreadable);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new StartupError(`Can't listen on ${host}:${port} (${cause}). Set PORT or MANIFESTRY_HOST.`);
  }
  const closeSockets = graphqlOverWebSocket(server, schema, services, log);

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), 'close');
      // A kept-alive connection would otherwise stay open after its last answer.
      const sweep = setInterval(() => server.closeIdleConnections(), 100);
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      closeSockets();
      await closed;
      clearInterval(sweep);
      clearTimeout(deadline);
      await graphql.stop();
    },
  };
}
