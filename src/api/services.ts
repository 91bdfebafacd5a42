import type { Tokens } from '../access/tokens.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Clusters } from '../clusters/clusters.js';
import type { Plans } from '../delivery/plans.js';
import type { Releases } from '../delivery/releases.js';
import type { Syncs } from '../delivery/syncs.js';

/** All that the edges may call. */
export interface Services extends Catalog {
  tokens: Tokens;
  clusters: Clusters;
  plans: Plans;
  syncs: Syncs;
  releases: Releases;
  /** Resolves if requests can be served, and is refused as `unavailable` if not. */
  ready(): Promise<void>;
}
