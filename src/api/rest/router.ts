import { Router, type Request, type Response } from 'express';
import { z } from 'zod';
import { Refusal } from '../../refusal.js';
import { authenticate } from '../authenticate.js';
import { LOCATE_IN_YAML } from '../body-tasks.js';
import { invalidInput, parseInput } from '../parse-input.js';
import { problem } from '../problem.js';
import { dataIn, isYaml, readBytes } from '../read-body.js';
import { jsonText, sendProblem, sendText } from '../respond.js';
import type { Services } from '../services.js';
import { FILE, Reply, type Route } from './route.js';

const NO_QUERY = z.strictObject({});

export function restRouter(routes: readonly Route[], services: Services): Router {
  const router = Router({ caseSensitive: true });
  for (const path of new Set(routes.map((route) => route.path))) {
    const onPath = routes.filter((route) => route.path === path);
    const entry = router.route(path.replace(/\{(\w+)\}/g, ':$1'));
    for (const route of onPath) entry[route.method]((request, response) => serve(route, services, request, response));

    const allowed = onPath.map(({ method }) => method.toUpperCase()).join(', ');
    entry.all((_request, response) => {
      sendProblem(
        response.setHeader('Allow', allowed),
        problem(405, 'method-not-allowed', `${path} takes ${allowed}.`),
      );
    });
  }
  return router;
}

async function serve(route: Route, services: Services, request: Request, response: Response): Promise<void> {
  const caller = await authenticate(services.callers, request.headers.authorization);
  response.locals.caller = caller;
  const query =
    route.query || request.url.includes('?') ? parseInput(route.query ?? NO_QUERY, request.query, 'The query') : {};
  const body = await bodyOf(route, services, request, response);
  const answer = await route.handle(services, { caller, params: request.params, query, body, request });

  const {
    status,
    body: content,
    headers,
  } = answer instanceof Reply ? answer : new Reply(route.statuses?.[0] ?? 200, { data: answer });
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  if (route.alternatives) response.vary('Accept');
  if (!route.answer) response.status(status).end();
  else if ('text' in content) sendText(response, status, content.type, content.text);
  else if (route.answerType) sendText(response, status, route.answerType, String(content.data));
  else sendText(response, status, 'application/json', await jsonText(content.data, services.compute));
}

async function bodyOf({ body }: Route, { compute }: Services, request: Request, response: Response): Promise<unknown> {
  if (body === undefined) return undefined;
  const bytes = await readBytes(request, response);
  if (body === FILE) return bytes;
  const data = await dataIn(bytes, request, compute);
  try {
    return parseInput(body, data, 'The body');
  } catch (error) {
    if (!(error instanceof Refusal) || !isYaml(request)) throw error;
    throw invalidInput('The body', await compute.run(LOCATE_IN_YAML, { bytes, findings: error.findings }));
  }
}
