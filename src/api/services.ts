import type { AuditLog } from '../access/audit-log.js';
import type { Callers } from '../access/callers.js';
import type { Encryption } from '../access/encryption.js';
import type { Tokens } from '../access/tokens.js';
import type { Backstage } from '../backstage/backstage.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Clusters } from '../clusters/clusters.js';
import type { Compute } from '../compute/compute.js';
import type { Fleet } from '../delivery/fleet/fleet.js';
import type { Rollouts } from '../delivery/fleet/rollouts.js';
import type { Plans } from '../delivery/plans.js';
import type { Releases } from '../delivery/releases.js';
import type { Syncs } from '../delivery/syncs.js';
import type { Metrics } from '../operations/metrics.js';
import type { Webhooks } from '../webhooks/webhooks.js';

/** All that the edges may call. */
export interface Services extends Catalog {
  /** For reading and writing large bodies. */
  compute: Compute;
  metrics: Metrics;
  callers: Callers;
  tokens: Tokens;
  audit: AuditLog;
  encryption: Encryption;
  clusters: Clusters;
  plans: Plans;
  syncs: Syncs;
  releases: Releases;
  fleet: Fleet;
  rollouts: Rollouts;
  webhooks: Webhooks;
  backstage: Backstage;
  /** Resolves if requests can be served, and is refused as `unavailable` if not. */
  ready(): Promise<void>;
}
