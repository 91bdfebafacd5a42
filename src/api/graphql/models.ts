import type { Verdict } from '../../catalog/manifests.js';
import type { TemplateSummary } from '../../catalog/templates.js';
import type { TemplateVersion } from '../../catalog/versions.js';
import type { Cluster } from '../../clusters/clusters.js';
import type { Rollout, RolloutSummary } from '../../delivery/fleet/rollouts.js';
import type { ReleaseKey } from '../../delivery/request.js';
import type { Release, RevisionSummary } from '../../delivery/releases.js';
import type { Sync, SyncSummary } from '../../delivery/syncs.js';
import type { Webhook } from '../../webhooks/webhooks.js';

// What stands for a GraphQL type whose other fields are resolved on demand. codegen.ts names them.

export type ClusterModel = Cluster;
export type ReleaseModel = Release;
export type RevisionModel = RevisionSummary & { release: ReleaseKey };
export type RolloutModel = RolloutSummary | Rollout;
export type SyncModel = SyncSummary | Sync;
export type TemplateModel = TemplateSummary;
export type TemplateVersionModel = TemplateVersion;
export type VerdictModel = Verdict;
export type WebhookModel = Webhook;
