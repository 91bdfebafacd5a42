// The data that the other parts share, and who may see it.
export { annotationOf, isKept, KEEP_ANNOTATION, WAVE_ANNOTATION, waveOf } from './annotations.js';
export {
  APPROVAL_STATES,
  DECISIONS,
  isCleared,
  namespacesOf,
  protects,
  REVIEW_VERBS,
  type Approval,
  type Decision,
  type PlanHead,
  type PlanSummary,
  type Protection,
  type Review,
  type ReviewRequest,
} from './approval.js';
export { askedFor, auditEntry } from './audit-entry.js';
export type { DesiredObjects, DesiredState, Source } from './desired-state.js';
export {
  asPlanner,
  authorizeObjects,
  authorizeReading,
  authorizeRelease,
  hasLimits,
  maySee,
  releaseFor,
  withinLimits,
} from './grants.js';
export { groupBy } from './group-by.js';
export { HOOK_EVENTS, hookOf, isHook, readHook, runsAt, type DeletePolicy, type HookEvent } from './hook.js';
export type {
  AppliedEntry,
  Claim,
  Confirmation,
  Disowned,
  Inventory,
  InventoryEntry,
  JobEnd,
  ManagedFields,
  Owner,
} from './inventory.js';
export { ownedWarning, ownershipOf } from './ownership.js';
export {
  changesAnything,
  isApplicable,
  planNotFound,
  type MaskedPlan,
  type Plan,
  type StoredPlan,
  type StoredStep,
} from './plan.js';
export {
  releaseNotFound,
  startsFrom,
  type Labels,
  type ObjectEvent,
  type ObjectStatus,
  type OwnedObject,
  type ReleaseCounts,
  type VersionCount,
  type ReleaseEvent,
  type Release,
  type ReleaseFilter,
  type ReleaseStatus,
  type Revision,
  type RevisionDiff,
  type RevisionSummary,
  type StoredRevision,
} from './release.js';
export { invalidRequest, type Desired, type Operation, type ReleaseRequest, type SyncOptions } from './request.js';
export {
  hasEnded,
  SYNC_STATES,
  type HookRun,
  type Outcome,
  type Progress,
  type StoredSync,
  type Sync,
  type SyncFilter,
  type SyncRequest,
  type SyncState,
  type SyncSummary,
  type Wait,
} from './sync.js';
