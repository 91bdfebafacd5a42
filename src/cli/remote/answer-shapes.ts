// What the commands read of each answer, and no more, so that an older or a newer service passes too.
import { z } from 'zod';
import { formatPath, type Json } from '../../core/json/index.js';

const text = z.string();
const maybe = text.nullish();
const anyMap = z.looseObject({});
const list = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType => z.array(z.object(shape));
const page = (shape: z.ZodRawShape): z.ZodType => z.object({ items: list(shape), next: text.optional() });

const findings = list({ severity: text, code: text, message: text, path: maybe });
const key = { cluster: text, namespace: text, name: text };
const ref = { kind: text, name: text };
const action = z.enum(['create', 'update', 'recreate', 'delete', 'unchanged']);
const changes = list({ ...ref, action, fields: list({ path: text, manager: maybe }) });
const state = z.enum(['queued', 'running', 'succeeded', 'failed', 'cancelled']);
const sync = { id: text, ...key, state };
const rollout = { id: text, template: text, version: text, state, createdAt: text, message: maybe };
const caller = {
  id: text,
  name: text,
  grants: list({ role: text, clusters: z.array(text), namespaces: z.array(text) }),
};
const cluster = { name: text, server: text, labels: anyMap };
const kind = { kind: text, apiVersion: text };
const protection = { name: text, clusters: z.array(text), namespaces: z.array(text) };
const policy = { name: text, policy: anyMap, bindings: list({}), parameters: list({}) };
const rule = { kind: text, group: text, cases: list({}) };

/** By method and path, in which `*` stands for one segment. */
const SHAPES: Record<string, z.ZodType> = {
  'GET me': z.object(caller),
  'GET tokens': page({ ...caller, expiresAt: maybe }),
  'POST tokens': z.object({ ...caller, token: text }),
  'GET clusters': page(cluster),
  'PUT clusters/*': z.object(cluster),
  'GET kinds': page(kind),
  'POST kinds': z.object({ kinds: list(kind), findings }),
  'GET health-rules': page(rule),
  'POST health-rules': z.object({ rules: list(rule) }),
  'GET health-rules/*/*': z.object(rule),
  'GET templates': page({ name: text, description: maybe }),
  'POST templates': z.object({ name: text, version: text, findings }),
  'POST charts': z.object({ name: text, version: text, findings }),
  'GET clusters/*/helm-releases': page({ namespace: text, name: text, status: text, chart: maybe, version: maybe }),
  'GET templates/*/dependants': page({ dependant: text, dependantVersion: text, version: text }),
  'GET templates/*/versions/*': z.object({ version: text, source: text, parameters: anyMap }),
  'GET templates/*/versions/*/schema': anyMap,
  'POST templates/*/render': z.object({ objects: list({}), findings }),
  'POST templates/*/impact': z.object({
    version: text,
    releases: list({ ...key, outcome: text, findings }),
    groups: list({ example: z.object(key), objects: changes }),
  }),
  ...Object.fromEntries(
    ['POST plans', 'GET plans/*', 'POST plans/*/*'].map((name) => [
      name,
      z.object({ id: text, ...key, applicable: z.boolean(), objects: changes, findings }),
    ]),
  ),
  'GET plans': page({ id: text, ...key, createdAt: text }),
  'GET protections': page(protection),
  'PUT protections/*': z.object(protection),
  'GET policies': page(policy),
  'GET policies/*': z.object(policy),
  'POST policies': z.object({ policies: list(policy), findings }),
  'POST policy-impact': z.object({ releases: list({ ...key, findings }), findings }),
  'POST rollout-preview': z.object({ stages: list({}), releases: list(key), findings }),
  'POST syncs': z.object(sync),
  'POST fleet/syncs': z.object({ syncs: list(sync) }),
  'GET syncs/*': z.object({ ...sync, objects: list({ ...ref, action, outcome: text }), findings, notes: maybe }),
  'POST syncs/*/cancel': z.object(sync),
  'GET releases': page(key),
  'GET release-versions': page({ template: text, version: text, cluster: text, count: z.number() }),
  'GET releases/*/*/*': z.object({ ...key, health: text, objects: list({ ...ref, health: text }), drift: changes }),
  'GET releases/*/*/*/tree': z.object({ objects: list({ ...ref, uid: text, health: text, events: list({}) }) }),
  'POST clusters/*/upgrade-check': z.object({
    findings,
    releases: list({ namespace: text, name: text, outcome: text, findings }),
  }),
  'GET releases/*/*/*/diff': z.object({ unified: text }),
  'GET releases/*/*/*/revisions': page({ number: z.number(), createdAt: text }),
  'GET releases/*/*/*/revisions/*': z.object({ number: z.number() }),
  'GET rollouts': page(rollout),
  ...Object.fromEntries(
    ['POST rollouts', 'GET rollouts/*', 'POST rollouts/*/*'].map((name) => [
      name,
      z.object({ ...rollout, releases: list({ ...key, state: text, message: maybe }), findings }),
    ]),
  ),
};

const PROBLEM = z.object({ code: text, detail: text.optional(), findings: findings.optional() });

/** Says how an answer differs from Manifestry's, if it does. */
export function faultInAnswer(
  method: string,
  path: string,
  status: number,
  data: Json | undefined,
): string | undefined {
  if (status < 300 && method === 'DELETE') return status === 204 ? undefined : 'a removal is answered with 204';
  if (data === undefined) return 'the body is no JSON';
  const issue = (status < 300 ? shapeOf(method, path) : PROBLEM).safeParse(data).error?.issues[0];
  if (!issue) return undefined;
  const place = formatPath(issue.path.filter((step) => typeof step !== 'symbol'));
  return place ? `${place} is missing or of another type` : 'the body is no object';
}

function shapeOf(method: string, path: string): z.ZodType {
  const asked = `${method} ${path.replace(/^\/v1\//, '')}`;
  const name = Object.keys(SHAPES).find((one) => new RegExp(`^${one.replaceAll('*', '[^/]+')}$`).test(asked));
  return SHAPES[name ?? ''] ?? anyMap;
}
