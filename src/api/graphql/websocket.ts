import type { IncomingMessage, Server } from 'node:http';
import {
  GraphQLError,
  locatedError,
  specifiedRules,
  subscribe,
  validate,
  type ExecutionArgs,
  type GraphQLFormattedError,
  type GraphQLSchema,
} from 'graphql';
import {
  CloseCode,
  handleProtocols,
  makeServer,
  MessageType,
  type Context as Connection,
  type Message,
  type SubscribePayload,
} from 'graphql-ws';
import type { Logger } from 'pino';
import { WebSocketServer, type WebSocket } from 'ws';
import { LIMITS } from '../../core/limits/index.js';
import { stringifyJson } from '../../core/yaml/index.js';
import { authenticate, identify, jsonText, problemOf, READ_JSON, type Services } from '../http/index.js';
import { contextFor, type Context } from './context.js';
import { LIMIT_RULES, parseWithinLimits } from './operation-limits.js';
import { formatError } from './refusals.js';
import { subscriptionFault } from './subscription-fault.js';

type Client = Connection<Record<string, unknown> | undefined, { request: IncomingMessage; socket: WebSocket }>;

const PING_MS = 15_000;
const GOING_AWAY = 1001;
const LONGEST_REASON_BYTES = 123;
/** Whoever can't be told now, as while the database is away. */
const UNVERIFIED = { id: 'unverified' };
/** Of what a stranger may have us parse. It holds the token. */
const LONGEST_GREETING = LIMITS.headerBytes;

/** Serves graphql-ws at /graphql, and returns the function that closes all its sockets. */
export function graphqlOverWebSocket(http: Server, schema: GraphQLSchema, services: Services, log: Logger): () => void {
  const isKnown = (client: Client): Promise<boolean> =>
    identify(services.callers, authorizationOf(client)).then(
      (caller) => Boolean(admitted.set(client.extra.socket, caller)),
      (error: unknown) =>
        problemOf(error, log).status !== 401 && Boolean(admitted.set(client.extra.socket, UNVERIFIED)),
    );
  const admitted = new WeakMap<WebSocket, { id: string }>();
  const format = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => formatError(error.toJSON(), error, log));

  async function prepare(client: Client, payload: SubscribePayload): Promise<ExecutionArgs | readonly GraphQLError[]> {
    try {
      const contextValue = contextFor(services, await authenticate(services.callers, authorizationOf(client)));
      const { query, operationName, variables: variableValues } = payload;
      return await contextValue.compute.inTurn(() => {
        const document = parseWithinLimits(schema, query, variableValues);
        const fault = subscriptionFault(schema, document);
        const errors = fault ? [fault] : validate(schema, document, [...specifiedRules, ...LIMIT_RULES]);
        return errors.length > 0 ? errors : { schema, document, contextValue, operationName, variableValues };
      });
    } catch (error) {
      return [locatedError(error, undefined, [])];
    }
  }

  const graphql = makeServer<Client['connectionParams'], Client['extra']>({
    onConnect: isKnown,
    onSubscribe: (client, _id, payload) => prepare(client, payload),
    subscribe: subscribeUnlessSkipped,
    onError: (_client, _id, _payload, errors) => format(errors.map(asResolverError)),
    async onNext(client, _id, _payload, { contextValue }, { data, errors }) {
      // A subscription must not outlive its token. What is sent after the close reaches nobody.
      if (!(await isKnown(client)))
        client.extra.socket.close(CloseCode.Forbidden, 'The token is revoked or has expired.');
      return {
        data: { text: await jsonText({ data, errors: errors && format(errors) }, (contextValue as Context).compute) },
      };
    },
    // JSON.stringify can't write an int64. This hands it the finished text, which `serve` unquotes.
    jsonMessageReplacer: (_key, message) => textOf(message as Message),
  });

  function serve(socket: WebSocket, request: IncomingMessage): void {
    const closed = graphql.opened(
      {
        protocol: socket.protocol,
        send: (quoted) => new Promise((resolve) => socket.send(JSON.parse(quoted) as string, () => resolve())),
        // The reason for a repeated id quotes it, and a longer one can't be sent.
        close: (code, reason = '') =>
          socket.close(code, Buffer.byteLength(reason) > LONGEST_REASON_BYTES ? CloseCode[code as CloseCode] : reason),
        onMessage(handle) {
          let previous = Promise.resolve();
          socket.on('message', (data: Buffer) => {
            if (!admitted.has(socket) && data.length > LONGEST_GREETING)
              return socket.close(CloseCode.BadRequest, 'Send connection_init first.');
            // One at a time and in order, so that large ones don't pile up.
            socket.pause();
            previous = previous.then(async () => {
              // Null, which graphql-ws refuses, if it is not JSON. It takes a parsed message, though its types don't say so.
              const message = await services.compute
                .for(admitted.get(socket) ?? UNVERIFIED)
                .run(READ_JSON, data)
                .catch(() => null);
              socket.resume();
              handle(message as string).catch((error: unknown) =>
                socket.close(CloseCode.InternalServerError, problemOf(error, log).code),
              );
            });
          });
        },
      },
      { request, socket },
    );
    keepAlive(socket);
    socket.on('error', () => socket.terminate());
    socket.once(
      'close',
      (code, reason) => void closed(code, reason.toString()).catch((error: unknown) => problemOf(error, log)),
    );
  }

  const sockets = new WebSocketServer({
    noServer: true,
    path: '/graphql',
    maxPayload: LIMITS.bodyBytes,
    handleProtocols,
  });
  http.on('upgrade', (request, stream, head) => sockets.handleUpgrade(request, stream, head, serve));
  return () => {
    for (const socket of sockets.clients) socket.close(GOING_AWAY, 'The service is stopping.');
    setTimeout(() => sockets.clients.forEach((socket) => socket.terminate()), 1000).unref();
  };
}

/** graphql takes it for granted that a subscription has a root field, which `@skip` or `@include` may take away. */
function subscribeUnlessSkipped(args: ExecutionArgs): ReturnType<typeof subscribe> {
  return subscribe(args).catch((error: unknown) => {
    // What a resolver throws comes as a result.
    if (!(error instanceof TypeError)) throw error;
    return { errors: [new GraphQLError('A subscription needs a root field, and a directive leaves its own out.')] };
  });
}

/** graphql-ws wraps what a running subscription throws without a path, by which a resolver's error is known and masked. */
function asResolverError(error: GraphQLError): GraphQLError {
  return error.originalError && !error.path && !error.nodes ? locatedError(error.originalError, undefined, []) : error;
}

function authorizationOf({ connectionParams, extra }: Client): string | undefined {
  const given = connectionParams?.authorization ?? connectionParams?.Authorization;
  return typeof given === 'string' ? given : extra.request.headers.authorization;
}

/** A result holds its text already, since it may be too large to write here. */
function textOf(message: Message): string {
  if (message.type !== MessageType.Next) return stringifyJson(message);
  return `{"id":${JSON.stringify(message.id)},"type":"next","payload":${message.payload.data?.text as string}}`;
}

/** A peer that has vanished would otherwise keep its watches open for ever. */
function keepAlive(socket: WebSocket): void {
  let answered = true;
  const timer = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, PING_MS);
  socket.on('pong', () => (answered = true)).once('close', () => clearInterval(timer));
}
