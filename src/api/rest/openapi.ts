import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import { EXAMPLE_BODIES, exampleOfParameter } from './examples.js';
import { FILE, type Route } from './route.js';
import { problemSchema } from './shapes.js';

const TEXT = { schema: z.string() };

const PROBES: ZodOpenApiPathsObject = {
  '/healthz': { get: probe('getHealth', 'Whether the process is alive') },
  '/readyz': { get: probe('getReadiness', 'Whether it can serve requests') },
};

export function openApiDocument(routes: readonly Route[], version: string): unknown {
  const paths: ZodOpenApiPathsObject = { ...PROBES };
  for (const route of routes) paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route) };
  return createDocument({
    openapi: '3.1.0',
    info: { title: 'Manifestry', version, description: 'Store, render, validate, diff and sync Kubernetes manifests.' },
    security: [{ bearer: [] }],
    components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    paths,
  });
}

function operationOf(route: Route): ZodOpenApiOperationObject {
  const { id, path, summary, query, headers, body, statuses = [200], answer, alternatives = [] } = route;
  const params = Array.from(
    path.matchAll(/\{(\w+)\}/g),
    ([, name = '']) => [name, z.string().meta({ example: exampleOfParameter(path, name) })] as const,
  );
  const example = EXAMPLE_BODIES[id];
  const content = answer && {
    [route.answerType ?? 'application/json']: { schema: answer },
    ...Object.fromEntries(
      alternatives.map((type) => [type, type.endsWith('json') ? { schema: z.looseObject({}) } : TEXT]),
    ),
  };
  return {
    operationId: id,
    summary,
    tags: [path.split('/')[2] ?? 'probes'],
    requestParams: {
      path: z.object(Object.fromEntries(params)),
      ...(query && { query }),
      ...(headers && { header: headers }),
    },
    requestBody:
      body === FILE
        ? {
            required: true,
            description: "The file's own bytes, whatever the content type says.",
            content: { 'application/yaml': { ...TEXT, example } },
          }
        : body && {
            required: !body.safeParse({}).success,
            content: { 'application/json': { schema: body, example }, 'application/yaml': { schema: body } },
          },
    responses: {
      ...Object.fromEntries(statuses.map((status) => [status, { description: summary, content }])),
      default: refused(),
    },
  };
}

function probe(operationId: string, summary: string): ZodOpenApiOperationObject {
  const content = { 'application/json': { schema: z.object({ status: z.literal('ok') }) } };
  return {
    operationId,
    summary,
    tags: ['probes'],
    security: [],
    responses: { 200: { description: 'Yes', content }, default: refused() },
  };
}

function refused(): { description: string; content: Record<string, { schema: z.ZodType }> } {
  return { description: 'An error', content: { 'application/problem+json': { schema: problemSchema } } };
}
