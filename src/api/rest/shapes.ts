import { z } from 'zod';
import { HEALTH_STATES } from '../../core/health/index.js';
import { LIMITS } from '../../core/limits/index.js';
import type { Page } from '../../infra/db/index.js';
import { anyJson } from '../http/index.js';

export { anyJson, jsonObject, labels } from '../http/index.js';

/** In a query. The name alone means true. */
export const flag = z
  .stringbool({ truthy: ['true', '', '1'], falsy: ['false', '0'] })
  .meta({ override: { type: 'boolean' } });

export const targetChoice = {
  kubernetes: z
    .string({ error: 'Expected a version in quotes, such as "1.30"' })
    .optional()
    .describe('A version such as 1.34. By default, the newest bundled one that serves each kind.'),
  cluster: z.string().optional().describe('A registered cluster, whose own schemas judge.'),
};

export const paging = {
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).optional(),
  after: z.string().optional().describe('The "next" of the page before.'),
};

export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<{ items: z.output<Item>[]; next?: string }> {
  return z.object({ items: z.array(item), next: z.string().optional() });
}

export function listed<T>({ items, next }: Page<T>): { items: T[]; next?: string } {
  return { items, next };
}

const finding = z
  .object({
    severity: z.enum(['error', 'warning']),
    code: z.string(),
    message: z.string(),
    object: z.int().optional().describe('The index of the object in its file or render.'),
    path: z.string().optional(),
    file: z.string().optional().describe('Set if the line is not in the file at hand. An import is NAME@VERSION.'),
    line: z.int().optional(),
    column: z.int().optional(),
    policy: z.string().optional().describe('The name of the policy that it comes from.'),
    inputs: z
      .array(z.string())
      .optional()
      .describe('In a render: what stands in the faulty field, such as values.image.tag or release.name.'),
  })
  .meta({ id: 'Finding' });

export const findings = z.array(finding);

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    code: z.string(),
    findings: findings.optional(),
    retryAfter: z.int().optional().describe('In seconds, with 429 and some 503.'),
  })
  .meta({ id: 'Problem' });

export const objectRef = z.object({
  apiVersion: z.string(),
  kind: z.string(),
  namespace: z.string().optional(),
  name: z.string(),
});

const fieldChange = z
  .object({ path: z.string(), before: anyJson.optional(), after: anyJson.optional(), manager: z.string().optional() })
  .meta({ id: 'FieldChange' });

export const change = objectRef
  .extend({
    action: z.enum(['create', 'update', 'delete', 'recreate', 'unchanged']),
    restartsPods: z.boolean(),
    fields: z.array(fieldChange),
  })
  .meta({ id: 'Change' });

export const diff = z
  .object({ changed: z.boolean(), objects: z.array(change), unified: z.string() })
  .meta({ id: 'Diff' });

export const health = z.enum(HEALTH_STATES).meta({ id: 'Health' });

export const notes = z.string().optional().describe("A chart's NOTES.txt, with secrets masked.");
