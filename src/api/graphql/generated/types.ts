import type { Json } from '../../../core/json/index.js';
import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { ClusterModel, FieldChangeModel, ObjectStatusModel, ReleaseModel, ReleaseConnectionModel, RevisionModel, RolloutModel, RolloutStepModel, SyncModel, TemplateModel, TemplateVersionModel, VerdictModel, WebhookModel } from '../models.js';
import type { Context } from '../context.js';
export type Maybe<T> = T | undefined;
export type InputMaybe<T> = T | undefined;
export type FieldWrapper<T> = T | (() => T | Promise<T>);
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** RFC 3339. */
  DateTime: { input: string; output: Date; }
  /** Any value. Integers are exact to 64 bits. */
  JSON: { input: Json; output: Json; }
};

export type Action =
  | 'create'
  | 'delete'
  | 'recreate'
  | 'unchanged'
  | 'update';

export type Approval = {
  readonly protections: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly required: FieldWrapper<Scalars['Int']['output']>;
  readonly reviews: ReadonlyArray<FieldWrapper<Review>>;
  readonly state: FieldWrapper<ApprovalState>;
};

export type ApprovalState =
  | 'approved'
  | 'overridden'
  | 'rejected'
  | 'stale'
  /** A sync has tried the plan, and an approval holds once. */
  | 'used'
  | 'waiting';

export type AuditEvent = {
  /** Such as `sync.start`. */
  readonly action: FieldWrapper<Scalars['String']['output']>;
  readonly at: FieldWrapper<Scalars['DateTime']['output']>;
  readonly callerId: FieldWrapper<Scalars['ID']['output']>;
  readonly callerName: FieldWrapper<Scalars['String']['output']>;
  readonly cluster?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly details: FieldWrapper<Scalars['JSON']['output']>;
  readonly id: FieldWrapper<Scalars['ID']['output']>;
  readonly namespace?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly result: FieldWrapper<AuditResult>;
  readonly subject: FieldWrapper<Scalars['String']['output']>;
};

export type AuditEventConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<AuditEventEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<AuditEvent>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type AuditEventEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<AuditEvent>;
};

export type AuditResult =
  | 'cancelled'
  /** The caller's grants did not cover it. */
  | 'denied'
  | 'failed'
  /** It was invalid, or in conflict. */
  | 'refused'
  | 'succeeded';

export type BackstageFile = {
  readonly entities: ReadonlyArray<FieldWrapper<Scalars['JSON']['output']>>;
  readonly yaml: FieldWrapper<Scalars['String']['output']>;
};

export type BackstageFormInput = {
  /** The scaffolder's `parameters`. */
  readonly answers?: InputMaybe<Scalars['JSON']['input']>;
  readonly cluster: Scalars['String']['input'];
  readonly name: Scalars['String']['input'];
  readonly namespace: Scalars['String']['input'];
  /** By the names of their fields. */
  readonly secrets?: InputMaybe<Scalars['JSON']['input']>;
  readonly template: Scalars['String']['input'];
  /** The one whose form was filled in. */
  readonly version: Scalars['String']['input'];
};

export type BackstageResult = {
  /** Of the release's Component. */
  readonly entityRef: FieldWrapper<Scalars['String']['output']>;
  readonly sync: FieldWrapper<Sync>;
};

export type BreakingChange = {
  readonly message: FieldWrapper<Scalars['String']['output']>;
  readonly path: FieldWrapper<Scalars['String']['output']>;
};

export type Caller = {
  readonly grants: ReadonlyArray<FieldWrapper<Grant>>;
  readonly id: FieldWrapper<Scalars['ID']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
};

export type Change = {
  readonly action: FieldWrapper<Action>;
  readonly apiVersion: FieldWrapper<Scalars['String']['output']>;
  readonly fields: ReadonlyArray<FieldWrapper<FieldChange>>;
  readonly kind: FieldWrapper<Scalars['String']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly restartsPods: FieldWrapper<Scalars['Boolean']['output']>;
};

export type Cluster = {
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly impersonate?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** As of its last registration. */
  readonly kubernetesVersion: FieldWrapper<Scalars['String']['output']>;
  readonly labels: FieldWrapper<Scalars['JSON']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  /** As in `Query.releases`. */
  readonly releases: FieldWrapper<ReleaseConnection>;
  readonly server: FieldWrapper<Scalars['String']['output']>;
  /** Asks the cluster now. */
  readonly status: FieldWrapper<ClusterStatus>;
  /** Newest first. */
  readonly syncs: FieldWrapper<SyncConnection>;
  /** Of its kube-system Namespace. */
  readonly uid: FieldWrapper<Scalars['String']['output']>;
  readonly updatedAt: FieldWrapper<Scalars['DateTime']['output']>;
};


export type ClusterReleasesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  drifted?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  health?: InputMaybe<Health>;
  healthIn?: InputMaybe<ReadonlyArray<Health>>;
  image?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<Scalars['String']['input']>;
  labelSelector?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  outdated?: InputMaybe<Scalars['Boolean']['input']>;
  owner?: InputMaybe<Scalars['String']['input']>;
  template?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['String']['input']>;
};


export type ClusterSyncsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  state?: InputMaybe<SyncState>;
};

/** What is left out stays. */
export type ClusterChangesInput = {
  /** An empty one ends the impersonation. */
  readonly impersonate?: InputMaybe<Scalars['String']['input']>;
  /** These replace those that it has. */
  readonly labels?: InputMaybe<Scalars['JSON']['input']>;
};

export type ClusterConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<ClusterEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Cluster>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type ClusterCount = {
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  readonly count: FieldWrapper<Scalars['Int']['output']>;
};

export type ClusterEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Cluster>;
};

export type ClusterStatus = {
  readonly kubernetesVersion?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly message?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly reachable: FieldWrapper<Scalars['Boolean']['output']>;
};

export type CompareInput = {
  /** Without values it takes those of `before`, migrated. */
  readonly after?: InputMaybe<CompareSideInput>;
  readonly before?: InputMaybe<CompareSideInput>;
  /** A registered cluster, whose own schemas judge. */
  readonly cluster?: InputMaybe<Scalars['String']['input']>;
  /** A version such as 1.34. By default, the newest bundled one that serves each kind. */
  readonly kubernetes?: InputMaybe<Scalars['String']['input']>;
  readonly name?: InputMaybe<Scalars['String']['input']>;
  readonly namespace?: InputMaybe<Scalars['String']['input']>;
  readonly template: Scalars['String']['input'];
};

export type CompareSideInput = {
  readonly overlays?: InputMaybe<ReadonlyArray<Scalars['JSON']['input']>>;
  readonly values?: InputMaybe<Scalars['JSON']['input']>;
  readonly version?: InputMaybe<Scalars['String']['input']>;
};

/** All but `findings` are null if a side does not render. */
export type ComparisonResult = {
  readonly after?: Maybe<FieldWrapper<ExactVersion>>;
  readonly before?: Maybe<FieldWrapper<ExactVersion>>;
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** Only if values were given. */
  readonly output?: Maybe<FieldWrapper<Diff>>;
  readonly parameters?: Maybe<FieldWrapper<ParameterDiff>>;
  /** A unified diff. */
  readonly source?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type CreateTokenPayload = {
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** The bearer token. Nothing shows it again. */
  readonly secret: FieldWrapper<Scalars['String']['output']>;
  readonly token: FieldWrapper<Token>;
};

export type Decision =
  | 'approved'
  | 'overridden'
  | 'rejected';

/** It takes either `template` or `manifests`. */
export type DesiredInput = {
  /** Takes objects from other releases, and those of no release. */
  readonly adopt?: InputMaybe<Scalars['Boolean']['input']>;
  /** Allows deleting Namespaces, CRDs and volume claims, recreating an object, and leaving out a stored secret. */
  readonly allowDestroy?: InputMaybe<Scalars['Boolean']['input']>;
  readonly cluster: Scalars['String']['input'];
  /** That those files are at. */
  readonly commit?: InputMaybe<Scalars['String']['input']>;
  /** Takes fields from other managers. */
  readonly force?: InputMaybe<Scalars['Boolean']['input']>;
  /** Takes over Helm's release of this name and namespace, with its chart, version and values. */
  readonly fromHelm?: InputMaybe<Scalars['Boolean']['input']>;
  readonly keepOverlays?: InputMaybe<Scalars['Boolean']['input']>;
  /** Where `manifests` hold the mask of a secret, the stored value stays. */
  readonly keepSecrets?: InputMaybe<Scalars['Boolean']['input']>;
  /** Paths whose stored values stay; `*` keeps all, and lays `values` over them. */
  readonly keepValues?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  /** By a path in `values`, the path of the stored secret that goes there. */
  readonly keepValuesFrom?: InputMaybe<Scalars['JSON']['input']>;
  /** The release's own, which replace those that it has. Left out, they stay. */
  readonly labels?: InputMaybe<Scalars['JSON']['input']>;
  readonly manifests?: InputMaybe<Scalars['String']['input']>;
  readonly name: Scalars['String']['input'];
  readonly namespace: Scalars['String']['input'];
  readonly overlays?: InputMaybe<ReadonlyArray<Scalars['JSON']['input']>>;
  /** Whose files declare the release. Another owner's needs `adopt`, and an empty one ends the ownership. */
  readonly owner?: InputMaybe<Scalars['String']['input']>;
  /** Makes a chart's generated values anew. */
  readonly regenerate?: InputMaybe<Scalars['Boolean']['input']>;
  /** Runs no hook. */
  readonly skipHooks?: InputMaybe<Scalars['Boolean']['input']>;
  readonly template?: InputMaybe<Scalars['String']['input']>;
  /** Bounds each wait. By default 300. */
  readonly timeoutSeconds?: InputMaybe<Scalars['Int']['input']>;
  readonly values?: InputMaybe<Scalars['JSON']['input']>;
  /** By default the release's own, or for a new release the latest. */
  readonly version?: InputMaybe<Scalars['String']['input']>;
  readonly waitHealthy?: InputMaybe<Scalars['Boolean']['input']>;
};

export type Diff = {
  readonly changed: FieldWrapper<Scalars['Boolean']['output']>;
  readonly objects: ReadonlyArray<FieldWrapper<Change>>;
  readonly unified: FieldWrapper<Scalars['String']['output']>;
};

export type DiffInput = {
  readonly after: Scalars['String']['input'];
  readonly before: Scalars['String']['input'];
  /** A registered cluster, whose own schemas judge. */
  readonly cluster?: InputMaybe<Scalars['String']['input']>;
  /** A version such as 1.34. By default, the newest bundled one that serves each kind. */
  readonly kubernetes?: InputMaybe<Scalars['String']['input']>;
};

/** All but `findings` are null if a file can't be read. */
export type DiffResult = {
  readonly changed?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  readonly objects?: Maybe<ReadonlyArray<FieldWrapper<Change>>>;
  readonly unified?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

/** With this name, namespace and values, the source renders the same objects. All but `findings` are null after an error. */
export type Draft = {
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  readonly name?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly namespace?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly source?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly values?: Maybe<FieldWrapper<Scalars['JSON']['output']>>;
};

export type DraftInput = {
  readonly cluster?: InputMaybe<Scalars['String']['input']>;
  readonly kubernetes?: InputMaybe<Scalars['String']['input']>;
  readonly manifests: Scalars['String']['input'];
  /** The name to give it. */
  readonly template: Scalars['String']['input'];
  /** By default 1.0.0. */
  readonly version?: InputMaybe<Scalars['String']['input']>;
};

export type Encryption = {
  /** Of the key that this replica encrypts with. */
  readonly keyId: FieldWrapper<Scalars['String']['output']>;
  /** Of all the keys that stored values may need. */
  readonly keysInUse: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
};

export type Engine =
  | 'helm'
  | 'manifestry'
  | 'stock';

export type ExactVersion = {
  readonly digest: FieldWrapper<Scalars['String']['output']>;
  readonly version: FieldWrapper<Scalars['String']['output']>;
};

export type Example = {
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly values: FieldWrapper<Scalars['JSON']['output']>;
};

export type FieldChange = {
  readonly after?: Maybe<FieldWrapper<Scalars['JSON']['output']>>;
  readonly before?: Maybe<FieldWrapper<Scalars['JSON']['output']>>;
  /** Who set the live value. */
  readonly manager?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly path: FieldWrapper<Scalars['String']['output']>;
  /** The hunks of a unified diff, for reading. Null if both values are short and hold no text of several lines. */
  readonly unified?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type Finding = {
  readonly code: FieldWrapper<Scalars['String']['output']>;
  readonly column?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
  /** Set if the line is not in the file at hand. An import is NAME@VERSION. */
  readonly file?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** In a render: what stands in the faulty field, such as `values.image.tag` or `release.name`. */
  readonly inputs?: Maybe<ReadonlyArray<FieldWrapper<Scalars['String']['output']>>>;
  readonly line?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
  readonly message: FieldWrapper<Scalars['String']['output']>;
  /** The index of the object in its file or render. */
  readonly object?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
  readonly path?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** The name of the policy that it comes from. */
  readonly policy?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly severity: FieldWrapper<Severity>;
};

/** As DesiredInput, with a selector in place of the cluster. */
export type FleetDesiredInput = {
  readonly adopt?: InputMaybe<Scalars['Boolean']['input']>;
  readonly allowDestroy?: InputMaybe<Scalars['Boolean']['input']>;
  /** By cluster. Each is laid over `values`: maps merge, null removes a key, and anything else replaces. */
  readonly clusterValues?: InputMaybe<Scalars['JSON']['input']>;
  /** That those files are at. */
  readonly commit?: InputMaybe<Scalars['String']['input']>;
  readonly force?: InputMaybe<Scalars['Boolean']['input']>;
  /** Takes over Helm's release of this name and namespace, with its chart, version and values. */
  readonly fromHelm?: InputMaybe<Scalars['Boolean']['input']>;
  readonly keepOverlays?: InputMaybe<Scalars['Boolean']['input']>;
  /** Where `manifests` hold the mask of a secret, the stored value stays. */
  readonly keepSecrets?: InputMaybe<Scalars['Boolean']['input']>;
  readonly keepValues?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  /** By a path in `values`, the path of the stored secret that goes there. */
  readonly keepValuesFrom?: InputMaybe<Scalars['JSON']['input']>;
  /** The release's own, which replace those that it has. Left out, they stay. */
  readonly labels?: InputMaybe<Scalars['JSON']['input']>;
  readonly manifests?: InputMaybe<Scalars['String']['input']>;
  readonly name: Scalars['String']['input'];
  readonly namespace: Scalars['String']['input'];
  readonly overlays?: InputMaybe<ReadonlyArray<Scalars['JSON']['input']>>;
  /** Whose files declare the release. Another owner's needs `adopt`, and an empty one ends the ownership. */
  readonly owner?: InputMaybe<Scalars['String']['input']>;
  /** Makes a chart's generated values anew. */
  readonly regenerate?: InputMaybe<Scalars['Boolean']['input']>;
  /** A label selector over clusters, or `*` for all. */
  readonly selector: Scalars['String']['input'];
  /** Runs no hook. */
  readonly skipHooks?: InputMaybe<Scalars['Boolean']['input']>;
  readonly template?: InputMaybe<Scalars['String']['input']>;
  readonly timeoutSeconds?: InputMaybe<Scalars['Int']['input']>;
  readonly values?: InputMaybe<Scalars['JSON']['input']>;
  readonly version?: InputMaybe<Scalars['String']['input']>;
  readonly waitHealthy?: InputMaybe<Scalars['Boolean']['input']>;
};

export type FleetSyncPayload = {
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** Empty if the request is invalid offline for any cluster. */
  readonly syncs: ReadonlyArray<FieldWrapper<Sync>>;
};

export type Grant = {
  /** By default true, unless `onlyTemplates` is set. */
  readonly allowManifests?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  /** By default true, unless `onlyTemplates` is set. */
  readonly allowOverlays?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  readonly clusters: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly namespaces: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  /** Those that a deployer or a planner may deploy. By default, any. */
  readonly onlyTemplates?: Maybe<ReadonlyArray<FieldWrapper<Scalars['String']['output']>>>;
  readonly role: FieldWrapper<Role>;
  readonly templates: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
};

/** In a pattern, `*` stands for any text. */
export type GrantInput = {
  /** By default true, unless `onlyTemplates` is set. */
  readonly allowManifests?: InputMaybe<Scalars['Boolean']['input']>;
  /** By default true, unless `onlyTemplates` is set. */
  readonly allowOverlays?: InputMaybe<Scalars['Boolean']['input']>;
  readonly clusters?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly namespaces?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  /** Those that a deployer or a planner may deploy. By default, any. */
  readonly onlyTemplates?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly role: Role;
  /** Those that an author may publish. By default, all. */
  readonly templates?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};

export type Health =
  | 'failed'
  | 'healthy'
  | 'missing'
  | 'progressing'
  | 'unknown';

export type HealthCase = {
  readonly health: FieldWrapper<Health>;
  readonly message?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** In CEL. */
  readonly messageExpression?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** In CEL. Without it, the case always holds. */
  readonly when?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type HealthCount = {
  readonly count: FieldWrapper<Scalars['Int']['output']>;
  readonly health: FieldWrapper<Health>;
};

/** How the objects of one kind are judged, in every cluster. */
export type HealthRule = {
  /** False for a rule that an admin has set. */
  readonly bundled: FieldWrapper<Scalars['Boolean']['output']>;
  /** The first that holds decides. */
  readonly cases: ReadonlyArray<FieldWrapper<HealthCase>>;
  /** Empty for the group of v1. */
  readonly group: FieldWrapper<Scalars['String']['output']>;
  readonly ignoreObservedGeneration?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  readonly kind: FieldWrapper<Scalars['String']['output']>;
  readonly updatedAt?: Maybe<FieldWrapper<Scalars['DateTime']['output']>>;
  readonly updatedBy?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type HealthRuleConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<HealthRuleEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<HealthRule>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type HealthRuleEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<HealthRule>;
};

export type HelmRelease = {
  readonly appVersion?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** Null, like its versions, if Helm's record can't be read. */
  readonly chart?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** The catalog has this version of the chart, under the chart's own name. */
  readonly inCatalog: FieldWrapper<Scalars['Boolean']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
  readonly revision: FieldWrapper<Scalars['Int']['output']>;
  /** Helm's own word. Only one that is `deployed` can be taken over. */
  readonly status: FieldWrapper<Scalars['String']['output']>;
  readonly version?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type HelmReleaseConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<HelmReleaseEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<HelmRelease>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type HelmReleaseEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<HelmRelease>;
};

export type HookEvent =
  | 'post-delete'
  | 'post-install'
  | 'post-rollback'
  | 'post-upgrade'
  | 'pre-delete'
  | 'pre-install'
  | 'pre-rollback'
  | 'pre-upgrade'
  | 'test';

export type Impact = {
  /** The largest first. */
  readonly groups: ReadonlyArray<FieldWrapper<ImpactGroup>>;
  /** Each release stays at its own version, and `version` is the highest. */
  readonly keepsVersions: FieldWrapper<Scalars['Boolean']['output']>;
  readonly releases: ReadonlyArray<FieldWrapper<ReleaseImpact>>;
  readonly template: FieldWrapper<Scalars['String']['output']>;
  readonly version: FieldWrapper<Scalars['String']['output']>;
};

/** Releases whose diffs are the same, but for their own names and namespaces. */
export type ImpactGroup = {
  /** The release whose diff `objects` is. */
  readonly example: FieldWrapper<ReleaseKey>;
  readonly objects: ReadonlyArray<FieldWrapper<Change>>;
  readonly size: FieldWrapper<Scalars['Int']['output']>;
};

export type ImpactOutcome =
  | 'broken'
  | 'changed'
  | 'unchanged';

export type ImpactProgress = {
  /** Of releases. */
  readonly done: FieldWrapper<Scalars['Int']['output']>;
  /** Null until the last event. */
  readonly impact?: Maybe<FieldWrapper<Impact>>;
  readonly total: FieldWrapper<Scalars['Int']['output']>;
};

export type ImportKindsInput = {
  /** A file of CustomResourceDefinitions. */
  readonly crds: Scalars['String']['input'];
};

export type ImportKindsPayload = {
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** Null if the file has errors. */
  readonly kinds?: Maybe<ReadonlyArray<FieldWrapper<ImportedKind>>>;
};

export type ImportedKind = {
  readonly kind: FieldWrapper<Kind>;
  /** The version that its stock template has now. */
  readonly templateVersion: FieldWrapper<Scalars['String']['output']>;
};

export type JudgedRelease = {
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
  readonly refused: FieldWrapper<Scalars['Boolean']['output']>;
};

export type Kind = {
  readonly apiVersion: FieldWrapper<Scalars['String']['output']>;
  /** Defined by a CRD. */
  readonly custom: FieldWrapper<Scalars['Boolean']['output']>;
  readonly description?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly group: FieldWrapper<Scalars['String']['output']>;
  readonly kind: FieldWrapper<Scalars['String']['output']>;
  readonly namespaced: FieldWrapper<Scalars['Boolean']['output']>;
  readonly plural: FieldWrapper<Scalars['String']['output']>;
  /** A self-contained JSON Schema. */
  readonly schema: FieldWrapper<Scalars['JSON']['output']>;
  /** The name of its stock template. */
  readonly template: FieldWrapper<Scalars['String']['output']>;
  readonly version: FieldWrapper<Scalars['String']['output']>;
};

export type KindConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<KindEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Kind>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type KindEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Kind>;
};

export type KindName = {
  readonly apiVersion: FieldWrapper<Scalars['String']['output']>;
  readonly kind: FieldWrapper<Scalars['String']['output']>;
};

export type LabelsChange = {
  readonly after: FieldWrapper<Scalars['JSON']['output']>;
  readonly before: FieldWrapper<Scalars['JSON']['output']>;
};

export type LiveEvent = {
  readonly message?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly object?: Maybe<FieldWrapper<LiveObject>>;
  readonly type: FieldWrapper<LiveEventType>;
};

export type LiveEventType =
  | 'added'
  | 'deleted'
  | 'modified'
  /** The cluster can't be watched. When it can again, what was missed follows, and then SYNCED. */
  | 'stale'
  /** The events so far add up to what the cluster holds. */
  | 'synced';

export type LiveObject = {
  readonly apiVersion: FieldWrapper<Scalars['String']['output']>;
  readonly health: FieldWrapper<Health>;
  readonly kind: FieldWrapper<Scalars['String']['output']>;
  /** Why it is not healthy, or what there is to know although it is. */
  readonly message?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly object: FieldWrapper<Scalars['JSON']['output']>;
};

export type LiveObjectConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<LiveObjectEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<LiveObject>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type LiveObjectEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<LiveObject>;
};

export type Mutation = {
  readonly approvePlan: FieldWrapper<Plan>;
  /** These decide on all the plans of the stage that waits. With `digest`, only if they are those that it stands for. */
  readonly approveRollout: FieldWrapper<Rollout>;
  /** Cancels the syncs under way and starts no more. */
  readonly cancelRollout: FieldWrapper<Rollout>;
  /** Stops a sync after the writes that are under way. */
  readonly cancelSync: FieldWrapper<Sync>;
  readonly createToken: FieldWrapper<CreateTokenPayload>;
  readonly createWebhook: FieldWrapper<WebhookSecretPayload>;
  readonly importKinds: FieldWrapper<ImportKindsPayload>;
  /** Imports all CRDs of a cluster. One that can't be imported is passed over with a warning. */
  readonly importKindsFromCluster: FieldWrapper<ImportKindsPayload>;
  /** In an emergency, lets it run without its approvals. */
  readonly overridePlan: FieldWrapper<Plan>;
  readonly overrideRollout: FieldWrapper<Rollout>;
  /** Lets the syncs under way end, and begins no further batch. */
  readonly pauseRollout: FieldWrapper<Rollout>;
  readonly planRelease: FieldWrapper<PlanPayload>;
  readonly planRollback: FieldWrapper<PlanPayload>;
  readonly planTest: FieldWrapper<PlanPayload>;
  readonly planUninstall: FieldWrapper<PlanPayload>;
  readonly publishChart: FieldWrapper<PublishPayload>;
  readonly publishTemplate: FieldWrapper<PublishPayload>;
  /** Sends a delivery again now, under the same id. */
  readonly redeliverWebhook: FieldWrapper<WebhookDelivery>;
  /** Registers a cluster, or replaces its credentials and labels. */
  readonly registerCluster: FieldWrapper<Cluster>;
  readonly rejectPlan: FieldWrapper<Plan>;
  readonly rejectRollout: FieldWrapper<Rollout>;
  /** Forgets a cluster that has no releases, and gives its name. */
  readonly removeCluster: FieldWrapper<Scalars['String']['output']>;
  /** Removes a kind's stored health rule, and gives the kind. */
  readonly removeHealthRule: FieldWrapper<Scalars['String']['output']>;
  readonly removePolicy: FieldWrapper<Scalars['String']['output']>;
  readonly removeProtection: FieldWrapper<Scalars['String']['output']>;
  /** Removes it with its deliveries, and gives its id. */
  readonly removeWebhook: FieldWrapper<Scalars['ID']['output']>;
  /** Encrypts all stored values with the current key, after which the others are not needed. */
  readonly reseal: FieldWrapper<ResealPayload>;
  /** Goes on after a pause, or into a manual stage. With `stage`, it is refused if the rollout is at another one by now. */
  readonly resumeRollout: FieldWrapper<Rollout>;
  readonly revokeToken: FieldWrapper<Scalars['ID']['output']>;
  readonly rollbackRelease: FieldWrapper<SyncPayload>;
  /** Starts a rollout that takes back what an ended one has changed. */
  readonly rollbackRollout: FieldWrapper<Rollout>;
  /** For a day, deliveries are signed with both the new secret and the one before. */
  readonly rotateWebhookSecret: FieldWrapper<WebhookSecretPayload>;
  /** Checks and stores a file of HealthRules, all or none. */
  readonly setHealthRules: FieldWrapper<SetHealthRulesPayload>;
  /** Checks and stores a file of ValidatingAdmissionPolicies, their bindings and their parameters, all or none. */
  readonly setPolicies: FieldWrapper<SetPoliciesPayload>;
  readonly setProtection: FieldWrapper<Protection>;
  readonly setTemplateVersionStatus: FieldWrapper<TemplateVersion>;
  readonly startRollout: FieldWrapper<RolloutPayload>;
  /** Starts a sync from the answers to a scaffolder Template's form. */
  readonly syncBackstageForm: FieldWrapper<SyncPayload>;
  /** Starts one sync for each cluster that matches, or none if any is refused. */
  readonly syncFleet: FieldWrapper<FleetSyncPayload>;
  /** Carries a stored plan out. An `idempotencyKey` holds for one caller and 24 hours. */
  readonly syncPlan: FieldWrapper<SyncPayload>;
  readonly syncRelease: FieldWrapper<SyncPayload>;
  /** Runs the current revision's test hooks. */
  readonly testRelease: FieldWrapper<SyncPayload>;
  readonly uninstallRelease: FieldWrapper<SyncPayload>;
  /** Changes its settings, and keeps its credentials. */
  readonly updateCluster: FieldWrapper<Cluster>;
  readonly updateWebhook: FieldWrapper<Webhook>;
};


export type MutationApprovePlanArgs = {
  comment?: InputMaybe<Scalars['String']['input']>;
  id: Scalars['ID']['input'];
};


export type MutationApproveRolloutArgs = {
  comment?: InputMaybe<Scalars['String']['input']>;
  digest?: InputMaybe<Scalars['String']['input']>;
  id: Scalars['ID']['input'];
};


export type MutationCancelRolloutArgs = {
  id: Scalars['ID']['input'];
};


export type MutationCancelSyncArgs = {
  id: Scalars['ID']['input'];
};


export type MutationCreateTokenArgs = {
  input: TokenInput;
};


export type MutationCreateWebhookArgs = {
  input: WebhookInput;
};


export type MutationImportKindsArgs = {
  input: ImportKindsInput;
};


export type MutationImportKindsFromClusterArgs = {
  cluster: Scalars['String']['input'];
};


export type MutationOverridePlanArgs = {
  id: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
};


export type MutationOverrideRolloutArgs = {
  digest?: InputMaybe<Scalars['String']['input']>;
  id: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
};


export type MutationPauseRolloutArgs = {
  id: Scalars['ID']['input'];
};


export type MutationPlanReleaseArgs = {
  input: DesiredInput;
};


export type MutationPlanRollbackArgs = {
  input: RollbackInput;
};


export type MutationPlanTestArgs = {
  input: TestInput;
};


export type MutationPlanUninstallArgs = {
  input: UninstallInput;
};


export type MutationPublishChartArgs = {
  input: PublishChartInput;
};


export type MutationPublishTemplateArgs = {
  input: PublishInput;
};


export type MutationRedeliverWebhookArgs = {
  delivery: Scalars['ID']['input'];
  id: Scalars['ID']['input'];
};


export type MutationRegisterClusterArgs = {
  input: RegisterClusterInput;
};


export type MutationRejectPlanArgs = {
  comment?: InputMaybe<Scalars['String']['input']>;
  id: Scalars['ID']['input'];
};


export type MutationRejectRolloutArgs = {
  comment?: InputMaybe<Scalars['String']['input']>;
  digest?: InputMaybe<Scalars['String']['input']>;
  id: Scalars['ID']['input'];
};


export type MutationRemoveClusterArgs = {
  name: Scalars['String']['input'];
};


export type MutationRemoveHealthRuleArgs = {
  group: Scalars['String']['input'];
  kind: Scalars['String']['input'];
};


export type MutationRemovePolicyArgs = {
  name: Scalars['String']['input'];
};


export type MutationRemoveProtectionArgs = {
  name: Scalars['String']['input'];
};


export type MutationRemoveWebhookArgs = {
  id: Scalars['ID']['input'];
};


export type MutationResumeRolloutArgs = {
  id: Scalars['ID']['input'];
  stage?: InputMaybe<Scalars['Int']['input']>;
};


export type MutationRevokeTokenArgs = {
  id: Scalars['ID']['input'];
};


export type MutationRollbackReleaseArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  input: RollbackInput;
};


export type MutationRollbackRolloutArgs = {
  force?: InputMaybe<Scalars['Boolean']['input']>;
  id: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


export type MutationRotateWebhookSecretArgs = {
  id: Scalars['ID']['input'];
};


export type MutationSetHealthRulesArgs = {
  input: SetHealthRulesInput;
};


export type MutationSetPoliciesArgs = {
  policies: Scalars['String']['input'];
};


export type MutationSetProtectionArgs = {
  input: ProtectionInput;
};


export type MutationSetTemplateVersionStatusArgs = {
  input: VersionStatusInput;
};


export type MutationStartRolloutArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  input: RolloutInput;
};


export type MutationSyncBackstageFormArgs = {
  input: BackstageFormInput;
};


export type MutationSyncFleetArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  input: FleetDesiredInput;
};


export type MutationSyncPlanArgs = {
  id: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


export type MutationSyncReleaseArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  input: DesiredInput;
};


export type MutationTestReleaseArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  input: TestInput;
};


export type MutationUninstallReleaseArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  input: UninstallInput;
};


export type MutationUpdateClusterArgs = {
  input: ClusterChangesInput;
  name: Scalars['String']['input'];
};


export type MutationUpdateWebhookArgs = {
  id: Scalars['ID']['input'];
  input: WebhookChangesInput;
};

export type ObjectEvent = {
  readonly count: FieldWrapper<Scalars['Int']['output']>;
  readonly lastSeenAt?: Maybe<FieldWrapper<Scalars['DateTime']['output']>>;
  readonly message: FieldWrapper<Scalars['String']['output']>;
  readonly reason: FieldWrapper<Scalars['String']['output']>;
  /** Normal or Warning. */
  readonly type: FieldWrapper<Scalars['String']['output']>;
};

export type ObjectStatus = {
  readonly apiVersion: FieldWrapper<Scalars['String']['output']>;
  readonly health: FieldWrapper<Health>;
  readonly kind: FieldWrapper<Scalars['String']['output']>;
  readonly message?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** For one that is unwell: what its worst pod says, and the last warning event. */
  readonly reason?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type Operation =
  | 'rollback'
  | 'sync'
  | 'test'
  | 'uninstall';

export type Outcome =
  | 'done'
  | 'failed'
  | 'pending'
  | 'skipped';

export type OwnedObject = {
  readonly apiVersion: FieldWrapper<Scalars['String']['output']>;
  /** The last ten, newest first. */
  readonly events: ReadonlyArray<FieldWrapper<ObjectEvent>>;
  readonly health: FieldWrapper<Health>;
  readonly kind: FieldWrapper<Scalars['String']['output']>;
  readonly message?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** The UID of its owner. Null for the release's own objects. */
  readonly owner?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly uid: FieldWrapper<Scalars['String']['output']>;
};

export type OwnerChange = {
  readonly after?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly before?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type PageInfo = {
  readonly endCursor?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly hasNextPage: FieldWrapper<Scalars['Boolean']['output']>;
  readonly hasPreviousPage: FieldWrapper<Scalars['Boolean']['output']>;
  readonly startCursor?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type ParameterDiff = {
  /** The paths of the values that came. */
  readonly added: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly breaking: ReadonlyArray<FieldWrapper<BreakingChange>>;
  /** What the migration does to stored values. */
  readonly moves: ReadonlyArray<FieldWrapper<ValueMove>>;
  /** The paths of the values that went. */
  readonly removed: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly unified: FieldWrapper<Scalars['String']['output']>;
};

export type Plan = {
  readonly applicable: FieldWrapper<Scalars['Boolean']['output']>;
  /** Null if no protection covers it and nobody has reviewed it. */
  readonly approval?: Maybe<FieldWrapper<Approval>>;
  /** 0 for a new release. */
  readonly baseRevision: FieldWrapper<Scalars['Int']['output']>;
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  readonly commit?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly createdBy: FieldWrapper<Scalars['String']['output']>;
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  readonly id: FieldWrapper<Scalars['ID']['output']>;
  /** The release's, if they change. */
  readonly labels?: Maybe<FieldWrapper<LabelsChange>>;
  /** It does so for new values or a new version too, even if no object changes. */
  readonly makesRevision: FieldWrapper<Scalars['Boolean']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
  readonly objects: ReadonlyArray<FieldWrapper<PlannedChange>>;
  readonly operation: FieldWrapper<Operation>;
  readonly options: FieldWrapper<PlanOptions>;
  /** The release's, if it changes. */
  readonly owner?: Maybe<FieldWrapper<OwnerChange>>;
  /** The release has had another revision since. */
  readonly stale: FieldWrapper<Scalars['Boolean']['output']>;
  /** The last that was started for it. */
  readonly syncId?: Maybe<FieldWrapper<Scalars['ID']['output']>>;
  readonly template?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly version?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type PlanOptions = {
  readonly adopt?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  readonly allowDestroy?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  readonly force?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  readonly orphan?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  readonly skipHooks?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  readonly timeoutSeconds: FieldWrapper<Scalars['Int']['output']>;
  readonly waitHealthy?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
};

export type PlanPayload = {
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** Null if the request is invalid offline. */
  readonly plan?: Maybe<FieldWrapper<Plan>>;
};

/** As in Plan, whose objects make it costly to list. */
export type PlanSummary = {
  readonly applicable: FieldWrapper<Scalars['Boolean']['output']>;
  readonly approval?: Maybe<FieldWrapper<Approval>>;
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly createdBy: FieldWrapper<Scalars['String']['output']>;
  readonly id: FieldWrapper<Scalars['ID']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
  readonly operation: FieldWrapper<Operation>;
  readonly stale: FieldWrapper<Scalars['Boolean']['output']>;
  readonly syncId?: Maybe<FieldWrapper<Scalars['ID']['output']>>;
};

export type PlanSummaryConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<PlanSummaryEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<PlanSummary>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type PlanSummaryEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<PlanSummary>;
};

export type PlanWait =
  | 'approval'
  /** For an approval that you can give, and have not given yet. */
  | 'me';

export type PlannedChange = {
  readonly action: FieldWrapper<Action>;
  readonly apiVersion: FieldWrapper<Scalars['String']['output']>;
  readonly fields: ReadonlyArray<FieldWrapper<FieldChange>>;
  /** The event at which it runs, if it is a hook. */
  readonly hook?: Maybe<FieldWrapper<HookEvent>>;
  readonly kind: FieldWrapper<Scalars['String']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** What it creates, masked. */
  readonly object?: Maybe<FieldWrapper<Scalars['JSON']['output']>>;
  /** Only validated: the server can't judge it before another object of the plan exists. */
  readonly offline: FieldWrapper<Scalars['Boolean']['output']>;
  readonly restartsPods: FieldWrapper<Scalars['Boolean']['output']>;
  /** It is of a chart's `crds/`, so no release owns or prunes it. */
  readonly shared?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
};

export type Policy = {
  readonly bindings: ReadonlyArray<FieldWrapper<Scalars['JSON']['output']>>;
  /** Null if it holds for all clusters. */
  readonly clusterSelector?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly parameters: ReadonlyArray<FieldWrapper<Scalars['JSON']['output']>>;
  /** The ValidatingAdmissionPolicy. */
  readonly policy: FieldWrapper<Scalars['JSON']['output']>;
  readonly updatedAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly updatedBy: FieldWrapper<Scalars['String']['output']>;
};

export type PolicyConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<PolicyEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Policy>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type PolicyEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Policy>;
};

export type PolicyImpact = {
  /** How many releases they were held against. */
  readonly checked: FieldWrapper<Scalars['Int']['output']>;
  /** About the file. */
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  readonly policies: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  /** Those with a finding. */
  readonly releases: ReadonlyArray<FieldWrapper<JudgedRelease>>;
};

export type PreviewedStep = {
  /** Null unless a protection covers it. */
  readonly approvals?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
  readonly batch: FieldWrapper<Scalars['Int']['output']>;
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
  readonly stage: FieldWrapper<Scalars['Int']['output']>;
};

/** Places where only a stored plan may run, once enough other callers have approved it. */
export type Protection = {
  readonly approvals: FieldWrapper<Scalars['Int']['output']>;
  readonly clusters: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespaces: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly updatedAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly updatedBy: FieldWrapper<Scalars['String']['output']>;
};

export type ProtectionConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<ProtectionEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Protection>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type ProtectionEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Protection>;
};

/** Its patterns are as in a grant. */
export type ProtectionInput = {
  /** By default 1. */
  readonly approvals?: InputMaybe<Scalars['Int']['input']>;
  readonly clusters: ReadonlyArray<Scalars['String']['input']>;
  readonly name: Scalars['String']['input'];
  readonly namespaces: ReadonlyArray<Scalars['String']['input']>;
};

export type PublishChartInput = {
  /** What `helm package` makes, in base64. */
  readonly archive: Scalars['String']['input'];
  /** Runs every check and stores nothing. */
  readonly checkOnly?: InputMaybe<Scalars['Boolean']['input']>;
  /** Also imports its CRDs, which takes an admin. */
  readonly importCrds?: InputMaybe<Scalars['Boolean']['input']>;
  /** By default the chart's own. */
  readonly name?: InputMaybe<Scalars['String']['input']>;
  /** The paths of values that are secret. Later versions inherit them. */
  readonly secrets?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};

export type PublishInput = {
  /** Runs every check and stores nothing. */
  readonly checkOnly?: InputMaybe<Scalars['Boolean']['input']>;
  readonly source: Scalars['String']['input'];
};

export type PublishPayload = {
  /** False if the version was there already. */
  readonly created: FieldWrapper<Scalars['Boolean']['output']>;
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** No finding is an error. */
  readonly valid: FieldWrapper<Scalars['Boolean']['output']>;
  /** Null if it has errors, or was only checked. */
  readonly version?: Maybe<FieldWrapper<TemplateVersion>>;
};

/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type Query = {
  /** Newest first, and only within the caller's admin grants. `until` is exclusive. */
  readonly auditEvents: FieldWrapper<AuditEventConnection>;
  /** A Component for each release. `owner` and `lifecycle` are given to all, and the other arguments filter. */
  readonly backstageEntities: FieldWrapper<BackstageFile>;
  /** An error unless the sync has succeeded, within `wait` seconds. */
  readonly backstageResult?: Maybe<FieldWrapper<BackstageResult>>;
  /** A scaffolder Template for each template's latest version. `proxy` is our name in Backstage's proxy. */
  readonly backstageTemplates: FieldWrapper<BackstageFile>;
  readonly cluster?: Maybe<FieldWrapper<Cluster>>;
  /** `selector` is a label selector, such as `env=prod`. */
  readonly clusters: FieldWrapper<ClusterConnection>;
  /** Compares two versions of a template, or two sets of values. */
  readonly compareVersions: FieldWrapper<ComparisonResult>;
  readonly diff: FieldWrapper<DiffResult>;
  /** Turns manifests into a first template, storing nothing. */
  readonly draftTemplate: FieldWrapper<Draft>;
  readonly encryption: FieldWrapper<Encryption>;
  /** `core` or an empty string is the group of v1. */
  readonly healthRule?: Maybe<FieldWrapper<HealthRule>>;
  /** Those that are in force: the stored ones, and the bundled ones that none replaces. */
  readonly healthRules: FieldWrapper<HealthRuleConnection>;
  /** The releases that Helm manages in a cluster. Without a namespace, all that the caller may see. */
  readonly helmReleases: FieldWrapper<HelmReleaseConnection>;
  /** What a version would do to the releases of its template. `selector` is a label selector over clusters. */
  readonly impact: FieldWrapper<Impact>;
  readonly kind?: Maybe<FieldWrapper<Kind>>;
  /** `group` is `core` for v1. Each word of `search` must occur in the names or the description. */
  readonly kinds: FieldWrapper<KindConnection>;
  /** Without a namespace, all that the caller may see. Secrets are masked. */
  readonly liveObjects: FieldWrapper<LiveObjectConnection>;
  readonly me: FieldWrapper<Caller>;
  readonly plan?: Maybe<FieldWrapper<Plan>>;
  /** Newest first. */
  readonly plans: FieldWrapper<PlanSummaryConnection>;
  readonly policies: FieldWrapper<PolicyConnection>;
  readonly policy?: Maybe<FieldWrapper<Policy>>;
  /** Which releases the policies of a file would refuse. It stores nothing. */
  readonly policyImpact: FieldWrapper<PolicyImpact>;
  readonly protection?: Maybe<FieldWrapper<Protection>>;
  readonly protections: FieldWrapper<ProtectionConnection>;
  /** With its health and drift as the cluster has them now. */
  readonly release?: Maybe<FieldWrapper<Release>>;
  /** With their stored health and drift, so it asks no cluster unless `objects`, `drift` or `tree` is selected. Beside the first two, health is live too. */
  readonly releases: FieldWrapper<ReleaseConnection>;
  readonly render: FieldWrapper<Render>;
  /** With `wait`, answers once the rollout has ended, or after that many seconds, at most 300. */
  readonly rollout?: Maybe<FieldWrapper<Rollout>>;
  /** What a rollout would do, if it were started now. It needs only the role planner. */
  readonly rolloutPreview: FieldWrapper<RolloutPreview>;
  /** Newest first. */
  readonly rollouts: FieldWrapper<RolloutConnection>;
  /** With `wait`, answers once the sync has ended, or after that many seconds, at most 300. */
  readonly sync?: Maybe<FieldWrapper<Sync>>;
  /** Newest first. */
  readonly syncs: FieldWrapper<SyncConnection>;
  /** By its name, or a stock template's data source name. */
  readonly template?: Maybe<FieldWrapper<Template>>;
  readonly templates: FieldWrapper<TemplateConnection>;
  readonly tokens: FieldWrapper<TokenConnection>;
  /** What a newer Kubernetes would do to the cluster's releases. */
  readonly upgradeCheck: FieldWrapper<UpgradeCheck>;
  readonly validate: FieldWrapper<Verdict>;
  readonly webhook?: Maybe<FieldWrapper<Webhook>>;
  readonly webhooks: FieldWrapper<WebhookConnection>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryAuditEventsArgs = {
  action?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  callerId?: InputMaybe<Scalars['ID']['input']>;
  cluster?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  result?: InputMaybe<AuditResult>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
  subject?: InputMaybe<Scalars['String']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryBackstageEntitiesArgs = {
  cluster?: InputMaybe<Scalars['String']['input']>;
  lifecycle?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  owner?: InputMaybe<Scalars['String']['input']>;
  template?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['String']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryBackstageResultArgs = {
  id: Scalars['ID']['input'];
  wait?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryBackstageTemplatesArgs = {
  group?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<Scalars['String']['input']>;
  owner?: InputMaybe<Scalars['String']['input']>;
  proxy?: InputMaybe<Scalars['String']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  stock?: InputMaybe<Scalars['Boolean']['input']>;
  tag?: InputMaybe<Scalars['String']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryClusterArgs = {
  name: Scalars['String']['input'];
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryClustersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  selector?: InputMaybe<Scalars['String']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryCompareVersionsArgs = {
  input: CompareInput;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryDiffArgs = {
  input: DiffInput;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryDraftTemplateArgs = {
  input: DraftInput;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryHealthRuleArgs = {
  group: Scalars['String']['input'];
  kind: Scalars['String']['input'];
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryHealthRulesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryHelmReleasesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  cluster: Scalars['String']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryImpactArgs = {
  labelSelector?: InputMaybe<Scalars['String']['input']>;
  names?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  selector?: InputMaybe<Scalars['String']['input']>;
  template: Scalars['String']['input'];
  values?: InputMaybe<Scalars['JSON']['input']>;
  version?: InputMaybe<Scalars['String']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryKindArgs = {
  apiVersion: Scalars['String']['input'];
  cluster?: InputMaybe<Scalars['String']['input']>;
  kind: Scalars['String']['input'];
  kubernetes?: InputMaybe<Scalars['String']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryKindsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  cluster?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  group?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<Scalars['String']['input']>;
  kubernetes?: InputMaybe<Scalars['String']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['String']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryLiveObjectsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  apiVersion: Scalars['String']['input'];
  cluster: Scalars['String']['input'];
  fieldSelector?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  kind: Scalars['String']['input'];
  labelSelector?: InputMaybe<Scalars['String']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryPlanArgs = {
  id: Scalars['ID']['input'];
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryPlansArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  waitingFor?: InputMaybe<PlanWait>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryPoliciesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryPolicyArgs = {
  name: Scalars['String']['input'];
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryPolicyImpactArgs = {
  policies: Scalars['String']['input'];
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryProtectionArgs = {
  name: Scalars['String']['input'];
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryProtectionsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryReleaseArgs = {
  cluster: Scalars['String']['input'];
  name: Scalars['String']['input'];
  namespace: Scalars['String']['input'];
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryReleasesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  cluster?: InputMaybe<Scalars['String']['input']>;
  drifted?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  health?: InputMaybe<Health>;
  healthIn?: InputMaybe<ReadonlyArray<Health>>;
  image?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<Scalars['String']['input']>;
  labelSelector?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  outdated?: InputMaybe<Scalars['Boolean']['input']>;
  owner?: InputMaybe<Scalars['String']['input']>;
  template?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['String']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryRenderArgs = {
  input: RenderInput;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryRolloutArgs = {
  id: Scalars['ID']['input'];
  wait?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryRolloutPreviewArgs = {
  input: RolloutInput;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryRolloutsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  state?: InputMaybe<SyncState>;
  template?: InputMaybe<Scalars['String']['input']>;
  waitingFor?: InputMaybe<RolloutWait>;
  waitingForMe?: InputMaybe<Scalars['Boolean']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QuerySyncArgs = {
  id: Scalars['ID']['input'];
  wait?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QuerySyncsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  cluster?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  state?: InputMaybe<SyncState>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryTemplateArgs = {
  name: Scalars['String']['input'];
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryTemplatesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  group?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<Scalars['String']['input']>;
  owner?: InputMaybe<Scalars['String']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  stock?: InputMaybe<Scalars['Boolean']['input']>;
  tag?: InputMaybe<Scalars['String']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryTokensArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryUpgradeCheckArgs = {
  cluster: Scalars['String']['input'];
  kubernetes: Scalars['String']['input'];
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryValidateArgs = {
  input: ValidateInput;
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryWebhookArgs = {
  id: Scalars['ID']['input'];
};


/**
 * Invalid values and manifests are data, in `findings`. Any other refusal is an error whose extensions hold the `status`
 * and `code` that REST would give. A query for one thing gives null if it does not exist.
 */
export type QueryWebhooksArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type RegisterClusterInput = {
  /** By default the current one. */
  readonly context?: InputMaybe<Scalars['String']['input']>;
  /** Syncs act as the ServiceAccount of this name in the release's namespace. */
  readonly impersonate?: InputMaybe<Scalars['String']['input']>;
  /** Uses the pod's own service account instead of a kubeconfig. */
  readonly inCluster?: InputMaybe<Scalars['Boolean']['input']>;
  /** As text, with its certificates inline. */
  readonly kubeconfig?: InputMaybe<Scalars['String']['input']>;
  readonly labels?: InputMaybe<Scalars['JSON']['input']>;
  readonly name: Scalars['String']['input'];
};

export type Release = {
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  /** That it was last synced from. */
  readonly commit?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  /** By default, of the current revision against the one before. */
  readonly diff: FieldWrapper<Diff>;
  /** What it would take to restore what was last applied. */
  readonly drift: ReadonlyArray<FieldWrapper<Change>>;
  readonly drifted: FieldWrapper<Scalars['Boolean']['output']>;
  /** The worst of its objects'. */
  readonly health: FieldWrapper<Health>;
  /** The value of the label manifestry/release on its objects. */
  readonly id: FieldWrapper<Scalars['ID']['output']>;
  /** Of the current revision. */
  readonly images: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly kinds: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly labels: FieldWrapper<Scalars['JSON']['output']>;
  readonly lastRollout?: Maybe<FieldWrapper<Rollout>>;
  /** The newest, whatever its state. */
  readonly lastSync?: Maybe<FieldWrapper<Sync>>;
  /** Of its template. */
  readonly latestVersion?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
  readonly objects: ReadonlyArray<FieldWrapper<ObjectStatus>>;
  /** When `health` and `drifted` were read. In a list, that is at their last change or sync. */
  readonly observedAt?: Maybe<FieldWrapper<Scalars['DateTime']['output']>>;
  /** Whose files declare it. */
  readonly owner?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly revision: FieldWrapper<Scalars['Int']['output']>;
  readonly revisionByNumber?: Maybe<FieldWrapper<Revision>>;
  /** Newest first. */
  readonly revisions: FieldWrapper<RevisionConnection>;
  /** Newest first, with those of an earlier release of its name. */
  readonly syncs: FieldWrapper<SyncConnection>;
  readonly targetCluster: FieldWrapper<Cluster>;
  /** Null for plain manifests. */
  readonly template?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly templateVersion?: Maybe<FieldWrapper<TemplateVersion>>;
  /** Its live objects down to their pods, each after its owner. */
  readonly tree: ReadonlyArray<FieldWrapper<OwnedObject>>;
  readonly updatedAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly version?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};


export type ReleaseDiffArgs = {
  from?: InputMaybe<Scalars['Int']['input']>;
  to?: InputMaybe<Scalars['Int']['input']>;
};


export type ReleaseRevisionByNumberArgs = {
  number: Scalars['Int']['input'];
};


export type ReleaseRevisionsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ReleaseSyncsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  state?: InputMaybe<SyncState>;
};

export type ReleaseConnection = {
  /** Over all pages. */
  readonly counts: FieldWrapper<ReleaseCounts>;
  readonly edges: ReadonlyArray<FieldWrapper<ReleaseEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Release>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
  /** Over all pages: which version of which template runs where. */
  readonly versions: ReadonlyArray<FieldWrapper<VersionCount>>;
};

/** Each list has the largest count first. */
export type ReleaseCounts = {
  readonly byCluster: ReadonlyArray<FieldWrapper<ClusterCount>>;
  readonly byHealth: ReadonlyArray<FieldWrapper<HealthCount>>;
  readonly byTemplate: ReadonlyArray<FieldWrapper<TemplateCount>>;
  readonly drifted: FieldWrapper<Scalars['Int']['output']>;
  readonly total: FieldWrapper<Scalars['Int']['output']>;
};

export type ReleaseEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Release>;
};

export type ReleaseEvent = {
  /** Null for SYNCED. */
  readonly key?: Maybe<FieldWrapper<ReleaseKey>>;
  /** Null for SYNCED. For DELETED, as it was last sent, and null if a selected field needs it to exist. */
  readonly release?: Maybe<FieldWrapper<Release>>;
  readonly type: FieldWrapper<ReleaseEventType>;
};

export type ReleaseEventType =
  | 'added'
  /** It is uninstalled, or no longer matches. */
  | 'deleted'
  | 'modified'
  /** The events so far add up to all that match. */
  | 'synced';

export type ReleaseImpact = {
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** If it changes, the index of its diff among the groups. */
  readonly group?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
  /** Its cluster did not answer, so the bundled schemas and the imported CRDs judged. */
  readonly offline: FieldWrapper<Scalars['Boolean']['output']>;
  readonly outcome: FieldWrapper<ImpactOutcome>;
  /** Its current one. */
  readonly version: FieldWrapper<Scalars['String']['output']>;
};

export type ReleaseKey = {
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
};

export type ReleaseUpgrade = {
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
  /** CHANGED: rendered again for that version it differs, and is valid. */
  readonly outcome: FieldWrapper<ImpactOutcome>;
};

/** All but `valid` and `findings` are null if the values or the output are invalid. */
export type Render = {
  readonly digest?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** A chart's NOTES.txt, with secrets masked. */
  readonly notes?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly objects?: Maybe<ReadonlyArray<FieldWrapper<Scalars['JSON']['output']>>>;
  /** Of the values that a release would store as secrets. */
  readonly secretPaths?: Maybe<ReadonlyArray<FieldWrapper<Scalars['String']['output']>>>;
  readonly valid: FieldWrapper<Scalars['Boolean']['output']>;
  readonly version?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly yaml?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type RenderInput = {
  /** A registered cluster, whose own schemas judge. */
  readonly cluster?: InputMaybe<Scalars['String']['input']>;
  /** A version such as 1.34. By default, the newest bundled one that serves each kind. */
  readonly kubernetes?: InputMaybe<Scalars['String']['input']>;
  readonly name?: InputMaybe<Scalars['String']['input']>;
  readonly namespace?: InputMaybe<Scalars['String']['input']>;
  /** Partial objects, laid over the rendered ones in order. */
  readonly overlays?: InputMaybe<ReadonlyArray<Scalars['JSON']['input']>>;
  readonly template: Scalars['String']['input'];
  readonly values?: InputMaybe<Scalars['JSON']['input']>;
  /** Exact, a SemVer range or a digest. By default the latest. */
  readonly version?: InputMaybe<Scalars['String']['input']>;
};

export type ResealPayload = {
  readonly keyId: FieldWrapper<Scalars['String']['output']>;
  readonly keysInUse: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly resealed: FieldWrapper<Scalars['Int']['output']>;
};

export type Review = {
  /** For an override, its reason. */
  readonly comment?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** False once its caller has lost the grant. */
  readonly counts: FieldWrapper<Scalars['Boolean']['output']>;
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly createdBy: FieldWrapper<Scalars['String']['output']>;
  readonly decision: FieldWrapper<Decision>;
};

/** Secrets are masked. */
export type Revision = {
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly createdBy: FieldWrapper<Scalars['String']['output']>;
  readonly digest?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** A chart's NOTES.txt, with secrets masked. */
  readonly notes?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly number: FieldWrapper<Scalars['Int']['output']>;
  readonly objects: ReadonlyArray<FieldWrapper<Scalars['JSON']['output']>>;
  readonly operation: FieldWrapper<Operation>;
  readonly overlays: ReadonlyArray<FieldWrapper<Scalars['JSON']['output']>>;
  /** The revision that a rollback restored. */
  readonly restores?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
  /** Where `values` is masked. As `keepValues`, they keep those secrets. */
  readonly secretPaths: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly state: FieldWrapper<RevisionState>;
  /** Null once it is no longer on record. */
  readonly sync?: Maybe<FieldWrapper<Sync>>;
  readonly syncId: FieldWrapper<Scalars['ID']['output']>;
  readonly template?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly templateVersion?: Maybe<FieldWrapper<TemplateVersion>>;
  /** As sent, before defaults. */
  readonly values?: Maybe<FieldWrapper<Scalars['JSON']['output']>>;
  readonly version?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type RevisionConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<RevisionEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Revision>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type RevisionEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Revision>;
};

export type RevisionState =
  | 'failed'
  | 'succeeded';

export type Role =
  | 'admin'
  | 'approver'
  | 'author'
  | 'deployer'
  | 'planner'
  | 'viewer';

export type RollbackInput = {
  readonly adopt?: InputMaybe<Scalars['Boolean']['input']>;
  readonly allowDestroy?: InputMaybe<Scalars['Boolean']['input']>;
  readonly cluster: Scalars['String']['input'];
  readonly force?: InputMaybe<Scalars['Boolean']['input']>;
  readonly name: Scalars['String']['input'];
  readonly namespace: Scalars['String']['input'];
  /** By default the last good one before the current. */
  readonly revision?: InputMaybe<Scalars['Int']['input']>;
  /** Runs no hook. */
  readonly skipHooks?: InputMaybe<Scalars['Boolean']['input']>;
  readonly timeoutSeconds?: InputMaybe<Scalars['Int']['input']>;
  readonly waitHealthy?: InputMaybe<Scalars['Boolean']['input']>;
};

export type Rollout = {
  /** While it waits for one. */
  readonly approval?: Maybe<FieldWrapper<StageApproval>>;
  readonly cancelRequested: FieldWrapper<Scalars['Boolean']['output']>;
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly createdBy: FieldWrapper<Scalars['String']['output']>;
  /** Warnings: of releases that no stage matches, that go down a version or have an owner, or whose gate passed without proof. */
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  readonly finishedAt?: Maybe<FieldWrapper<Scalars['DateTime']['output']>>;
  readonly id: FieldWrapper<Scalars['ID']['output']>;
  /** Each release stays at its own version, and `version` is the highest. */
  readonly keepsVersions: FieldWrapper<Scalars['Boolean']['output']>;
  /** Why it stopped. */
  readonly message?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly paused: FieldWrapper<Scalars['Boolean']['output']>;
  /** Those that the caller may see, in order. */
  readonly releases: ReadonlyArray<FieldWrapper<RolloutStep>>;
  /** The newest rollout that rolls it back. */
  readonly revertedBy?: Maybe<FieldWrapper<Scalars['ID']['output']>>;
  /** The rollout that it rolls back. */
  readonly reverts?: Maybe<FieldWrapper<Scalars['ID']['output']>>;
  readonly soakUntil?: Maybe<FieldWrapper<Scalars['DateTime']['output']>>;
  /** The last that it has entered, from 1. */
  readonly stage?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
  /** Empty if it was given none. */
  readonly stages: ReadonlyArray<FieldWrapper<Stage>>;
  readonly state: FieldWrapper<SyncState>;
  readonly template: FieldWrapper<Scalars['String']['output']>;
  readonly templateVersion?: Maybe<FieldWrapper<TemplateVersion>>;
  /** The version that it rolls out, or back from. */
  readonly version: FieldWrapper<Scalars['String']['output']>;
  readonly waitingFor?: Maybe<FieldWrapper<RolloutWait>>;
};

export type RolloutConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<RolloutEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Rollout>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type RolloutEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Rollout>;
};

export type RolloutInput = {
  readonly adopt?: InputMaybe<Scalars['Boolean']['input']>;
  readonly allowDestroy?: InputMaybe<Scalars['Boolean']['input']>;
  /** By default 1. */
  readonly batchSize?: InputMaybe<Scalars['Int']['input']>;
  /** A preview's. The start is refused if that would show other releases by now. */
  readonly digest?: InputMaybe<Scalars['String']['input']>;
  readonly force?: InputMaybe<Scalars['Boolean']['input']>;
  /** Over the releases' own labels. */
  readonly labelSelector?: InputMaybe<Scalars['String']['input']>;
  /** Of releases. `*` stands for any text. */
  readonly names?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly namespace?: InputMaybe<Scalars['String']['input']>;
  /** Between batches. With `waitHealthy`, the batch must still be healthy after it. */
  readonly pauseSeconds?: InputMaybe<Scalars['Int']['input']>;
  readonly rollbackOnFailure?: InputMaybe<Scalars['Boolean']['input']>;
  /** A label selector over clusters. */
  readonly selector?: InputMaybe<Scalars['String']['input']>;
  /** Leaves out the releases that the version would break, instead of refusing the rollout. */
  readonly skipBroken?: InputMaybe<Scalars['Boolean']['input']>;
  /** Leaves out the releases on a newer version. By default true unless `version` names one. */
  readonly skipNewer?: InputMaybe<Scalars['Boolean']['input']>;
  /** In this order. A release is in the first that matches it. */
  readonly stages?: InputMaybe<ReadonlyArray<StageInput>>;
  readonly template: Scalars['String']['input'];
  readonly timeoutSeconds?: InputMaybe<Scalars['Int']['input']>;
  /** Laid over each release's stored values. */
  readonly values?: InputMaybe<Scalars['JSON']['input']>;
  /** By default the latest, or with `values` each release's own. */
  readonly version?: InputMaybe<Scalars['String']['input']>;
  /** A batch must become healthy before the next begins. By default true. */
  readonly waitHealthy?: InputMaybe<Scalars['Boolean']['input']>;
};

export type RolloutPayload = {
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** Null if the version would break a release. */
  readonly rollout?: Maybe<FieldWrapper<Rollout>>;
};

export type RolloutPreview = {
  /** Stands for these releases, their versions and their order. */
  readonly digest: FieldWrapper<Scalars['String']['output']>;
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  readonly keepsVersions: FieldWrapper<Scalars['Boolean']['output']>;
  readonly releases: ReadonlyArray<FieldWrapper<PreviewedStep>>;
  readonly stages: ReadonlyArray<FieldWrapper<Stage>>;
  readonly template: FieldWrapper<Scalars['String']['output']>;
  readonly version: FieldWrapper<Scalars['String']['output']>;
};

export type RolloutStep = {
  /** From 1. */
  readonly batch: FieldWrapper<Scalars['Int']['output']>;
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  /** Why it failed or was skipped, or that its health gate passed without proof. */
  readonly message?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
  /** In a protected place: the stored plan that an approval binds. */
  readonly planId?: Maybe<FieldWrapper<Scalars['ID']['output']>>;
  readonly release?: Maybe<FieldWrapper<Release>>;
  /** From 1. */
  readonly stage: FieldWrapper<Scalars['Int']['output']>;
  readonly state: FieldWrapper<RolloutStepState>;
  readonly sync?: Maybe<FieldWrapper<Sync>>;
  readonly syncId?: Maybe<FieldWrapper<Scalars['ID']['output']>>;
};

export type RolloutStepState =
  | 'cancelled'
  | 'failed'
  | 'pending'
  | 'running'
  | 'skipped'
  | 'succeeded';

export type RolloutWait =
  | 'approval'
  /** One that does not answer. The findings name it. */
  | 'cluster'
  /** It is paused, or stands before a manual stage. */
  | 'resume'
  | 'soak';

export type SetHealthRulesInput = {
  /** A file of HealthRules. */
  readonly rules: Scalars['String']['input'];
};

export type SetHealthRulesPayload = {
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** Null if the file has errors. */
  readonly rules?: Maybe<ReadonlyArray<FieldWrapper<HealthRule>>>;
};

export type SetPoliciesPayload = {
  readonly changed?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** Null if the file has an error. */
  readonly policies?: Maybe<ReadonlyArray<FieldWrapper<Policy>>>;
};

export type Severity =
  | 'error'
  | 'warning';

/** As in StageInput. */
export type Stage = {
  readonly batchSize?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
  readonly labelSelector?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly manual?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
  readonly name?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly selector?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly soakSeconds?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
};

export type StageApproval = {
  /** Stands for the very plans that wait. */
  readonly digest: FieldWrapper<Scalars['String']['output']>;
  readonly protections: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly required: FieldWrapper<Scalars['Int']['output']>;
  readonly reviews: ReadonlyArray<FieldWrapper<Review>>;
};

export type StageInput = {
  /** By default the rollout's. */
  readonly batchSize?: InputMaybe<Scalars['Int']['input']>;
  /** Over the releases' own labels. */
  readonly labelSelector?: InputMaybe<Scalars['String']['input']>;
  /** The rollout pauses before it, until it is resumed. */
  readonly manual?: InputMaybe<Scalars['Boolean']['input']>;
  readonly name?: InputMaybe<Scalars['String']['input']>;
  /** A label selector over clusters. By default all. */
  readonly selector?: InputMaybe<Scalars['String']['input']>;
  /** After its last batch. With `waitHealthy`, the whole stage must still be healthy then. */
  readonly soakSeconds?: InputMaybe<Scalars['Int']['input']>;
};

/** Over graphql-ws. Send the token as `authorization` in the connection's parameters, or as the usual header. */
export type Subscription = {
  /** How far the query `impact` has come, and in the end its answer. */
  readonly impact: FieldWrapper<ImpactProgress>;
  /** What is there as ADDED, then SYNCED, then each change. */
  readonly liveObjects: FieldWrapper<LiveEvent>;
  /** Those that match as ADDED, then SYNCED, then each change. The filters are those of `Query.releases`. */
  readonly releases: FieldWrapper<ReleaseEvent>;
  /** The rollout as it is now and after each change, up to its end. */
  readonly rollout: FieldWrapper<Rollout>;
  /** The sync as it is now and after each change, up to its end. */
  readonly sync: FieldWrapper<Sync>;
};


/** Over graphql-ws. Send the token as `authorization` in the connection's parameters, or as the usual header. */
export type SubscriptionImpactArgs = {
  labelSelector?: InputMaybe<Scalars['String']['input']>;
  names?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  selector?: InputMaybe<Scalars['String']['input']>;
  template: Scalars['String']['input'];
  values?: InputMaybe<Scalars['JSON']['input']>;
  version?: InputMaybe<Scalars['String']['input']>;
};


/** Over graphql-ws. Send the token as `authorization` in the connection's parameters, or as the usual header. */
export type SubscriptionLiveObjectsArgs = {
  apiVersion: Scalars['String']['input'];
  cluster: Scalars['String']['input'];
  fieldSelector?: InputMaybe<Scalars['String']['input']>;
  kind: Scalars['String']['input'];
  labelSelector?: InputMaybe<Scalars['String']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
};


/** Over graphql-ws. Send the token as `authorization` in the connection's parameters, or as the usual header. */
export type SubscriptionReleasesArgs = {
  cluster?: InputMaybe<Scalars['String']['input']>;
  drifted?: InputMaybe<Scalars['Boolean']['input']>;
  health?: InputMaybe<Health>;
  healthIn?: InputMaybe<ReadonlyArray<Health>>;
  image?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<Scalars['String']['input']>;
  labelSelector?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  outdated?: InputMaybe<Scalars['Boolean']['input']>;
  owner?: InputMaybe<Scalars['String']['input']>;
  template?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['String']['input']>;
};


/** Over graphql-ws. Send the token as `authorization` in the connection's parameters, or as the usual header. */
export type SubscriptionRolloutArgs = {
  id: Scalars['ID']['input'];
};


/** Over graphql-ws. Send the token as `authorization` in the connection's parameters, or as the usual header. */
export type SubscriptionSyncArgs = {
  id: Scalars['ID']['input'];
};

export type Sync = {
  readonly cancelRequested: FieldWrapper<Scalars['Boolean']['output']>;
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly createdBy: FieldWrapper<Scalars['String']['output']>;
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  readonly finishedAt?: Maybe<FieldWrapper<Scalars['DateTime']['output']>>;
  readonly id: FieldWrapper<Scalars['ID']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace: FieldWrapper<Scalars['String']['output']>;
  /** A chart's NOTES.txt, with secrets masked, once the sync has succeeded. */
  readonly notes?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** Empty until it is planned. */
  readonly objects: ReadonlyArray<FieldWrapper<SyncedChange>>;
  readonly operation: FieldWrapper<Operation>;
  readonly planId: FieldWrapper<Scalars['ID']['output']>;
  /** The one that has its name now. */
  readonly release?: Maybe<FieldWrapper<Release>>;
  /** Once it has ended: the revision that it made, or else the current one. */
  readonly revision?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
  /** The one that started it. */
  readonly rollout?: Maybe<FieldWrapper<Rollout>>;
  readonly startedAt?: Maybe<FieldWrapper<Scalars['DateTime']['output']>>;
  readonly state: FieldWrapper<SyncState>;
  /** While it waits, for what. */
  readonly waitingFor?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type SyncConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<SyncEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Sync>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type SyncEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Sync>;
};

export type SyncPayload = {
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** Null if the request is invalid offline. */
  readonly sync?: Maybe<FieldWrapper<Sync>>;
};

export type SyncState =
  | 'cancelled'
  | 'failed'
  | 'queued'
  | 'running'
  | 'succeeded';

export type SyncedChange = {
  readonly action: FieldWrapper<Action>;
  readonly apiVersion: FieldWrapper<Scalars['String']['output']>;
  readonly fields: ReadonlyArray<FieldWrapper<FieldChange>>;
  /** The event at which it runs, if it is a hook. */
  readonly hook?: Maybe<FieldWrapper<HookEvent>>;
  readonly kind: FieldWrapper<Scalars['String']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly namespace?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly offline: FieldWrapper<Scalars['Boolean']['output']>;
  readonly outcome: FieldWrapper<Outcome>;
  readonly restartsPods: FieldWrapper<Scalars['Boolean']['output']>;
  /** It is of a chart's `crds/`, so no release owns or prunes it. */
  readonly shared?: Maybe<FieldWrapper<Scalars['Boolean']['output']>>;
};

export type Template = {
  readonly dataSourceName?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** The templates that import this one directly. */
  readonly dependants: FieldWrapper<TemplateImportConnection>;
  readonly description?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** Null while there are only prereleases and withdrawn versions. */
  readonly latest?: Maybe<FieldWrapper<TemplateVersion>>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly owner?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** As in `Query.releases`. */
  readonly releases: FieldWrapper<ReleaseConnection>;
  /** Newest first. */
  readonly rollouts: FieldWrapper<RolloutConnection>;
  readonly stock: FieldWrapper<Scalars['Boolean']['output']>;
  readonly tags: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  /** By number, SemVer range or digest. */
  readonly version?: Maybe<FieldWrapper<TemplateVersion>>;
  /** Newest first. */
  readonly versions: FieldWrapper<TemplateVersionConnection>;
};


export type TemplateDependantsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  allVersions?: InputMaybe<Scalars['Boolean']['input']>;
  behind?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  version?: InputMaybe<Scalars['String']['input']>;
};


export type TemplateReleasesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  cluster?: InputMaybe<Scalars['String']['input']>;
  drifted?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  health?: InputMaybe<Health>;
  healthIn?: InputMaybe<ReadonlyArray<Health>>;
  image?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<Scalars['String']['input']>;
  labelSelector?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  outdated?: InputMaybe<Scalars['Boolean']['input']>;
  owner?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['String']['input']>;
};


export type TemplateRolloutsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  state?: InputMaybe<SyncState>;
};


export type TemplateVersionArgs = {
  version: Scalars['String']['input'];
};


export type TemplateVersionsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type TemplateConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<TemplateEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Template>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type TemplateCount = {
  readonly count: FieldWrapper<Scalars['Int']['output']>;
  /** Null for plain manifests. */
  readonly template?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type TemplateEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Template>;
};

/** One entry of a version's spec.imports. */
export type TemplateImport = {
  readonly alias: FieldWrapper<Scalars['String']['output']>;
  /** The latest version is newer than the imported one. */
  readonly behind: FieldWrapper<Scalars['Boolean']['output']>;
  readonly dependant: FieldWrapper<Scalars['String']['output']>;
  readonly dependantVersion: FieldWrapper<Scalars['String']['output']>;
  readonly digest: FieldWrapper<Scalars['String']['output']>;
  readonly latestVersion?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly status: FieldWrapper<VersionStatus>;
  /** The imported one, which the remaining fields describe. */
  readonly template: FieldWrapper<Scalars['String']['output']>;
  readonly version: FieldWrapper<Scalars['String']['output']>;
};

export type TemplateImportConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<TemplateImportEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<TemplateImport>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type TemplateImportEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<TemplateImport>;
};

export type TemplateVersion = {
  /** A chart's, as it was published, in base64. */
  readonly archive?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly description?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly digest: FieldWrapper<Scalars['String']['output']>;
  readonly engine: FieldWrapper<Engine>;
  /** Values that were rendered and validated when it was published. */
  readonly examples: ReadonlyArray<FieldWrapper<Example>>;
  readonly imports: ReadonlyArray<FieldWrapper<TemplateImport>>;
  /** Of all the objects that it can render. */
  readonly kinds: ReadonlyArray<FieldWrapper<KindName>>;
  /** It has no resources, and is only there to be imported. */
  readonly library: FieldWrapper<Scalars['Boolean']['output']>;
  /** The template's. */
  readonly name: FieldWrapper<Scalars['String']['output']>;
  readonly owner?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** A JSON Schema, as written, with the definitions that it imports. */
  readonly parameters: FieldWrapper<Scalars['JSON']['output']>;
  readonly publishedAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly publishedBy: FieldWrapper<Scalars['String']['output']>;
  /** As in `Query.releases`. */
  readonly releases: FieldWrapper<ReleaseConnection>;
  /** A self-contained JSON Schema of the values, with Kubernetes' types as this version or cluster has them. */
  readonly schema: FieldWrapper<Scalars['JSON']['output']>;
  readonly source: FieldWrapper<Scalars['String']['output']>;
  readonly status: FieldWrapper<VersionStatus>;
  readonly statusMessage?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly stock: FieldWrapper<Scalars['Boolean']['output']>;
  readonly tags: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly template: FieldWrapper<Template>;
  readonly version: FieldWrapper<Scalars['String']['output']>;
};


export type TemplateVersionReleasesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  cluster?: InputMaybe<Scalars['String']['input']>;
  drifted?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  health?: InputMaybe<Health>;
  healthIn?: InputMaybe<ReadonlyArray<Health>>;
  image?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<Scalars['String']['input']>;
  labelSelector?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  namespace?: InputMaybe<Scalars['String']['input']>;
  outdated?: InputMaybe<Scalars['Boolean']['input']>;
  owner?: InputMaybe<Scalars['String']['input']>;
};


export type TemplateVersionSchemaArgs = {
  cluster?: InputMaybe<Scalars['String']['input']>;
  kubernetes?: InputMaybe<Scalars['String']['input']>;
};

export type TemplateVersionConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<TemplateVersionEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<TemplateVersion>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type TemplateVersionEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<TemplateVersion>;
};

export type TestInput = {
  readonly adopt?: InputMaybe<Scalars['Boolean']['input']>;
  readonly cluster: Scalars['String']['input'];
  readonly name: Scalars['String']['input'];
  readonly namespace: Scalars['String']['input'];
  readonly timeoutSeconds?: InputMaybe<Scalars['Int']['input']>;
};

export type Token = {
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly createdBy?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  readonly expiresAt?: Maybe<FieldWrapper<Scalars['DateTime']['output']>>;
  readonly grants: ReadonlyArray<FieldWrapper<Grant>>;
  readonly id: FieldWrapper<Scalars['ID']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
};

export type TokenConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<TokenEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Token>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type TokenEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Token>;
};

export type TokenInput = {
  readonly expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  readonly grants: ReadonlyArray<GrantInput>;
  readonly name: Scalars['String']['input'];
};

export type UninstallInput = {
  readonly allowDestroy?: InputMaybe<Scalars['Boolean']['input']>;
  readonly cluster: Scalars['String']['input'];
  readonly name: Scalars['String']['input'];
  readonly namespace: Scalars['String']['input'];
  /** Forgets the release and leaves its objects. */
  readonly orphan?: InputMaybe<Scalars['Boolean']['input']>;
  /** It is refused if the release has another. */
  readonly owner?: InputMaybe<Scalars['String']['input']>;
  /** Runs no hook. */
  readonly skipHooks?: InputMaybe<Scalars['Boolean']['input']>;
  readonly timeoutSeconds?: InputMaybe<Scalars['Int']['input']>;
  readonly waitHealthy?: InputMaybe<Scalars['Boolean']['input']>;
};

export type UpgradeCheck = {
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  /** About the version itself, such as that it is not bundled. */
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  readonly kubernetes: FieldWrapper<Scalars['String']['output']>;
  /** The cluster did not answer, so the imported CRDs stood in for its own. */
  readonly offline: FieldWrapper<Scalars['Boolean']['output']>;
  readonly releases: ReadonlyArray<FieldWrapper<ReleaseUpgrade>>;
};

export type ValidateInput = {
  /** A registered cluster, whose own schemas judge. */
  readonly cluster?: InputMaybe<Scalars['String']['input']>;
  /** Also asks the cluster. */
  readonly dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** A version such as 1.34. By default, the newest bundled one that serves each kind. */
  readonly kubernetes?: InputMaybe<Scalars['String']['input']>;
  readonly manifests: Scalars['String']['input'];
  /** In a dry run, for objects that name none. */
  readonly namespace?: InputMaybe<Scalars['String']['input']>;
  /** The objects as they are now, for rules that compare with the old value. */
  readonly previous?: InputMaybe<Scalars['String']['input']>;
};

export type ValueMove = {
  readonly from: FieldWrapper<Scalars['String']['output']>;
  /** Null if the value is dropped. */
  readonly to?: Maybe<FieldWrapper<Scalars['String']['output']>>;
};

export type Verdict = {
  readonly findings: ReadonlyArray<FieldWrapper<Finding>>;
  /** As read, before defaults. */
  readonly objects: ReadonlyArray<FieldWrapper<Scalars['JSON']['output']>>;
  /** The findings as SARIF 2.1.0, about the file with this path. */
  readonly sarif: FieldWrapper<Scalars['JSON']['output']>;
  readonly valid: FieldWrapper<Scalars['Boolean']['output']>;
};


export type VerdictSarifArgs = {
  file?: Scalars['String']['input'];
};

export type VersionCount = {
  readonly cluster: FieldWrapper<Scalars['String']['output']>;
  readonly count: FieldWrapper<Scalars['Int']['output']>;
  /** Of the template. */
  readonly latestVersion?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** The latest version is newer. */
  readonly outdated: FieldWrapper<Scalars['Boolean']['output']>;
  readonly template: FieldWrapper<Scalars['String']['output']>;
  /** Of those, how many are not healthy. */
  readonly unwell: FieldWrapper<Scalars['Int']['output']>;
  readonly version: FieldWrapper<Scalars['String']['output']>;
};

export type VersionStatus =
  | 'active'
  | 'deprecated'
  | 'withdrawn';

export type VersionStatusInput = {
  readonly message?: InputMaybe<Scalars['String']['input']>;
  readonly status: VersionStatus;
  readonly template: Scalars['String']['input'];
  readonly version: Scalars['String']['input'];
};

export type Webhook = {
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  /** Newest first. */
  readonly deliveries: FieldWrapper<WebhookDeliveryConnection>;
  readonly enabled: FieldWrapper<Scalars['Boolean']['output']>;
  readonly events: ReadonlyArray<FieldWrapper<Scalars['String']['output']>>;
  readonly id: FieldWrapper<Scalars['ID']['output']>;
  readonly name: FieldWrapper<Scalars['String']['output']>;
  /** Of its URL, the rest of which is never read back. */
  readonly origin: FieldWrapper<Scalars['String']['output']>;
  readonly updatedAt: FieldWrapper<Scalars['DateTime']['output']>;
};


export type WebhookDeliveriesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  event?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  state?: InputMaybe<WebhookDeliveryState>;
};

export type WebhookAttempt = {
  readonly at: FieldWrapper<Scalars['DateTime']['output']>;
  readonly durationMs: FieldWrapper<Scalars['Int']['output']>;
  /** Why it failed. */
  readonly error?: Maybe<FieldWrapper<Scalars['String']['output']>>;
  /** Null if no answer came. */
  readonly status?: Maybe<FieldWrapper<Scalars['Int']['output']>>;
};

/** What is left out stays. */
export type WebhookChangesInput = {
  readonly enabled?: InputMaybe<Scalars['Boolean']['input']>;
  readonly events?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly name?: InputMaybe<Scalars['String']['input']>;
  readonly url?: InputMaybe<Scalars['String']['input']>;
};

export type WebhookConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<WebhookEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<Webhook>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type WebhookDelivery = {
  /** Oldest first. */
  readonly attempts: ReadonlyArray<FieldWrapper<WebhookAttempt>>;
  readonly createdAt: FieldWrapper<Scalars['DateTime']['output']>;
  readonly event: FieldWrapper<Scalars['String']['output']>;
  /** The header webhook-id of all its attempts. */
  readonly id: FieldWrapper<Scalars['ID']['output']>;
  readonly nextAttemptAt?: Maybe<FieldWrapper<Scalars['DateTime']['output']>>;
  readonly payload: FieldWrapper<Scalars['JSON']['output']>;
  readonly state: FieldWrapper<WebhookDeliveryState>;
  readonly webhookId: FieldWrapper<Scalars['ID']['output']>;
};

export type WebhookDeliveryConnection = {
  readonly edges: ReadonlyArray<FieldWrapper<WebhookDeliveryEdge>>;
  readonly nodes: ReadonlyArray<FieldWrapper<WebhookDelivery>>;
  readonly pageInfo: FieldWrapper<PageInfo>;
  readonly totalCount: FieldWrapper<Scalars['Int']['output']>;
};

export type WebhookDeliveryEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<WebhookDelivery>;
};

export type WebhookDeliveryState =
  /** It fell due while its webhook was disabled. */
  | 'cancelled'
  | 'failed'
  | 'pending'
  | 'succeeded';

export type WebhookEdge = {
  readonly cursor: FieldWrapper<Scalars['String']['output']>;
  readonly node: FieldWrapper<Webhook>;
};

export type WebhookInput = {
  /** By default true. */
  readonly enabled?: InputMaybe<Scalars['Boolean']['input']>;
  /** Such as `template.published`, `sync.finished` and `release.health`. */
  readonly events: ReadonlyArray<Scalars['String']['input']>;
  readonly name: Scalars['String']['input'];
  readonly url: Scalars['String']['input'];
};

export type WebhookSecretPayload = {
  /** It signs the deliveries. Nothing shows it again. */
  readonly secret: FieldWrapper<Scalars['String']['output']>;
  readonly webhook: FieldWrapper<Webhook>;
};



export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;





/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Action: ResolverTypeWrapper<Action>;
  Approval: ResolverTypeWrapper<Omit<Approval, 'reviews' | 'state'> & { reviews: ReadonlyArray<ResolversTypes['Review']>, state: ResolversTypes['ApprovalState'] }>;
  ApprovalState: ResolverTypeWrapper<ApprovalState>;
  AuditEvent: ResolverTypeWrapper<Omit<AuditEvent, 'result'> & { result: ResolversTypes['AuditResult'] }>;
  AuditEventConnection: ResolverTypeWrapper<Omit<AuditEventConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['AuditEventEdge']>, nodes: ReadonlyArray<ResolversTypes['AuditEvent']> }>;
  AuditEventEdge: ResolverTypeWrapper<Omit<AuditEventEdge, 'node'> & { node: ResolversTypes['AuditEvent'] }>;
  AuditResult: ResolverTypeWrapper<AuditResult>;
  BackstageFile: ResolverTypeWrapper<BackstageFile>;
  BackstageFormInput: BackstageFormInput;
  BackstageResult: ResolverTypeWrapper<Omit<BackstageResult, 'sync'> & { sync: ResolversTypes['Sync'] }>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  BreakingChange: ResolverTypeWrapper<BreakingChange>;
  Caller: ResolverTypeWrapper<Omit<Caller, 'grants'> & { grants: ReadonlyArray<ResolversTypes['Grant']> }>;
  Change: ResolverTypeWrapper<Omit<Change, 'action' | 'fields'> & { action: ResolversTypes['Action'], fields: ReadonlyArray<ResolversTypes['FieldChange']> }>;
  Cluster: ResolverTypeWrapper<ClusterModel>;
  ClusterChangesInput: ClusterChangesInput;
  ClusterConnection: ResolverTypeWrapper<Omit<ClusterConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['ClusterEdge']>, nodes: ReadonlyArray<ResolversTypes['Cluster']> }>;
  ClusterCount: ResolverTypeWrapper<ClusterCount>;
  ClusterEdge: ResolverTypeWrapper<Omit<ClusterEdge, 'node'> & { node: ResolversTypes['Cluster'] }>;
  ClusterStatus: ResolverTypeWrapper<ClusterStatus>;
  CompareInput: CompareInput;
  CompareSideInput: CompareSideInput;
  ComparisonResult: ResolverTypeWrapper<Omit<ComparisonResult, 'findings' | 'output'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, output?: Maybe<ResolversTypes['Diff']> }>;
  CreateTokenPayload: ResolverTypeWrapper<Omit<CreateTokenPayload, 'findings' | 'token'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, token: ResolversTypes['Token'] }>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Decision: ResolverTypeWrapper<Decision>;
  DesiredInput: DesiredInput;
  Diff: ResolverTypeWrapper<Omit<Diff, 'objects'> & { objects: ReadonlyArray<ResolversTypes['Change']> }>;
  DiffInput: DiffInput;
  DiffResult: ResolverTypeWrapper<Omit<DiffResult, 'findings' | 'objects'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, objects?: Maybe<ReadonlyArray<ResolversTypes['Change']>> }>;
  Draft: ResolverTypeWrapper<Omit<Draft, 'findings'> & { findings: ReadonlyArray<ResolversTypes['Finding']> }>;
  DraftInput: DraftInput;
  Encryption: ResolverTypeWrapper<Encryption>;
  Engine: ResolverTypeWrapper<Engine>;
  ExactVersion: ResolverTypeWrapper<ExactVersion>;
  Example: ResolverTypeWrapper<Example>;
  FieldChange: ResolverTypeWrapper<FieldChangeModel>;
  Finding: ResolverTypeWrapper<Omit<Finding, 'severity'> & { severity: ResolversTypes['Severity'] }>;
  FleetDesiredInput: FleetDesiredInput;
  FleetSyncPayload: ResolverTypeWrapper<Omit<FleetSyncPayload, 'findings' | 'syncs'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, syncs: ReadonlyArray<ResolversTypes['Sync']> }>;
  Grant: ResolverTypeWrapper<Omit<Grant, 'role'> & { role: ResolversTypes['Role'] }>;
  GrantInput: GrantInput;
  Health: ResolverTypeWrapper<Health>;
  HealthCase: ResolverTypeWrapper<Omit<HealthCase, 'health'> & { health: ResolversTypes['Health'] }>;
  HealthCount: ResolverTypeWrapper<Omit<HealthCount, 'health'> & { health: ResolversTypes['Health'] }>;
  HealthRule: ResolverTypeWrapper<Omit<HealthRule, 'cases'> & { cases: ReadonlyArray<ResolversTypes['HealthCase']> }>;
  HealthRuleConnection: ResolverTypeWrapper<Omit<HealthRuleConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['HealthRuleEdge']>, nodes: ReadonlyArray<ResolversTypes['HealthRule']> }>;
  HealthRuleEdge: ResolverTypeWrapper<Omit<HealthRuleEdge, 'node'> & { node: ResolversTypes['HealthRule'] }>;
  HelmRelease: ResolverTypeWrapper<HelmRelease>;
  HelmReleaseConnection: ResolverTypeWrapper<HelmReleaseConnection>;
  HelmReleaseEdge: ResolverTypeWrapper<HelmReleaseEdge>;
  HookEvent: ResolverTypeWrapper<HookEvent>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Impact: ResolverTypeWrapper<Omit<Impact, 'groups' | 'releases'> & { groups: ReadonlyArray<ResolversTypes['ImpactGroup']>, releases: ReadonlyArray<ResolversTypes['ReleaseImpact']> }>;
  ImpactGroup: ResolverTypeWrapper<Omit<ImpactGroup, 'objects'> & { objects: ReadonlyArray<ResolversTypes['Change']> }>;
  ImpactOutcome: ResolverTypeWrapper<ImpactOutcome>;
  ImpactProgress: ResolverTypeWrapper<Omit<ImpactProgress, 'impact'> & { impact?: Maybe<ResolversTypes['Impact']> }>;
  ImportKindsInput: ImportKindsInput;
  ImportKindsPayload: ResolverTypeWrapper<Omit<ImportKindsPayload, 'findings'> & { findings: ReadonlyArray<ResolversTypes['Finding']> }>;
  ImportedKind: ResolverTypeWrapper<ImportedKind>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  JSON: ResolverTypeWrapper<Scalars['JSON']['output']>;
  JudgedRelease: ResolverTypeWrapper<Omit<JudgedRelease, 'findings'> & { findings: ReadonlyArray<ResolversTypes['Finding']> }>;
  Kind: ResolverTypeWrapper<Kind>;
  KindConnection: ResolverTypeWrapper<KindConnection>;
  KindEdge: ResolverTypeWrapper<KindEdge>;
  KindName: ResolverTypeWrapper<KindName>;
  LabelsChange: ResolverTypeWrapper<LabelsChange>;
  LiveEvent: ResolverTypeWrapper<Omit<LiveEvent, 'object' | 'type'> & { object?: Maybe<ResolversTypes['LiveObject']>, type: ResolversTypes['LiveEventType'] }>;
  LiveEventType: ResolverTypeWrapper<LiveEventType>;
  LiveObject: ResolverTypeWrapper<Omit<LiveObject, 'health'> & { health: ResolversTypes['Health'] }>;
  LiveObjectConnection: ResolverTypeWrapper<Omit<LiveObjectConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['LiveObjectEdge']>, nodes: ReadonlyArray<ResolversTypes['LiveObject']> }>;
  LiveObjectEdge: ResolverTypeWrapper<Omit<LiveObjectEdge, 'node'> & { node: ResolversTypes['LiveObject'] }>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  ObjectEvent: ResolverTypeWrapper<ObjectEvent>;
  ObjectStatus: ResolverTypeWrapper<ObjectStatusModel>;
  Operation: ResolverTypeWrapper<Operation>;
  Outcome: ResolverTypeWrapper<Outcome>;
  OwnedObject: ResolverTypeWrapper<Omit<OwnedObject, 'health'> & { health: ResolversTypes['Health'] }>;
  OwnerChange: ResolverTypeWrapper<OwnerChange>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  ParameterDiff: ResolverTypeWrapper<ParameterDiff>;
  Plan: ResolverTypeWrapper<Omit<Plan, 'approval' | 'findings' | 'objects' | 'operation'> & { approval?: Maybe<ResolversTypes['Approval']>, findings: ReadonlyArray<ResolversTypes['Finding']>, objects: ReadonlyArray<ResolversTypes['PlannedChange']>, operation: ResolversTypes['Operation'] }>;
  PlanOptions: ResolverTypeWrapper<PlanOptions>;
  PlanPayload: ResolverTypeWrapper<Omit<PlanPayload, 'findings' | 'plan'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, plan?: Maybe<ResolversTypes['Plan']> }>;
  PlanSummary: ResolverTypeWrapper<Omit<PlanSummary, 'approval' | 'operation'> & { approval?: Maybe<ResolversTypes['Approval']>, operation: ResolversTypes['Operation'] }>;
  PlanSummaryConnection: ResolverTypeWrapper<Omit<PlanSummaryConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['PlanSummaryEdge']>, nodes: ReadonlyArray<ResolversTypes['PlanSummary']> }>;
  PlanSummaryEdge: ResolverTypeWrapper<Omit<PlanSummaryEdge, 'node'> & { node: ResolversTypes['PlanSummary'] }>;
  PlanWait: ResolverTypeWrapper<PlanWait>;
  PlannedChange: ResolverTypeWrapper<Omit<PlannedChange, 'action' | 'fields' | 'hook'> & { action: ResolversTypes['Action'], fields: ReadonlyArray<ResolversTypes['FieldChange']>, hook?: Maybe<ResolversTypes['HookEvent']> }>;
  Policy: ResolverTypeWrapper<Policy>;
  PolicyConnection: ResolverTypeWrapper<PolicyConnection>;
  PolicyEdge: ResolverTypeWrapper<PolicyEdge>;
  PolicyImpact: ResolverTypeWrapper<Omit<PolicyImpact, 'findings' | 'releases'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, releases: ReadonlyArray<ResolversTypes['JudgedRelease']> }>;
  PreviewedStep: ResolverTypeWrapper<PreviewedStep>;
  Protection: ResolverTypeWrapper<Protection>;
  ProtectionConnection: ResolverTypeWrapper<ProtectionConnection>;
  ProtectionEdge: ResolverTypeWrapper<ProtectionEdge>;
  ProtectionInput: ProtectionInput;
  PublishChartInput: PublishChartInput;
  PublishInput: PublishInput;
  PublishPayload: ResolverTypeWrapper<Omit<PublishPayload, 'findings' | 'version'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, version?: Maybe<ResolversTypes['TemplateVersion']> }>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  RegisterClusterInput: RegisterClusterInput;
  Release: ResolverTypeWrapper<ReleaseModel>;
  ReleaseConnection: ResolverTypeWrapper<ReleaseConnectionModel>;
  ReleaseCounts: ResolverTypeWrapper<Omit<ReleaseCounts, 'byHealth'> & { byHealth: ReadonlyArray<ResolversTypes['HealthCount']> }>;
  ReleaseEdge: ResolverTypeWrapper<Omit<ReleaseEdge, 'node'> & { node: ResolversTypes['Release'] }>;
  ReleaseEvent: ResolverTypeWrapper<Omit<ReleaseEvent, 'release' | 'type'> & { release?: Maybe<ResolversTypes['Release']>, type: ResolversTypes['ReleaseEventType'] }>;
  ReleaseEventType: ResolverTypeWrapper<ReleaseEventType>;
  ReleaseImpact: ResolverTypeWrapper<Omit<ReleaseImpact, 'findings' | 'outcome'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, outcome: ResolversTypes['ImpactOutcome'] }>;
  ReleaseKey: ResolverTypeWrapper<ReleaseKey>;
  ReleaseUpgrade: ResolverTypeWrapper<Omit<ReleaseUpgrade, 'findings' | 'outcome'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, outcome: ResolversTypes['ImpactOutcome'] }>;
  Render: ResolverTypeWrapper<Omit<Render, 'findings'> & { findings: ReadonlyArray<ResolversTypes['Finding']> }>;
  RenderInput: RenderInput;
  ResealPayload: ResolverTypeWrapper<ResealPayload>;
  Review: ResolverTypeWrapper<Omit<Review, 'decision'> & { decision: ResolversTypes['Decision'] }>;
  Revision: ResolverTypeWrapper<RevisionModel>;
  RevisionConnection: ResolverTypeWrapper<Omit<RevisionConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['RevisionEdge']>, nodes: ReadonlyArray<ResolversTypes['Revision']> }>;
  RevisionEdge: ResolverTypeWrapper<Omit<RevisionEdge, 'node'> & { node: ResolversTypes['Revision'] }>;
  RevisionState: ResolverTypeWrapper<RevisionState>;
  Role: ResolverTypeWrapper<Role>;
  RollbackInput: RollbackInput;
  Rollout: ResolverTypeWrapper<RolloutModel>;
  RolloutConnection: ResolverTypeWrapper<Omit<RolloutConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['RolloutEdge']>, nodes: ReadonlyArray<ResolversTypes['Rollout']> }>;
  RolloutEdge: ResolverTypeWrapper<Omit<RolloutEdge, 'node'> & { node: ResolversTypes['Rollout'] }>;
  RolloutInput: RolloutInput;
  RolloutPayload: ResolverTypeWrapper<Omit<RolloutPayload, 'findings' | 'rollout'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, rollout?: Maybe<ResolversTypes['Rollout']> }>;
  RolloutPreview: ResolverTypeWrapper<Omit<RolloutPreview, 'findings'> & { findings: ReadonlyArray<ResolversTypes['Finding']> }>;
  RolloutStep: ResolverTypeWrapper<RolloutStepModel>;
  RolloutStepState: ResolverTypeWrapper<RolloutStepState>;
  RolloutWait: ResolverTypeWrapper<RolloutWait>;
  SetHealthRulesInput: SetHealthRulesInput;
  SetHealthRulesPayload: ResolverTypeWrapper<Omit<SetHealthRulesPayload, 'findings' | 'rules'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, rules?: Maybe<ReadonlyArray<ResolversTypes['HealthRule']>> }>;
  SetPoliciesPayload: ResolverTypeWrapper<Omit<SetPoliciesPayload, 'findings'> & { findings: ReadonlyArray<ResolversTypes['Finding']> }>;
  Severity: ResolverTypeWrapper<Severity>;
  Stage: ResolverTypeWrapper<Stage>;
  StageApproval: ResolverTypeWrapper<Omit<StageApproval, 'reviews'> & { reviews: ReadonlyArray<ResolversTypes['Review']> }>;
  StageInput: StageInput;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Sync: ResolverTypeWrapper<SyncModel>;
  SyncConnection: ResolverTypeWrapper<Omit<SyncConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['SyncEdge']>, nodes: ReadonlyArray<ResolversTypes['Sync']> }>;
  SyncEdge: ResolverTypeWrapper<Omit<SyncEdge, 'node'> & { node: ResolversTypes['Sync'] }>;
  SyncPayload: ResolverTypeWrapper<Omit<SyncPayload, 'findings' | 'sync'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, sync?: Maybe<ResolversTypes['Sync']> }>;
  SyncState: ResolverTypeWrapper<SyncState>;
  SyncedChange: ResolverTypeWrapper<Omit<SyncedChange, 'action' | 'fields' | 'hook' | 'outcome'> & { action: ResolversTypes['Action'], fields: ReadonlyArray<ResolversTypes['FieldChange']>, hook?: Maybe<ResolversTypes['HookEvent']>, outcome: ResolversTypes['Outcome'] }>;
  Template: ResolverTypeWrapper<TemplateModel>;
  TemplateConnection: ResolverTypeWrapper<Omit<TemplateConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['TemplateEdge']>, nodes: ReadonlyArray<ResolversTypes['Template']> }>;
  TemplateCount: ResolverTypeWrapper<TemplateCount>;
  TemplateEdge: ResolverTypeWrapper<Omit<TemplateEdge, 'node'> & { node: ResolversTypes['Template'] }>;
  TemplateImport: ResolverTypeWrapper<Omit<TemplateImport, 'status'> & { status: ResolversTypes['VersionStatus'] }>;
  TemplateImportConnection: ResolverTypeWrapper<Omit<TemplateImportConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['TemplateImportEdge']>, nodes: ReadonlyArray<ResolversTypes['TemplateImport']> }>;
  TemplateImportEdge: ResolverTypeWrapper<Omit<TemplateImportEdge, 'node'> & { node: ResolversTypes['TemplateImport'] }>;
  TemplateVersion: ResolverTypeWrapper<TemplateVersionModel>;
  TemplateVersionConnection: ResolverTypeWrapper<Omit<TemplateVersionConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['TemplateVersionEdge']>, nodes: ReadonlyArray<ResolversTypes['TemplateVersion']> }>;
  TemplateVersionEdge: ResolverTypeWrapper<Omit<TemplateVersionEdge, 'node'> & { node: ResolversTypes['TemplateVersion'] }>;
  TestInput: TestInput;
  Token: ResolverTypeWrapper<Omit<Token, 'grants'> & { grants: ReadonlyArray<ResolversTypes['Grant']> }>;
  TokenConnection: ResolverTypeWrapper<Omit<TokenConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['TokenEdge']>, nodes: ReadonlyArray<ResolversTypes['Token']> }>;
  TokenEdge: ResolverTypeWrapper<Omit<TokenEdge, 'node'> & { node: ResolversTypes['Token'] }>;
  TokenInput: TokenInput;
  UninstallInput: UninstallInput;
  UpgradeCheck: ResolverTypeWrapper<Omit<UpgradeCheck, 'findings' | 'releases'> & { findings: ReadonlyArray<ResolversTypes['Finding']>, releases: ReadonlyArray<ResolversTypes['ReleaseUpgrade']> }>;
  ValidateInput: ValidateInput;
  ValueMove: ResolverTypeWrapper<ValueMove>;
  Verdict: ResolverTypeWrapper<VerdictModel>;
  VersionCount: ResolverTypeWrapper<VersionCount>;
  VersionStatus: ResolverTypeWrapper<VersionStatus>;
  VersionStatusInput: VersionStatusInput;
  Webhook: ResolverTypeWrapper<WebhookModel>;
  WebhookAttempt: ResolverTypeWrapper<WebhookAttempt>;
  WebhookChangesInput: WebhookChangesInput;
  WebhookConnection: ResolverTypeWrapper<Omit<WebhookConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['WebhookEdge']>, nodes: ReadonlyArray<ResolversTypes['Webhook']> }>;
  WebhookDelivery: ResolverTypeWrapper<Omit<WebhookDelivery, 'state'> & { state: ResolversTypes['WebhookDeliveryState'] }>;
  WebhookDeliveryConnection: ResolverTypeWrapper<Omit<WebhookDeliveryConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversTypes['WebhookDeliveryEdge']>, nodes: ReadonlyArray<ResolversTypes['WebhookDelivery']> }>;
  WebhookDeliveryEdge: ResolverTypeWrapper<Omit<WebhookDeliveryEdge, 'node'> & { node: ResolversTypes['WebhookDelivery'] }>;
  WebhookDeliveryState: ResolverTypeWrapper<WebhookDeliveryState>;
  WebhookEdge: ResolverTypeWrapper<Omit<WebhookEdge, 'node'> & { node: ResolversTypes['Webhook'] }>;
  WebhookInput: WebhookInput;
  WebhookSecretPayload: ResolverTypeWrapper<Omit<WebhookSecretPayload, 'webhook'> & { webhook: ResolversTypes['Webhook'] }>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Approval: Omit<Approval, 'reviews'> & { reviews: ReadonlyArray<ResolversParentTypes['Review']> };
  AuditEvent: AuditEvent;
  AuditEventConnection: Omit<AuditEventConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['AuditEventEdge']>, nodes: ReadonlyArray<ResolversParentTypes['AuditEvent']> };
  AuditEventEdge: Omit<AuditEventEdge, 'node'> & { node: ResolversParentTypes['AuditEvent'] };
  BackstageFile: BackstageFile;
  BackstageFormInput: BackstageFormInput;
  BackstageResult: Omit<BackstageResult, 'sync'> & { sync: ResolversParentTypes['Sync'] };
  Boolean: Scalars['Boolean']['output'];
  BreakingChange: BreakingChange;
  Caller: Omit<Caller, 'grants'> & { grants: ReadonlyArray<ResolversParentTypes['Grant']> };
  Change: Omit<Change, 'fields'> & { fields: ReadonlyArray<ResolversParentTypes['FieldChange']> };
  Cluster: ClusterModel;
  ClusterChangesInput: ClusterChangesInput;
  ClusterConnection: Omit<ClusterConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['ClusterEdge']>, nodes: ReadonlyArray<ResolversParentTypes['Cluster']> };
  ClusterCount: ClusterCount;
  ClusterEdge: Omit<ClusterEdge, 'node'> & { node: ResolversParentTypes['Cluster'] };
  ClusterStatus: ClusterStatus;
  CompareInput: CompareInput;
  CompareSideInput: CompareSideInput;
  ComparisonResult: Omit<ComparisonResult, 'findings' | 'output'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, output?: Maybe<ResolversParentTypes['Diff']> };
  CreateTokenPayload: Omit<CreateTokenPayload, 'findings' | 'token'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, token: ResolversParentTypes['Token'] };
  DateTime: Scalars['DateTime']['output'];
  DesiredInput: DesiredInput;
  Diff: Omit<Diff, 'objects'> & { objects: ReadonlyArray<ResolversParentTypes['Change']> };
  DiffInput: DiffInput;
  DiffResult: Omit<DiffResult, 'findings' | 'objects'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, objects?: Maybe<ReadonlyArray<ResolversParentTypes['Change']>> };
  Draft: Omit<Draft, 'findings'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']> };
  DraftInput: DraftInput;
  Encryption: Encryption;
  ExactVersion: ExactVersion;
  Example: Example;
  FieldChange: FieldChangeModel;
  Finding: Finding;
  FleetDesiredInput: FleetDesiredInput;
  FleetSyncPayload: Omit<FleetSyncPayload, 'findings' | 'syncs'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, syncs: ReadonlyArray<ResolversParentTypes['Sync']> };
  Grant: Grant;
  GrantInput: GrantInput;
  HealthCase: HealthCase;
  HealthCount: HealthCount;
  HealthRule: Omit<HealthRule, 'cases'> & { cases: ReadonlyArray<ResolversParentTypes['HealthCase']> };
  HealthRuleConnection: Omit<HealthRuleConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['HealthRuleEdge']>, nodes: ReadonlyArray<ResolversParentTypes['HealthRule']> };
  HealthRuleEdge: Omit<HealthRuleEdge, 'node'> & { node: ResolversParentTypes['HealthRule'] };
  HelmRelease: HelmRelease;
  HelmReleaseConnection: HelmReleaseConnection;
  HelmReleaseEdge: HelmReleaseEdge;
  ID: Scalars['ID']['output'];
  Impact: Omit<Impact, 'groups' | 'releases'> & { groups: ReadonlyArray<ResolversParentTypes['ImpactGroup']>, releases: ReadonlyArray<ResolversParentTypes['ReleaseImpact']> };
  ImpactGroup: Omit<ImpactGroup, 'objects'> & { objects: ReadonlyArray<ResolversParentTypes['Change']> };
  ImpactProgress: Omit<ImpactProgress, 'impact'> & { impact?: Maybe<ResolversParentTypes['Impact']> };
  ImportKindsInput: ImportKindsInput;
  ImportKindsPayload: Omit<ImportKindsPayload, 'findings'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']> };
  ImportedKind: ImportedKind;
  Int: Scalars['Int']['output'];
  JSON: Scalars['JSON']['output'];
  JudgedRelease: Omit<JudgedRelease, 'findings'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']> };
  Kind: Kind;
  KindConnection: KindConnection;
  KindEdge: KindEdge;
  KindName: KindName;
  LabelsChange: LabelsChange;
  LiveEvent: Omit<LiveEvent, 'object'> & { object?: Maybe<ResolversParentTypes['LiveObject']> };
  LiveObject: LiveObject;
  LiveObjectConnection: Omit<LiveObjectConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['LiveObjectEdge']>, nodes: ReadonlyArray<ResolversParentTypes['LiveObject']> };
  LiveObjectEdge: Omit<LiveObjectEdge, 'node'> & { node: ResolversParentTypes['LiveObject'] };
  Mutation: Record<PropertyKey, never>;
  ObjectEvent: ObjectEvent;
  ObjectStatus: ObjectStatusModel;
  OwnedObject: OwnedObject;
  OwnerChange: OwnerChange;
  PageInfo: PageInfo;
  ParameterDiff: ParameterDiff;
  Plan: Omit<Plan, 'approval' | 'findings' | 'objects'> & { approval?: Maybe<ResolversParentTypes['Approval']>, findings: ReadonlyArray<ResolversParentTypes['Finding']>, objects: ReadonlyArray<ResolversParentTypes['PlannedChange']> };
  PlanOptions: PlanOptions;
  PlanPayload: Omit<PlanPayload, 'findings' | 'plan'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, plan?: Maybe<ResolversParentTypes['Plan']> };
  PlanSummary: Omit<PlanSummary, 'approval'> & { approval?: Maybe<ResolversParentTypes['Approval']> };
  PlanSummaryConnection: Omit<PlanSummaryConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['PlanSummaryEdge']>, nodes: ReadonlyArray<ResolversParentTypes['PlanSummary']> };
  PlanSummaryEdge: Omit<PlanSummaryEdge, 'node'> & { node: ResolversParentTypes['PlanSummary'] };
  PlannedChange: Omit<PlannedChange, 'fields'> & { fields: ReadonlyArray<ResolversParentTypes['FieldChange']> };
  Policy: Policy;
  PolicyConnection: PolicyConnection;
  PolicyEdge: PolicyEdge;
  PolicyImpact: Omit<PolicyImpact, 'findings' | 'releases'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, releases: ReadonlyArray<ResolversParentTypes['JudgedRelease']> };
  PreviewedStep: PreviewedStep;
  Protection: Protection;
  ProtectionConnection: ProtectionConnection;
  ProtectionEdge: ProtectionEdge;
  ProtectionInput: ProtectionInput;
  PublishChartInput: PublishChartInput;
  PublishInput: PublishInput;
  PublishPayload: Omit<PublishPayload, 'findings' | 'version'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, version?: Maybe<ResolversParentTypes['TemplateVersion']> };
  Query: Record<PropertyKey, never>;
  RegisterClusterInput: RegisterClusterInput;
  Release: ReleaseModel;
  ReleaseConnection: ReleaseConnectionModel;
  ReleaseCounts: Omit<ReleaseCounts, 'byHealth'> & { byHealth: ReadonlyArray<ResolversParentTypes['HealthCount']> };
  ReleaseEdge: Omit<ReleaseEdge, 'node'> & { node: ResolversParentTypes['Release'] };
  ReleaseEvent: Omit<ReleaseEvent, 'release'> & { release?: Maybe<ResolversParentTypes['Release']> };
  ReleaseImpact: Omit<ReleaseImpact, 'findings'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']> };
  ReleaseKey: ReleaseKey;
  ReleaseUpgrade: Omit<ReleaseUpgrade, 'findings'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']> };
  Render: Omit<Render, 'findings'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']> };
  RenderInput: RenderInput;
  ResealPayload: ResealPayload;
  Review: Review;
  Revision: RevisionModel;
  RevisionConnection: Omit<RevisionConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['RevisionEdge']>, nodes: ReadonlyArray<ResolversParentTypes['Revision']> };
  RevisionEdge: Omit<RevisionEdge, 'node'> & { node: ResolversParentTypes['Revision'] };
  RollbackInput: RollbackInput;
  Rollout: RolloutModel;
  RolloutConnection: Omit<RolloutConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['RolloutEdge']>, nodes: ReadonlyArray<ResolversParentTypes['Rollout']> };
  RolloutEdge: Omit<RolloutEdge, 'node'> & { node: ResolversParentTypes['Rollout'] };
  RolloutInput: RolloutInput;
  RolloutPayload: Omit<RolloutPayload, 'findings' | 'rollout'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, rollout?: Maybe<ResolversParentTypes['Rollout']> };
  RolloutPreview: Omit<RolloutPreview, 'findings'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']> };
  RolloutStep: RolloutStepModel;
  SetHealthRulesInput: SetHealthRulesInput;
  SetHealthRulesPayload: Omit<SetHealthRulesPayload, 'findings' | 'rules'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, rules?: Maybe<ReadonlyArray<ResolversParentTypes['HealthRule']>> };
  SetPoliciesPayload: Omit<SetPoliciesPayload, 'findings'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']> };
  Stage: Stage;
  StageApproval: Omit<StageApproval, 'reviews'> & { reviews: ReadonlyArray<ResolversParentTypes['Review']> };
  StageInput: StageInput;
  String: Scalars['String']['output'];
  Subscription: Record<PropertyKey, never>;
  Sync: SyncModel;
  SyncConnection: Omit<SyncConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['SyncEdge']>, nodes: ReadonlyArray<ResolversParentTypes['Sync']> };
  SyncEdge: Omit<SyncEdge, 'node'> & { node: ResolversParentTypes['Sync'] };
  SyncPayload: Omit<SyncPayload, 'findings' | 'sync'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, sync?: Maybe<ResolversParentTypes['Sync']> };
  SyncedChange: Omit<SyncedChange, 'fields'> & { fields: ReadonlyArray<ResolversParentTypes['FieldChange']> };
  Template: TemplateModel;
  TemplateConnection: Omit<TemplateConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['TemplateEdge']>, nodes: ReadonlyArray<ResolversParentTypes['Template']> };
  TemplateCount: TemplateCount;
  TemplateEdge: Omit<TemplateEdge, 'node'> & { node: ResolversParentTypes['Template'] };
  TemplateImport: TemplateImport;
  TemplateImportConnection: Omit<TemplateImportConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['TemplateImportEdge']>, nodes: ReadonlyArray<ResolversParentTypes['TemplateImport']> };
  TemplateImportEdge: Omit<TemplateImportEdge, 'node'> & { node: ResolversParentTypes['TemplateImport'] };
  TemplateVersion: TemplateVersionModel;
  TemplateVersionConnection: Omit<TemplateVersionConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['TemplateVersionEdge']>, nodes: ReadonlyArray<ResolversParentTypes['TemplateVersion']> };
  TemplateVersionEdge: Omit<TemplateVersionEdge, 'node'> & { node: ResolversParentTypes['TemplateVersion'] };
  TestInput: TestInput;
  Token: Omit<Token, 'grants'> & { grants: ReadonlyArray<ResolversParentTypes['Grant']> };
  TokenConnection: Omit<TokenConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['TokenEdge']>, nodes: ReadonlyArray<ResolversParentTypes['Token']> };
  TokenEdge: Omit<TokenEdge, 'node'> & { node: ResolversParentTypes['Token'] };
  TokenInput: TokenInput;
  UninstallInput: UninstallInput;
  UpgradeCheck: Omit<UpgradeCheck, 'findings' | 'releases'> & { findings: ReadonlyArray<ResolversParentTypes['Finding']>, releases: ReadonlyArray<ResolversParentTypes['ReleaseUpgrade']> };
  ValidateInput: ValidateInput;
  ValueMove: ValueMove;
  Verdict: VerdictModel;
  VersionCount: VersionCount;
  VersionStatusInput: VersionStatusInput;
  Webhook: WebhookModel;
  WebhookAttempt: WebhookAttempt;
  WebhookChangesInput: WebhookChangesInput;
  WebhookConnection: Omit<WebhookConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['WebhookEdge']>, nodes: ReadonlyArray<ResolversParentTypes['Webhook']> };
  WebhookDelivery: WebhookDelivery;
  WebhookDeliveryConnection: Omit<WebhookDeliveryConnection, 'edges' | 'nodes'> & { edges: ReadonlyArray<ResolversParentTypes['WebhookDeliveryEdge']>, nodes: ReadonlyArray<ResolversParentTypes['WebhookDelivery']> };
  WebhookDeliveryEdge: Omit<WebhookDeliveryEdge, 'node'> & { node: ResolversParentTypes['WebhookDelivery'] };
  WebhookEdge: Omit<WebhookEdge, 'node'> & { node: ResolversParentTypes['Webhook'] };
  WebhookInput: WebhookInput;
  WebhookSecretPayload: Omit<WebhookSecretPayload, 'webhook'> & { webhook: ResolversParentTypes['Webhook'] };
};

export type ActionResolvers = { CREATE: 'create', DELETE: 'delete', RECREATE: 'recreate', UNCHANGED: 'unchanged', UPDATE: 'update' };

export type ApprovalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Approval'] = ResolversParentTypes['Approval']> = {
  protections?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  required?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reviews?: Resolver<ReadonlyArray<ResolversTypes['Review']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['ApprovalState'], ParentType, ContextType>;
};

export type ApprovalStateResolvers = { APPROVED: 'approved', OVERRIDDEN: 'overridden', REJECTED: 'rejected', STALE: 'stale', USED: 'used', WAITING: 'waiting' };

export type AuditEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditEvent'] = ResolversParentTypes['AuditEvent']> = {
  action?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  callerId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  callerName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  cluster?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  details?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  namespace?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  result?: Resolver<ResolversTypes['AuditResult'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type AuditEventConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditEventConnection'] = ResolversParentTypes['AuditEventConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['AuditEventEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['AuditEvent']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type AuditEventEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditEventEdge'] = ResolversParentTypes['AuditEventEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['AuditEvent'], ParentType, ContextType>;
};

export type AuditResultResolvers = { CANCELLED: 'cancelled', DENIED: 'denied', FAILED: 'failed', REFUSED: 'refused', SUCCEEDED: 'succeeded' };

export type BackstageFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BackstageFile'] = ResolversParentTypes['BackstageFile']> = {
  entities?: Resolver<ReadonlyArray<ResolversTypes['JSON']>, ParentType, ContextType>;
  yaml?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type BackstageResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BackstageResult'] = ResolversParentTypes['BackstageResult']> = {
  entityRef?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sync?: Resolver<ResolversTypes['Sync'], ParentType, ContextType>;
};

export type BreakingChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BreakingChange'] = ResolversParentTypes['BreakingChange']> = {
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  path?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type CallerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Caller'] = ResolversParentTypes['Caller']> = {
  grants?: Resolver<ReadonlyArray<ResolversTypes['Grant']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Change'] = ResolversParentTypes['Change']> = {
  action?: Resolver<ResolversTypes['Action'], ParentType, ContextType>;
  apiVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  fields?: Resolver<ReadonlyArray<ResolversTypes['FieldChange']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restartsPods?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ClusterResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Cluster'] = ResolversParentTypes['Cluster']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  impersonate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  kubernetesVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  labels?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  releases?: Resolver<ResolversTypes['ReleaseConnection'], ParentType, ContextType, Partial<ClusterReleasesArgs>>;
  server?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['ClusterStatus'], ParentType, ContextType>;
  syncs?: Resolver<ResolversTypes['SyncConnection'], ParentType, ContextType, Partial<ClusterSyncsArgs>>;
  uid?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  updatedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type ClusterConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClusterConnection'] = ResolversParentTypes['ClusterConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['ClusterEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Cluster']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ClusterCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClusterCount'] = ResolversParentTypes['ClusterCount']> = {
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ClusterEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClusterEdge'] = ResolversParentTypes['ClusterEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Cluster'], ParentType, ContextType>;
};

export type ClusterStatusResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClusterStatus'] = ResolversParentTypes['ClusterStatus']> = {
  kubernetesVersion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reachable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ComparisonResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ComparisonResult'] = ResolversParentTypes['ComparisonResult']> = {
  after?: Resolver<Maybe<ResolversTypes['ExactVersion']>, ParentType, ContextType>;
  before?: Resolver<Maybe<ResolversTypes['ExactVersion']>, ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  output?: Resolver<Maybe<ResolversTypes['Diff']>, ParentType, ContextType>;
  parameters?: Resolver<Maybe<ResolversTypes['ParameterDiff']>, ParentType, ContextType>;
  source?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type CreateTokenPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CreateTokenPayload'] = ResolversParentTypes['CreateTokenPayload']> = {
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  token?: Resolver<ResolversTypes['Token'], ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DecisionResolvers = { APPROVED: 'approved', OVERRIDDEN: 'overridden', REJECTED: 'rejected' };

export type DiffResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Diff'] = ResolversParentTypes['Diff']> = {
  changed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  objects?: Resolver<ReadonlyArray<ResolversTypes['Change']>, ParentType, ContextType>;
  unified?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type DiffResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DiffResult'] = ResolversParentTypes['DiffResult']> = {
  changed?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  objects?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Change']>>, ParentType, ContextType>;
  unified?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type DraftResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Draft'] = ResolversParentTypes['Draft']> = {
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  namespace?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  source?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  values?: Resolver<Maybe<ResolversTypes['JSON']>, ParentType, ContextType>;
};

export type EncryptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Encryption'] = ResolversParentTypes['Encryption']> = {
  keyId?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  keysInUse?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type EngineResolvers = { HELM: 'helm', MANIFESTRY: 'manifestry', STOCK: 'stock' };

export type ExactVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExactVersion'] = ResolversParentTypes['ExactVersion']> = {
  digest?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ExampleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Example'] = ResolversParentTypes['Example']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  values?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
};

export type FieldChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FieldChange'] = ResolversParentTypes['FieldChange']> = {
  after?: Resolver<Maybe<ResolversTypes['JSON']>, ParentType, ContextType>;
  before?: Resolver<Maybe<ResolversTypes['JSON']>, ParentType, ContextType>;
  manager?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  path?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  unified?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type FindingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Finding'] = ResolversParentTypes['Finding']> = {
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  column?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  file?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  inputs?: Resolver<Maybe<ReadonlyArray<ResolversTypes['String']>>, ParentType, ContextType>;
  line?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  object?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  path?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  policy?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  severity?: Resolver<ResolversTypes['Severity'], ParentType, ContextType>;
};

export type FleetSyncPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FleetSyncPayload'] = ResolversParentTypes['FleetSyncPayload']> = {
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  syncs?: Resolver<ReadonlyArray<ResolversTypes['Sync']>, ParentType, ContextType>;
};

export type GrantResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Grant'] = ResolversParentTypes['Grant']> = {
  allowManifests?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  allowOverlays?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  clusters?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  namespaces?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  onlyTemplates?: Resolver<Maybe<ReadonlyArray<ResolversTypes['String']>>, ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
  templates?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type HealthResolvers = { FAILED: 'failed', HEALTHY: 'healthy', MISSING: 'missing', PROGRESSING: 'progressing', UNKNOWN: 'unknown' };

export type HealthCaseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HealthCase'] = ResolversParentTypes['HealthCase']> = {
  health?: Resolver<ResolversTypes['Health'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  messageExpression?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  when?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type HealthCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HealthCount'] = ResolversParentTypes['HealthCount']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  health?: Resolver<ResolversTypes['Health'], ParentType, ContextType>;
};

export type HealthRuleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HealthRule'] = ResolversParentTypes['HealthRule']> = {
  bundled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  cases?: Resolver<ReadonlyArray<ResolversTypes['HealthCase']>, ParentType, ContextType>;
  group?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  ignoreObservedGeneration?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  updatedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  updatedBy?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type HealthRuleConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HealthRuleConnection'] = ResolversParentTypes['HealthRuleConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['HealthRuleEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['HealthRule']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type HealthRuleEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HealthRuleEdge'] = ResolversParentTypes['HealthRuleEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['HealthRule'], ParentType, ContextType>;
};

export type HelmReleaseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HelmRelease'] = ResolversParentTypes['HelmRelease']> = {
  appVersion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  chart?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  inCatalog?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  revision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type HelmReleaseConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HelmReleaseConnection'] = ResolversParentTypes['HelmReleaseConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['HelmReleaseEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['HelmRelease']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type HelmReleaseEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HelmReleaseEdge'] = ResolversParentTypes['HelmReleaseEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['HelmRelease'], ParentType, ContextType>;
};

export type HookEventResolvers = { POST_DELETE: 'post-delete', POST_INSTALL: 'post-install', POST_ROLLBACK: 'post-rollback', POST_UPGRADE: 'post-upgrade', PRE_DELETE: 'pre-delete', PRE_INSTALL: 'pre-install', PRE_ROLLBACK: 'pre-rollback', PRE_UPGRADE: 'pre-upgrade', TEST: 'test' };

export type ImpactResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Impact'] = ResolversParentTypes['Impact']> = {
  groups?: Resolver<ReadonlyArray<ResolversTypes['ImpactGroup']>, ParentType, ContextType>;
  keepsVersions?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  releases?: Resolver<ReadonlyArray<ResolversTypes['ReleaseImpact']>, ParentType, ContextType>;
  template?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ImpactGroupResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImpactGroup'] = ResolversParentTypes['ImpactGroup']> = {
  example?: Resolver<ResolversTypes['ReleaseKey'], ParentType, ContextType>;
  objects?: Resolver<ReadonlyArray<ResolversTypes['Change']>, ParentType, ContextType>;
  size?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ImpactOutcomeResolvers = { BROKEN: 'broken', CHANGED: 'changed', UNCHANGED: 'unchanged' };

export type ImpactProgressResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImpactProgress'] = ResolversParentTypes['ImpactProgress']> = {
  done?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  impact?: Resolver<Maybe<ResolversTypes['Impact']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ImportKindsPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportKindsPayload'] = ResolversParentTypes['ImportKindsPayload']> = {
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  kinds?: Resolver<Maybe<ReadonlyArray<ResolversTypes['ImportedKind']>>, ParentType, ContextType>;
};

export type ImportedKindResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportedKind'] = ResolversParentTypes['ImportedKind']> = {
  kind?: Resolver<ResolversTypes['Kind'], ParentType, ContextType>;
  templateVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export interface JsonScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['JSON'], any> {
  name: 'JSON';
}

export type JudgedReleaseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JudgedRelease'] = ResolversParentTypes['JudgedRelease']> = {
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  refused?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type KindResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Kind'] = ResolversParentTypes['Kind']> = {
  apiVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  custom?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  description?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  group?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespaced?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  plural?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  schema?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  template?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type KindConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['KindConnection'] = ResolversParentTypes['KindConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['KindEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Kind']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type KindEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['KindEdge'] = ResolversParentTypes['KindEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Kind'], ParentType, ContextType>;
};

export type KindNameResolvers<ContextType = Context, ParentType extends ResolversParentTypes['KindName'] = ResolversParentTypes['KindName']> = {
  apiVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type LabelsChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LabelsChange'] = ResolversParentTypes['LabelsChange']> = {
  after?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  before?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
};

export type LiveEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LiveEvent'] = ResolversParentTypes['LiveEvent']> = {
  message?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  object?: Resolver<Maybe<ResolversTypes['LiveObject']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['LiveEventType'], ParentType, ContextType>;
};

export type LiveEventTypeResolvers = { ADDED: 'added', DELETED: 'deleted', MODIFIED: 'modified', STALE: 'stale', SYNCED: 'synced' };

export type LiveObjectResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LiveObject'] = ResolversParentTypes['LiveObject']> = {
  apiVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  health?: Resolver<ResolversTypes['Health'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  object?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
};

export type LiveObjectConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LiveObjectConnection'] = ResolversParentTypes['LiveObjectConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['LiveObjectEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['LiveObject']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type LiveObjectEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LiveObjectEdge'] = ResolversParentTypes['LiveObjectEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['LiveObject'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  approvePlan?: Resolver<ResolversTypes['Plan'], ParentType, ContextType, RequireFields<MutationApprovePlanArgs, 'id'>>;
  approveRollout?: Resolver<ResolversTypes['Rollout'], ParentType, ContextType, RequireFields<MutationApproveRolloutArgs, 'id'>>;
  cancelRollout?: Resolver<ResolversTypes['Rollout'], ParentType, ContextType, RequireFields<MutationCancelRolloutArgs, 'id'>>;
  cancelSync?: Resolver<ResolversTypes['Sync'], ParentType, ContextType, RequireFields<MutationCancelSyncArgs, 'id'>>;
  createToken?: Resolver<ResolversTypes['CreateTokenPayload'], ParentType, ContextType, RequireFields<MutationCreateTokenArgs, 'input'>>;
  createWebhook?: Resolver<ResolversTypes['WebhookSecretPayload'], ParentType, ContextType, RequireFields<MutationCreateWebhookArgs, 'input'>>;
  importKinds?: Resolver<ResolversTypes['ImportKindsPayload'], ParentType, ContextType, RequireFields<MutationImportKindsArgs, 'input'>>;
  importKindsFromCluster?: Resolver<ResolversTypes['ImportKindsPayload'], ParentType, ContextType, RequireFields<MutationImportKindsFromClusterArgs, 'cluster'>>;
  overridePlan?: Resolver<ResolversTypes['Plan'], ParentType, ContextType, RequireFields<MutationOverridePlanArgs, 'id' | 'reason'>>;
  overrideRollout?: Resolver<ResolversTypes['Rollout'], ParentType, ContextType, RequireFields<MutationOverrideRolloutArgs, 'id' | 'reason'>>;
  pauseRollout?: Resolver<ResolversTypes['Rollout'], ParentType, ContextType, RequireFields<MutationPauseRolloutArgs, 'id'>>;
  planRelease?: Resolver<ResolversTypes['PlanPayload'], ParentType, ContextType, RequireFields<MutationPlanReleaseArgs, 'input'>>;
  planRollback?: Resolver<ResolversTypes['PlanPayload'], ParentType, ContextType, RequireFields<MutationPlanRollbackArgs, 'input'>>;
  planTest?: Resolver<ResolversTypes['PlanPayload'], ParentType, ContextType, RequireFields<MutationPlanTestArgs, 'input'>>;
  planUninstall?: Resolver<ResolversTypes['PlanPayload'], ParentType, ContextType, RequireFields<MutationPlanUninstallArgs, 'input'>>;
  publishChart?: Resolver<ResolversTypes['PublishPayload'], ParentType, ContextType, RequireFields<MutationPublishChartArgs, 'input'>>;
  publishTemplate?: Resolver<ResolversTypes['PublishPayload'], ParentType, ContextType, RequireFields<MutationPublishTemplateArgs, 'input'>>;
  redeliverWebhook?: Resolver<ResolversTypes['WebhookDelivery'], ParentType, ContextType, RequireFields<MutationRedeliverWebhookArgs, 'delivery' | 'id'>>;
  registerCluster?: Resolver<ResolversTypes['Cluster'], ParentType, ContextType, RequireFields<MutationRegisterClusterArgs, 'input'>>;
  rejectPlan?: Resolver<ResolversTypes['Plan'], ParentType, ContextType, RequireFields<MutationRejectPlanArgs, 'id'>>;
  rejectRollout?: Resolver<ResolversTypes['Rollout'], ParentType, ContextType, RequireFields<MutationRejectRolloutArgs, 'id'>>;
  removeCluster?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationRemoveClusterArgs, 'name'>>;
  removeHealthRule?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationRemoveHealthRuleArgs, 'group' | 'kind'>>;
  removePolicy?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationRemovePolicyArgs, 'name'>>;
  removeProtection?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationRemoveProtectionArgs, 'name'>>;
  removeWebhook?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationRemoveWebhookArgs, 'id'>>;
  reseal?: Resolver<ResolversTypes['ResealPayload'], ParentType, ContextType>;
  resumeRollout?: Resolver<ResolversTypes['Rollout'], ParentType, ContextType, RequireFields<MutationResumeRolloutArgs, 'id'>>;
  revokeToken?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationRevokeTokenArgs, 'id'>>;
  rollbackRelease?: Resolver<ResolversTypes['SyncPayload'], ParentType, ContextType, RequireFields<MutationRollbackReleaseArgs, 'input'>>;
  rollbackRollout?: Resolver<ResolversTypes['Rollout'], ParentType, ContextType, RequireFields<MutationRollbackRolloutArgs, 'id'>>;
  rotateWebhookSecret?: Resolver<ResolversTypes['WebhookSecretPayload'], ParentType, ContextType, RequireFields<MutationRotateWebhookSecretArgs, 'id'>>;
  setHealthRules?: Resolver<ResolversTypes['SetHealthRulesPayload'], ParentType, ContextType, RequireFields<MutationSetHealthRulesArgs, 'input'>>;
  setPolicies?: Resolver<ResolversTypes['SetPoliciesPayload'], ParentType, ContextType, RequireFields<MutationSetPoliciesArgs, 'policies'>>;
  setProtection?: Resolver<ResolversTypes['Protection'], ParentType, ContextType, RequireFields<MutationSetProtectionArgs, 'input'>>;
  setTemplateVersionStatus?: Resolver<ResolversTypes['TemplateVersion'], ParentType, ContextType, RequireFields<MutationSetTemplateVersionStatusArgs, 'input'>>;
  startRollout?: Resolver<ResolversTypes['RolloutPayload'], ParentType, ContextType, RequireFields<MutationStartRolloutArgs, 'input'>>;
  syncBackstageForm?: Resolver<ResolversTypes['SyncPayload'], ParentType, ContextType, RequireFields<MutationSyncBackstageFormArgs, 'input'>>;
  syncFleet?: Resolver<ResolversTypes['FleetSyncPayload'], ParentType, ContextType, RequireFields<MutationSyncFleetArgs, 'input'>>;
  syncPlan?: Resolver<ResolversTypes['SyncPayload'], ParentType, ContextType, RequireFields<MutationSyncPlanArgs, 'id'>>;
  syncRelease?: Resolver<ResolversTypes['SyncPayload'], ParentType, ContextType, RequireFields<MutationSyncReleaseArgs, 'input'>>;
  testRelease?: Resolver<ResolversTypes['SyncPayload'], ParentType, ContextType, RequireFields<MutationTestReleaseArgs, 'input'>>;
  uninstallRelease?: Resolver<ResolversTypes['SyncPayload'], ParentType, ContextType, RequireFields<MutationUninstallReleaseArgs, 'input'>>;
  updateCluster?: Resolver<ResolversTypes['Cluster'], ParentType, ContextType, RequireFields<MutationUpdateClusterArgs, 'input' | 'name'>>;
  updateWebhook?: Resolver<ResolversTypes['Webhook'], ParentType, ContextType, RequireFields<MutationUpdateWebhookArgs, 'id' | 'input'>>;
};

export type ObjectEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ObjectEvent'] = ResolversParentTypes['ObjectEvent']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lastSeenAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  type?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ObjectStatusResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ObjectStatus'] = ResolversParentTypes['ObjectStatus']> = {
  apiVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  health?: Resolver<ResolversTypes['Health'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type OperationResolvers = { ROLLBACK: 'rollback', SYNC: 'sync', TEST: 'test', UNINSTALL: 'uninstall' };

export type OutcomeResolvers = { DONE: 'done', FAILED: 'failed', PENDING: 'pending', SKIPPED: 'skipped' };

export type OwnedObjectResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OwnedObject'] = ResolversParentTypes['OwnedObject']> = {
  apiVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  events?: Resolver<ReadonlyArray<ResolversTypes['ObjectEvent']>, ParentType, ContextType>;
  health?: Resolver<ResolversTypes['Health'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  owner?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  uid?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type OwnerChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OwnerChange'] = ResolversParentTypes['OwnerChange']> = {
  after?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  before?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hasPreviousPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  startCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ParameterDiffResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ParameterDiff'] = ResolversParentTypes['ParameterDiff']> = {
  added?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  breaking?: Resolver<ReadonlyArray<ResolversTypes['BreakingChange']>, ParentType, ContextType>;
  moves?: Resolver<ReadonlyArray<ResolversTypes['ValueMove']>, ParentType, ContextType>;
  removed?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  unified?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PlanResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Plan'] = ResolversParentTypes['Plan']> = {
  applicable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  approval?: Resolver<Maybe<ResolversTypes['Approval']>, ParentType, ContextType>;
  baseRevision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  commit?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  labels?: Resolver<Maybe<ResolversTypes['LabelsChange']>, ParentType, ContextType>;
  makesRevision?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  objects?: Resolver<ReadonlyArray<ResolversTypes['PlannedChange']>, ParentType, ContextType>;
  operation?: Resolver<ResolversTypes['Operation'], ParentType, ContextType>;
  options?: Resolver<ResolversTypes['PlanOptions'], ParentType, ContextType>;
  owner?: Resolver<Maybe<ResolversTypes['OwnerChange']>, ParentType, ContextType>;
  stale?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  syncId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  template?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  version?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type PlanOptionsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlanOptions'] = ResolversParentTypes['PlanOptions']> = {
  adopt?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  allowDestroy?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  force?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  orphan?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  skipHooks?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  timeoutSeconds?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  waitHealthy?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
};

export type PlanPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlanPayload'] = ResolversParentTypes['PlanPayload']> = {
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  plan?: Resolver<Maybe<ResolversTypes['Plan']>, ParentType, ContextType>;
};

export type PlanSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlanSummary'] = ResolversParentTypes['PlanSummary']> = {
  applicable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  approval?: Resolver<Maybe<ResolversTypes['Approval']>, ParentType, ContextType>;
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  operation?: Resolver<ResolversTypes['Operation'], ParentType, ContextType>;
  stale?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  syncId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type PlanSummaryConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlanSummaryConnection'] = ResolversParentTypes['PlanSummaryConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['PlanSummaryEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['PlanSummary']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PlanSummaryEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlanSummaryEdge'] = ResolversParentTypes['PlanSummaryEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['PlanSummary'], ParentType, ContextType>;
};

export type PlanWaitResolvers = { APPROVAL: 'approval', ME: 'me' };

export type PlannedChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlannedChange'] = ResolversParentTypes['PlannedChange']> = {
  action?: Resolver<ResolversTypes['Action'], ParentType, ContextType>;
  apiVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  fields?: Resolver<ReadonlyArray<ResolversTypes['FieldChange']>, ParentType, ContextType>;
  hook?: Resolver<Maybe<ResolversTypes['HookEvent']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  object?: Resolver<Maybe<ResolversTypes['JSON']>, ParentType, ContextType>;
  offline?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  restartsPods?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  shared?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
};

export type PolicyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Policy'] = ResolversParentTypes['Policy']> = {
  bindings?: Resolver<ReadonlyArray<ResolversTypes['JSON']>, ParentType, ContextType>;
  clusterSelector?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  parameters?: Resolver<ReadonlyArray<ResolversTypes['JSON']>, ParentType, ContextType>;
  policy?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  updatedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  updatedBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PolicyConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PolicyConnection'] = ResolversParentTypes['PolicyConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['PolicyEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Policy']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PolicyEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PolicyEdge'] = ResolversParentTypes['PolicyEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Policy'], ParentType, ContextType>;
};

export type PolicyImpactResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PolicyImpact'] = ResolversParentTypes['PolicyImpact']> = {
  checked?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  policies?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  releases?: Resolver<ReadonlyArray<ResolversTypes['JudgedRelease']>, ParentType, ContextType>;
};

export type PreviewedStepResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PreviewedStep'] = ResolversParentTypes['PreviewedStep']> = {
  approvals?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  batch?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  stage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ProtectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Protection'] = ResolversParentTypes['Protection']> = {
  approvals?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  clusters?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespaces?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  updatedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  updatedBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ProtectionConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProtectionConnection'] = ResolversParentTypes['ProtectionConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['ProtectionEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Protection']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ProtectionEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProtectionEdge'] = ResolversParentTypes['ProtectionEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Protection'], ParentType, ContextType>;
};

export type PublishPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublishPayload'] = ResolversParentTypes['PublishPayload']> = {
  created?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  valid?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  version?: Resolver<Maybe<ResolversTypes['TemplateVersion']>, ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  auditEvents?: Resolver<ResolversTypes['AuditEventConnection'], ParentType, ContextType, Partial<QueryAuditEventsArgs>>;
  backstageEntities?: Resolver<ResolversTypes['BackstageFile'], ParentType, ContextType, Partial<QueryBackstageEntitiesArgs>>;
  backstageResult?: Resolver<Maybe<ResolversTypes['BackstageResult']>, ParentType, ContextType, RequireFields<QueryBackstageResultArgs, 'id'>>;
  backstageTemplates?: Resolver<ResolversTypes['BackstageFile'], ParentType, ContextType, Partial<QueryBackstageTemplatesArgs>>;
  cluster?: Resolver<Maybe<ResolversTypes['Cluster']>, ParentType, ContextType, RequireFields<QueryClusterArgs, 'name'>>;
  clusters?: Resolver<ResolversTypes['ClusterConnection'], ParentType, ContextType, Partial<QueryClustersArgs>>;
  compareVersions?: Resolver<ResolversTypes['ComparisonResult'], ParentType, ContextType, RequireFields<QueryCompareVersionsArgs, 'input'>>;
  diff?: Resolver<ResolversTypes['DiffResult'], ParentType, ContextType, RequireFields<QueryDiffArgs, 'input'>>;
  draftTemplate?: Resolver<ResolversTypes['Draft'], ParentType, ContextType, RequireFields<QueryDraftTemplateArgs, 'input'>>;
  encryption?: Resolver<ResolversTypes['Encryption'], ParentType, ContextType>;
  healthRule?: Resolver<Maybe<ResolversTypes['HealthRule']>, ParentType, ContextType, RequireFields<QueryHealthRuleArgs, 'group' | 'kind'>>;
  healthRules?: Resolver<ResolversTypes['HealthRuleConnection'], ParentType, ContextType, Partial<QueryHealthRulesArgs>>;
  helmReleases?: Resolver<ResolversTypes['HelmReleaseConnection'], ParentType, ContextType, RequireFields<QueryHelmReleasesArgs, 'cluster'>>;
  impact?: Resolver<ResolversTypes['Impact'], ParentType, ContextType, RequireFields<QueryImpactArgs, 'template'>>;
  kind?: Resolver<Maybe<ResolversTypes['Kind']>, ParentType, ContextType, RequireFields<QueryKindArgs, 'apiVersion' | 'kind'>>;
  kinds?: Resolver<ResolversTypes['KindConnection'], ParentType, ContextType, Partial<QueryKindsArgs>>;
  liveObjects?: Resolver<ResolversTypes['LiveObjectConnection'], ParentType, ContextType, RequireFields<QueryLiveObjectsArgs, 'apiVersion' | 'cluster' | 'kind'>>;
  me?: Resolver<ResolversTypes['Caller'], ParentType, ContextType>;
  plan?: Resolver<Maybe<ResolversTypes['Plan']>, ParentType, ContextType, RequireFields<QueryPlanArgs, 'id'>>;
  plans?: Resolver<ResolversTypes['PlanSummaryConnection'], ParentType, ContextType, Partial<QueryPlansArgs>>;
  policies?: Resolver<ResolversTypes['PolicyConnection'], ParentType, ContextType, Partial<QueryPoliciesArgs>>;
  policy?: Resolver<Maybe<ResolversTypes['Policy']>, ParentType, ContextType, RequireFields<QueryPolicyArgs, 'name'>>;
  policyImpact?: Resolver<ResolversTypes['PolicyImpact'], ParentType, ContextType, RequireFields<QueryPolicyImpactArgs, 'policies'>>;
  protection?: Resolver<Maybe<ResolversTypes['Protection']>, ParentType, ContextType, RequireFields<QueryProtectionArgs, 'name'>>;
  protections?: Resolver<ResolversTypes['ProtectionConnection'], ParentType, ContextType, Partial<QueryProtectionsArgs>>;
  release?: Resolver<Maybe<ResolversTypes['Release']>, ParentType, ContextType, RequireFields<QueryReleaseArgs, 'cluster' | 'name' | 'namespace'>>;
  releases?: Resolver<ResolversTypes['ReleaseConnection'], ParentType, ContextType, Partial<QueryReleasesArgs>>;
  render?: Resolver<ResolversTypes['Render'], ParentType, ContextType, RequireFields<QueryRenderArgs, 'input'>>;
  rollout?: Resolver<Maybe<ResolversTypes['Rollout']>, ParentType, ContextType, RequireFields<QueryRolloutArgs, 'id'>>;
  rolloutPreview?: Resolver<ResolversTypes['RolloutPreview'], ParentType, ContextType, RequireFields<QueryRolloutPreviewArgs, 'input'>>;
  rollouts?: Resolver<ResolversTypes['RolloutConnection'], ParentType, ContextType, Partial<QueryRolloutsArgs>>;
  sync?: Resolver<Maybe<ResolversTypes['Sync']>, ParentType, ContextType, RequireFields<QuerySyncArgs, 'id'>>;
  syncs?: Resolver<ResolversTypes['SyncConnection'], ParentType, ContextType, Partial<QuerySyncsArgs>>;
  template?: Resolver<Maybe<ResolversTypes['Template']>, ParentType, ContextType, RequireFields<QueryTemplateArgs, 'name'>>;
  templates?: Resolver<ResolversTypes['TemplateConnection'], ParentType, ContextType, Partial<QueryTemplatesArgs>>;
  tokens?: Resolver<ResolversTypes['TokenConnection'], ParentType, ContextType, Partial<QueryTokensArgs>>;
  upgradeCheck?: Resolver<ResolversTypes['UpgradeCheck'], ParentType, ContextType, RequireFields<QueryUpgradeCheckArgs, 'cluster' | 'kubernetes'>>;
  validate?: Resolver<ResolversTypes['Verdict'], ParentType, ContextType, RequireFields<QueryValidateArgs, 'input'>>;
  webhook?: Resolver<Maybe<ResolversTypes['Webhook']>, ParentType, ContextType, RequireFields<QueryWebhookArgs, 'id'>>;
  webhooks?: Resolver<ResolversTypes['WebhookConnection'], ParentType, ContextType, Partial<QueryWebhooksArgs>>;
};

export type ReleaseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Release'] = ResolversParentTypes['Release']> = {
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  commit?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  diff?: Resolver<ResolversTypes['Diff'], ParentType, ContextType, Partial<ReleaseDiffArgs>>;
  drift?: Resolver<ReadonlyArray<ResolversTypes['Change']>, ParentType, ContextType>;
  drifted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  health?: Resolver<ResolversTypes['Health'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  images?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  kinds?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  labels?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  lastRollout?: Resolver<Maybe<ResolversTypes['Rollout']>, ParentType, ContextType>;
  lastSync?: Resolver<Maybe<ResolversTypes['Sync']>, ParentType, ContextType>;
  latestVersion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  objects?: Resolver<ReadonlyArray<ResolversTypes['ObjectStatus']>, ParentType, ContextType>;
  observedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  owner?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  revision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  revisionByNumber?: Resolver<Maybe<ResolversTypes['Revision']>, ParentType, ContextType, RequireFields<ReleaseRevisionByNumberArgs, 'number'>>;
  revisions?: Resolver<ResolversTypes['RevisionConnection'], ParentType, ContextType, Partial<ReleaseRevisionsArgs>>;
  syncs?: Resolver<ResolversTypes['SyncConnection'], ParentType, ContextType, Partial<ReleaseSyncsArgs>>;
  targetCluster?: Resolver<ResolversTypes['Cluster'], ParentType, ContextType>;
  template?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  templateVersion?: Resolver<Maybe<ResolversTypes['TemplateVersion']>, ParentType, ContextType>;
  tree?: Resolver<ReadonlyArray<ResolversTypes['OwnedObject']>, ParentType, ContextType>;
  updatedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  version?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ReleaseConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReleaseConnection'] = ResolversParentTypes['ReleaseConnection']> = {
  counts?: Resolver<ResolversTypes['ReleaseCounts'], ParentType, ContextType>;
  edges?: Resolver<ReadonlyArray<ResolversTypes['ReleaseEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Release']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versions?: Resolver<ReadonlyArray<ResolversTypes['VersionCount']>, ParentType, ContextType>;
};

export type ReleaseCountsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReleaseCounts'] = ResolversParentTypes['ReleaseCounts']> = {
  byCluster?: Resolver<ReadonlyArray<ResolversTypes['ClusterCount']>, ParentType, ContextType>;
  byHealth?: Resolver<ReadonlyArray<ResolversTypes['HealthCount']>, ParentType, ContextType>;
  byTemplate?: Resolver<ReadonlyArray<ResolversTypes['TemplateCount']>, ParentType, ContextType>;
  drifted?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ReleaseEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReleaseEdge'] = ResolversParentTypes['ReleaseEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Release'], ParentType, ContextType>;
};

export type ReleaseEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReleaseEvent'] = ResolversParentTypes['ReleaseEvent']> = {
  key?: Resolver<Maybe<ResolversTypes['ReleaseKey']>, ParentType, ContextType>;
  release?: Resolver<Maybe<ResolversTypes['Release']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['ReleaseEventType'], ParentType, ContextType>;
};

export type ReleaseEventTypeResolvers = { ADDED: 'added', DELETED: 'deleted', MODIFIED: 'modified', SYNCED: 'synced' };

export type ReleaseImpactResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReleaseImpact'] = ResolversParentTypes['ReleaseImpact']> = {
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  group?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  offline?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['ImpactOutcome'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ReleaseKeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReleaseKey'] = ResolversParentTypes['ReleaseKey']> = {
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ReleaseUpgradeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReleaseUpgrade'] = ResolversParentTypes['ReleaseUpgrade']> = {
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['ImpactOutcome'], ParentType, ContextType>;
};

export type RenderResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Render'] = ResolversParentTypes['Render']> = {
  digest?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  notes?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  objects?: Resolver<Maybe<ReadonlyArray<ResolversTypes['JSON']>>, ParentType, ContextType>;
  secretPaths?: Resolver<Maybe<ReadonlyArray<ResolversTypes['String']>>, ParentType, ContextType>;
  valid?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  version?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  yaml?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ResealPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ResealPayload'] = ResolversParentTypes['ResealPayload']> = {
  keyId?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  keysInUse?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  resealed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ReviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Review'] = ResolversParentTypes['Review']> = {
  comment?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  counts?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  decision?: Resolver<ResolversTypes['Decision'], ParentType, ContextType>;
};

export type RevisionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Revision'] = ResolversParentTypes['Revision']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  digest?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  notes?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  objects?: Resolver<ReadonlyArray<ResolversTypes['JSON']>, ParentType, ContextType>;
  operation?: Resolver<ResolversTypes['Operation'], ParentType, ContextType>;
  overlays?: Resolver<ReadonlyArray<ResolversTypes['JSON']>, ParentType, ContextType>;
  restores?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  secretPaths?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['RevisionState'], ParentType, ContextType>;
  sync?: Resolver<Maybe<ResolversTypes['Sync']>, ParentType, ContextType>;
  syncId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  template?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  templateVersion?: Resolver<Maybe<ResolversTypes['TemplateVersion']>, ParentType, ContextType>;
  values?: Resolver<Maybe<ResolversTypes['JSON']>, ParentType, ContextType>;
  version?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type RevisionConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RevisionConnection'] = ResolversParentTypes['RevisionConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['RevisionEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Revision']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RevisionEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RevisionEdge'] = ResolversParentTypes['RevisionEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Revision'], ParentType, ContextType>;
};

export type RevisionStateResolvers = { FAILED: 'failed', SUCCEEDED: 'succeeded' };

export type RoleResolvers = { ADMIN: 'admin', APPROVER: 'approver', AUTHOR: 'author', DEPLOYER: 'deployer', PLANNER: 'planner', VIEWER: 'viewer' };

export type RolloutResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Rollout'] = ResolversParentTypes['Rollout']> = {
  approval?: Resolver<Maybe<ResolversTypes['StageApproval']>, ParentType, ContextType>;
  cancelRequested?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  finishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  keepsVersions?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  paused?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  releases?: Resolver<ReadonlyArray<ResolversTypes['RolloutStep']>, ParentType, ContextType>;
  revertedBy?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  reverts?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  soakUntil?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  stage?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  stages?: Resolver<ReadonlyArray<ResolversTypes['Stage']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['SyncState'], ParentType, ContextType>;
  template?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  templateVersion?: Resolver<Maybe<ResolversTypes['TemplateVersion']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  waitingFor?: Resolver<Maybe<ResolversTypes['RolloutWait']>, ParentType, ContextType>;
};

export type RolloutConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RolloutConnection'] = ResolversParentTypes['RolloutConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['RolloutEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Rollout']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RolloutEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RolloutEdge'] = ResolversParentTypes['RolloutEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Rollout'], ParentType, ContextType>;
};

export type RolloutPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RolloutPayload'] = ResolversParentTypes['RolloutPayload']> = {
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  rollout?: Resolver<Maybe<ResolversTypes['Rollout']>, ParentType, ContextType>;
};

export type RolloutPreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RolloutPreview'] = ResolversParentTypes['RolloutPreview']> = {
  digest?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  keepsVersions?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  releases?: Resolver<ReadonlyArray<ResolversTypes['PreviewedStep']>, ParentType, ContextType>;
  stages?: Resolver<ReadonlyArray<ResolversTypes['Stage']>, ParentType, ContextType>;
  template?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RolloutStepResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RolloutStep'] = ResolversParentTypes['RolloutStep']> = {
  batch?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  planId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  release?: Resolver<Maybe<ResolversTypes['Release']>, ParentType, ContextType>;
  stage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['RolloutStepState'], ParentType, ContextType>;
  sync?: Resolver<Maybe<ResolversTypes['Sync']>, ParentType, ContextType>;
  syncId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type RolloutStepStateResolvers = { CANCELLED: 'cancelled', FAILED: 'failed', PENDING: 'pending', RUNNING: 'running', SKIPPED: 'skipped', SUCCEEDED: 'succeeded' };

export type RolloutWaitResolvers = { APPROVAL: 'approval', CLUSTER: 'cluster', RESUME: 'resume', SOAK: 'soak' };

export type SetHealthRulesPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SetHealthRulesPayload'] = ResolversParentTypes['SetHealthRulesPayload']> = {
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  rules?: Resolver<Maybe<ReadonlyArray<ResolversTypes['HealthRule']>>, ParentType, ContextType>;
};

export type SetPoliciesPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SetPoliciesPayload'] = ResolversParentTypes['SetPoliciesPayload']> = {
  changed?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  policies?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Policy']>>, ParentType, ContextType>;
};

export type SeverityResolvers = { ERROR: 'error', WARNING: 'warning' };

export type StageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Stage'] = ResolversParentTypes['Stage']> = {
  batchSize?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  labelSelector?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  manual?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  selector?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  soakSeconds?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type StageApprovalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StageApproval'] = ResolversParentTypes['StageApproval']> = {
  digest?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  protections?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  required?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reviews?: Resolver<ReadonlyArray<ResolversTypes['Review']>, ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  impact?: SubscriptionResolver<ResolversTypes['ImpactProgress'], "impact", ParentType, ContextType, RequireFields<SubscriptionImpactArgs, 'template'>>;
  liveObjects?: SubscriptionResolver<ResolversTypes['LiveEvent'], "liveObjects", ParentType, ContextType, RequireFields<SubscriptionLiveObjectsArgs, 'apiVersion' | 'cluster' | 'kind'>>;
  releases?: SubscriptionResolver<ResolversTypes['ReleaseEvent'], "releases", ParentType, ContextType, Partial<SubscriptionReleasesArgs>>;
  rollout?: SubscriptionResolver<ResolversTypes['Rollout'], "rollout", ParentType, ContextType, RequireFields<SubscriptionRolloutArgs, 'id'>>;
  sync?: SubscriptionResolver<ResolversTypes['Sync'], "sync", ParentType, ContextType, RequireFields<SubscriptionSyncArgs, 'id'>>;
};

export type SyncResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Sync'] = ResolversParentTypes['Sync']> = {
  cancelRequested?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  finishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  notes?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  objects?: Resolver<ReadonlyArray<ResolversTypes['SyncedChange']>, ParentType, ContextType>;
  operation?: Resolver<ResolversTypes['Operation'], ParentType, ContextType>;
  planId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  release?: Resolver<Maybe<ResolversTypes['Release']>, ParentType, ContextType>;
  revision?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  rollout?: Resolver<Maybe<ResolversTypes['Rollout']>, ParentType, ContextType>;
  startedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['SyncState'], ParentType, ContextType>;
  waitingFor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SyncConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SyncConnection'] = ResolversParentTypes['SyncConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['SyncEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Sync']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SyncEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SyncEdge'] = ResolversParentTypes['SyncEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Sync'], ParentType, ContextType>;
};

export type SyncPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SyncPayload'] = ResolversParentTypes['SyncPayload']> = {
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  sync?: Resolver<Maybe<ResolversTypes['Sync']>, ParentType, ContextType>;
};

export type SyncStateResolvers = { CANCELLED: 'cancelled', FAILED: 'failed', QUEUED: 'queued', RUNNING: 'running', SUCCEEDED: 'succeeded' };

export type SyncedChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SyncedChange'] = ResolversParentTypes['SyncedChange']> = {
  action?: Resolver<ResolversTypes['Action'], ParentType, ContextType>;
  apiVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  fields?: Resolver<ReadonlyArray<ResolversTypes['FieldChange']>, ParentType, ContextType>;
  hook?: Resolver<Maybe<ResolversTypes['HookEvent']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  namespace?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  offline?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
  restartsPods?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  shared?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
};

export type TemplateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Template'] = ResolversParentTypes['Template']> = {
  dataSourceName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  dependants?: Resolver<ResolversTypes['TemplateImportConnection'], ParentType, ContextType, Partial<TemplateDependantsArgs>>;
  description?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  latest?: Resolver<Maybe<ResolversTypes['TemplateVersion']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  owner?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  releases?: Resolver<ResolversTypes['ReleaseConnection'], ParentType, ContextType, Partial<TemplateReleasesArgs>>;
  rollouts?: Resolver<ResolversTypes['RolloutConnection'], ParentType, ContextType, Partial<TemplateRolloutsArgs>>;
  stock?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  tags?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  version?: Resolver<Maybe<ResolversTypes['TemplateVersion']>, ParentType, ContextType, RequireFields<TemplateVersionArgs, 'version'>>;
  versions?: Resolver<ResolversTypes['TemplateVersionConnection'], ParentType, ContextType, Partial<TemplateVersionsArgs>>;
};

export type TemplateConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TemplateConnection'] = ResolversParentTypes['TemplateConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['TemplateEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Template']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type TemplateCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TemplateCount'] = ResolversParentTypes['TemplateCount']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  template?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type TemplateEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TemplateEdge'] = ResolversParentTypes['TemplateEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Template'], ParentType, ContextType>;
};

export type TemplateImportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TemplateImport'] = ResolversParentTypes['TemplateImport']> = {
  alias?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  behind?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  dependant?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dependantVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  digest?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  latestVersion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['VersionStatus'], ParentType, ContextType>;
  template?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TemplateImportConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TemplateImportConnection'] = ResolversParentTypes['TemplateImportConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['TemplateImportEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['TemplateImport']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type TemplateImportEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TemplateImportEdge'] = ResolversParentTypes['TemplateImportEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['TemplateImport'], ParentType, ContextType>;
};

export type TemplateVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TemplateVersion'] = ResolversParentTypes['TemplateVersion']> = {
  archive?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  description?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  digest?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  engine?: Resolver<ResolversTypes['Engine'], ParentType, ContextType>;
  examples?: Resolver<ReadonlyArray<ResolversTypes['Example']>, ParentType, ContextType>;
  imports?: Resolver<ReadonlyArray<ResolversTypes['TemplateImport']>, ParentType, ContextType>;
  kinds?: Resolver<ReadonlyArray<ResolversTypes['KindName']>, ParentType, ContextType>;
  library?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  owner?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  parameters?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  publishedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  publishedBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  releases?: Resolver<ResolversTypes['ReleaseConnection'], ParentType, ContextType, Partial<TemplateVersionReleasesArgs>>;
  schema?: Resolver<ResolversTypes['JSON'], ParentType, ContextType, Partial<TemplateVersionSchemaArgs>>;
  source?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['VersionStatus'], ParentType, ContextType>;
  statusMessage?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  stock?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  tags?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  template?: Resolver<ResolversTypes['Template'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TemplateVersionConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TemplateVersionConnection'] = ResolversParentTypes['TemplateVersionConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['TemplateVersionEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['TemplateVersion']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type TemplateVersionEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TemplateVersionEdge'] = ResolversParentTypes['TemplateVersionEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['TemplateVersion'], ParentType, ContextType>;
};

export type TokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Token'] = ResolversParentTypes['Token']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  grants?: Resolver<ReadonlyArray<ResolversTypes['Grant']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TokenConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TokenConnection'] = ResolversParentTypes['TokenConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['TokenEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Token']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type TokenEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TokenEdge'] = ResolversParentTypes['TokenEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Token'], ParentType, ContextType>;
};

export type UpgradeCheckResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UpgradeCheck'] = ResolversParentTypes['UpgradeCheck']> = {
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  kubernetes?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  offline?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  releases?: Resolver<ReadonlyArray<ResolversTypes['ReleaseUpgrade']>, ParentType, ContextType>;
};

export type ValueMoveResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ValueMove'] = ResolversParentTypes['ValueMove']> = {
  from?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  to?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type VerdictResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Verdict'] = ResolversParentTypes['Verdict']> = {
  findings?: Resolver<ReadonlyArray<ResolversTypes['Finding']>, ParentType, ContextType>;
  objects?: Resolver<ReadonlyArray<ResolversTypes['JSON']>, ParentType, ContextType>;
  sarif?: Resolver<ResolversTypes['JSON'], ParentType, ContextType, RequireFields<VerdictSarifArgs, 'file'>>;
  valid?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type VersionCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['VersionCount'] = ResolversParentTypes['VersionCount']> = {
  cluster?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  latestVersion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  outdated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  template?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  unwell?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type VersionStatusResolvers = { ACTIVE: 'active', DEPRECATED: 'deprecated', WITHDRAWN: 'withdrawn' };

export type WebhookResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Webhook'] = ResolversParentTypes['Webhook']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  deliveries?: Resolver<ResolversTypes['WebhookDeliveryConnection'], ParentType, ContextType, Partial<WebhookDeliveriesArgs>>;
  enabled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  events?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  origin?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  updatedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type WebhookAttemptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookAttempt'] = ResolversParentTypes['WebhookAttempt']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  durationMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type WebhookConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookConnection'] = ResolversParentTypes['WebhookConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['WebhookEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Webhook']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type WebhookDeliveryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookDelivery'] = ResolversParentTypes['WebhookDelivery']> = {
  attempts?: Resolver<ReadonlyArray<ResolversTypes['WebhookAttempt']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  event?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  nextAttemptAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  payload?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['WebhookDeliveryState'], ParentType, ContextType>;
  webhookId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type WebhookDeliveryConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookDeliveryConnection'] = ResolversParentTypes['WebhookDeliveryConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['WebhookDeliveryEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['WebhookDelivery']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type WebhookDeliveryEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookDeliveryEdge'] = ResolversParentTypes['WebhookDeliveryEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['WebhookDelivery'], ParentType, ContextType>;
};

export type WebhookDeliveryStateResolvers = { CANCELLED: 'cancelled', FAILED: 'failed', PENDING: 'pending', SUCCEEDED: 'succeeded' };

export type WebhookEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookEdge'] = ResolversParentTypes['WebhookEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Webhook'], ParentType, ContextType>;
};

export type WebhookSecretPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookSecretPayload'] = ResolversParentTypes['WebhookSecretPayload']> = {
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  webhook?: Resolver<ResolversTypes['Webhook'], ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  Action?: ActionResolvers;
  Approval?: ApprovalResolvers<ContextType>;
  ApprovalState?: ApprovalStateResolvers;
  AuditEvent?: AuditEventResolvers<ContextType>;
  AuditEventConnection?: AuditEventConnectionResolvers<ContextType>;
  AuditEventEdge?: AuditEventEdgeResolvers<ContextType>;
  AuditResult?: AuditResultResolvers;
  BackstageFile?: BackstageFileResolvers<ContextType>;
  BackstageResult?: BackstageResultResolvers<ContextType>;
  BreakingChange?: BreakingChangeResolvers<ContextType>;
  Caller?: CallerResolvers<ContextType>;
  Change?: ChangeResolvers<ContextType>;
  Cluster?: ClusterResolvers<ContextType>;
  ClusterConnection?: ClusterConnectionResolvers<ContextType>;
  ClusterCount?: ClusterCountResolvers<ContextType>;
  ClusterEdge?: ClusterEdgeResolvers<ContextType>;
  ClusterStatus?: ClusterStatusResolvers<ContextType>;
  ComparisonResult?: ComparisonResultResolvers<ContextType>;
  CreateTokenPayload?: CreateTokenPayloadResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Decision?: DecisionResolvers;
  Diff?: DiffResolvers<ContextType>;
  DiffResult?: DiffResultResolvers<ContextType>;
  Draft?: DraftResolvers<ContextType>;
  Encryption?: EncryptionResolvers<ContextType>;
  Engine?: EngineResolvers;
  ExactVersion?: ExactVersionResolvers<ContextType>;
  Example?: ExampleResolvers<ContextType>;
  FieldChange?: FieldChangeResolvers<ContextType>;
  Finding?: FindingResolvers<ContextType>;
  FleetSyncPayload?: FleetSyncPayloadResolvers<ContextType>;
  Grant?: GrantResolvers<ContextType>;
  Health?: HealthResolvers;
  HealthCase?: HealthCaseResolvers<ContextType>;
  HealthCount?: HealthCountResolvers<ContextType>;
  HealthRule?: HealthRuleResolvers<ContextType>;
  HealthRuleConnection?: HealthRuleConnectionResolvers<ContextType>;
  HealthRuleEdge?: HealthRuleEdgeResolvers<ContextType>;
  HelmRelease?: HelmReleaseResolvers<ContextType>;
  HelmReleaseConnection?: HelmReleaseConnectionResolvers<ContextType>;
  HelmReleaseEdge?: HelmReleaseEdgeResolvers<ContextType>;
  HookEvent?: HookEventResolvers;
  Impact?: ImpactResolvers<ContextType>;
  ImpactGroup?: ImpactGroupResolvers<ContextType>;
  ImpactOutcome?: ImpactOutcomeResolvers;
  ImpactProgress?: ImpactProgressResolvers<ContextType>;
  ImportKindsPayload?: ImportKindsPayloadResolvers<ContextType>;
  ImportedKind?: ImportedKindResolvers<ContextType>;
  JSON?: GraphQLScalarType;
  JudgedRelease?: JudgedReleaseResolvers<ContextType>;
  Kind?: KindResolvers<ContextType>;
  KindConnection?: KindConnectionResolvers<ContextType>;
  KindEdge?: KindEdgeResolvers<ContextType>;
  KindName?: KindNameResolvers<ContextType>;
  LabelsChange?: LabelsChangeResolvers<ContextType>;
  LiveEvent?: LiveEventResolvers<ContextType>;
  LiveEventType?: LiveEventTypeResolvers;
  LiveObject?: LiveObjectResolvers<ContextType>;
  LiveObjectConnection?: LiveObjectConnectionResolvers<ContextType>;
  LiveObjectEdge?: LiveObjectEdgeResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  ObjectEvent?: ObjectEventResolvers<ContextType>;
  ObjectStatus?: ObjectStatusResolvers<ContextType>;
  Operation?: OperationResolvers;
  Outcome?: OutcomeResolvers;
  OwnedObject?: OwnedObjectResolvers<ContextType>;
  OwnerChange?: OwnerChangeResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  ParameterDiff?: ParameterDiffResolvers<ContextType>;
  Plan?: PlanResolvers<ContextType>;
  PlanOptions?: PlanOptionsResolvers<ContextType>;
  PlanPayload?: PlanPayloadResolvers<ContextType>;
  PlanSummary?: PlanSummaryResolvers<ContextType>;
  PlanSummaryConnection?: PlanSummaryConnectionResolvers<ContextType>;
  PlanSummaryEdge?: PlanSummaryEdgeResolvers<ContextType>;
  PlanWait?: PlanWaitResolvers;
  PlannedChange?: PlannedChangeResolvers<ContextType>;
  Policy?: PolicyResolvers<ContextType>;
  PolicyConnection?: PolicyConnectionResolvers<ContextType>;
  PolicyEdge?: PolicyEdgeResolvers<ContextType>;
  PolicyImpact?: PolicyImpactResolvers<ContextType>;
  PreviewedStep?: PreviewedStepResolvers<ContextType>;
  Protection?: ProtectionResolvers<ContextType>;
  ProtectionConnection?: ProtectionConnectionResolvers<ContextType>;
  ProtectionEdge?: ProtectionEdgeResolvers<ContextType>;
  PublishPayload?: PublishPayloadResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  Release?: ReleaseResolvers<ContextType>;
  ReleaseConnection?: ReleaseConnectionResolvers<ContextType>;
  ReleaseCounts?: ReleaseCountsResolvers<ContextType>;
  ReleaseEdge?: ReleaseEdgeResolvers<ContextType>;
  ReleaseEvent?: ReleaseEventResolvers<ContextType>;
  ReleaseEventType?: ReleaseEventTypeResolvers;
  ReleaseImpact?: ReleaseImpactResolvers<ContextType>;
  ReleaseKey?: ReleaseKeyResolvers<ContextType>;
  ReleaseUpgrade?: ReleaseUpgradeResolvers<ContextType>;
  Render?: RenderResolvers<ContextType>;
  ResealPayload?: ResealPayloadResolvers<ContextType>;
  Review?: ReviewResolvers<ContextType>;
  Revision?: RevisionResolvers<ContextType>;
  RevisionConnection?: RevisionConnectionResolvers<ContextType>;
  RevisionEdge?: RevisionEdgeResolvers<ContextType>;
  RevisionState?: RevisionStateResolvers;
  Role?: RoleResolvers;
  Rollout?: RolloutResolvers<ContextType>;
  RolloutConnection?: RolloutConnectionResolvers<ContextType>;
  RolloutEdge?: RolloutEdgeResolvers<ContextType>;
  RolloutPayload?: RolloutPayloadResolvers<ContextType>;
  RolloutPreview?: RolloutPreviewResolvers<ContextType>;
  RolloutStep?: RolloutStepResolvers<ContextType>;
  RolloutStepState?: RolloutStepStateResolvers;
  RolloutWait?: RolloutWaitResolvers;
  SetHealthRulesPayload?: SetHealthRulesPayloadResolvers<ContextType>;
  SetPoliciesPayload?: SetPoliciesPayloadResolvers<ContextType>;
  Severity?: SeverityResolvers;
  Stage?: StageResolvers<ContextType>;
  StageApproval?: StageApprovalResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  Sync?: SyncResolvers<ContextType>;
  SyncConnection?: SyncConnectionResolvers<ContextType>;
  SyncEdge?: SyncEdgeResolvers<ContextType>;
  SyncPayload?: SyncPayloadResolvers<ContextType>;
  SyncState?: SyncStateResolvers;
  SyncedChange?: SyncedChangeResolvers<ContextType>;
  Template?: TemplateResolvers<ContextType>;
  TemplateConnection?: TemplateConnectionResolvers<ContextType>;
  TemplateCount?: TemplateCountResolvers<ContextType>;
  TemplateEdge?: TemplateEdgeResolvers<ContextType>;
  TemplateImport?: TemplateImportResolvers<ContextType>;
  TemplateImportConnection?: TemplateImportConnectionResolvers<ContextType>;
  TemplateImportEdge?: TemplateImportEdgeResolvers<ContextType>;
  TemplateVersion?: TemplateVersionResolvers<ContextType>;
  TemplateVersionConnection?: TemplateVersionConnectionResolvers<ContextType>;
  TemplateVersionEdge?: TemplateVersionEdgeResolvers<ContextType>;
  Token?: TokenResolvers<ContextType>;
  TokenConnection?: TokenConnectionResolvers<ContextType>;
  TokenEdge?: TokenEdgeResolvers<ContextType>;
  UpgradeCheck?: UpgradeCheckResolvers<ContextType>;
  ValueMove?: ValueMoveResolvers<ContextType>;
  Verdict?: VerdictResolvers<ContextType>;
  VersionCount?: VersionCountResolvers<ContextType>;
  VersionStatus?: VersionStatusResolvers;
  Webhook?: WebhookResolvers<ContextType>;
  WebhookAttempt?: WebhookAttemptResolvers<ContextType>;
  WebhookConnection?: WebhookConnectionResolvers<ContextType>;
  WebhookDelivery?: WebhookDeliveryResolvers<ContextType>;
  WebhookDeliveryConnection?: WebhookDeliveryConnectionResolvers<ContextType>;
  WebhookDeliveryEdge?: WebhookDeliveryEdgeResolvers<ContextType>;
  WebhookDeliveryState?: WebhookDeliveryStateResolvers;
  WebhookEdge?: WebhookEdgeResolvers<ContextType>;
  WebhookSecretPayload?: WebhookSecretPayloadResolvers<ContextType>;
};

