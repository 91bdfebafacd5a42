import type { FieldChange } from '../../core/diff/index.js';
import type { ReleaseKey } from '../../core/manifest/index.js';
import type { TemplateSummary, TemplateVersion, Verdict } from '../../services/catalog/index.js';
import type { Cluster } from '../../services/clusters/index.js';
import type {
  ObjectStatus,
  Release,
  ReleaseCounts,
  VersionCount,
  RevisionSummary,
  Sync,
  SyncSummary,
} from '../../services/delivery/index.js';
import type { Rollout, RolloutSummary } from '../../services/fleet/index.js';
import type { Webhook } from '../../services/webhooks/index.js';
import type { Connection } from './connection.js';

// What stands for a GraphQL type whose other fields are resolved on demand. codegen.ts names them.

export type ClusterModel = Cluster;
export type FieldChangeModel = FieldChange;
/** `reason` is a function, so that it costs nothing unless it is selected. */
export type ObjectStatusModel = Omit<ObjectStatus, 'reason'> & { reason(): Promise<string | undefined> };
/** `isLive`: it was asked for by name, so its health is read from the cluster. */
export type ReleaseModel = Release & { isLive?: boolean };
export type ReleaseConnectionModel = Connection<Release> & {
  counts(): Promise<ReleaseCounts>;
  versions(): Promise<VersionCount[]>;
};
export type RolloutStepModel = Rollout['releases'][number];
export type RevisionModel = RevisionSummary & { release: ReleaseKey };
export type RolloutModel = RolloutSummary | Rollout;
export type SyncModel = SyncSummary | Sync;
export type TemplateModel = TemplateSummary;
export type TemplateVersionModel = TemplateVersion;
export type VerdictModel = Verdict;
export type WebhookModel = Webhook;
