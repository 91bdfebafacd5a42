// An attempt reads the rollout's rows once. Each round makes one change, in a transaction that only the
// newest attempt can commit, and a step's sync is recorded in the transaction that marks the step. So a worker may
// die at any point: the next one neither repeats a sync nor loses one, and goes on with the same wait.
import { describeRelease, releaseKeyOf } from '../../../core/manifest/index.js';
import type { Fence, Job, Tx, WorkOptions } from '../../../infra/db/index.js';
import { pause, pollUntil } from '../../../infra/waiting/index.js';
import { covers, type Callers } from '../../access/index.js';
import { isCleared, type Delivery } from '../../delivery/index.js';
import type { Announcer } from '../../webhooks/index.js';
import type { RolloutWait } from '../rollouts.js';
import { endingOf, type Ending } from './ending.js';
import { createRetryOutages } from './outages.js';
import { approvalOf, plannedSteps, type PlannedStep } from './stage-approval.js';
import { endedSteps, prepareStep, stepAgent, unhealthyAmong, unlessMoved, type StepUpdate } from './step-sync.js';
import type { ArrivedRelease, Position, RolloutStore, StoredRollout, StoredRolloutStep } from './store/rollouts.js';

const ROLLOUTS_AT_ONCE = 20;
/** They share their statements and their questions to a cluster. One caller may have no more tasks waiting for a worker. */
const PREPARED_AT_ONCE = 16;
/** Between two looks at a batch, for each of its syncs, so that the rows read grow no faster than the time. */
const PAUSE_PER_SYNC_MS = 1;
/** Each restart of the replica that has it costs one, and so does each day. A rollout may wait for weeks. */
const ATTEMPTS = 300;

interface Parts {
  rollouts: RolloutStore;
  delivery: Delivery;
  callers: Pick<Callers, 'caller'>;
  announcer: Announcer;
}

export function rolloutWorker(parts: Parts): WorkOptions<{ id: string }> {
  const { rollouts } = parts;

  function end(fence: Fence, rollout: StoredRollout, { state, message, rollBack }: Ending): Promise<void> {
    return fence.transaction(async (tx) => {
      await rollouts.end(tx, rollout, state, message);
      if (rollBack) await rollouts.addRollback(tx, rollout, rollout, { isAutomatic: true });
    });
  }

  return {
    concurrency: ROLLOUTS_AT_ONCE,
    attempts: ATTEMPTS,

    async run(job) {
      const fence = await rollouts.begin(job.data.id, job.attempt);
      if (!fence) return;
      const rollout = await rollouts.read(job.data.id);
      const round = createRound(parts, fence, rollout, job);
      for (;;) {
        job.signal.throwIfAborted();
        const ending = await round();
        if (ending) return end(fence, rollout, ending);
      }
    },

    async giveUp({ data: { id }, attempt }) {
      const fence = await rollouts.begin(id, attempt);
      const message = 'It was interrupted too often. Its last syncs may still run.';
      if (fence) await end(fence, await rollouts.read(id), { state: 'failed', message });
    },
  };
}

/** A round does the next thing, in the rows and then in `rollout`, and gives the ending if that is next. */
function createRound(
  { rollouts, delivery, callers, announcer }: Parts,
  fence: Fence,
  rollout: StoredRollout,
  job: Job<unknown>,
): () => Promise<Ending | undefined> {
  const { signal, waiting } = job;
  const { id, options } = rollout;
  const stepsThat = (state: StoredRolloutStep['state']): StoredRolloutStep[] =>
    rollout.steps.filter((step) => step.state === state && step.stage === rollout.stage);
  /** The stage in which this attempt has looked for protected steps. */
  let plannedStage = 0;
  const isCancelled = async (): Promise<boolean> => (rollout.cancelRequested ||= await fence.isCancelRequested());
  const retryOutages = createRetryOutages(options.timeoutSeconds, isCancelled, job);

  async function move(to: Position, also?: (tx: Tx) => Promise<void>): Promise<undefined> {
    rollout.cancelRequested = await fence.transaction(async (tx, cancelRequested) => {
      await rollouts.move(tx, id, to);
      await also?.(tx);
      return cancelRequested;
    });
    Object.assign(rollout, to);
    return undefined;
  }

  async function updateSteps(updates: readonly StepUpdate[]): Promise<undefined> {
    const hasSyncs = updates.some(({ sync }) => sync);
    const { made, cancelRequested } = await fence.transaction(async (tx, cancelRequested) => {
      const isHeld = cancelRequested || (hasSyncs && (await rollouts.isPaused(id, tx)));
      const made = updates.filter(({ sync }) => !sync || !isHeld);
      await Promise.all(
        made.map(async ({ step, state, message, sync, planId }) => {
          await sync?.enqueue(tx);
          await rollouts.updateStep(tx, step, { state, message, syncId: sync?.id, planId });
        }),
      );
      return { made, cancelRequested };
    });
    rollout.cancelRequested = cancelRequested;
    for (const { step, state, sync, planId } of made)
      Object.assign(step, { state }, sync && { syncId: sync.id }, planId && { planId });
    if (hasSyncs) delivery.syncs.wake();
    return undefined;
  }

  /** It holds no slot, and a cancel ends it. `onBegin` is left out if an earlier attempt has begun the same wait. */
  async function waitFor(
    what: RolloutWait,
    isOver: () => Promise<boolean> | boolean,
    onBegin?: (tx: Tx) => Promise<void>,
  ): Promise<void> {
    if (!(await isOver())) {
      if (rollout.waitingFor !== what) await move({ waitingFor: what }, onBegin);
      await pollUntil(async () => (await fence.isCancelRequested()) || isOver(), Infinity, signal, waiting);
    }
    if (rollout.waitingFor === what) await move({ waitingFor: null });
  }

  /** Returns once at least one of the syncs has ended. */
  async function awaitBatch(running: readonly StoredRolloutStep[]): Promise<undefined> {
    let cancelling = false;
    let updates: StepUpdate[] = [];
    async function hasAnyEnded(): Promise<boolean> {
      if (!cancelling && (cancelling = await fence.isCancelRequested())) {
        for (const step of running) if (step.syncId) await delivery.syncs.cancel(stepAgent(step), step.syncId);
      }
      await pause(running.length * PAUSE_PER_SYNC_MS, signal);
      updates = await endedSteps(delivery, running);
      return updates.length > 0;
    }
    await pollUntil(hasAnyEnded, Infinity, signal, waiting);
    return updateSteps(updates);
  }

  /** Of those that succeeded, and have not stayed healthy. */
  async function relapsedSteps(steps: readonly StoredRolloutStep[], wait: 'pause' | 'soak'): Promise<StepUpdate[]> {
    const unhealthy = await retryOutages(steps, (some) => unhealthyAmong(delivery, some));
    return unhealthy.map(({ step, health }) => ({
      step,
      state: 'failed',
      message: `After the ${wait} its health is "${health}".`,
    }));
  }

  const arrivedIn = (stage: number): ArrivedRelease[] => rollout.arrived.filter((one) => one.stage === stage);

  /** Gives those of the stage that have not stayed healthy. One that had the change already has soaked since then. */
  async function soak(): Promise<StepUpdate[]> {
    const [seconds = 0, synced] = [options.stages[rollout.stage - 1]?.soakSeconds, stepsThat('succeeded')];
    const since =
      synced.length > 0 ? Date.now() : arrivedIn(rollout.stage).reduce((last, one) => Math.max(last, one.since), 0);
    if (seconds === 0 || since === 0) return [];
    if (!rollout.soakUntil) await move({ soakUntil: new Date(since + seconds * 1000) });
    await waitFor('soak', () => Date.now() >= Number(rollout.soakUntil));
    return options.waitHealthy && !rollout.cancelRequested ? relapsedSteps(synced, 'soak') : [];
  }

  /** Or a second try would carry a change past the very stage in which it has failed. */
  async function checkArrived(): Promise<Ending | undefined> {
    const arrived = options.waitHealthy ? arrivedIn(rollout.stage) : [];
    const unhealthy = await retryOutages(arrived, (some) => unhealthyAmong(delivery, some));
    if (unhealthy.length === 0) return undefined;
    for (const { step: release, health } of unhealthy) {
      const message = `The release ${describeRelease(release)} has this change already, and its health is "${health}".`;
      rollout.findings.push({ severity: 'error', code: 'not-healthy', message, release: releaseKeyOf(release) });
    }
    const message = `A release of stage ${rollout.stage} that had the change already is not healthy.`;
    return { state: 'failed', message, rollBack: options.rollbackOnFailure };
  }

  /** A gate holds even if its own stage is empty, and is passed if that stage has the change already. */
  async function enterStageFor(next: StoredRolloutStep): Promise<undefined> {
    const stage = rollout.arrived.reduce(
      (first, one) => (one.stage > rollout.stage ? Math.min(first, one.stage) : first),
      next.stage,
    );
    const isManual = options.stages
      .slice(rollout.stage, stage === next.stage ? stage : stage - 1)
      .some(({ manual }) => manual);
    // The resume that ends a pause must not open the gate too.
    if (isManual && (await rollouts.isPaused(id))) return void (await untilResumed());
    return move({ stage, soakUntil: null, ...(isManual && { paused: true }) });
  }

  const untilResumed = (): Promise<void> => waitFor('resume', async () => !(await rollouts.isPaused(id)));

  async function prepareSteps(steps: readonly StoredRolloutStep[]): Promise<StepUpdate[] | undefined> {
    const caller = await callers.caller(rollout.callerId);
    if (!caller) return undefined;
    let tries = 0;
    const prepared = await retryOutages(steps, async (open) => {
      tries++;
      const updates: StepUpdate[] = [];
      for (let start = 0; start < open.length; start += PREPARED_AT_ONCE) {
        const some = open.slice(start, start + PREPARED_AT_ONCE);
        updates.push(...(await Promise.all(some.map((step) => prepareStep(delivery, caller, rollout, step)))));
      }
      return updates;
    });
    return tries > 1 ? Promise.all(prepared.map((update) => unlessMoved(delivery, rollout, update))) : prepared;
  }

  /** Stores a plan for each of the stage's steps that a protection covers. */
  async function planStage(): Promise<Ending | undefined> {
    const protections = await delivery.store.protections.all();
    const steps = stepsThat('pending').filter(
      ({ cluster, planId, coveredBy }) =>
        !planId && !coveredBy && protections.some(({ clusters }) => covers(clusters, cluster)),
    );
    plannedStage = rollout.stage;
    if (steps.length === 0) return undefined;
    const updates = await prepareSteps(steps);
    return updates ? updateSteps(updates.filter(({ sync }) => !sync)) : REVOKED;
  }

  /** Gives the plans that can no longer be approved. */
  async function awaitApproval(): Promise<PlannedStep[]> {
    let open: PlannedStep[] = [];
    const dead = (): PlannedStep[] => open.filter(({ approval }) => approval?.state !== 'waiting');
    async function isOver(): Promise<boolean> {
      open = (await plannedSteps(delivery, rollout.steps)).filter(({ approval }) => !isCleared(approval));
      return open.length === 0 || dead().length > 0;
    }
    const { template, version, stage, callerName: createdBy } = rollout;
    await waitFor('approval', isOver, (tx) =>
      announcer.announce(tx, 'rollout.awaiting-approval', {
        id,
        template,
        version,
        stage,
        createdBy,
        required: approvalOf(open).required,
      }),
    );
    return dead();
  }

  async function startBatch(batch: number): Promise<Ending | undefined> {
    const synced = stepsThat('succeeded').filter((step) => step.batch === batch - 1);
    if (options.pauseSeconds > 0 && synced.length > 0) {
      const cancelled = await pollUntil(() => fence.isCancelRequested(), options.pauseSeconds, signal, waiting);
      const relapsed = options.waitHealthy && !cancelled ? await relapsedSteps(synced, 'pause') : [];
      if (relapsed.length > 0) return updateSteps(relapsed);
    }
    const updates = await prepareSteps(stepsThat('pending').filter((step) => step.batch === batch));
    if (!updates) return REVOKED;
    // A protection may have come since the stage began.
    const held = updates.filter(({ state }) => state === 'pending' || (state === 'failed' && rollout.reverts === null));
    if (held.length > 0) plannedStage = 0;
    return updateSteps(held.length > 0 ? held : updates);
  }

  return async () => {
    // 1. See the batch under way to its end.
    const running = rollout.steps.filter(({ state }) => state === 'running');
    if (running.length > 0) return awaitBatch(running);
    const ending = endingOf(rollout);
    if (ending && ending.state !== 'succeeded') return ending;

    // 2. After a stage's last batch let it soak, and enter the next. A manual one begins paused.
    const next = rollout.steps.find(({ state }) => state === 'pending');
    if (!next || next.stage > rollout.stage) {
      const relapsed = await soak();
      if (relapsed.length > 0) return updateSteps(relapsed);
      if (!next) return ending;
      return rollout.cancelRequested ? undefined : ((await checkArrived()) ?? enterStageFor(next));
    }

    // 3. Wait while it is paused. The plans come after that, so that they are fresh.
    await untilResumed();
    if (rollout.cancelRequested) return undefined;
    if (plannedStage !== rollout.stage) return planStage();

    // 4. Wait until each plan of the stage is approved.
    const dead = await awaitApproval();
    const rejection = dead
      .flatMap(({ approval }) => approval?.reviews ?? [])
      .find(({ decision }) => decision === 'rejected');
    if (rejection)
      return { state: 'cancelled', message: `Its stage ${rollout.stage} was rejected by ${rejection.createdBy}.` };
    const message = 'It has changed since its plan was made for approval. Start the rollout again.';
    if (dead.length > 0) return updateSteps(dead.map(({ step }) => ({ step, state: 'failed', message })));

    // 5. Begin the next batch.
    return rollout.cancelRequested ? undefined : startBatch(next.batch);
  };
}

const REVOKED: Ending = { state: 'failed', message: 'The token that started it is revoked or has expired.' };
