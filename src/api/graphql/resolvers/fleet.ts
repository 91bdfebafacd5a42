import { z } from 'zod';
import type { ImpactProgress, Rollout } from '../../../services/fleet/index.js';
import { jsonObject, parseInput, valuesByCluster } from '../../http/index.js';
import { connection } from '../connection.js';
import type { Resolvers } from '../generated/types.js';
import { findingsAsData, nullIfMissing } from '../refusals.js';
import { withMaps } from '../with-maps.js';

const withClusterValues = z.object({ clusterValues: valuesByCluster.optional() });

const withValues = z.object({ values: jsonObject.optional() });

/** GraphQL has no map type, so values come as any JSON. */
function upgradeIn<Input extends { values?: unknown }>(
  input: Input,
): Omit<Input, 'values'> & z.output<typeof withValues> {
  return { ...input, values: parseInput(withValues, input, 'The input').values };
}

export const fleetResolvers: Resolvers = {
  Query: {
    impact: (_, upgrade, { fleet, caller }) => fleet.impact(caller, upgradeIn(upgrade)),
    upgradeCheck: (_, { cluster, ...request }, { fleet, caller }) => fleet.upgradeCheck(caller, cluster, request),
    rollouts: (_, args, { rollouts, caller }) =>
      connection(args, (page, { waitingForMe, ...filter }) =>
        rollouts.list(caller, waitingForMe ? { ...filter, waitingFor: 'me' } : filter, page),
      ),
    rolloutPreview: (_, { input }, { rollouts, caller }) => rollouts.preview(caller, upgradeIn(input)),
    rollout: (_, { id, wait }, { rollouts, caller }) => nullIfMissing(rollouts.get(caller, id, { waitSeconds: wait })),
  },
  Mutation: {
    syncFleet(_, { input, idempotencyKey }, { fleet, caller }) {
      const { clusterValues } = parseInput(withClusterValues, input, 'The input');
      const deploying = fleet.deploy(caller, { ...withMaps(input), clusterValues }, { idempotencyKey });
      return findingsAsData(
        deploying.then((syncs) => ({ syncs, findings: [] })),
        { syncs: [] },
      );
    },
    startRollout: (_, { input, idempotencyKey }, { rollouts, caller }) =>
      findingsAsData(
        rollouts
          .start(caller, upgradeIn(input), { idempotencyKey })
          .then((rollout) => ({ rollout, findings: rollout.findings })),
        {},
      ),
    cancelRollout: (_, { id }, { rollouts, caller }) => rollouts.cancel(caller, id),
    pauseRollout: (_, { id }, { rollouts, caller }) => rollouts.setPaused(caller, id, true),
    resumeRollout: (_, { id, stage }, { rollouts, caller }) => rollouts.setPaused(caller, id, false, stage),
    rollbackRollout: (_, { id, ...options }, { rollouts, caller }) => rollouts.rollback(caller, id, options),
  },
  Subscription: {
    impact: {
      subscribe: (_, upgrade, { fleet, caller }) => fleet.watchImpact(caller, upgradeIn(upgrade)),
      resolve: (progress: ImpactProgress) => progress,
    },
    rollout: {
      subscribe: (_, { id }, { rollouts, caller }) => rollouts.watch(caller, id),
      resolve: (rollout: Rollout) => rollout,
    },
  },
  Rollout: {
    approval: async (rollout, _, { rollouts, caller }) =>
      rollout.waitingFor === 'approval'
        ? ('releases' in rollout ? rollout : await rollouts.get(caller, rollout.id)).approval
        : undefined,
    releases: async (rollout, _, { rollouts, caller }) =>
      ('releases' in rollout ? rollout : await rollouts.get(caller, rollout.id)).releases,
    findings: async (rollout, _, { rollouts, caller }) =>
      ('findings' in rollout ? rollout : await rollouts.get(caller, rollout.id)).findings,
  },
};
