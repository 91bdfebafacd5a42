import { z } from 'zod';
import { SYNC_STATES } from '../../../services/delivery/index.js';
import { ROLLOUT_WAITS, STEP_STATES, type Rollout } from '../../../services/fleet/index.js';
import { hangUp, Reply, route, type Route } from '../route.js';
import { findings, listed, listOf, paging } from '../shapes.js';
import { idempotencyHeader, releaseKey, startOptions, syncOptions, waitQuery } from './delivery-shapes.js';
import { keepsVersions, upgrade } from './fleet.js';
import { approval, comment, reason } from './review-shapes.js';

const stage = z
  .strictObject({
    name: z.string(),
    selector: z.string().describe('A label selector over clusters. By default all.'),
    labelSelector: z.string().describe("Over the releases' own labels."),
    batchSize: z.int().describe("By default the rollout's."),
    soakSeconds: z.int().describe('After its last batch. The whole stage must still be healthy then.'),
    manual: z.boolean().describe('The rollout pauses before it, until it is resumed.'),
  })
  .partial();

const stages = z.array(stage).readonly();

const digest = z.string().optional().describe('That of "approval". It is refused if other plans wait by now.');

const rolloutRequest = z.strictObject({
  template: z.string(),
  ...upgrade,
  stages: z.array(stage).optional().describe('In this order. A release is in the first that matches it.'),
  batchSize: z.int().optional().describe('By default 1.'),
  ...syncOptions,
  waitHealthy: z.boolean().optional().describe('A batch must become healthy before the next. By default true.'),
  pauseSeconds: z.int().optional().describe('Between batches. The batch must still be healthy after it.'),
  rollbackOnFailure: z.boolean().optional(),
  skipBroken: z.boolean().optional().describe('Leave out the releases that the version would break.'),
  skipNewer: z
    .boolean()
    .optional()
    .describe('Leave out the releases on a newer version. By default true unless "version" names one.'),
  digest: z.string().optional().describe("A preview's. The start is refused if that would show other releases by now."),
});

const rolloutSummary = z
  .object({
    id: z.string(),
    template: z.string(),
    version: z.string().describe('The version that it rolls out, or back from.'),
    keepsVersions,
    state: z.enum(SYNC_STATES),
    stages,
    stage: z.int().optional().describe('The last that it has entered, from 1.'),
    paused: z.boolean(),
    waitingFor: z.enum(ROLLOUT_WAITS).optional(),
    soakUntil: z.date().optional(),
    message: z.string().optional().describe('Why it stopped.'),
    reverts: z.string().optional().describe('The rollout that it rolls back.'),
    revertedBy: z.string().optional().describe('The newest rollout that rolls it back.'),
    cancelRequested: z.boolean(),
    createdBy: z.string(),
    createdAt: z.date(),
    finishedAt: z.date().optional(),
  })
  .meta({ id: 'RolloutSummary' });

const step = z.object({
  ...releaseKey,
  stage: z.int(),
  batch: z.int(),
  planId: z.string().optional().describe('In a protected place: the stored plan that an approval binds.'),
  state: z.enum(STEP_STATES),
  syncId: z.string().optional(),
  message: z.string().optional(),
});

const rollout = rolloutSummary
  .extend({
    releases: z.array(step),
    findings,
    approval: approval
      .omit({ state: true })
      .extend({ digest: z.string().describe('Stands for the very plans that wait.') })
      .optional(),
  })
  .meta({ id: 'Rollout' });

function begun(data: Rollout): Reply<Rollout> {
  return new Reply(202, { data }, { Location: `/v1/rollouts/${data.id}` });
}

export const rolloutRoutes: Route[] = [
  route({
    id: 'listRollouts',
    method: 'get',
    path: '/v1/rollouts',
    summary: 'List rollouts, newest first',
    query: z
      .strictObject({
        template: z.string(),
        state: z.enum(SYNC_STATES),
        waitingFor: z.enum([...ROLLOUT_WAITS, 'me']).describe('"me": for an approval that you can give.'),
        ...paging,
      })
      .partial(),
    answer: listOf(rolloutSummary),
    handle: async ({ rollouts }, { caller, query }) => listed(await rollouts.list(caller, query, query)),
  }),
  route({
    id: 'startRollout',
    method: 'post',
    path: '/v1/rollouts',
    summary: "Take a template's releases to a version, in batches",
    headers: idempotencyHeader,
    body: rolloutRequest,
    statuses: [202],
    answer: rollout,
    handle: async ({ rollouts }, { caller, body, request }) =>
      begun(await rollouts.start(caller, body, startOptions(request))),
  }),
  route({
    id: 'getRollout',
    method: 'get',
    path: '/v1/rollouts/{id}',
    summary: "A rollout with each release's state",
    query: waitQuery,
    answer: rollout,
    handle: ({ rollouts }, { caller, params, query, request }) =>
      rollouts.get(caller, params.id, { waitSeconds: query.wait, signal: hangUp(request) }),
  }),
  route({
    id: 'cancelRollout',
    method: 'post',
    path: '/v1/rollouts/{id}/cancel',
    summary: 'Cancel the syncs under way and start no more',
    statuses: [202],
    answer: rollout,
    handle: ({ rollouts }, { caller, params }) => rollouts.cancel(caller, params.id),
  }),
  route({
    id: 'rollbackRollout',
    method: 'post',
    path: '/v1/rollouts/{id}/rollback',
    summary: 'Start a rollout that takes back what an ended one has changed',
    headers: idempotencyHeader,
    body: z.strictObject({
      force: z
        .boolean()
        .optional()
        .describe('Take fields from other managers, and roll back releases that have changed since.'),
    }),
    statuses: [202],
    answer: rollout,
    handle: async ({ rollouts }, { caller, params, body, request }) =>
      begun(await rollouts.rollback(caller, params.id, { ...startOptions(request), ...body })),
  }),
  route({
    id: 'previewRollout',
    method: 'post',
    path: '/v1/rollout-preview',
    summary: "What a rollout would do: each release's stage and batch, and what it leaves out",
    body: rolloutRequest,
    answer: z
      .object({
        template: z.string(),
        version: z.string(),
        keepsVersions,
        stages,
        releases: z.array(
          z.object({
            ...releaseKey,
            stage: z.int(),
            batch: z.int(),
            approvals: z.int().optional().describe('Set where a protection covers it.'),
          }),
        ),
        findings,
        digest: z.string().describe('Stands for these releases, their versions and their order.'),
      })
      .meta({ id: 'RolloutPreview' }),
    handle: ({ rollouts }, { caller, body }) => rollouts.preview(caller, body),
  }),
  route({
    id: 'pauseRollout',
    method: 'post',
    path: '/v1/rollouts/{id}/pause',
    summary: 'Let the syncs under way end, and begin no further batch',
    answer: rollout,
    handle: ({ rollouts }, { caller, params }) => rollouts.setPaused(caller, params.id, true),
  }),
  route({
    id: 'resumeRollout',
    method: 'post',
    path: '/v1/rollouts/{id}/resume',
    summary: 'Go on after a pause, or into a manual stage',
    body: z.strictObject({
      stage: z.int32().min(1).optional().describe('It is refused if the rollout is at another one by now.'),
    }),
    answer: rollout,
    handle: ({ rollouts }, { caller, params, body }) => rollouts.setPaused(caller, params.id, false, body.stage),
  }),
  route({
    id: 'approveRollout',
    method: 'post',
    path: '/v1/rollouts/{id}/approve',
    summary: 'Approve all the plans of the stage that waits',
    body: z.strictObject({ ...comment, digest }),
    answer: rollout,
    handle: ({ rollouts }, { caller, params, body }) =>
      rollouts.review(caller, params.id, { decision: 'approved', ...body }),
  }),
  route({
    id: 'rejectRollout',
    method: 'post',
    path: '/v1/rollouts/{id}/reject',
    summary: 'Reject the stage that waits, which ends the rollout',
    body: z.strictObject({ ...comment, digest }),
    answer: rollout,
    handle: ({ rollouts }, { caller, params, body }) =>
      rollouts.review(caller, params.id, { decision: 'rejected', ...body }),
  }),
  route({
    id: 'overrideRollout',
    method: 'post',
    path: '/v1/rollouts/{id}/override',
    summary: 'In an emergency, let the stage that waits run without its approvals',
    body: z.strictObject({ ...reason, digest }),
    answer: rollout,
    handle: ({ rollouts }, { caller, params, body }) =>
      rollouts.review(caller, params.id, { decision: 'overridden', comment: body.reason, digest: body.digest }),
  }),
];
