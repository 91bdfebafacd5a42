// Releases, and the one way in which a change reaches a cluster: desired state, plan, sync.
export { protectionSchema, type Protections } from './approval/index.js';
export { createDelivery, type Delivery } from './create-delivery.js';
export {
  CHECK_OBJECTS,
  KEEP_ALL,
  policyFindings,
  type HelmReleases,
  type HelmReleaseSummary,
  type Resolver,
} from './desired/index.js';
export { RELEASE_LABEL } from './live/index.js';
export {
  APPROVAL_STATES,
  asPlanner,
  authorizeRelease,
  DECISIONS,
  isCleared,
  ownedWarning,
  REVIEW_VERBS,
  withinLimits,
  type Approval,
  type PlanHead,
  type PlanSummary,
  type Protection,
  type ReviewRequest,
  hasEnded,
  HOOK_EVENTS,
  invalidRequest,
  maySee,
  SYNC_STATES,
  type Desired,
  type MaskedPlan,
  type ObjectStatus,
  type OwnedObject,
  type Release,
  type ReleaseCounts,
  type VersionCount,
  type ReleaseEvent,
  type ReleaseFilter,
  type ReleaseRequest,
  type ReleaseStatus,
  type Revision,
  type RevisionDiff,
  type RevisionSummary,
  type StoredRevision,
  type Sync,
  type SyncOptions,
  type SyncRequest,
  type SyncState,
  type SyncSummary,
} from './model/index.js';
export type { PlanFilter, Plans } from './plan/index.js';
export { LIST_CHANGES, type Releases } from './status/index.js';
export { lastGoodOf, type Recording, type RevisionStore, type StartOptions, type Store } from './store/index.js';
export {
  waitForEnd,
  watchToEnd,
  type Followed,
  type PreparedSync,
  type SyncJob,
  type Syncs,
  type WaitOptions,
} from './sync/index.js';
export { DELIVERY_TASKS } from './tasks.js';
