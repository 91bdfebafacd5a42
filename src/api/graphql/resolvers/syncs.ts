import { hasEnded, type ReleaseRequest, type Sync, type SyncRequest } from '../../../services/delivery/index.js';
import { connection } from '../connection.js';
import type { Context } from '../context.js';
import type { Resolvers, ResolversTypes } from '../generated/types.js';
import type { SyncModel } from '../models.js';
import { withMaps } from '../with-maps.js';
import { oncePerParent } from '../once-per-parent.js';
import { findingsAsData, nullIfMissing } from '../refusals.js';

const detail = oncePerParent(async (sync: SyncModel, { syncs, caller }) =>
  'objects' in sync ? sync : syncs.get(caller, sync.id),
);

function plan({ plans, caller }: Context, request: ReleaseRequest): ResolversTypes['PlanPayload'] {
  return findingsAsData(
    plans.create(caller, request).then((plan) => ({ plan, findings: plan.findings })),
    {},
  );
}

function start(
  { syncs, caller }: Context,
  request: SyncRequest,
  idempotencyKey?: string,
): ResolversTypes['SyncPayload'] {
  return findingsAsData(
    syncs.start(caller, request, { idempotencyKey }).then((sync) => ({ sync, findings: [] })),
    {},
  );
}

export const syncResolvers: Resolvers = {
  Query: {
    plan: (_, { id }, { plans, caller }) => nullIfMissing(plans.get(caller, id)),
    syncs: (_, args, { syncs, caller }) => connection(args, (page, filter) => syncs.list(caller, filter, page)),
    sync: (_, { id, wait }, { syncs, caller }) => nullIfMissing(syncs.get(caller, id, { waitSeconds: wait })),
  },
  Mutation: {
    planRelease: (_, { input }, context) => plan(context, { operation: 'sync', ...withMaps(input) }),
    planRollback: (_, { input }, context) => plan(context, { operation: 'rollback', ...input }),
    planUninstall: (_, { input }, context) => plan(context, { operation: 'uninstall', ...input }),
    planTest: (_, { input }, context) => plan(context, { operation: 'test', ...input }),
    syncPlan: (_, { id, idempotencyKey }, context) => start(context, { plan: id }, idempotencyKey),
    syncRelease: (_, { input, idempotencyKey }, context) =>
      start(context, { operation: 'sync', ...withMaps(input) }, idempotencyKey),
    rollbackRelease: (_, { input, idempotencyKey }, context) =>
      start(context, { operation: 'rollback', ...input }, idempotencyKey),
    uninstallRelease: (_, { input, idempotencyKey }, context) =>
      start(context, { operation: 'uninstall', ...input }, idempotencyKey),
    testRelease: (_, { input, idempotencyKey }, context) =>
      start(context, { operation: 'test', ...input }, idempotencyKey),
    cancelSync: (_, { id }, { syncs, caller }) => syncs.cancel(caller, id),
  },
  Subscription: {
    sync: { subscribe: (_, { id }, { syncs, caller }) => syncs.watch(caller, id), resolve: (sync: Sync) => sync },
  },
  Sync: {
    objects: detail('objects'),
    findings: detail('findings'),
    notes: detail('notes'),
    waitingFor: async (sync, args, context) =>
      hasEnded(sync.state) ? undefined : detail('waitingFor')(sync, args, context),
  },
};
