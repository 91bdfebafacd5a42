import type { Change } from '../../../core/diff/index.js';
import type { Health } from '../../../core/health/index.js';
import { equalJson, type Json, type JsonObject } from '../../../core/json/index.js';
import { describeRelease, type ObjectRef, type ReleaseKey } from '../../../core/manifest/index.js';
import { Refusal } from '../../../infra/errors/index.js';
import type { DesiredObjects, DesiredState } from './desired-state.js';
import type { Operation } from './request.js';

export interface Release extends ReleaseKey {
  /** The value of the label `manifestry/release` on its objects. */
  id: string;
  /** The newest, failed or not; 0 while the first sync runs. */
  revision: number;
  /** Absent for a release of plain manifests. */
  template?: string;
  version?: string;
  createdAt: Date;
  updatedAt: Date;
  labels: Labels;
  /** Whose files declare it. */
  owner?: string;
  /** That it was last synced from, if that was given. */
  commit?: string;
  /** Sorted. They are those of the last revision that succeeded, and of any since. */
  images: string[];
  kinds: string[];
  /** Those of both that only objects beyond its namespace have. It is never shown. */
  elsewhere?: string[];
  /** Of its template. */
  latestVersion?: string;
  /** These three are stored as they change, and may be two seconds behind the cluster. */
  health: Health;
  drifted: boolean;
  /** Absent until it has first been looked at. */
  observedAt?: Date;
}

export type Labels = Record<string, string>;

/** The releases of one version in one cluster. */
export interface VersionCount {
  template: string;
  version: string;
  cluster: string;
  count: number;
  /** How many of them are not healthy. */
  unwell: number;
  latestVersion?: string;
  outdated: boolean;
}

export interface ReleaseCounts {
  total: number;
  drifted: number;
  /** The largest first. Releases of plain manifests have no template. */
  byHealth: { health: Health; count: number }[];
  byTemplate: { template?: string; count: number }[];
  byCluster: { cluster: string; count: number }[];
}

/** `deleted` also says that it no longer matches the filter, and has the release as it was last sent. */
export type ReleaseEvent = { type: 'added' | 'modified' | 'deleted'; release: Release } | { type: 'synced' };

export interface ObjectStatus extends ObjectRef {
  health: Health;
  /** Why it is not healthy, or what there is to know although it is. */
  message?: string;
  /** For one that is unwell: what its worst pod says, and the last warning event. */
  reason?: string;
}

export interface OwnedObject extends ObjectRef {
  uid: string;
  /** The UID of its owner. Absent for the release's own objects. */
  owner?: string;
  health: Health;
  message?: string;
  /** Newest first. */
  events: ObjectEvent[];
}

export interface ObjectEvent {
  /** `Normal` or `Warning`. */
  type: string;
  reason: string;
  message: string;
  count: number;
  lastSeenAt?: Date;
}

export interface ReleaseStatus {
  /** The worst of its objects'. */
  health: Health;
  objects: ObjectStatus[];
  /** What it would take to restore what was last applied: `before` is live, and `manager` is who set it. */
  drift: Change[];
  drifted: boolean;
  observedAt: Date;
}

export interface RevisionSummary {
  number: number;
  operation: Operation;
  /** `failed`: its sync stopped partway, or its objects did not become healthy. */
  state: 'succeeded' | 'failed';
  /** The revision that a rollback restored. */
  restores?: number;
  template?: string;
  version?: string;
  digest?: string;
  syncId: string;
  createdBy: string;
  createdAt: Date;
}

/** Masked, and without the objects that the reader's grants don't cover. */
export interface Revision extends RevisionSummary {
  /** As sent, before defaults. */
  values?: Json;
  /** Where `values` is masked. As `keepValues`, they keep those secrets. */
  secretPaths: string[];
  overlays: Json[];
  objects: JsonObject[];
  /** A chart's NOTES.txt. */
  notes?: string;
}

export interface RevisionDiff {
  changed: boolean;
  objects: Change[];
  unified: string;
}

/** In `cluster`, `namespace` and `name`, `*` stands for any text. */
export interface ReleaseFilter extends Partial<ReleaseKey> {
  template?: string;
  /** Exact, or a SemVer range. */
  version?: string;
  /** Over the releases' own labels. */
  labelSelector?: string;
  /** Any of these. */
  health?: readonly Health[];
  drifted?: boolean;
  /** Its template's latest version is newer than its own. */
  outdated?: boolean;
  /** A repository, with or without a tag or a digest. */
  image?: string;
  kind?: string;
  owner?: string;
}

export interface StoredRevision extends RevisionSummary, DesiredObjects {}

export function releaseNotFound(key: ReleaseKey): Refusal {
  return new Refusal('not-found', 'release-not-found', `There is no release ${describeRelease(key)}.`);
}

export function startsFrom(desired: DesiredState, release: Release | undefined): boolean {
  const { releaseId, baseRevision, labels, owner } = desired;
  const hasOwnerAsBefore = !owner || [owner.before, owner.after].includes(release?.owner);
  const hasLabelsAsBefore =
    !labels || [labels.before, labels.after].some((one) => equalJson(one, release?.labels ?? {}));
  return (
    (release?.id ?? releaseId) === releaseId &&
    (release?.revision ?? 0) === baseRevision &&
    hasLabelsAsBefore &&
    hasOwnerAsBefore
  );
}
