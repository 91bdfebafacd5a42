// An attempt reads the rollout's rows once. Each round makes one change, in a transaction that only the
// newest attempt can commit, and a step's sync is recorded in the transaction that marks the step. So a worker may
// die at any point: the next one neither repeats a sync nor loses one, and goes on with the same wait.
import type { Fence, Job, WorkOptions } from '../../../infra/db/index.js';
import { pause, pollUntil } from '../../../infra/waiting/index.js';
import { covers, type Callers } from '../../access/index.js';
import { isCleared, type Delivery } from '../../delivery/index.js';
import type { Announcer } from '../../webhooks/index.js';
import { endingOf, type Ending } from './ending.js';
import { createHealthGates } from './health-gates.js';
import { createJournal } from './journal.js';
import { createRetryOutages } from './outages.js';
import { approvalOf, plannedSteps, type PlannedStep } from './stage-approval.js';
import { endedSteps, prepareStep, stepAgent, unlessMoved, type StepUpdate } from './step-sync.js';
import type { RolloutStore, StoredRollout, StoredRolloutStep } from './store/rollouts.js';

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
  const journal = createJournal({ rollouts, delivery }, fence, rollout, job);
  const { stepsThat, isCancelled, isPaused, move, updateSteps, waitFor, untilResumed } = journal;
  const retryOutages = createRetryOutages(journal, job);
  const gates = createHealthGates(delivery, journal, retryOutages);
  /** The stage in which this attempt has looked for protected steps. */
  let plannedStage = 0;

  /** Returns once at least one of the syncs has ended. */
  async function awaitBatch(running: readonly StoredRolloutStep[]): Promise<undefined> {
    let cancelling = false;
    let updates: StepUpdate[] = [];
    async function hasAnyEnded(): Promise<boolean> {
      if (!cancelling && (cancelling = await isCancelled())) {
        for (const step of running) if (step.syncId) await delivery.syncs.cancel(stepAgent(step), step.syncId);
      }
      await pause(running.length * PAUSE_PER_SYNC_MS, signal);
      updates = await endedSteps(delivery, running);
      return updates.length > 0;
    }
    await pollUntil(hasAnyEnded, Infinity, signal, waiting);
    return updateSteps(updates);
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
    if (isManual && (await isPaused())) return void (await untilResumed());
    return move({ stage, soakUntil: null, ...(isManual && { paused: true }) });
  }

  /** It gives no update for a step that `canWait` and whose cluster is away. */
  async function prepareSteps(
    steps: readonly StoredRolloutStep[],
    canWait?: (step: StoredRolloutStep) => boolean,
  ): Promise<StepUpdate[] | undefined> {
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
      return updates.filter(({ step, isUnavailable }) => !(isUnavailable && canWait?.(step)));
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
    // A release in an unprotected namespace seldom reaches into a protected one, and its batch finds that out too.
    const updates = await prepareSteps(
      steps,
      ({ cluster, namespace }) =>
        !protections.some(({ clusters, namespaces }) => covers(clusters, cluster) && covers(namespaces, namespace)),
    );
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
      await pollUntil(isCancelled, options.pauseSeconds, signal, waiting);
      const relapsed = await gates.relapsedSteps(synced, 'pause');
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
      const relapsed = await gates.soak();
      if (relapsed.length > 0) return updateSteps(relapsed);
      if (!next) return rollout.soakUntil && rollout.cancelRequested ? CANCELLED_IN_SOAK : ending;
      return rollout.cancelRequested ? undefined : ((await gates.checkArrived()) ?? enterStageFor(next));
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

const CANCELLED_IN_SOAK: Ending = {
  state: 'cancelled',
  message: 'All releases are synced, but the soak was cut short.',
};
const REVOKED: Ending = { state: 'failed', message: 'The token that started it is revoked or has expired.' };
