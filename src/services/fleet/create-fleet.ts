import { setMaxListeners } from 'node:events';
import type { Database, Queues } from '../../infra/db/index.js';
import type { Compute } from '../../infra/workers/index.js';
import type { Callers, Keyring } from '../access/index.js';
import type { CatalogTargets, TemplateLoader } from '../catalog/index.js';
import type { Clusters } from '../clusters/index.js';
import type { Delivery } from '../delivery/index.js';
import { policiesInForce, type Policies } from '../policies/index.js';
import type { Announcer } from '../webhooks/index.js';
import { createDeploy } from './deploy.js';
import type { Fleet } from './fleet.js';
import { createImpact } from './impact/impact.js';
import { createPolicyImpact } from './impact/policy-impact.js';
import { createPreviewer } from './impact/previewer.js';
import { createUpgradeCheck } from './impact/upgrade-check.js';
import { createRollouts } from './rollout/create-rollouts.js';
import { rolloutWorker } from './rollout/runner.js';
import { createRolloutStore } from './rollout/store/rollouts.js';
import type { Rollouts } from './rollouts.js';

export interface FleetServices {
  fleet: Fleet;
  rollouts: Rollouts;
  /** Begins to work on rollouts, until the queues stop. */
  start(): void;
  /** Ends all waits and watches. */
  stop(): void;
}

export async function createFleet(services: {
  delivery: Delivery;
  database: Database;
  keyring: Keyring;
  queues: Queues;
  compute: Compute;
  clusters: Pick<Clusters, 'connect' | 'matching' | 'dryRun'>;
  templates: Pick<TemplateLoader, 'index' | 'load'>;
  policies: Pick<Policies, 'read'>;
  announcer: Announcer;
  targets: CatalogTargets;
  callers: Pick<Callers, 'caller'>;
}): Promise<FleetServices> {
  const { delivery, database, keyring, queues, compute, clusters, templates, policies, targets, callers, announcer } =
    services;
  const queue = await queues.open<{ id: string }>('rollouts');
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);

  const rollouts = createRolloutStore(database, keyring, queue);
  const previewer = createPreviewer({ delivery, clusters, templates, targets, inForce: policiesInForce(database) });
  return {
    fleet: {
      deploy: createDeploy(delivery, clusters),
      ...createImpact(previewer, compute),
      policyImpact: createPolicyImpact({ store: delivery.store, policies, clusters, targets, compute }),
      upgradeCheck: createUpgradeCheck({ delivery, clusters, targets, compute }),
    },
    rollouts: createRollouts({ rollouts, delivery, previewer, clusters, announcer, queue, stopping: stopping.signal }),
    start: () => queue.work(rolloutWorker({ rollouts, delivery, callers, announcer })),
    stop: () => stopping.abort(),
  };
}
