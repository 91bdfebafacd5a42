import type { Finding } from '../../core/findings/index.js';
import type { ReleaseKey } from '../../core/manifest/index.js';
import type { Page, PageRequest } from '../../infra/db/index.js';
import type { Caller } from '../access/index.js';
import type { Approval, ReviewRequest, StartOptions, SyncState, WaitOptions } from '../delivery/index.js';
import type { Upgrade } from './fleet.js';

export interface Stage {
  name?: string;
  /** A label selector over clusters. By default all. */
  selector?: string;
  /** Over the releases' own labels. */
  labelSelector?: string;
  /** By default the rollout's. */
  batchSize?: number;
  /** After its last batch. With `waitHealthy`, the whole stage must still be healthy then. */
  soakSeconds?: number;
  /** The rollout pauses before it, until it is resumed. */
  manual?: boolean;
}

export const ROLLOUT_WAITS = ['approval', 'cluster', 'resume', 'soak'] as const;
export type RolloutWait = (typeof ROLLOUT_WAITS)[number];

export interface RolloutOptions {
  /** In this order. A release is in the first that matches it. */
  stages?: readonly Stage[];
  /** How many releases are synced at once. By default 1. */
  batchSize?: number;
  /** A batch must become healthy before the next begins. On unless it is turned off. */
  waitHealthy?: boolean;
  /** Bounds each wait of each sync. */
  timeoutSeconds?: number;
  /** Between batches. With `waitHealthy`, the batch must still be healthy after it. */
  pauseSeconds?: number;
  rollbackOnFailure?: boolean;
  force?: boolean;
  adopt?: boolean;
  allowDestroy?: boolean;
}

export interface RolloutRequest extends Upgrade, RolloutOptions {
  /** Leaves out the releases that the version would break. Otherwise one of them refuses the whole rollout. */
  skipBroken?: boolean;
  /** Leaves out the releases on a newer version. On by default unless the request names a version. */
  skipNewer?: boolean;
  /** A preview's. It then starts only with the very releases, versions and order that the preview showed. */
  digest?: string;
}

export interface RollbackOptions extends StartOptions {
  /** Takes fields from other managers, and also rolls back the releases that have changed since. */
  force?: boolean;
}

export const STEP_STATES = ['pending', 'running', 'succeeded', 'failed', 'cancelled', 'skipped'] as const;

export interface RolloutStep extends ReleaseKey {
  /** Both count from 1, through the whole rollout. */
  stage: number;
  batch: number;
  /** In a protected place: the stored plan that an approval binds. */
  planId?: string;
  state: (typeof STEP_STATES)[number];
  syncId?: string;
  /** Why it failed or was skipped, or that its health gate passed without proof. */
  message?: string;
}

export interface RolloutSummary {
  id: string;
  template: string;
  /** The version that it rolls out, or back from. With `keepsVersions`, the highest of the releases' own. */
  version: string;
  keepsVersions: boolean;
  state: SyncState;
  /** Empty if it was given none, and so has one for all. */
  stages: readonly Stage[];
  /** The last that it has entered, from 1. */
  stage?: number;
  /** It begins no further batch. */
  paused: boolean;
  waitingFor?: RolloutWait;
  soakUntil?: Date;
  /** Why it stopped. */
  message?: string;
  /** The rollout that it rolls back. */
  reverts?: string;
  /** The newest rollout that rolls it back. */
  revertedBy?: string;
  cancelRequested: boolean;
  createdBy: string;
  createdAt: Date;
  finishedAt?: Date;
}

export interface Rollout extends RolloutSummary {
  /** Those that the reader may see, in order. */
  releases: RolloutStep[];
  /** Warnings: of releases that no stage matches, that go down a version or have an owner, or whose gate passed without proof. */
  findings: Finding[];
  /** While it waits for one. `digest` stands for the very plans that wait. */
  approval?: Pick<Approval, 'required' | 'protections' | 'reviews'> & { digest: string };
}

/** What a rollout would do, if it were started now. */
export interface RolloutPreview extends Pick<
  Rollout,
  'template' | 'version' | 'keepsVersions' | 'stages' | 'findings'
> {
  /** `approvals` is set where a protection covers the release. */
  releases: (Pick<RolloutStep, keyof ReleaseKey | 'stage' | 'batch'> & { approvals?: number })[];
  digest: string;
}

export interface RolloutFilter {
  template?: string;
  state?: SyncState;
  /** `me`: for an approval that the caller can give, and has not given yet. */
  waitingFor?: RolloutWait | 'me';
}

/** Whoever may see one of a rollout's releases sees it. To start, cancel or roll back one takes `deployer` over all. */
export interface Rollouts {
  start(caller: Caller, request: RolloutRequest, options?: StartOptions): Promise<Rollout>;
  /** It refuses what `start` would, needs only the role planner, and stores nothing. */
  preview(caller: Caller, request: RolloutRequest): Promise<RolloutPreview>;
  /** With `waitSeconds`, answers once it has ended, the time is up or the signal aborts. */
  get(caller: Caller, id: string, options?: WaitOptions): Promise<Rollout>;
  /** The newest that has the release among its own. */
  lastOfRelease(caller: Caller, release: ReleaseKey & { id: string }): Promise<RolloutSummary | undefined>;
  /** The one that started the sync, if any did. */
  ofSync(caller: Caller, sync: ReleaseKey & { id: string }): Promise<RolloutSummary | undefined>;
  /** Newest first. */
  list(caller: Caller, filter: RolloutFilter, page: PageRequest): Promise<Page<RolloutSummary>>;
  /** The syncs under way end, and no batch begins until it is resumed. That also passes a manual stage's gate: with `stage`, only that one's. */
  setPaused(caller: Caller, id: string, paused: boolean, stage?: number): Promise<Rollout>;
  /** Decides on all the plans that wait. With `digest`, only if they are those that it stands for. */
  review(caller: Caller, id: string, review: ReviewRequest & { digest?: string }): Promise<Rollout>;
  /** Cancels the syncs under way and starts no more. One that has ended stays as it is. */
  cancel(caller: Caller, id: string): Promise<Rollout>;
  /** Starts a rollout that returns each release that an ended one has changed to its last good revision. */
  rollback(caller: Caller, id: string, options?: RollbackOptions): Promise<Rollout>;
  /** The rollout as it is now and after each change, up to its end. */
  watch(caller: Caller, id: string): Promise<AsyncIterableIterator<Rollout>>;
}
