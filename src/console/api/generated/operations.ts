/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { Json } from '../../../core/json/index.js';
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type Action =
  | 'CREATE'
  | 'DELETE'
  | 'RECREATE'
  | 'UNCHANGED'
  | 'UPDATE';

export type ApprovalState =
  | 'APPROVED'
  | 'OVERRIDDEN'
  | 'REJECTED'
  | 'STALE'
  /** A sync has tried the plan, and an approval holds once. */
  | 'USED'
  | 'WAITING';

export type AuditResult =
  | 'CANCELLED'
  /** The caller's grants did not cover it. */
  | 'DENIED'
  | 'FAILED'
  /** It was invalid, or in conflict. */
  | 'REFUSED'
  | 'SUCCEEDED';

/** What is left out stays. */
export type ClusterChangesInput = {
  /** An empty one ends the impersonation. */
  impersonate?: string | null | undefined;
  /** These replace those that it has. */
  labels?: Json | null | undefined;
};

export type CompareInput = {
  /** Without values it takes those of `before`, migrated. */
  after?: CompareSideInput | null | undefined;
  before?: CompareSideInput | null | undefined;
  /** A registered cluster, whose own schemas judge. */
  cluster?: string | null | undefined;
  /** A version such as 1.34. By default, the newest bundled one that serves each kind. */
  kubernetes?: string | null | undefined;
  name?: string | null | undefined;
  namespace?: string | null | undefined;
  template: string;
};

export type CompareSideInput = {
  overlays?: Array<Json> | null | undefined;
  values?: Json | null | undefined;
  version?: string | null | undefined;
};

export type Decision =
  | 'APPROVED'
  | 'OVERRIDDEN'
  | 'REJECTED';

/** It takes either `template` or `manifests`. */
export type DesiredInput = {
  /** Takes objects from other releases, and those of no release. */
  adopt?: boolean | null | undefined;
  /** Allows deleting Namespaces, CRDs and volume claims, recreating an object, and leaving out a stored secret. */
  allowDestroy?: boolean | null | undefined;
  cluster: string;
  /** That those files are at. */
  commit?: string | null | undefined;
  /** Takes fields from other managers. */
  force?: boolean | null | undefined;
  /** Takes over Helm's release of this name and namespace, with its chart, version and values. */
  fromHelm?: boolean | null | undefined;
  keepOverlays?: boolean | null | undefined;
  /** Where `manifests` hold the mask of a secret, the stored value stays. */
  keepSecrets?: boolean | null | undefined;
  /** Paths whose stored values stay; `*` keeps all, and lays `values` over them. */
  keepValues?: Array<string> | null | undefined;
  /** By a path in `values`, the path of the stored secret that goes there. */
  keepValuesFrom?: Json | null | undefined;
  /** The release's own, which replace those that it has. Left out, they stay. */
  labels?: Json | null | undefined;
  manifests?: string | null | undefined;
  name: string;
  namespace: string;
  overlays?: Array<Json> | null | undefined;
  /** Whose files declare the release. Another owner's needs `adopt`, and an empty one ends the ownership. */
  owner?: string | null | undefined;
  /** Makes a chart's generated values anew. */
  regenerate?: boolean | null | undefined;
  /** Runs no hook. */
  skipHooks?: boolean | null | undefined;
  template?: string | null | undefined;
  /** Bounds each wait. By default 300. */
  timeoutSeconds?: number | null | undefined;
  values?: Json | null | undefined;
  /** By default the release's own, or for a new release the latest. */
  version?: string | null | undefined;
  waitHealthy?: boolean | null | undefined;
};

export type DraftInput = {
  cluster?: string | null | undefined;
  kubernetes?: string | null | undefined;
  manifests: string;
  /** The name to give it. */
  template: string;
  /** By default 1.0.0. */
  version?: string | null | undefined;
};

export type Engine =
  | 'HELM'
  | 'MANIFESTRY'
  | 'STOCK';

/** In a pattern, `*` stands for any text. */
export type GrantInput = {
  /** By default true, unless `onlyTemplates` is set. */
  allowManifests?: boolean | null | undefined;
  /** By default true, unless `onlyTemplates` is set. */
  allowOverlays?: boolean | null | undefined;
  clusters?: Array<string> | null | undefined;
  namespaces?: Array<string> | null | undefined;
  /** Those that a deployer or a planner may deploy. By default, any. */
  onlyTemplates?: Array<string> | null | undefined;
  role: Role;
  /** Those that an author may publish. By default, all. */
  templates?: Array<string> | null | undefined;
};

export type Health =
  | 'FAILED'
  | 'HEALTHY'
  | 'MISSING'
  | 'PROGRESSING'
  | 'UNKNOWN';

export type HookEvent =
  | 'POST_DELETE'
  | 'POST_INSTALL'
  | 'POST_ROLLBACK'
  | 'POST_UPGRADE'
  | 'PRE_DELETE'
  | 'PRE_INSTALL'
  | 'PRE_ROLLBACK'
  | 'PRE_UPGRADE'
  | 'TEST';

export type ImpactOutcome =
  | 'BROKEN'
  | 'CHANGED'
  | 'UNCHANGED';

export type ImportKindsInput = {
  /** A file of CustomResourceDefinitions. */
  crds: string;
};

export type Operation =
  | 'ROLLBACK'
  | 'SYNC'
  | 'TEST'
  | 'UNINSTALL';

export type Outcome =
  | 'DONE'
  | 'FAILED'
  | 'PENDING'
  | 'SKIPPED';

export type PlanWait =
  | 'APPROVAL'
  /** For an approval that you can give, and have not given yet. */
  | 'ME';

/** Its patterns are as in a grant. */
export type ProtectionInput = {
  /** By default 1. */
  approvals?: number | null | undefined;
  clusters: Array<string>;
  name: string;
  namespaces: Array<string>;
};

export type PublishChartInput = {
  /** What `helm package` makes, in base64. */
  archive: string;
  /** Runs every check and stores nothing. */
  checkOnly?: boolean | null | undefined;
  /** Also imports its CRDs, which takes an admin. */
  importCrds?: boolean | null | undefined;
  /** By default the chart's own. */
  name?: string | null | undefined;
  /** The paths of values that are secret. Later versions inherit them. */
  secrets?: Array<string> | null | undefined;
};

export type PublishInput = {
  /** Runs every check and stores nothing. */
  checkOnly?: boolean | null | undefined;
  source: string;
};

export type RegisterClusterInput = {
  /** By default the current one. */
  context?: string | null | undefined;
  /** Syncs act as the ServiceAccount of this name in the release's namespace. */
  impersonate?: string | null | undefined;
  /** Uses the pod's own service account instead of a kubeconfig. */
  inCluster?: boolean | null | undefined;
  /** As text, with its certificates inline. */
  kubeconfig?: string | null | undefined;
  labels?: Json | null | undefined;
  name: string;
};

export type RenderInput = {
  /** A registered cluster, whose own schemas judge. */
  cluster?: string | null | undefined;
  /** A version such as 1.34. By default, the newest bundled one that serves each kind. */
  kubernetes?: string | null | undefined;
  name?: string | null | undefined;
  namespace?: string | null | undefined;
  /** Partial objects, laid over the rendered ones in order. */
  overlays?: Array<Json> | null | undefined;
  template: string;
  values?: Json | null | undefined;
  /** Exact, a SemVer range or a digest. By default the latest. */
  version?: string | null | undefined;
};

export type RevisionState =
  | 'FAILED'
  | 'SUCCEEDED';

export type Role =
  | 'ADMIN'
  | 'APPROVER'
  | 'AUTHOR'
  | 'DEPLOYER'
  | 'PLANNER'
  | 'VIEWER';

export type RollbackInput = {
  adopt?: boolean | null | undefined;
  allowDestroy?: boolean | null | undefined;
  cluster: string;
  force?: boolean | null | undefined;
  name: string;
  namespace: string;
  /** By default the last good one before the current. */
  revision?: number | null | undefined;
  /** Runs no hook. */
  skipHooks?: boolean | null | undefined;
  timeoutSeconds?: number | null | undefined;
  waitHealthy?: boolean | null | undefined;
};

export type RolloutInput = {
  adopt?: boolean | null | undefined;
  allowDestroy?: boolean | null | undefined;
  /** By default 1. */
  batchSize?: number | null | undefined;
  /** A preview's. The start is refused if that would show other releases by now. */
  digest?: string | null | undefined;
  force?: boolean | null | undefined;
  /** Over the releases' own labels. */
  labelSelector?: string | null | undefined;
  /** Of releases. `*` stands for any text. */
  names?: Array<string> | null | undefined;
  namespace?: string | null | undefined;
  /** Between batches. With `waitHealthy`, the batch must still be healthy after it. */
  pauseSeconds?: number | null | undefined;
  rollbackOnFailure?: boolean | null | undefined;
  /** A label selector over clusters. */
  selector?: string | null | undefined;
  /** Leaves out the releases that the version would break, instead of refusing the rollout. */
  skipBroken?: boolean | null | undefined;
  /** Leaves out the releases on a newer version. By default true unless `version` names one. */
  skipNewer?: boolean | null | undefined;
  /** In this order. A release is in the first that matches it. */
  stages?: Array<StageInput> | null | undefined;
  template: string;
  timeoutSeconds?: number | null | undefined;
  /** Laid over each release's stored values. */
  values?: Json | null | undefined;
  /** By default the latest, or with `values` each release's own. */
  version?: string | null | undefined;
  /** A batch must become healthy before the next begins. By default true. */
  waitHealthy?: boolean | null | undefined;
};

export type RolloutStepState =
  | 'CANCELLED'
  | 'FAILED'
  | 'PENDING'
  | 'RUNNING'
  | 'SKIPPED'
  | 'SUCCEEDED';

export type RolloutWait =
  | 'APPROVAL'
  /** One that does not answer. The findings name it. */
  | 'CLUSTER'
  /** It is paused, or stands before a manual stage. */
  | 'RESUME'
  | 'SOAK';

export type SetHealthRulesInput = {
  /** A file of HealthRules. */
  rules: string;
};

export type Severity =
  | 'ERROR'
  | 'WARNING';

export type StageInput = {
  /** By default the rollout's. */
  batchSize?: number | null | undefined;
  /** Over the releases' own labels. */
  labelSelector?: string | null | undefined;
  /** The rollout pauses before it, until it is resumed. */
  manual?: boolean | null | undefined;
  name?: string | null | undefined;
  /** A label selector over clusters. By default all. */
  selector?: string | null | undefined;
  /** After its last batch. With `waitHealthy`, the whole stage must still be healthy then. */
  soakSeconds?: number | null | undefined;
};

export type SyncState =
  | 'CANCELLED'
  | 'FAILED'
  | 'QUEUED'
  | 'RUNNING'
  | 'SUCCEEDED';

export type TestInput = {
  adopt?: boolean | null | undefined;
  cluster: string;
  name: string;
  namespace: string;
  timeoutSeconds?: number | null | undefined;
};

export type TokenInput = {
  expiresAt?: string | null | undefined;
  grants: Array<GrantInput>;
  name: string;
};

export type UninstallInput = {
  allowDestroy?: boolean | null | undefined;
  cluster: string;
  name: string;
  namespace: string;
  /** Forgets the release and leaves its objects. */
  orphan?: boolean | null | undefined;
  /** It is refused if the release has another. */
  owner?: string | null | undefined;
  /** Runs no hook. */
  skipHooks?: boolean | null | undefined;
  timeoutSeconds?: number | null | undefined;
  waitHealthy?: boolean | null | undefined;
};

export type ValidateInput = {
  /** A registered cluster, whose own schemas judge. */
  cluster?: string | null | undefined;
  /** Also asks the cluster. */
  dryRun?: boolean | null | undefined;
  /** A version such as 1.34. By default, the newest bundled one that serves each kind. */
  kubernetes?: string | null | undefined;
  manifests: string;
  /** In a dry run, for objects that name none. */
  namespace?: string | null | undefined;
  /** The objects as they are now, for rules that compare with the old value. */
  previous?: string | null | undefined;
};

export type VersionStatus =
  | 'ACTIVE'
  | 'DEPRECATED'
  | 'WITHDRAWN';

export type VersionStatusInput = {
  message?: string | null | undefined;
  status: VersionStatus;
  template: string;
  version: string;
};

/** What is left out stays. */
export type WebhookChangesInput = {
  enabled?: boolean | null | undefined;
  events?: Array<string> | null | undefined;
  name?: string | null | undefined;
  url?: string | null | undefined;
};

export type WebhookDeliveryState =
  /** It fell due while its webhook was disabled. */
  | 'CANCELLED'
  | 'FAILED'
  | 'PENDING'
  | 'SUCCEEDED';

export type WebhookInput = {
  /** By default true. */
  enabled?: boolean | null | undefined;
  /** Such as `template.published`, `sync.finished` and `release.health`. */
  events: Array<string>;
  name: string;
  url: string;
};

export type TokensQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type TokensQuery = { tokens: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, name: string, createdAt: string, createdBy: string | null, expiresAt: string | null, grants: Array<{ role: Role, clusters: Array<string>, namespaces: Array<string>, templates: Array<string>, onlyTemplates: Array<string> | null, allowManifests: boolean | null, allowOverlays: boolean | null }> }> } };

export type CreateTokenMutationVariables = Exact<{
  input: TokenInput;
}>;


export type CreateTokenMutation = { createToken: { secret: string, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type RevokeTokenMutationVariables = Exact<{
  id: string | number;
}>;


export type RevokeTokenMutation = { revokeToken: string };

export type AuditEventsQueryVariables = Exact<{
  callerId?: string | number | null | undefined;
  action?: string | null | undefined;
  result?: AuditResult | null | undefined;
  subject?: string | null | undefined;
  cluster?: string | null | undefined;
  since?: string | null | undefined;
  until?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type AuditEventsQuery = { auditEvents: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, at: string, callerId: string, callerName: string, action: string, result: AuditResult, subject: string, cluster: string | null, namespace: string | null, details: Json }> } };

export type WebhookFragment = { id: string, name: string, origin: string, events: Array<string>, enabled: boolean };

export type WebhooksQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type WebhooksQuery = { webhooks: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, name: string, origin: string, events: Array<string>, enabled: boolean }> } };

export type OneWebhookQueryVariables = Exact<{
  id: string | number;
}>;


export type OneWebhookQuery = { webhook: { id: string, name: string, origin: string, events: Array<string>, enabled: boolean } | null };

export type DeliveriesQueryVariables = Exact<{
  id: string | number;
  state?: WebhookDeliveryState | null | undefined;
  after?: string | null | undefined;
}>;


export type DeliveriesQuery = { webhook: { deliveries: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, event: string, payload: Json, state: WebhookDeliveryState, createdAt: string, nextAttemptAt: string | null, attempts: Array<{ at: string, status: number | null, error: string | null, durationMs: number }> }> } } | null };

export type CreateWebhookMutationVariables = Exact<{
  input: WebhookInput;
}>;


export type CreateWebhookMutation = { createWebhook: { secret: string } };

export type UpdateWebhookMutationVariables = Exact<{
  id: string | number;
  input: WebhookChangesInput;
}>;


export type UpdateWebhookMutation = { updateWebhook: { id: string } };

export type RotateWebhookSecretMutationVariables = Exact<{
  id: string | number;
}>;


export type RotateWebhookSecretMutation = { rotateWebhookSecret: { secret: string } };

export type RemoveWebhookMutationVariables = Exact<{
  id: string | number;
}>;


export type RemoveWebhookMutation = { removeWebhook: string };

export type RedeliverMutationVariables = Exact<{
  id: string | number;
  delivery: string | number;
}>;


export type RedeliverMutation = { redeliverWebhook: { id: string } };

export type ProtectionsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ProtectionsQuery = { protections: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ name: string, clusters: Array<string>, namespaces: Array<string>, approvals: number, updatedAt: string, updatedBy: string }> } };

export type OneProtectionQueryVariables = Exact<{
  name: string;
}>;


export type OneProtectionQuery = { protection: { clusters: Array<string>, namespaces: Array<string>, approvals: number } | null };

export type SetProtectionMutationVariables = Exact<{
  input: ProtectionInput;
}>;


export type SetProtectionMutation = { setProtection: { name: string } };

export type RemoveProtectionMutationVariables = Exact<{
  name: string;
}>;


export type RemoveProtectionMutation = { removeProtection: string };

export type PoliciesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type PoliciesQuery = { policies: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ name: string, clusterSelector: string | null, policy: Json, bindings: Array<Json>, parameters: Array<Json>, updatedAt: string, updatedBy: string }> } };

export type OnePolicyQueryVariables = Exact<{
  name: string;
}>;


export type OnePolicyQuery = { policy: { policy: Json, bindings: Array<Json>, parameters: Array<Json> } | null };

export type PolicyImpactQueryVariables = Exact<{
  policies: string;
}>;


export type PolicyImpactQuery = { policyImpact: { checked: number, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, releases: Array<{ cluster: string, namespace: string, name: string, refused: boolean, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> }> } };

export type SetPoliciesMutationVariables = Exact<{
  policies: string;
}>;


export type SetPoliciesMutation = { setPolicies: { policies: Array<{ name: string }> | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type RemovePolicyMutationVariables = Exact<{
  name: string;
}>;


export type RemovePolicyMutation = { removePolicy: string };

export type HealthRuleFragment = { group: string, kind: string, ignoreObservedGeneration: boolean | null, bundled: boolean, updatedAt: string | null, updatedBy: string | null, cases: Array<{ when: string | null, health: Health, message: string | null, messageExpression: string | null }> };

export type OneHealthRuleQueryVariables = Exact<{
  group: string;
  kind: string;
}>;


export type OneHealthRuleQuery = { healthRule: { group: string, kind: string, ignoreObservedGeneration: boolean | null, bundled: boolean, updatedAt: string | null, updatedBy: string | null, cases: Array<{ when: string | null, health: Health, message: string | null, messageExpression: string | null }> } | null };

export type HealthRulesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type HealthRulesQuery = { healthRules: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ group: string, kind: string, ignoreObservedGeneration: boolean | null, bundled: boolean, updatedAt: string | null, updatedBy: string | null, cases: Array<{ when: string | null, health: Health, message: string | null, messageExpression: string | null }> }> } };

export type SetHealthRulesMutationVariables = Exact<{
  input: SetHealthRulesInput;
}>;


export type SetHealthRulesMutation = { setHealthRules: { rules: Array<{ kind: string }> | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type RemoveHealthRuleMutationVariables = Exact<{
  group: string;
  kind: string;
}>;


export type RemoveHealthRuleMutation = { removeHealthRule: string };

export type TemplatesQueryVariables = Exact<{
  search?: string | null | undefined;
  stock?: boolean | null | undefined;
  tag?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type TemplatesQuery = { templates: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ name: string, stock: boolean, description: string | null, owner: string | null, tags: Array<string>, latest: { version: string } | null }> } };

export type VersionFragment = { version: string, status: VersionStatus, statusMessage: string | null, publishedAt: string, publishedBy: string, digest: string, engine: Engine };

export type TemplateQueryVariables = Exact<{
  name: string;
}>;


export type TemplateQuery = { template: { name: string, stock: boolean, description: string | null, owner: string | null, tags: Array<string>, latest: { version: string } | null, versions: { totalCount: number, nodes: Array<{ version: string, status: VersionStatus, statusMessage: string | null, publishedAt: string, publishedBy: string, digest: string, engine: Engine }> } } | null };

export type TemplateFormQueryVariables = Exact<{
  name: string;
  version: string;
}>;


export type TemplateFormQuery = { template: { version: { version: string, engine: Engine, schema: Json, examples: Array<{ name: string, values: Json }> } | null } | null };

export type TemplateSourceQueryVariables = Exact<{
  name: string;
  version: string;
}>;


export type TemplateSourceQuery = { template: { version: { source: string } | null } | null };

export type RenderQueryVariables = Exact<{
  input: RenderInput;
}>;


export type RenderQuery = { render: { yaml: string | null, secretPaths: Array<string> | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type CompareVersionsQueryVariables = Exact<{
  input: CompareInput;
}>;


export type CompareVersionsQuery = { compareVersions: { parameters: { breaking: Array<{ path: string, message: string }>, moves: Array<{ from: string, to: string | null }> } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type KindsQueryVariables = Exact<{
  search?: string | null | undefined;
  kubernetes?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type KindsQuery = { kinds: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ group: string, version: string, apiVersion: string, kind: string, namespaced: boolean, custom: boolean, description: string | null }> } };

export type KindQueryVariables = Exact<{
  apiVersion: string;
  kind: string;
  kubernetes?: string | null | undefined;
}>;


export type KindQuery = { kind: { apiVersion: string, kind: string, namespaced: boolean, custom: boolean, description: string | null, template: string, schema: Json } | null };

export type ValidateQueryVariables = Exact<{
  input: ValidateInput;
}>;


export type ValidateQuery = { validate: { valid: boolean, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type DraftTemplateQueryVariables = Exact<{
  input: DraftInput;
}>;


export type DraftTemplateQuery = { draftTemplate: { source: string | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type PublishedFragment = { valid: boolean, created: boolean, version: { name: string, version: string } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> };

export type PublishTemplateMutationVariables = Exact<{
  input: PublishInput;
}>;


export type PublishTemplateMutation = { publishTemplate: { valid: boolean, created: boolean, version: { name: string, version: string } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type PublishChartMutationVariables = Exact<{
  input: PublishChartInput;
}>;


export type PublishChartMutation = { publishChart: { valid: boolean, created: boolean, version: { name: string, version: string } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type SetVersionStatusMutationVariables = Exact<{
  input: VersionStatusInput;
}>;


export type SetVersionStatusMutation = { setTemplateVersionStatus: { status: VersionStatus } };

export type ImportFragment = { dependant: string, dependantVersion: string, alias: string, template: string, version: string, status: VersionStatus, latestVersion: string | null, behind: boolean };

export type ImportsQueryVariables = Exact<{
  name: string;
  version: string;
}>;


export type ImportsQuery = { template: { version: { imports: Array<{ dependant: string, dependantVersion: string, alias: string, template: string, version: string, status: VersionStatus, latestVersion: string | null, behind: boolean }> } | null } | null };

export type DependantsQueryVariables = Exact<{
  name: string;
  after?: string | null | undefined;
}>;


export type DependantsQuery = { template: { dependants: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ dependant: string, dependantVersion: string, alias: string, template: string, version: string, status: VersionStatus, latestVersion: string | null, behind: boolean }> } } | null };

export type ImportKindsMutationVariables = Exact<{
  input: ImportKindsInput;
}>;


export type ImportKindsMutation = { importKinds: { kinds: Array<{ kind: { kind: string } }> | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type ClusterFragment = { name: string, server: string, kubernetesVersion: string, labels: Json, impersonate: string | null };

export type ClustersQueryVariables = Exact<{
  selector?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ClustersQuery = { clusters: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ name: string, server: string, kubernetesVersion: string, labels: Json, impersonate: string | null }> } };

export type ReleasesByClusterQueryVariables = Exact<{ [key: string]: never; }>;


export type ReleasesByClusterQuery = { releases: { counts: { byCluster: Array<{ cluster: string, count: number }> } } };

export type OneClusterQueryVariables = Exact<{
  name: string;
}>;


export type OneClusterQuery = { cluster: { name: string, server: string, kubernetesVersion: string, labels: Json, impersonate: string | null, releases: { totalCount: number } } | null };

export type ClusterStatusQueryVariables = Exact<{
  name: string;
}>;


export type ClusterStatusQuery = { cluster: { status: { reachable: boolean, kubernetesVersion: string | null, message: string | null } } | null };

export type RegisterClusterMutationVariables = Exact<{
  input: RegisterClusterInput;
}>;


export type RegisterClusterMutation = { registerCluster: { name: string } };

export type UpdateClusterMutationVariables = Exact<{
  name: string;
  input: ClusterChangesInput;
}>;


export type UpdateClusterMutation = { updateCluster: { name: string } };

export type RemoveClusterMutationVariables = Exact<{
  name: string;
}>;


export type RemoveClusterMutation = { removeCluster: string };

export type UpgradeCheckQueryVariables = Exact<{
  cluster: string;
  kubernetes: string;
}>;


export type UpgradeCheckQuery = { upgradeCheck: { kubernetes: string, offline: boolean, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, releases: Array<{ namespace: string, name: string, outcome: ImpactOutcome, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> }> } };

export type HelmReleasesQueryVariables = Exact<{
  cluster: string;
  after?: string | null | undefined;
}>;


export type HelmReleasesQuery = { helmReleases: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ namespace: string, name: string, revision: number, status: string, chart: string | null, version: string | null, inCatalog: boolean }> } };

export type PlanFragment = { id: string, cluster: string, namespace: string, name: string, operation: Operation, template: string | null, version: string | null, baseRevision: number, applicable: boolean, makesRevision: boolean, createdAt: string, createdBy: string, stale: boolean, syncId: string | null, options: { force: boolean | null, adopt: boolean | null, allowDestroy: boolean | null, waitHealthy: boolean | null, skipHooks: boolean | null, orphan: boolean | null }, labels: { before: Json, after: Json } | null, owner: { before: string | null, after: string | null } | null, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, offline: boolean, hook: HookEvent | null, object: Json | null, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, approval: { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null };

export type ApprovalFragment = { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> };

export type PlanStateFragment = { stale: boolean, syncId: string | null, approval: { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null };

export type PlannedFragment = { plan: { id: string, cluster: string, namespace: string, name: string, operation: Operation, template: string | null, version: string | null, baseRevision: number, applicable: boolean, makesRevision: boolean, createdAt: string, createdBy: string, stale: boolean, syncId: string | null, options: { force: boolean | null, adopt: boolean | null, allowDestroy: boolean | null, waitHealthy: boolean | null, skipHooks: boolean | null, orphan: boolean | null }, labels: { before: Json, after: Json } | null, owner: { before: string | null, after: string | null } | null, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, offline: boolean, hook: HookEvent | null, object: Json | null, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, approval: { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> };

export type PlanReleaseMutationVariables = Exact<{
  input: DesiredInput;
}>;


export type PlanReleaseMutation = { planned: { plan: { id: string, cluster: string, namespace: string, name: string, operation: Operation, template: string | null, version: string | null, baseRevision: number, applicable: boolean, makesRevision: boolean, createdAt: string, createdBy: string, stale: boolean, syncId: string | null, options: { force: boolean | null, adopt: boolean | null, allowDestroy: boolean | null, waitHealthy: boolean | null, skipHooks: boolean | null, orphan: boolean | null }, labels: { before: Json, after: Json } | null, owner: { before: string | null, after: string | null } | null, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, offline: boolean, hook: HookEvent | null, object: Json | null, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, approval: { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type PlanRollbackMutationVariables = Exact<{
  input: RollbackInput;
}>;


export type PlanRollbackMutation = { planned: { plan: { id: string, cluster: string, namespace: string, name: string, operation: Operation, template: string | null, version: string | null, baseRevision: number, applicable: boolean, makesRevision: boolean, createdAt: string, createdBy: string, stale: boolean, syncId: string | null, options: { force: boolean | null, adopt: boolean | null, allowDestroy: boolean | null, waitHealthy: boolean | null, skipHooks: boolean | null, orphan: boolean | null }, labels: { before: Json, after: Json } | null, owner: { before: string | null, after: string | null } | null, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, offline: boolean, hook: HookEvent | null, object: Json | null, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, approval: { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type PlanUninstallMutationVariables = Exact<{
  input: UninstallInput;
}>;


export type PlanUninstallMutation = { planned: { plan: { id: string, cluster: string, namespace: string, name: string, operation: Operation, template: string | null, version: string | null, baseRevision: number, applicable: boolean, makesRevision: boolean, createdAt: string, createdBy: string, stale: boolean, syncId: string | null, options: { force: boolean | null, adopt: boolean | null, allowDestroy: boolean | null, waitHealthy: boolean | null, skipHooks: boolean | null, orphan: boolean | null }, labels: { before: Json, after: Json } | null, owner: { before: string | null, after: string | null } | null, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, offline: boolean, hook: HookEvent | null, object: Json | null, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, approval: { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type PlanTestMutationVariables = Exact<{
  input: TestInput;
}>;


export type PlanTestMutation = { planned: { plan: { id: string, cluster: string, namespace: string, name: string, operation: Operation, template: string | null, version: string | null, baseRevision: number, applicable: boolean, makesRevision: boolean, createdAt: string, createdBy: string, stale: boolean, syncId: string | null, options: { force: boolean | null, adopt: boolean | null, allowDestroy: boolean | null, waitHealthy: boolean | null, skipHooks: boolean | null, orphan: boolean | null }, labels: { before: Json, after: Json } | null, owner: { before: string | null, after: string | null } | null, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, offline: boolean, hook: HookEvent | null, object: Json | null, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, approval: { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type PlanNowQueryVariables = Exact<{
  id: string | number;
}>;


export type PlanNowQuery = { plan: { stale: boolean, syncId: string | null, approval: { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null } | null };

export type StoredPlanQueryVariables = Exact<{
  id: string | number;
}>;


export type StoredPlanQuery = { plan: { id: string, cluster: string, namespace: string, name: string, operation: Operation, template: string | null, version: string | null, baseRevision: number, applicable: boolean, makesRevision: boolean, createdAt: string, createdBy: string, stale: boolean, syncId: string | null, options: { force: boolean | null, adopt: boolean | null, allowDestroy: boolean | null, waitHealthy: boolean | null, skipHooks: boolean | null, orphan: boolean | null }, labels: { before: Json, after: Json } | null, owner: { before: string | null, after: string | null } | null, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, offline: boolean, hook: HookEvent | null, object: Json | null, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, approval: { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null } | null };

export type SyncPlanMutationVariables = Exact<{
  id: string | number;
  key?: string | null | undefined;
}>;


export type SyncPlanMutation = { syncPlan: { sync: { id: string } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type SyncSummaryFragment = { id: string, cluster: string, namespace: string, name: string, operation: Operation, state: SyncState, revision: number | null, createdBy: string, createdAt: string };

export type SyncFragment = { cancelRequested: boolean, waitingFor: string | null, notes: string | null, id: string, cluster: string, namespace: string, name: string, operation: Operation, state: SyncState, revision: number | null, createdBy: string, createdAt: string, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, offline: boolean, hook: HookEvent | null, outcome: Outcome, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> };

export type OneSyncQueryVariables = Exact<{
  id: string | number;
}>;


export type OneSyncQuery = { sync: { cancelRequested: boolean, waitingFor: string | null, notes: string | null, id: string, cluster: string, namespace: string, name: string, operation: Operation, state: SyncState, revision: number | null, createdBy: string, createdAt: string, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, offline: boolean, hook: HookEvent | null, outcome: Outcome, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } | null };

export type SyncProgressSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type SyncProgressSubscription = { sync: { cancelRequested: boolean, waitingFor: string | null, notes: string | null, id: string, cluster: string, namespace: string, name: string, operation: Operation, state: SyncState, revision: number | null, createdBy: string, createdAt: string, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, offline: boolean, hook: HookEvent | null, outcome: Outcome, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type CancelSyncMutationVariables = Exact<{
  id: string | number;
}>;


export type CancelSyncMutation = { cancelSync: { id: string } };

export type SyncsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type SyncsQuery = { syncs: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, cluster: string, namespace: string, name: string, operation: Operation, state: SyncState, revision: number | null, createdBy: string, createdAt: string }> } };

export type ApprovePlanMutationVariables = Exact<{
  id: string | number;
  text?: string | null | undefined;
}>;


export type ApprovePlanMutation = { approvePlan: { id: string } };

export type RejectPlanMutationVariables = Exact<{
  id: string | number;
  text?: string | null | undefined;
}>;


export type RejectPlanMutation = { rejectPlan: { id: string } };

export type OverridePlanMutationVariables = Exact<{
  id: string | number;
  text: string;
}>;


export type OverridePlanMutation = { overridePlan: { id: string } };

export type WaitingQueryVariables = Exact<{ [key: string]: never; }>;


export type WaitingQuery = { plans: { totalCount: number }, rollouts: { totalCount: number } };

export type WaitingPlansQueryVariables = Exact<{
  for: PlanWait;
  after?: string | null | undefined;
}>;


export type WaitingPlansQuery = { plans: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, cluster: string, namespace: string, name: string, operation: Operation, createdBy: string, createdAt: string, approval: { state: ApprovalState, required: number, protections: Array<string>, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null }> } };

export type WaitingRolloutsQueryVariables = Exact<{
  forMe?: boolean | null | undefined;
  after?: string | null | undefined;
}>;


export type WaitingRolloutsQuery = { rollouts: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ stage: number | null, id: string, template: string, version: string, state: SyncState, reverts: string | null, createdBy: string, createdAt: string, stages: Array<{ name: string | null }>, approval: { required: number, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null }> } };

export type WaitingForMeQueryVariables = Exact<{ [key: string]: never; }>;


export type WaitingForMeQuery = { plans: { nodes: Array<{ id: string }> }, rollouts: { nodes: Array<{ id: string }> } };

export type FleetCountsQueryVariables = Exact<{
  name?: string | null | undefined;
  labelSelector?: string | null | undefined;
  image?: string | null | undefined;
  cluster?: string | null | undefined;
  template?: string | null | undefined;
  version?: string | null | undefined;
}>;


export type FleetCountsQuery = { clusters: { totalCount: number }, releases: { counts: { total: number, drifted: number, byHealth: Array<{ health: Health, count: number }> } }, behind: { totalCount: number } };

export type ReleasesQueryVariables = Exact<{
  name?: string | null | undefined;
  labelSelector?: string | null | undefined;
  image?: string | null | undefined;
  cluster?: string | null | undefined;
  template?: string | null | undefined;
  version?: string | null | undefined;
  health?: Health | null | undefined;
  drifted?: boolean | null | undefined;
  outdated?: boolean | null | undefined;
  after?: string | null | undefined;
}>;


export type ReleasesQuery = { releases: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, cluster: string, namespace: string, name: string, template: string | null, version: string | null, latestVersion: string | null, health: Health, drifted: boolean, labels: Json, updatedAt: string }> } };

export type FleetVersionsQueryVariables = Exact<{
  name?: string | null | undefined;
  labelSelector?: string | null | undefined;
  image?: string | null | undefined;
  cluster?: string | null | undefined;
  template?: string | null | undefined;
  version?: string | null | undefined;
  health?: Health | null | undefined;
  drifted?: boolean | null | undefined;
  outdated?: boolean | null | undefined;
}>;


export type FleetVersionsQuery = { releases: { versions: Array<{ template: string, version: string, cluster: string, count: number, unwell: number, latestVersion: string | null, outdated: boolean }> } };

export type ReleaseQueryVariables = Exact<{
  cluster: string;
  namespace: string;
  name: string;
}>;


export type ReleaseQuery = { release: { id: string, template: string | null, version: string | null, revision: number, updatedAt: string, labels: Json, owner: string | null, commit: string | null, images: Array<string>, latestVersion: string | null, lastSync: { id: string, operation: Operation, state: SyncState } | null } | null };

export type ReleaseStatusQueryVariables = Exact<{
  cluster: string;
  namespace: string;
  name: string;
}>;


export type ReleaseStatusQuery = { release: { health: Health, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, health: Health, message: string | null, reason: string | null }>, drift: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }> } | null };

export type RevisionsQueryVariables = Exact<{
  cluster: string;
  namespace: string;
  name: string;
  after?: string | null | undefined;
}>;


export type RevisionsQuery = { release: { revisions: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ number: number, operation: Operation, state: RevisionState, restores: number | null, template: string | null, version: string | null, syncId: string, createdBy: string, createdAt: string }> } } | null };

export type RevisionValuesQueryVariables = Exact<{
  cluster: string;
  namespace: string;
  name: string;
  number: number;
}>;


export type RevisionValuesQuery = { release: { id: string, revisionByNumber: { template: string | null, version: string | null, syncId: string, values: Json | null, secretPaths: Array<string> } | null } | null };

export type RevisionDiffQueryVariables = Exact<{
  cluster: string;
  namespace: string;
  name: string;
  to: number;
}>;


export type RevisionDiffQuery = { release: { diff: { unified: string } } | null };

export type ReleaseTreeQueryVariables = Exact<{
  cluster: string;
  namespace: string;
  name: string;
}>;


export type ReleaseTreeQuery = { release: { tree: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, uid: string, owner: string | null, health: Health, message: string | null, events: Array<{ type: string, reason: string, message: string, count: number, lastSeenAt: string | null }> }> } | null };

export type RevisionObjectsQueryVariables = Exact<{
  cluster: string;
  namespace: string;
  name: string;
  number: number;
}>;


export type RevisionObjectsQuery = { release: { revisionByNumber: { objects: Array<Json>, notes: string | null } | null } | null };

export type HookRunsQueryVariables = Exact<{
  cluster: string;
  namespace: string;
  name: string;
}>;


export type HookRunsQuery = { release: { syncs: { nodes: Array<{ id: string, createdAt: string, objects: Array<{ kind: string, name: string, hook: HookEvent | null, outcome: Outcome }> }> } } | null };

export type ImpactFragment = { version: string, releases: Array<{ cluster: string, namespace: string, name: string, version: string, outcome: ImpactOutcome, group: number | null, offline: boolean, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> }>, groups: Array<{ size: number, example: { cluster: string, namespace: string, name: string }, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }> }> };

export type ImpactQueryVariables = Exact<{
  template: string;
  version?: string | null | undefined;
  selector?: string | null | undefined;
  labelSelector?: string | null | undefined;
}>;


export type ImpactQuery = { impact: { version: string, releases: Array<{ cluster: string, namespace: string, name: string, version: string, outcome: ImpactOutcome, group: number | null, offline: boolean, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> }>, groups: Array<{ size: number, example: { cluster: string, namespace: string, name: string }, objects: Array<{ apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> }> }> } };

export type StageFragment = { name: string | null, selector: string | null, labelSelector: string | null, soakSeconds: number | null, manual: boolean | null };

export type RolloutPreviewQueryVariables = Exact<{
  input: RolloutInput;
}>;


export type RolloutPreviewQuery = { rolloutPreview: { digest: string, stages: Array<{ name: string | null, selector: string | null, labelSelector: string | null, soakSeconds: number | null, manual: boolean | null }>, releases: Array<{ cluster: string, namespace: string, name: string, stage: number, batch: number, approvals: number | null }>, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type RolloutSummaryFragment = { id: string, template: string, version: string, state: SyncState, reverts: string | null, createdBy: string, createdAt: string };

export type RolloutFragment = { message: string | null, revertedBy: string | null, cancelRequested: boolean, stage: number | null, paused: boolean, waitingFor: RolloutWait | null, soakUntil: string | null, id: string, template: string, version: string, state: SyncState, reverts: string | null, createdBy: string, createdAt: string, stages: Array<{ name: string | null, selector: string | null, labelSelector: string | null, soakSeconds: number | null, manual: boolean | null }>, approval: { required: number, protections: Array<string>, digest: string, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, releases: Array<{ cluster: string, namespace: string, name: string, stage: number, batch: number, state: RolloutStepState, planId: string | null, syncId: string | null, message: string | null }> };

export type StartRolloutMutationVariables = Exact<{
  input: RolloutInput;
  key?: string | null | undefined;
}>;


export type StartRolloutMutation = { startRollout: { rollout: { id: string } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }> } };

export type OneRolloutQueryVariables = Exact<{
  id: string | number;
}>;


export type OneRolloutQuery = { rollout: { message: string | null, revertedBy: string | null, cancelRequested: boolean, stage: number | null, paused: boolean, waitingFor: RolloutWait | null, soakUntil: string | null, id: string, template: string, version: string, state: SyncState, reverts: string | null, createdBy: string, createdAt: string, stages: Array<{ name: string | null, selector: string | null, labelSelector: string | null, soakSeconds: number | null, manual: boolean | null }>, approval: { required: number, protections: Array<string>, digest: string, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, releases: Array<{ cluster: string, namespace: string, name: string, stage: number, batch: number, state: RolloutStepState, planId: string | null, syncId: string | null, message: string | null }> } | null };

export type RolloutProgressSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type RolloutProgressSubscription = { rollout: { message: string | null, revertedBy: string | null, cancelRequested: boolean, stage: number | null, paused: boolean, waitingFor: RolloutWait | null, soakUntil: string | null, id: string, template: string, version: string, state: SyncState, reverts: string | null, createdBy: string, createdAt: string, stages: Array<{ name: string | null, selector: string | null, labelSelector: string | null, soakSeconds: number | null, manual: boolean | null }>, approval: { required: number, protections: Array<string>, digest: string, reviews: Array<{ decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string }> } | null, findings: Array<{ severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null }>, releases: Array<{ cluster: string, namespace: string, name: string, stage: number, batch: number, state: RolloutStepState, planId: string | null, syncId: string | null, message: string | null }> } };

export type CancelRolloutMutationVariables = Exact<{
  id: string | number;
}>;


export type CancelRolloutMutation = { cancelRollout: { id: string } };

export type RollBackRolloutMutationVariables = Exact<{
  id: string | number;
  force?: boolean | null | undefined;
}>;


export type RollBackRolloutMutation = { rollbackRollout: { id: string } };

export type RolloutsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type RolloutsQuery = { rollouts: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, template: string, version: string, state: SyncState, reverts: string | null, createdBy: string, createdAt: string }> } };

export type PauseRolloutMutationVariables = Exact<{
  id: string | number;
}>;


export type PauseRolloutMutation = { pauseRollout: { id: string } };

export type ResumeRolloutMutationVariables = Exact<{
  id: string | number;
  stage: number;
}>;


export type ResumeRolloutMutation = { resumeRollout: { id: string } };

export type ApproveRolloutMutationVariables = Exact<{
  id: string | number;
  text?: string | null | undefined;
  digest?: string | null | undefined;
}>;


export type ApproveRolloutMutation = { approveRollout: { id: string } };

export type RejectRolloutMutationVariables = Exact<{
  id: string | number;
  text?: string | null | undefined;
  digest?: string | null | undefined;
}>;


export type RejectRolloutMutation = { rejectRollout: { id: string } };

export type OverrideRolloutMutationVariables = Exact<{
  id: string | number;
  text: string;
  digest?: string | null | undefined;
}>;


export type OverrideRolloutMutation = { overrideRollout: { id: string } };

export type RolloutStateQueryVariables = Exact<{
  id: string | number;
}>;


export type RolloutStateQuery = { rollout: { state: SyncState } | null };

export type FindingFragment = { severity: Severity, code: string, message: string, object: number | null, path: string | null, file: string | null, line: number | null, column: number | null, inputs: Array<string> | null };

export type FieldChangeFragment = { path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null };

export type ChangeFragment = { apiVersion: string, kind: string, namespace: string | null, name: string, action: Action, restartsPods: boolean, fields: Array<{ path: string, before: Json | null, after: Json | null, manager: string | null, unified: string | null }> };

export type MoreFragment = { hasNextPage: boolean, endCursor: string | null };

export type GrantFragment = { role: Role, clusters: Array<string>, namespaces: Array<string>, templates: Array<string>, onlyTemplates: Array<string> | null, allowManifests: boolean | null, allowOverlays: boolean | null };

export type ReviewFragment = { decision: Decision, comment: string | null, counts: boolean, createdBy: string, createdAt: string };

export type MeQueryVariables = Exact<{ [key: string]: never; }>;


export type MeQuery = { me: { id: string, name: string, grants: Array<{ role: Role, clusters: Array<string>, namespaces: Array<string>, templates: Array<string>, onlyTemplates: Array<string> | null, allowManifests: boolean | null, allowOverlays: boolean | null }> } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const WebhookFragmentDoc = new TypedDocumentString(`
    fragment Webhook on Webhook {
  id
  name
  origin
  events
  enabled
}
    `, {"fragmentName":"Webhook"}) as unknown as TypedDocumentString<WebhookFragment, unknown>;
export const HealthRuleFragmentDoc = new TypedDocumentString(`
    fragment HealthRule on HealthRule {
  group
  kind
  ignoreObservedGeneration
  bundled
  updatedAt
  updatedBy
  cases {
    when
    health
    message
    messageExpression
  }
}
    `, {"fragmentName":"HealthRule"}) as unknown as TypedDocumentString<HealthRuleFragment, unknown>;
export const VersionFragmentDoc = new TypedDocumentString(`
    fragment Version on TemplateVersion {
  version
  status
  statusMessage
  publishedAt
  publishedBy
  digest
  engine
}
    `, {"fragmentName":"Version"}) as unknown as TypedDocumentString<VersionFragment, unknown>;
export const FindingFragmentDoc = new TypedDocumentString(`
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
    `, {"fragmentName":"Finding"}) as unknown as TypedDocumentString<FindingFragment, unknown>;
export const PublishedFragmentDoc = new TypedDocumentString(`
    fragment Published on PublishPayload {
  valid
  created
  version {
    name
    version
  }
  findings {
    ...Finding
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`, {"fragmentName":"Published"}) as unknown as TypedDocumentString<PublishedFragment, unknown>;
export const ImportFragmentDoc = new TypedDocumentString(`
    fragment Import on TemplateImport {
  dependant
  dependantVersion
  alias
  template
  version
  status
  latestVersion
  behind
}
    `, {"fragmentName":"Import"}) as unknown as TypedDocumentString<ImportFragment, unknown>;
export const ClusterFragmentDoc = new TypedDocumentString(`
    fragment Cluster on Cluster {
  name
  server
  kubernetesVersion
  labels
  impersonate
}
    `, {"fragmentName":"Cluster"}) as unknown as TypedDocumentString<ClusterFragment, unknown>;
export const ReviewFragmentDoc = new TypedDocumentString(`
    fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}
    `, {"fragmentName":"Review"}) as unknown as TypedDocumentString<ReviewFragment, unknown>;
export const ApprovalFragmentDoc = new TypedDocumentString(`
    fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
    fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`, {"fragmentName":"Approval"}) as unknown as TypedDocumentString<ApprovalFragment, unknown>;
export const PlanStateFragmentDoc = new TypedDocumentString(`
    fragment PlanState on Plan {
  stale
  syncId
  approval {
    ...Approval
  }
}
    fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`, {"fragmentName":"PlanState"}) as unknown as TypedDocumentString<PlanStateFragment, unknown>;
export const FieldChangeFragmentDoc = new TypedDocumentString(`
    fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
    `, {"fragmentName":"FieldChange"}) as unknown as TypedDocumentString<FieldChangeFragment, unknown>;
export const PlanFragmentDoc = new TypedDocumentString(`
    fragment Plan on Plan {
  id
  cluster
  namespace
  name
  operation
  template
  version
  baseRevision
  applicable
  makesRevision
  options {
    force
    adopt
    allowDestroy
    waitHealthy
    skipHooks
    orphan
  }
  labels {
    before
    after
  }
  owner {
    before
    after
  }
  ...PlanState
  createdAt
  createdBy
  objects {
    apiVersion
    kind
    namespace
    name
    action
    restartsPods
    offline
    hook
    object
    fields {
      ...FieldChange
    }
  }
  findings {
    ...Finding
  }
}
    fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
fragment PlanState on Plan {
  stale
  syncId
  approval {
    ...Approval
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`, {"fragmentName":"Plan"}) as unknown as TypedDocumentString<PlanFragment, unknown>;
export const PlannedFragmentDoc = new TypedDocumentString(`
    fragment Planned on PlanPayload {
  plan {
    ...Plan
  }
  findings {
    ...Finding
  }
}
    fragment Plan on Plan {
  id
  cluster
  namespace
  name
  operation
  template
  version
  baseRevision
  applicable
  makesRevision
  options {
    force
    adopt
    allowDestroy
    waitHealthy
    skipHooks
    orphan
  }
  labels {
    before
    after
  }
  owner {
    before
    after
  }
  ...PlanState
  createdAt
  createdBy
  objects {
    apiVersion
    kind
    namespace
    name
    action
    restartsPods
    offline
    hook
    object
    fields {
      ...FieldChange
    }
  }
  findings {
    ...Finding
  }
}
fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
fragment PlanState on Plan {
  stale
  syncId
  approval {
    ...Approval
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`, {"fragmentName":"Planned"}) as unknown as TypedDocumentString<PlannedFragment, unknown>;
export const SyncSummaryFragmentDoc = new TypedDocumentString(`
    fragment SyncSummary on Sync {
  id
  cluster
  namespace
  name
  operation
  state
  revision
  createdBy
  createdAt
}
    `, {"fragmentName":"SyncSummary"}) as unknown as TypedDocumentString<SyncSummaryFragment, unknown>;
export const SyncFragmentDoc = new TypedDocumentString(`
    fragment Sync on Sync {
  ...SyncSummary
  cancelRequested
  waitingFor
  notes
  objects {
    apiVersion
    kind
    namespace
    name
    action
    restartsPods
    offline
    hook
    outcome
    fields {
      ...FieldChange
    }
  }
  findings {
    ...Finding
  }
}
    fragment SyncSummary on Sync {
  id
  cluster
  namespace
  name
  operation
  state
  revision
  createdBy
  createdAt
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}`, {"fragmentName":"Sync"}) as unknown as TypedDocumentString<SyncFragment, unknown>;
export const ChangeFragmentDoc = new TypedDocumentString(`
    fragment Change on Change {
  apiVersion
  kind
  namespace
  name
  action
  restartsPods
  fields {
    ...FieldChange
  }
}
    fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}`, {"fragmentName":"Change"}) as unknown as TypedDocumentString<ChangeFragment, unknown>;
export const ImpactFragmentDoc = new TypedDocumentString(`
    fragment Impact on Impact {
  version
  releases {
    cluster
    namespace
    name
    version
    outcome
    group
    offline
    findings {
      ...Finding
    }
  }
  groups {
    size
    example {
      cluster
      namespace
      name
    }
    objects {
      ...Change
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
fragment Change on Change {
  apiVersion
  kind
  namespace
  name
  action
  restartsPods
  fields {
    ...FieldChange
  }
}`, {"fragmentName":"Impact"}) as unknown as TypedDocumentString<ImpactFragment, unknown>;
export const RolloutSummaryFragmentDoc = new TypedDocumentString(`
    fragment RolloutSummary on Rollout {
  id
  template
  version
  state
  reverts
  createdBy
  createdAt
}
    `, {"fragmentName":"RolloutSummary"}) as unknown as TypedDocumentString<RolloutSummaryFragment, unknown>;
export const StageFragmentDoc = new TypedDocumentString(`
    fragment Stage on Stage {
  name
  selector
  labelSelector
  soakSeconds
  manual
}
    `, {"fragmentName":"Stage"}) as unknown as TypedDocumentString<StageFragment, unknown>;
export const RolloutFragmentDoc = new TypedDocumentString(`
    fragment Rollout on Rollout {
  ...RolloutSummary
  message
  revertedBy
  cancelRequested
  stages {
    ...Stage
  }
  stage
  paused
  waitingFor
  soakUntil
  approval {
    required
    protections
    digest
    reviews {
      ...Review
    }
  }
  findings {
    ...Finding
  }
  releases {
    cluster
    namespace
    name
    stage
    batch
    state
    planId
    syncId
    message
  }
}
    fragment Stage on Stage {
  name
  selector
  labelSelector
  soakSeconds
  manual
}
fragment RolloutSummary on Rollout {
  id
  template
  version
  state
  reverts
  createdBy
  createdAt
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`, {"fragmentName":"Rollout"}) as unknown as TypedDocumentString<RolloutFragment, unknown>;
export const MoreFragmentDoc = new TypedDocumentString(`
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"More"}) as unknown as TypedDocumentString<MoreFragment, unknown>;
export const GrantFragmentDoc = new TypedDocumentString(`
    fragment Grant on Grant {
  role
  clusters
  namespaces
  templates
  onlyTemplates
  allowManifests
  allowOverlays
}
    `, {"fragmentName":"Grant"}) as unknown as TypedDocumentString<GrantFragment, unknown>;
export const TokensDocument = new TypedDocumentString(`
    query Tokens($after: String) {
  tokens(first: 100, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      id
      name
      grants {
        ...Grant
      }
      createdAt
      createdBy
      expiresAt
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Grant on Grant {
  role
  clusters
  namespaces
  templates
  onlyTemplates
  allowManifests
  allowOverlays
}`) as unknown as TypedDocumentString<TokensQuery, TokensQueryVariables>;
export const CreateTokenDocument = new TypedDocumentString(`
    mutation CreateToken($input: TokenInput!) {
  createToken(input: $input) {
    secret
    findings {
      ...Finding
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<CreateTokenMutation, CreateTokenMutationVariables>;
export const RevokeTokenDocument = new TypedDocumentString(`
    mutation RevokeToken($id: ID!) {
  revokeToken(id: $id)
}
    `) as unknown as TypedDocumentString<RevokeTokenMutation, RevokeTokenMutationVariables>;
export const AuditEventsDocument = new TypedDocumentString(`
    query AuditEvents($callerId: ID, $action: String, $result: AuditResult, $subject: String, $cluster: String, $since: DateTime, $until: DateTime, $after: String) {
  auditEvents(
    callerId: $callerId
    action: $action
    result: $result
    subject: $subject
    cluster: $cluster
    since: $since
    until: $until
    first: 50
    after: $after
  ) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      id
      at
      callerId
      callerName
      action
      result
      subject
      cluster
      namespace
      details
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<AuditEventsQuery, AuditEventsQueryVariables>;
export const WebhooksDocument = new TypedDocumentString(`
    query Webhooks($after: String) {
  webhooks(first: 100, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      ...Webhook
    }
  }
}
    fragment Webhook on Webhook {
  id
  name
  origin
  events
  enabled
}
fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<WebhooksQuery, WebhooksQueryVariables>;
export const OneWebhookDocument = new TypedDocumentString(`
    query OneWebhook($id: ID!) {
  webhook(id: $id) {
    ...Webhook
  }
}
    fragment Webhook on Webhook {
  id
  name
  origin
  events
  enabled
}`) as unknown as TypedDocumentString<OneWebhookQuery, OneWebhookQueryVariables>;
export const DeliveriesDocument = new TypedDocumentString(`
    query Deliveries($id: ID!, $state: WebhookDeliveryState, $after: String) {
  webhook(id: $id) {
    deliveries(state: $state, first: 25, after: $after) {
      totalCount
      pageInfo {
        ...More
      }
      nodes {
        id
        event
        payload
        state
        createdAt
        nextAttemptAt
        attempts {
          at
          status
          error
          durationMs
        }
      }
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<DeliveriesQuery, DeliveriesQueryVariables>;
export const CreateWebhookDocument = new TypedDocumentString(`
    mutation CreateWebhook($input: WebhookInput!) {
  createWebhook(input: $input) {
    secret
  }
}
    `) as unknown as TypedDocumentString<CreateWebhookMutation, CreateWebhookMutationVariables>;
export const UpdateWebhookDocument = new TypedDocumentString(`
    mutation UpdateWebhook($id: ID!, $input: WebhookChangesInput!) {
  updateWebhook(id: $id, input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateWebhookMutation, UpdateWebhookMutationVariables>;
export const RotateWebhookSecretDocument = new TypedDocumentString(`
    mutation RotateWebhookSecret($id: ID!) {
  rotateWebhookSecret(id: $id) {
    secret
  }
}
    `) as unknown as TypedDocumentString<RotateWebhookSecretMutation, RotateWebhookSecretMutationVariables>;
export const RemoveWebhookDocument = new TypedDocumentString(`
    mutation RemoveWebhook($id: ID!) {
  removeWebhook(id: $id)
}
    `) as unknown as TypedDocumentString<RemoveWebhookMutation, RemoveWebhookMutationVariables>;
export const RedeliverDocument = new TypedDocumentString(`
    mutation Redeliver($id: ID!, $delivery: ID!) {
  redeliverWebhook(id: $id, delivery: $delivery) {
    id
  }
}
    `) as unknown as TypedDocumentString<RedeliverMutation, RedeliverMutationVariables>;
export const ProtectionsDocument = new TypedDocumentString(`
    query Protections($after: String) {
  protections(first: 100, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      name
      clusters
      namespaces
      approvals
      updatedAt
      updatedBy
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ProtectionsQuery, ProtectionsQueryVariables>;
export const OneProtectionDocument = new TypedDocumentString(`
    query OneProtection($name: String!) {
  protection(name: $name) {
    clusters
    namespaces
    approvals
  }
}
    `) as unknown as TypedDocumentString<OneProtectionQuery, OneProtectionQueryVariables>;
export const SetProtectionDocument = new TypedDocumentString(`
    mutation SetProtection($input: ProtectionInput!) {
  setProtection(input: $input) {
    name
  }
}
    `) as unknown as TypedDocumentString<SetProtectionMutation, SetProtectionMutationVariables>;
export const RemoveProtectionDocument = new TypedDocumentString(`
    mutation RemoveProtection($name: String!) {
  removeProtection(name: $name)
}
    `) as unknown as TypedDocumentString<RemoveProtectionMutation, RemoveProtectionMutationVariables>;
export const PoliciesDocument = new TypedDocumentString(`
    query Policies($after: String) {
  policies(first: 100, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      name
      clusterSelector
      policy
      bindings
      parameters
      updatedAt
      updatedBy
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PoliciesQuery, PoliciesQueryVariables>;
export const OnePolicyDocument = new TypedDocumentString(`
    query OnePolicy($name: String!) {
  policy(name: $name) {
    policy
    bindings
    parameters
  }
}
    `) as unknown as TypedDocumentString<OnePolicyQuery, OnePolicyQueryVariables>;
export const PolicyImpactDocument = new TypedDocumentString(`
    query PolicyImpact($policies: String!) {
  policyImpact(policies: $policies) {
    checked
    findings {
      ...Finding
    }
    releases {
      cluster
      namespace
      name
      refused
      findings {
        ...Finding
      }
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<PolicyImpactQuery, PolicyImpactQueryVariables>;
export const SetPoliciesDocument = new TypedDocumentString(`
    mutation SetPolicies($policies: String!) {
  setPolicies(policies: $policies) {
    policies {
      name
    }
    findings {
      ...Finding
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<SetPoliciesMutation, SetPoliciesMutationVariables>;
export const RemovePolicyDocument = new TypedDocumentString(`
    mutation RemovePolicy($name: String!) {
  removePolicy(name: $name)
}
    `) as unknown as TypedDocumentString<RemovePolicyMutation, RemovePolicyMutationVariables>;
export const OneHealthRuleDocument = new TypedDocumentString(`
    query OneHealthRule($group: String!, $kind: String!) {
  healthRule(group: $group, kind: $kind) {
    ...HealthRule
  }
}
    fragment HealthRule on HealthRule {
  group
  kind
  ignoreObservedGeneration
  bundled
  updatedAt
  updatedBy
  cases {
    when
    health
    message
    messageExpression
  }
}`) as unknown as TypedDocumentString<OneHealthRuleQuery, OneHealthRuleQueryVariables>;
export const HealthRulesDocument = new TypedDocumentString(`
    query HealthRules($after: String) {
  healthRules(first: 500, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      ...HealthRule
    }
  }
}
    fragment HealthRule on HealthRule {
  group
  kind
  ignoreObservedGeneration
  bundled
  updatedAt
  updatedBy
  cases {
    when
    health
    message
    messageExpression
  }
}
fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<HealthRulesQuery, HealthRulesQueryVariables>;
export const SetHealthRulesDocument = new TypedDocumentString(`
    mutation SetHealthRules($input: SetHealthRulesInput!) {
  setHealthRules(input: $input) {
    rules {
      kind
    }
    findings {
      ...Finding
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<SetHealthRulesMutation, SetHealthRulesMutationVariables>;
export const RemoveHealthRuleDocument = new TypedDocumentString(`
    mutation RemoveHealthRule($group: String!, $kind: String!) {
  removeHealthRule(group: $group, kind: $kind)
}
    `) as unknown as TypedDocumentString<RemoveHealthRuleMutation, RemoveHealthRuleMutationVariables>;
export const TemplatesDocument = new TypedDocumentString(`
    query Templates($search: String, $stock: Boolean, $tag: String, $after: String) {
  templates(search: $search, stock: $stock, tag: $tag, first: 60, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      name
      stock
      description
      owner
      tags
      latest {
        version
      }
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<TemplatesQuery, TemplatesQueryVariables>;
export const TemplateDocument = new TypedDocumentString(`
    query Template($name: String!) {
  template(name: $name) {
    name
    stock
    description
    owner
    tags
    latest {
      version
    }
    versions(first: 500) {
      totalCount
      nodes {
        ...Version
      }
    }
  }
}
    fragment Version on TemplateVersion {
  version
  status
  statusMessage
  publishedAt
  publishedBy
  digest
  engine
}`) as unknown as TypedDocumentString<TemplateQuery, TemplateQueryVariables>;
export const TemplateFormDocument = new TypedDocumentString(`
    query TemplateForm($name: String!, $version: String!) {
  template(name: $name) {
    version(version: $version) {
      version
      engine
      schema
      examples {
        name
        values
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TemplateFormQuery, TemplateFormQueryVariables>;
export const TemplateSourceDocument = new TypedDocumentString(`
    query TemplateSource($name: String!, $version: String!) {
  template(name: $name) {
    version(version: $version) {
      source
    }
  }
}
    `) as unknown as TypedDocumentString<TemplateSourceQuery, TemplateSourceQueryVariables>;
export const RenderDocument = new TypedDocumentString(`
    query Render($input: RenderInput!) {
  render(input: $input) {
    yaml
    secretPaths
    findings {
      ...Finding
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<RenderQuery, RenderQueryVariables>;
export const CompareVersionsDocument = new TypedDocumentString(`
    query CompareVersions($input: CompareInput!) {
  compareVersions(input: $input) {
    parameters {
      breaking {
        path
        message
      }
      moves {
        from
        to
      }
    }
    findings {
      ...Finding
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<CompareVersionsQuery, CompareVersionsQueryVariables>;
export const KindsDocument = new TypedDocumentString(`
    query Kinds($search: String, $kubernetes: String, $after: String) {
  kinds(search: $search, kubernetes: $kubernetes, first: 100, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      group
      version
      apiVersion
      kind
      namespaced
      custom
      description
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<KindsQuery, KindsQueryVariables>;
export const KindDocument = new TypedDocumentString(`
    query Kind($apiVersion: String!, $kind: String!, $kubernetes: String) {
  kind(apiVersion: $apiVersion, kind: $kind, kubernetes: $kubernetes) {
    apiVersion
    kind
    namespaced
    custom
    description
    template
    schema
  }
}
    `) as unknown as TypedDocumentString<KindQuery, KindQueryVariables>;
export const ValidateDocument = new TypedDocumentString(`
    query Validate($input: ValidateInput!) {
  validate(input: $input) {
    valid
    findings {
      ...Finding
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<ValidateQuery, ValidateQueryVariables>;
export const DraftTemplateDocument = new TypedDocumentString(`
    query DraftTemplate($input: DraftInput!) {
  draftTemplate(input: $input) {
    source
    findings {
      ...Finding
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<DraftTemplateQuery, DraftTemplateQueryVariables>;
export const PublishTemplateDocument = new TypedDocumentString(`
    mutation PublishTemplate($input: PublishInput!) {
  publishTemplate(input: $input) {
    ...Published
  }
}
    fragment Published on PublishPayload {
  valid
  created
  version {
    name
    version
  }
  findings {
    ...Finding
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<PublishTemplateMutation, PublishTemplateMutationVariables>;
export const PublishChartDocument = new TypedDocumentString(`
    mutation PublishChart($input: PublishChartInput!) {
  publishChart(input: $input) {
    ...Published
  }
}
    fragment Published on PublishPayload {
  valid
  created
  version {
    name
    version
  }
  findings {
    ...Finding
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<PublishChartMutation, PublishChartMutationVariables>;
export const SetVersionStatusDocument = new TypedDocumentString(`
    mutation SetVersionStatus($input: VersionStatusInput!) {
  setTemplateVersionStatus(input: $input) {
    status
  }
}
    `) as unknown as TypedDocumentString<SetVersionStatusMutation, SetVersionStatusMutationVariables>;
export const ImportsDocument = new TypedDocumentString(`
    query Imports($name: String!, $version: String!) {
  template(name: $name) {
    version(version: $version) {
      imports {
        ...Import
      }
    }
  }
}
    fragment Import on TemplateImport {
  dependant
  dependantVersion
  alias
  template
  version
  status
  latestVersion
  behind
}`) as unknown as TypedDocumentString<ImportsQuery, ImportsQueryVariables>;
export const DependantsDocument = new TypedDocumentString(`
    query Dependants($name: String!, $after: String) {
  template(name: $name) {
    dependants(first: 50, after: $after) {
      totalCount
      pageInfo {
        ...More
      }
      nodes {
        ...Import
      }
    }
  }
}
    fragment Import on TemplateImport {
  dependant
  dependantVersion
  alias
  template
  version
  status
  latestVersion
  behind
}
fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<DependantsQuery, DependantsQueryVariables>;
export const ImportKindsDocument = new TypedDocumentString(`
    mutation ImportKinds($input: ImportKindsInput!) {
  importKinds(input: $input) {
    kinds {
      kind {
        kind
      }
    }
    findings {
      ...Finding
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<ImportKindsMutation, ImportKindsMutationVariables>;
export const ClustersDocument = new TypedDocumentString(`
    query Clusters($selector: String, $after: String) {
  clusters(selector: $selector, first: 500, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      ...Cluster
    }
  }
}
    fragment Cluster on Cluster {
  name
  server
  kubernetesVersion
  labels
  impersonate
}
fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ClustersQuery, ClustersQueryVariables>;
export const ReleasesByClusterDocument = new TypedDocumentString(`
    query ReleasesByCluster {
  releases(first: 1) {
    counts {
      byCluster {
        cluster
        count
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ReleasesByClusterQuery, ReleasesByClusterQueryVariables>;
export const OneClusterDocument = new TypedDocumentString(`
    query OneCluster($name: String!) {
  cluster(name: $name) {
    ...Cluster
    releases(first: 1) {
      totalCount
    }
  }
}
    fragment Cluster on Cluster {
  name
  server
  kubernetesVersion
  labels
  impersonate
}`) as unknown as TypedDocumentString<OneClusterQuery, OneClusterQueryVariables>;
export const ClusterStatusDocument = new TypedDocumentString(`
    query ClusterStatus($name: String!) {
  cluster(name: $name) {
    status {
      reachable
      kubernetesVersion
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ClusterStatusQuery, ClusterStatusQueryVariables>;
export const RegisterClusterDocument = new TypedDocumentString(`
    mutation RegisterCluster($input: RegisterClusterInput!) {
  registerCluster(input: $input) {
    name
  }
}
    `) as unknown as TypedDocumentString<RegisterClusterMutation, RegisterClusterMutationVariables>;
export const UpdateClusterDocument = new TypedDocumentString(`
    mutation UpdateCluster($name: String!, $input: ClusterChangesInput!) {
  updateCluster(name: $name, input: $input) {
    name
  }
}
    `) as unknown as TypedDocumentString<UpdateClusterMutation, UpdateClusterMutationVariables>;
export const RemoveClusterDocument = new TypedDocumentString(`
    mutation RemoveCluster($name: String!) {
  removeCluster(name: $name)
}
    `) as unknown as TypedDocumentString<RemoveClusterMutation, RemoveClusterMutationVariables>;
export const UpgradeCheckDocument = new TypedDocumentString(`
    query UpgradeCheck($cluster: String!, $kubernetes: String!) {
  upgradeCheck(cluster: $cluster, kubernetes: $kubernetes) {
    kubernetes
    offline
    findings {
      ...Finding
    }
    releases {
      namespace
      name
      outcome
      findings {
        ...Finding
      }
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<UpgradeCheckQuery, UpgradeCheckQueryVariables>;
export const HelmReleasesDocument = new TypedDocumentString(`
    query HelmReleases($cluster: String!, $after: String) {
  helmReleases(cluster: $cluster, first: 50, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      namespace
      name
      revision
      status
      chart
      version
      inCatalog
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<HelmReleasesQuery, HelmReleasesQueryVariables>;
export const PlanReleaseDocument = new TypedDocumentString(`
    mutation PlanRelease($input: DesiredInput!) {
  planned: planRelease(input: $input) {
    ...Planned
  }
}
    fragment Plan on Plan {
  id
  cluster
  namespace
  name
  operation
  template
  version
  baseRevision
  applicable
  makesRevision
  options {
    force
    adopt
    allowDestroy
    waitHealthy
    skipHooks
    orphan
  }
  labels {
    before
    after
  }
  owner {
    before
    after
  }
  ...PlanState
  createdAt
  createdBy
  objects {
    apiVersion
    kind
    namespace
    name
    action
    restartsPods
    offline
    hook
    object
    fields {
      ...FieldChange
    }
  }
  findings {
    ...Finding
  }
}
fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
fragment PlanState on Plan {
  stale
  syncId
  approval {
    ...Approval
  }
}
fragment Planned on PlanPayload {
  plan {
    ...Plan
  }
  findings {
    ...Finding
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`) as unknown as TypedDocumentString<PlanReleaseMutation, PlanReleaseMutationVariables>;
export const PlanRollbackDocument = new TypedDocumentString(`
    mutation PlanRollback($input: RollbackInput!) {
  planned: planRollback(input: $input) {
    ...Planned
  }
}
    fragment Plan on Plan {
  id
  cluster
  namespace
  name
  operation
  template
  version
  baseRevision
  applicable
  makesRevision
  options {
    force
    adopt
    allowDestroy
    waitHealthy
    skipHooks
    orphan
  }
  labels {
    before
    after
  }
  owner {
    before
    after
  }
  ...PlanState
  createdAt
  createdBy
  objects {
    apiVersion
    kind
    namespace
    name
    action
    restartsPods
    offline
    hook
    object
    fields {
      ...FieldChange
    }
  }
  findings {
    ...Finding
  }
}
fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
fragment PlanState on Plan {
  stale
  syncId
  approval {
    ...Approval
  }
}
fragment Planned on PlanPayload {
  plan {
    ...Plan
  }
  findings {
    ...Finding
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`) as unknown as TypedDocumentString<PlanRollbackMutation, PlanRollbackMutationVariables>;
export const PlanUninstallDocument = new TypedDocumentString(`
    mutation PlanUninstall($input: UninstallInput!) {
  planned: planUninstall(input: $input) {
    ...Planned
  }
}
    fragment Plan on Plan {
  id
  cluster
  namespace
  name
  operation
  template
  version
  baseRevision
  applicable
  makesRevision
  options {
    force
    adopt
    allowDestroy
    waitHealthy
    skipHooks
    orphan
  }
  labels {
    before
    after
  }
  owner {
    before
    after
  }
  ...PlanState
  createdAt
  createdBy
  objects {
    apiVersion
    kind
    namespace
    name
    action
    restartsPods
    offline
    hook
    object
    fields {
      ...FieldChange
    }
  }
  findings {
    ...Finding
  }
}
fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
fragment PlanState on Plan {
  stale
  syncId
  approval {
    ...Approval
  }
}
fragment Planned on PlanPayload {
  plan {
    ...Plan
  }
  findings {
    ...Finding
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`) as unknown as TypedDocumentString<PlanUninstallMutation, PlanUninstallMutationVariables>;
export const PlanTestDocument = new TypedDocumentString(`
    mutation PlanTest($input: TestInput!) {
  planned: planTest(input: $input) {
    ...Planned
  }
}
    fragment Plan on Plan {
  id
  cluster
  namespace
  name
  operation
  template
  version
  baseRevision
  applicable
  makesRevision
  options {
    force
    adopt
    allowDestroy
    waitHealthy
    skipHooks
    orphan
  }
  labels {
    before
    after
  }
  owner {
    before
    after
  }
  ...PlanState
  createdAt
  createdBy
  objects {
    apiVersion
    kind
    namespace
    name
    action
    restartsPods
    offline
    hook
    object
    fields {
      ...FieldChange
    }
  }
  findings {
    ...Finding
  }
}
fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
fragment PlanState on Plan {
  stale
  syncId
  approval {
    ...Approval
  }
}
fragment Planned on PlanPayload {
  plan {
    ...Plan
  }
  findings {
    ...Finding
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`) as unknown as TypedDocumentString<PlanTestMutation, PlanTestMutationVariables>;
export const PlanNowDocument = new TypedDocumentString(`
    query PlanNow($id: ID!) {
  plan(id: $id) {
    ...PlanState
  }
}
    fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
fragment PlanState on Plan {
  stale
  syncId
  approval {
    ...Approval
  }
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`) as unknown as TypedDocumentString<PlanNowQuery, PlanNowQueryVariables>;
export const StoredPlanDocument = new TypedDocumentString(`
    query StoredPlan($id: ID!) {
  plan(id: $id) {
    ...Plan
  }
}
    fragment Plan on Plan {
  id
  cluster
  namespace
  name
  operation
  template
  version
  baseRevision
  applicable
  makesRevision
  options {
    force
    adopt
    allowDestroy
    waitHealthy
    skipHooks
    orphan
  }
  labels {
    before
    after
  }
  owner {
    before
    after
  }
  ...PlanState
  createdAt
  createdBy
  objects {
    apiVersion
    kind
    namespace
    name
    action
    restartsPods
    offline
    hook
    object
    fields {
      ...FieldChange
    }
  }
  findings {
    ...Finding
  }
}
fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
fragment PlanState on Plan {
  stale
  syncId
  approval {
    ...Approval
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`) as unknown as TypedDocumentString<StoredPlanQuery, StoredPlanQueryVariables>;
export const SyncPlanDocument = new TypedDocumentString(`
    mutation SyncPlan($id: ID!, $key: String) {
  syncPlan(id: $id, idempotencyKey: $key) {
    sync {
      id
    }
    findings {
      ...Finding
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<SyncPlanMutation, SyncPlanMutationVariables>;
export const OneSyncDocument = new TypedDocumentString(`
    query OneSync($id: ID!) {
  sync(id: $id) {
    ...Sync
  }
}
    fragment SyncSummary on Sync {
  id
  cluster
  namespace
  name
  operation
  state
  revision
  createdBy
  createdAt
}
fragment Sync on Sync {
  ...SyncSummary
  cancelRequested
  waitingFor
  notes
  objects {
    apiVersion
    kind
    namespace
    name
    action
    restartsPods
    offline
    hook
    outcome
    fields {
      ...FieldChange
    }
  }
  findings {
    ...Finding
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}`) as unknown as TypedDocumentString<OneSyncQuery, OneSyncQueryVariables>;
export const SyncProgressDocument = new TypedDocumentString(`
    subscription SyncProgress($id: ID!) {
  sync(id: $id) {
    ...Sync
  }
}
    fragment SyncSummary on Sync {
  id
  cluster
  namespace
  name
  operation
  state
  revision
  createdBy
  createdAt
}
fragment Sync on Sync {
  ...SyncSummary
  cancelRequested
  waitingFor
  notes
  objects {
    apiVersion
    kind
    namespace
    name
    action
    restartsPods
    offline
    hook
    outcome
    fields {
      ...FieldChange
    }
  }
  findings {
    ...Finding
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}`) as unknown as TypedDocumentString<SyncProgressSubscription, SyncProgressSubscriptionVariables>;
export const CancelSyncDocument = new TypedDocumentString(`
    mutation CancelSync($id: ID!) {
  cancelSync(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<CancelSyncMutation, CancelSyncMutationVariables>;
export const SyncsDocument = new TypedDocumentString(`
    query Syncs($after: String) {
  syncs(first: 25, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      ...SyncSummary
    }
  }
}
    fragment SyncSummary on Sync {
  id
  cluster
  namespace
  name
  operation
  state
  revision
  createdBy
  createdAt
}
fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<SyncsQuery, SyncsQueryVariables>;
export const ApprovePlanDocument = new TypedDocumentString(`
    mutation ApprovePlan($id: ID!, $text: String) {
  approvePlan(id: $id, comment: $text) {
    id
  }
}
    `) as unknown as TypedDocumentString<ApprovePlanMutation, ApprovePlanMutationVariables>;
export const RejectPlanDocument = new TypedDocumentString(`
    mutation RejectPlan($id: ID!, $text: String) {
  rejectPlan(id: $id, comment: $text) {
    id
  }
}
    `) as unknown as TypedDocumentString<RejectPlanMutation, RejectPlanMutationVariables>;
export const OverridePlanDocument = new TypedDocumentString(`
    mutation OverridePlan($id: ID!, $text: String!) {
  overridePlan(id: $id, reason: $text) {
    id
  }
}
    `) as unknown as TypedDocumentString<OverridePlanMutation, OverridePlanMutationVariables>;
export const WaitingDocument = new TypedDocumentString(`
    query Waiting {
  plans(waitingFor: ME, first: 1) {
    totalCount
  }
  rollouts(waitingForMe: true, first: 1) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<WaitingQuery, WaitingQueryVariables>;
export const WaitingPlansDocument = new TypedDocumentString(`
    query WaitingPlans($for: PlanWait!, $after: String) {
  plans(waitingFor: $for, first: 25, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      id
      cluster
      namespace
      name
      operation
      createdBy
      createdAt
      approval {
        ...Approval
      }
    }
  }
}
    fragment Approval on Approval {
  state
  required
  protections
  reviews {
    ...Review
  }
}
fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`) as unknown as TypedDocumentString<WaitingPlansQuery, WaitingPlansQueryVariables>;
export const WaitingRolloutsDocument = new TypedDocumentString(`
    query WaitingRollouts($forMe: Boolean, $after: String) {
  rollouts(waitingFor: APPROVAL, waitingForMe: $forMe, first: 10, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      ...RolloutSummary
      stage
      stages {
        name
      }
      approval {
        required
        reviews {
          ...Review
        }
      }
    }
  }
}
    fragment RolloutSummary on Rollout {
  id
  template
  version
  state
  reverts
  createdBy
  createdAt
}
fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`) as unknown as TypedDocumentString<WaitingRolloutsQuery, WaitingRolloutsQueryVariables>;
export const WaitingForMeDocument = new TypedDocumentString(`
    query WaitingForMe {
  plans(waitingFor: ME, first: 500) {
    nodes {
      id
    }
  }
  rollouts(waitingForMe: true, first: 500) {
    nodes {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<WaitingForMeQuery, WaitingForMeQueryVariables>;
export const FleetCountsDocument = new TypedDocumentString(`
    query FleetCounts($name: String, $labelSelector: String, $image: String, $cluster: String, $template: String, $version: String) {
  clusters(first: 1) {
    totalCount
  }
  releases(
    name: $name
    labelSelector: $labelSelector
    image: $image
    cluster: $cluster
    template: $template
    version: $version
    first: 1
  ) {
    counts {
      total
      drifted
      byHealth {
        health
        count
      }
    }
  }
  behind: releases(
    name: $name
    labelSelector: $labelSelector
    image: $image
    cluster: $cluster
    template: $template
    version: $version
    outdated: true
    first: 1
  ) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<FleetCountsQuery, FleetCountsQueryVariables>;
export const ReleasesDocument = new TypedDocumentString(`
    query Releases($name: String, $labelSelector: String, $image: String, $cluster: String, $template: String, $version: String, $health: Health, $drifted: Boolean, $outdated: Boolean, $after: String) {
  releases(
    name: $name
    labelSelector: $labelSelector
    image: $image
    cluster: $cluster
    template: $template
    version: $version
    health: $health
    drifted: $drifted
    outdated: $outdated
    first: 50
    after: $after
  ) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      id
      cluster
      namespace
      name
      template
      version
      latestVersion
      health
      drifted
      labels
      updatedAt
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ReleasesQuery, ReleasesQueryVariables>;
export const FleetVersionsDocument = new TypedDocumentString(`
    query FleetVersions($name: String, $labelSelector: String, $image: String, $cluster: String, $template: String, $version: String, $health: Health, $drifted: Boolean, $outdated: Boolean) {
  releases(
    name: $name
    labelSelector: $labelSelector
    image: $image
    cluster: $cluster
    template: $template
    version: $version
    health: $health
    drifted: $drifted
    outdated: $outdated
    first: 1
  ) {
    versions {
      template
      version
      cluster
      count
      unwell
      latestVersion
      outdated
    }
  }
}
    `) as unknown as TypedDocumentString<FleetVersionsQuery, FleetVersionsQueryVariables>;
export const ReleaseDocument = new TypedDocumentString(`
    query Release($cluster: String!, $namespace: String!, $name: String!) {
  release(cluster: $cluster, namespace: $namespace, name: $name) {
    id
    template
    version
    revision
    updatedAt
    labels
    owner
    commit
    images
    latestVersion
    lastSync {
      id
      operation
      state
    }
  }
}
    `) as unknown as TypedDocumentString<ReleaseQuery, ReleaseQueryVariables>;
export const ReleaseStatusDocument = new TypedDocumentString(`
    query ReleaseStatus($cluster: String!, $namespace: String!, $name: String!) {
  release(cluster: $cluster, namespace: $namespace, name: $name) {
    health
    objects {
      apiVersion
      kind
      namespace
      name
      health
      message
      reason
    }
    drift {
      ...Change
    }
  }
}
    fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
fragment Change on Change {
  apiVersion
  kind
  namespace
  name
  action
  restartsPods
  fields {
    ...FieldChange
  }
}`) as unknown as TypedDocumentString<ReleaseStatusQuery, ReleaseStatusQueryVariables>;
export const RevisionsDocument = new TypedDocumentString(`
    query Revisions($cluster: String!, $namespace: String!, $name: String!, $after: String) {
  release(cluster: $cluster, namespace: $namespace, name: $name) {
    revisions(first: 20, after: $after) {
      totalCount
      pageInfo {
        ...More
      }
      nodes {
        number
        operation
        state
        restores
        template
        version
        syncId
        createdBy
        createdAt
      }
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<RevisionsQuery, RevisionsQueryVariables>;
export const RevisionValuesDocument = new TypedDocumentString(`
    query RevisionValues($cluster: String!, $namespace: String!, $name: String!, $number: Int!) {
  release(cluster: $cluster, namespace: $namespace, name: $name) {
    id
    revisionByNumber(number: $number) {
      template
      version
      syncId
      values
      secretPaths
    }
  }
}
    `) as unknown as TypedDocumentString<RevisionValuesQuery, RevisionValuesQueryVariables>;
export const RevisionDiffDocument = new TypedDocumentString(`
    query RevisionDiff($cluster: String!, $namespace: String!, $name: String!, $to: Int!) {
  release(cluster: $cluster, namespace: $namespace, name: $name) {
    diff(to: $to) {
      unified
    }
  }
}
    `) as unknown as TypedDocumentString<RevisionDiffQuery, RevisionDiffQueryVariables>;
export const ReleaseTreeDocument = new TypedDocumentString(`
    query ReleaseTree($cluster: String!, $namespace: String!, $name: String!) {
  release(cluster: $cluster, namespace: $namespace, name: $name) {
    tree {
      apiVersion
      kind
      namespace
      name
      uid
      owner
      health
      message
      events {
        type
        reason
        message
        count
        lastSeenAt
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ReleaseTreeQuery, ReleaseTreeQueryVariables>;
export const RevisionObjectsDocument = new TypedDocumentString(`
    query RevisionObjects($cluster: String!, $namespace: String!, $name: String!, $number: Int!) {
  release(cluster: $cluster, namespace: $namespace, name: $name) {
    revisionByNumber(number: $number) {
      objects
      notes
    }
  }
}
    `) as unknown as TypedDocumentString<RevisionObjectsQuery, RevisionObjectsQueryVariables>;
export const HookRunsDocument = new TypedDocumentString(`
    query HookRuns($cluster: String!, $namespace: String!, $name: String!) {
  release(cluster: $cluster, namespace: $namespace, name: $name) {
    syncs(first: 5) {
      nodes {
        id
        createdAt
        objects {
          kind
          name
          hook
          outcome
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<HookRunsQuery, HookRunsQueryVariables>;
export const ImpactDocument = new TypedDocumentString(`
    query Impact($template: String!, $version: String, $selector: String, $labelSelector: String) {
  impact(
    template: $template
    version: $version
    selector: $selector
    labelSelector: $labelSelector
  ) {
    ...Impact
  }
}
    fragment Impact on Impact {
  version
  releases {
    cluster
    namespace
    name
    version
    outcome
    group
    offline
    findings {
      ...Finding
    }
  }
  groups {
    size
    example {
      cluster
      namespace
      name
    }
    objects {
      ...Change
    }
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment FieldChange on FieldChange {
  path
  before
  after
  manager
  unified
}
fragment Change on Change {
  apiVersion
  kind
  namespace
  name
  action
  restartsPods
  fields {
    ...FieldChange
  }
}`) as unknown as TypedDocumentString<ImpactQuery, ImpactQueryVariables>;
export const RolloutPreviewDocument = new TypedDocumentString(`
    query RolloutPreview($input: RolloutInput!) {
  rolloutPreview(input: $input) {
    digest
    stages {
      ...Stage
    }
    releases {
      cluster
      namespace
      name
      stage
      batch
      approvals
    }
    findings {
      ...Finding
    }
  }
}
    fragment Stage on Stage {
  name
  selector
  labelSelector
  soakSeconds
  manual
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<RolloutPreviewQuery, RolloutPreviewQueryVariables>;
export const StartRolloutDocument = new TypedDocumentString(`
    mutation StartRollout($input: RolloutInput!, $key: String) {
  startRollout(input: $input, idempotencyKey: $key) {
    rollout {
      id
    }
    findings {
      ...Finding
    }
  }
}
    fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}`) as unknown as TypedDocumentString<StartRolloutMutation, StartRolloutMutationVariables>;
export const OneRolloutDocument = new TypedDocumentString(`
    query OneRollout($id: ID!) {
  rollout(id: $id) {
    ...Rollout
  }
}
    fragment Stage on Stage {
  name
  selector
  labelSelector
  soakSeconds
  manual
}
fragment RolloutSummary on Rollout {
  id
  template
  version
  state
  reverts
  createdBy
  createdAt
}
fragment Rollout on Rollout {
  ...RolloutSummary
  message
  revertedBy
  cancelRequested
  stages {
    ...Stage
  }
  stage
  paused
  waitingFor
  soakUntil
  approval {
    required
    protections
    digest
    reviews {
      ...Review
    }
  }
  findings {
    ...Finding
  }
  releases {
    cluster
    namespace
    name
    stage
    batch
    state
    planId
    syncId
    message
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`) as unknown as TypedDocumentString<OneRolloutQuery, OneRolloutQueryVariables>;
export const RolloutProgressDocument = new TypedDocumentString(`
    subscription RolloutProgress($id: ID!) {
  rollout(id: $id) {
    ...Rollout
  }
}
    fragment Stage on Stage {
  name
  selector
  labelSelector
  soakSeconds
  manual
}
fragment RolloutSummary on Rollout {
  id
  template
  version
  state
  reverts
  createdBy
  createdAt
}
fragment Rollout on Rollout {
  ...RolloutSummary
  message
  revertedBy
  cancelRequested
  stages {
    ...Stage
  }
  stage
  paused
  waitingFor
  soakUntil
  approval {
    required
    protections
    digest
    reviews {
      ...Review
    }
  }
  findings {
    ...Finding
  }
  releases {
    cluster
    namespace
    name
    stage
    batch
    state
    planId
    syncId
    message
  }
}
fragment Finding on Finding {
  severity
  code
  message
  object
  path
  file
  line
  column
  inputs
}
fragment Review on Review {
  decision
  comment
  counts
  createdBy
  createdAt
}`) as unknown as TypedDocumentString<RolloutProgressSubscription, RolloutProgressSubscriptionVariables>;
export const CancelRolloutDocument = new TypedDocumentString(`
    mutation CancelRollout($id: ID!) {
  cancelRollout(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<CancelRolloutMutation, CancelRolloutMutationVariables>;
export const RollBackRolloutDocument = new TypedDocumentString(`
    mutation RollBackRollout($id: ID!, $force: Boolean) {
  rollbackRollout(id: $id, force: $force) {
    id
  }
}
    `) as unknown as TypedDocumentString<RollBackRolloutMutation, RollBackRolloutMutationVariables>;
export const RolloutsDocument = new TypedDocumentString(`
    query Rollouts($after: String) {
  rollouts(first: 10, after: $after) {
    totalCount
    pageInfo {
      ...More
    }
    nodes {
      ...RolloutSummary
    }
  }
}
    fragment RolloutSummary on Rollout {
  id
  template
  version
  state
  reverts
  createdBy
  createdAt
}
fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<RolloutsQuery, RolloutsQueryVariables>;
export const PauseRolloutDocument = new TypedDocumentString(`
    mutation PauseRollout($id: ID!) {
  pauseRollout(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<PauseRolloutMutation, PauseRolloutMutationVariables>;
export const ResumeRolloutDocument = new TypedDocumentString(`
    mutation ResumeRollout($id: ID!, $stage: Int!) {
  resumeRollout(id: $id, stage: $stage) {
    id
  }
}
    `) as unknown as TypedDocumentString<ResumeRolloutMutation, ResumeRolloutMutationVariables>;
export const ApproveRolloutDocument = new TypedDocumentString(`
    mutation ApproveRollout($id: ID!, $text: String, $digest: String) {
  approveRollout(id: $id, comment: $text, digest: $digest) {
    id
  }
}
    `) as unknown as TypedDocumentString<ApproveRolloutMutation, ApproveRolloutMutationVariables>;
export const RejectRolloutDocument = new TypedDocumentString(`
    mutation RejectRollout($id: ID!, $text: String, $digest: String) {
  rejectRollout(id: $id, comment: $text, digest: $digest) {
    id
  }
}
    `) as unknown as TypedDocumentString<RejectRolloutMutation, RejectRolloutMutationVariables>;
export const OverrideRolloutDocument = new TypedDocumentString(`
    mutation OverrideRollout($id: ID!, $text: String!, $digest: String) {
  overrideRollout(id: $id, reason: $text, digest: $digest) {
    id
  }
}
    `) as unknown as TypedDocumentString<OverrideRolloutMutation, OverrideRolloutMutationVariables>;
export const RolloutStateDocument = new TypedDocumentString(`
    query RolloutState($id: ID!) {
  rollout(id: $id) {
    state
  }
}
    `) as unknown as TypedDocumentString<RolloutStateQuery, RolloutStateQueryVariables>;
export const MeDocument = new TypedDocumentString(`
    query Me {
  me {
    id
    name
    grants {
      ...Grant
    }
  }
}
    fragment Grant on Grant {
  role
  clusters
  namespaces
  templates
  onlyTemplates
  allowManifests
  allowOverlays
}`) as unknown as TypedDocumentString<MeQuery, MeQueryVariables>;