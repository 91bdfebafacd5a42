import { releaseKeyOf, type ReleaseKey } from '../../../core/manifest/index.js';
import { Refusal } from '../../../infra/errors/index.js';
import type { Caller } from '../../access/index.js';
import type { Delivery, PreparedSync, ReleaseRequest, Store } from '../../delivery/index.js';
import { isNewer } from '../downgrade.js';
import { upgradeTo } from '../impact/previewer.js';
import type { StoredRollout, StoredRolloutStep } from './store/rollouts.js';

export interface Answer<Step> {
  step: Step;
  message?: string;
  /** The same question may get another answer soon. */
  isUnavailable?: boolean;
}

/** What becomes of a step. One that starts has its sync. */
export interface StepUpdate extends Answer<StoredRolloutStep> {
  state: StoredRolloutStep['state'];
  sync?: PreparedSync;
  /** It stays pending until this plan is approved. */
  planId?: string;
}

/** Looks at the release as it is now: a rollout may be hours old. */
export async function prepareStep(
  { store, plans, syncs }: Delivery,
  caller: Caller,
  rollout: StoredRollout,
  step: StoredRolloutStep,
): Promise<StepUpdate> {
  const moved = await whyMoved(store, rollout, step);
  if (moved) return { step, state: 'skipped', message: moved };
  const { force, adopt, allowDestroy, waitHealthy, timeoutSeconds } = rollout.options;
  const { template, version, keepsVersions, values } = rollout;
  const change: ReleaseRequest =
    step.restores === null
      ? { operation: 'sync', ...upgradeTo(step, template, keepsVersions ? undefined : version, values) }
      : { operation: 'rollback', ...releaseKeyOf(step), revision: step.restores };
  const request = { ...change, force, adopt, allowDestroy, waitHealthy, timeoutSeconds };

  async function plan(): Promise<StepUpdate> {
    const { id, findings } = await plans.create(caller, request, { rolloutId: rollout.id });
    const message = findings.find(({ severity }) => severity === 'error')?.message;
    return { step, state: message ? 'failed' : 'pending', message, planId: id };
  }

  return syncs
    .prepare(caller, step.planId ? { plan: step.planId } : request, {
      rolloutId: rollout.id,
      coveredBy: step.coveredBy ?? undefined,
    })
    .then((sync): StepUpdate => ({ step, state: 'running', sync }))
    .catch((error: unknown) => {
      if (error instanceof Refusal && error.code === 'approval-required' && !step.planId) return plan();
      throw error;
    })
    .catch((error: unknown): StepUpdate => {
      if (!(error instanceof Refusal)) throw error;
      return { step, state: 'failed', message: error.message, isUnavailable: error.reason === 'unavailable' };
    });
}

/** For a sync that was prepared a while ago. */
export async function unlessMoved(
  { store }: Delivery,
  rollout: StoredRollout,
  update: StepUpdate,
): Promise<StepUpdate> {
  const moved = update.sync && (await whyMoved(store, rollout, update.step));
  return moved ? { step: update.step, state: 'skipped', message: moved } : update;
}

async function whyMoved(
  store: Store,
  { template, version, keepsVersions, createdAt, options }: StoredRollout,
  step: StoredRolloutStep,
): Promise<string | undefined> {
  const release = await store.releases.find(step);
  if (release?.id !== step.releaseId) return 'It was uninstalled.';
  if ((await store.revisions.find(release.id, release.revision))?.operation === 'uninstall')
    return 'It is being uninstalled.';
  if (step.undoes === null) {
    if (release.template !== template) return `It no longer uses the template ${template}.`;
    const hasMoved = release.updatedAt > createdAt || (step.fromVersion ?? release.version) !== release.version;
    const isOvertaken = !keepsVersions && hasMoved && isNewer(release.version, version);
    return isOvertaken ? `It was synced to ${release.version} since the rollout began.` : undefined;
  }

  if (options.undoChanged) return undefined;
  const later = await store.revisions.after(release.id, step.undoes);
  const last = later.find(({ number }) => number === release.revision);
  if (last?.restores === step.restores && last.state !== 'failed') return 'It is rolled back already.';
  // An earlier try at this very rollback does not count.
  const untouched = later.every(({ state, restores }) => state === 'failed' && restores === step.restores);
  return untouched
    ? undefined
    : `It has changed since: it is at revision ${release.revision}, not ${step.undoes}. Set force to roll it back all the same.`;
}

/** Has rights over the step's own namespace alone, since what it reads is shown to that namespace's viewers. */
export function stepAgent({ cluster, namespace }: ReleaseKey): Caller {
  const grant = { role: 'admin' as const, clusters: [cluster], namespaces: [namespace], templates: [] };
  return { id: 'rollout', name: 'rollout', grants: [grant] };
}

/** Of those whose syncs have ended. */
export async function endedSteps(
  { store, syncs }: Delivery,
  running: readonly StoredRolloutStep[],
): Promise<StepUpdate[]> {
  const states = await store.syncs.states(running.flatMap(({ syncId }) => syncId ?? []));
  async function endOf(step: StoredRolloutStep): Promise<StepUpdate | undefined> {
    const id = step.syncId ?? '';
    const state = states.get(id);
    if (state === undefined) return { step, state: 'failed', message: 'Its sync is no longer on record.' };
    if (state === 'cancelled') return { step, state };
    if (state === 'succeeded') return { step, state, message: await unreportedBy(store, id) };
    if (state !== 'failed') return undefined;
    const { findings } = await syncs.get(stepAgent(step), id);
    return {
      step,
      state,
      message: findings.find(({ severity }) => severity === 'error')?.message ?? 'Its sync failed.',
    };
  }
  return (await Promise.all(running.map(endOf))).filter((update) => update !== undefined);
}

/** The gate has passed without proof, which the rollout's reader should know. */
async function unreportedBy(store: Store, syncId: string): Promise<string | undefined> {
  const { progress } = await store.syncs.read(syncId);
  const count = progress?.findings.filter(({ finding }) => finding.code === 'no-controller').length;
  return count ? `It is taken for healthy, although no controller has reported on ${count} of its objects.` : undefined;
}
