import { z } from 'zod';
import { prefers, Reply, route, YAML, type Route } from '../route.js';
import { anyJson, diff, findings, jsonObject, notes, targetChoice } from '../shapes.js';

export const templateInput = {
  version: z.string().optional().describe('Exact, a SemVer range or a digest.'),
  values: jsonObject.optional(),
  overlays: z.array(anyJson).optional().describe('Partial objects, laid over the rendered ones in order.'),
};

const placement = { name: z.string().optional(), namespace: z.string().optional(), ...targetChoice };
const exactVersion = z.object({ version: z.string(), digest: z.string() });
const secretPaths = z.array(z.string()).describe('Of the values that a release would store as secrets.');
const side = z.strictObject(templateInput).optional();

export const renderRoutes: Route[] = [
  route({
    id: 'render',
    method: 'post',
    path: '/v1/templates/{name}/render',
    summary: 'Render a version, by default the latest, and validate the result',
    body: z.strictObject({ ...templateInput, ...placement }),
    answer: exactVersion.extend({ objects: z.array(jsonObject), findings, notes, secretPaths }).meta({ id: 'Render' }),
    alternatives: [YAML],
    async handle({ templates }, { caller, params, body, request }) {
      const wanted = { template: params.name, ...body };
      if (!prefers(request, YAML)) return templates.render(caller, wanted);
      const { version, digest, yaml } = await templates.renderYaml(caller, wanted);
      return new Reply(200, { type: YAML, text: yaml }, { 'Manifestry-Version': version, 'Manifestry-Digest': digest });
    },
  }),
  route({
    id: 'compareVersions',
    method: 'post',
    path: '/v1/templates/{name}/diff',
    summary: 'Compare two versions or two sets of values',
    body: z.strictObject({
      before: side,
      after: side.describe('Without values it takes those of "before", migrated.'),
      ...placement,
    }),
    answer: z
      .object({
        before: exactVersion,
        after: exactVersion,
        source: z.string().describe('A unified diff.'),
        parameters: z.object({
          unified: z.string(),
          breaking: z.array(z.object({ path: z.string(), message: z.string() })),
          added: z.array(z.string()).describe('The paths of the values that came.'),
          removed: z.array(z.string()).describe('The paths of the values that went.'),
          moves: z
            .array(z.object({ from: z.string(), to: z.string().optional() }))
            .describe('What the migration does to stored values. One without "to" is dropped.'),
        }),
        output: diff.optional(),
      })
      .meta({ id: 'Comparison' }),
    handle: ({ templates }, { caller, params, body }) => templates.compare(caller, { ...body, template: params.name }),
  }),
];
