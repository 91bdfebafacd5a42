import cors from 'cors';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import { createSignOn } from '../access/sign-on.js';
import { productVersion } from '../project-files.js';
import { Refusal } from '../refusal.js';
import { authenticate } from './authenticate.js';
import { consoleFiles } from './console-files.js';
import { readSdl } from './graphql/sdl.js';
import { logFor, observeRequests, REQUEST_ID } from './observe-requests.js';
import { problemOf } from './problem.js';
import { sendJson, sendProblem, sendText } from './respond.js';
import { openApiDocument } from './rest/openapi.js';
import { restRouter } from './rest/router.js';
import { ROUTES } from './rest/routes.js';
import type { ApiSettings } from './server.js';
import type { Services } from './services.js';

const OK = { status: 'ok' };
const EXPOSED_HEADERS = ['ETag', 'Location', 'Retry-After', 'Manifestry-Version', 'Manifestry-Digest', REQUEST_ID];

export function createApp(
  services: Services,
  graphql: RequestHandler,
  { corsOrigins, signOn }: ApiSettings,
  log: Logger,
): Express {
  const app = express().disable('x-powered-by').disable('etag');

  // Before the request log, which they would flood.
  app.get('/healthz', (_request, response) => sendJson(response, 200, OK));
  app.get('/readyz', (_request, response) => services.ready().then(() => sendJson(response, 200, OK)));

  app.use(observeRequests(log, services.metrics), (_request, response, next) => {
    response.setHeader('X-Content-Type-Options', 'nosniff').setHeader('Cache-Control', 'no-store');
    next();
  });
  if (corsOrigins.length > 0) app.use(cors({ origin: corsOrigins, exposedHeaders: EXPOSED_HEADERS, maxAge: 600 }));
  app.use(restRouter(ROUTES, services));
  app.all('/graphql', graphql);

  let openApi: unknown;
  app.get('/openapi.json', (_request, response) =>
    sendJson(response, 200, (openApi ??= openApiDocument(ROUTES, productVersion()))),
  );
  app.get('/schema.graphql', (_request, response) => sendText(response, 200, 'text/plain', readSdl()));
  app.use(consoleFiles(signOn && createSignOn(signOn, log)));

  app.use(async (request) => {
    await authenticate(services.callers, request.headers.authorization);
    throw new Refusal(
      'not-found',
      'route-not-found',
      `There is no route ${request.path}. /openapi.json lists them all.`,
    );
  });
  return app.use(answerErrors(log));
}

function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    const known =
      error instanceof URIError
        ? new Refusal('unreadable', 'unreadable-request', 'The path has a broken % escape.')
        : error;
    sendProblem(response, problemOf(known, logFor(response, log)));
  };
}
