import type { Request } from 'express';
import { z } from 'zod';
import { HOOK_EVENTS, SYNC_STATES, type StartOptions, type SyncSummary } from '../../../services/delivery/index.js';
import { labels } from '../../http/index.js';
import { Reply } from '../route.js';
import { change } from '../shapes.js';
import { templateInput } from './renders.js';

export const releaseKey = { cluster: z.string(), namespace: z.string(), name: z.string() };

export const shownLabels = z.record(z.string(), z.string());

export const operation = z.enum(['sync', 'rollback', 'uninstall', 'test']);

export const syncOptions = {
  force: z.boolean().optional().describe('Take fields from other managers.'),
  adopt: z.boolean().optional().describe('Take objects from other releases, and those of no release.'),
  allowDestroy: z
    .boolean()
    .optional()
    .describe(
      'Allow deleting Namespaces, CRDs, volume claims and volumes, recreating an object, and leaving out a stored secret.',
    ),
  waitHealthy: z.boolean().optional(),
  timeoutSeconds: z.int().optional().describe('Bounds each wait. By default 300.'),
  skipHooks: z.boolean().optional().describe('Run no hook.'),
};

export const testOptions = { adopt: syncOptions.adopt, timeoutSeconds: syncOptions.timeoutSeconds };

export const desiredObjects = {
  template: z.string().optional(),
  ...templateInput,
  keepValues: z
    .array(z.string())
    .optional()
    .describe('Paths whose stored values stay; "*" keeps all, and lays values over them.'),
  keepValuesFrom: z
    .record(z.string(), z.string())
    .optional()
    .describe('By a path in values, the path of the stored secret that goes there.'),
  keepOverlays: z.boolean().optional(),
  manifests: z.string().optional().describe('A file as text, instead of a template.'),
  fromHelm: z
    .boolean()
    .optional()
    .describe("Take over Helm's release of this name and namespace, with its chart, version and values."),
  regenerate: z.boolean().optional().describe("Make a chart's generated values anew."),
  labels: labels.optional().describe("The release's own, which replace those that it has. Left out, they stay."),
  owner: z
    .string()
    .optional()
    .describe("Whose files declare the release. Another owner's needs adopt, and an empty one ends the ownership."),
  commit: z.string().optional().describe('That those files are at.'),
  keepSecrets: z.boolean().optional().describe('Where "manifests" hold the mask of a secret, the stored value stays.'),
};

export const desired = z.strictObject({ ...releaseKey, ...desiredObjects, ...syncOptions }).meta({ id: 'Desired' });

export const plannedChange = change
  .extend({
    offline: z.boolean().describe('Only validated: the server can not judge it before another object exists.'),
    hook: z.enum(HOOK_EVENTS).optional().describe('The event at which it runs, if it is a hook.'),
    shared: z.boolean().optional().describe("It is of a chart's crds/, so no release owns or prunes it."),
  })
  .meta({ id: 'PlannedChange' });

export const syncSummary = z
  .object({
    id: z.string(),
    ...releaseKey,
    operation,
    state: z.enum(SYNC_STATES),
    planId: z.string(),
    revision: z
      .int()
      .nullable()
      .describe("The one that it made, or else the release's. Null until it has ended, and if there is none."),
    cancelRequested: z.boolean(),
    createdBy: z.string(),
    createdAt: z.date(),
    startedAt: z.date().optional(),
    finishedAt: z.date().optional(),
  })
  .meta({ id: 'SyncSummary' });

export const idempotencyHeader = z.object({
  'Idempotency-Key': z.string().optional().describe('Holds for one caller and 24 hours.'),
});

export function startOptions(request: Request): StartOptions {
  return { idempotencyKey: request.get('Idempotency-Key') };
}

export const waitQuery = z.strictObject({
  wait: z.coerce
    .number()
    .min(0)
    .optional()
    .describe('Answer once it has ended, or after this many seconds, at most 300.'),
});

export function shownSync<T extends SyncSummary>(sync: T): Omit<T, 'revision'> & { revision: number | null } {
  return { ...sync, revision: sync.revision ?? null };
}

export function accepted(sync: SyncSummary): Reply<z.infer<typeof syncSummary>> {
  return new Reply(202, { data: shownSync(sync) }, { Location: `/v1/syncs/${sync.id}` });
}
