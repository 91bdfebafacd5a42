import { randomUUID } from 'node:crypto';
import type { Finding } from '../../../../core/findings/index.js';
import type { JsonObject } from '../../../../core/json/index.js';
import { describeRelease, type ReleaseKey } from '../../../../core/manifest/index.js';
import { parseJson, stringifyJson } from '../../../../core/yaml/index.js';
import {
  batchedWrite,
  recordset,
  fenceJob,
  Prisma,
  type Database,
  type Fence,
  type Page,
  type PageRequest,
  type Queue,
  type Rollout as RolloutRow,
  type RolloutStep as StepRow,
  type Tx,
} from '../../../../infra/db/index.js';
import { Refusal } from '../../../../infra/errors/index.js';
import { recordAudit, type Caller, type Keyring } from '../../../access/index.js';
import { lastGoodOf } from '../../../delivery/index.js';
import { type RolloutFilter, type RolloutStep, type RolloutSummary } from '../../rollouts.js';
import { fullOptions, inBatches, type FullOptions } from '../options.js';
import { listRollouts, newestOfRelease, ofSync } from './summaries.js';

/** Its message is as it is shown, not sealed. */
export type StoredRolloutStep = StepRow;

/** One about a single release is shown only to those who may see that. */
export type RolloutFinding = Finding & { release?: ReleaseKey };

/** One that had the change before the rollout began. `since` is in milliseconds. */
export type ArrivedRelease = ReleaseKey & { stage: number; since: number };

export interface StoredRollout extends Omit<RolloutRow, 'options' | 'values' | 'findings' | 'arrived'> {
  options: FullOptions;
  values?: JsonObject;
  findings: RolloutFinding[];
  arrived: ArrivedRelease[];
  steps: StoredRolloutStep[];
}

type Starter = Pick<RolloutRow, 'callerId' | 'callerName'>;

type NewStep = Pick<StepRow, keyof ReleaseKey | 'releaseId' | 'stage' | 'batch'> &
  Partial<Pick<StepRow, 'fromVersion' | 'undoes' | 'restores' | 'coveredBy'>>;

export interface NewRollout
  extends Starter, Pick<StoredRollout, 'template' | 'version' | 'keepsVersions' | 'values' | 'options' | 'findings'> {
  reverts?: string;
  arrived?: ArrivedRelease[];
  steps: NewStep[];
}

/** Where it stands between two batches. */
export type Position = Partial<Pick<StoredRollout, 'stage' | 'paused' | 'waitingFor' | 'soakUntil' | 'findings'>>;

export interface RolloutStore {
  /** With its job. A release is in at most one rollout that has not ended. Gives the id. */
  add(tx: Tx, rollout: NewRollout): Promise<string>;
  /** For the releases in which the rollout made a revision, failed ones too, the last first. Nothing if there is none. */
  addRollback(
    tx: Tx,
    rollout: StoredRollout,
    starter: Starter,
    how: { force?: boolean; isAutomatic?: boolean },
  ): Promise<string | undefined>;
  read(id: string): Promise<StoredRollout>;
  newestOfRelease(releaseId: string): Promise<RolloutSummary | undefined>;
  ofSync(syncId: string): Promise<RolloutSummary | undefined>;
  readIfEnded(id: string): Promise<StoredRollout | undefined>;
  /** Nothing if it is as it was. */
  readIfChanged(rollout: StoredRollout): Promise<StoredRollout | undefined>;
  list(caller: Caller, filter: RolloutFilter, page: PageRequest): Promise<Page<RolloutSummary>>;
  /** One that has ended stays as it is. */
  requestCancel(caller: Caller, rollout: StoredRollout): Promise<void>;
  /** Says whether it has not ended, and is at that stage if one is given. */
  setPaused(caller: Caller, rollout: StoredRollout, paused: boolean, stage?: number): Promise<boolean>;
  isPaused(id: string, tx?: Tx): Promise<boolean>;
  /** Also tells its watchers that it has changed. */
  move(tx: Tx, id: string, to: Position): Promise<void>;

  /** Gives nothing if the rollout has ended, or a later attempt has it. */
  begin(id: string, attempt: number): Promise<Fence | undefined>;
  /** These belong in a transaction of that fence. */
  updateStep(
    tx: Tx,
    step: StoredRolloutStep,
    to: Pick<RolloutStep, 'state' | 'message' | 'syncId' | 'planId'>,
  ): Promise<void>;
  end(tx: Tx, rollout: StoredRollout, state: 'succeeded' | 'failed' | 'cancelled', message?: string): Promise<void>;
}

const ACTIVE = { in: ['queued', 'running'] } satisfies Prisma.EnumRolloutStateFilter;

const updateStep = batchedWrite(
  (tx: Tx, rows: object[]) => tx.$executeRaw`
    UPDATE rollout_steps s
    SET state = g.state::rollout_step_state, message = coalesce(g.message, s.message), sync_id = coalesce(g.sync_id, s.sync_id),
      plan_id = coalesce(g.plan_id, s.plan_id)
    FROM ${recordset(rows, 'id text, position int, state text, message text, sync_id text, plan_id text')}
    WHERE (s.rollout_id, s.position) = (g.id, g.position)`,
);

export function createRolloutStore(database: Database, keyring: Keyring, queue: Queue<{ id: string }>): RolloutStore {
  const { client } = database;

  async function add(tx: Tx, { steps, values, findings, arrived = [], ...rollout }: NewRollout): Promise<string> {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`rollouts of ${rollout.template}`}))`;
    const others = await tx.rolloutStep.findMany({ where: { rollout: { template: rollout.template, state: ACTIVE } } });
    const wanted = new Set(steps.map(({ releaseId }) => releaseId));
    const taken = others.find(({ releaseId }) => wanted.has(releaseId));
    if (taken) {
      const message = `The release ${describeRelease(taken)} is in the rollout ${taken.rolloutId}, which has not ended.`;
      throw new Refusal('conflict', 'rollout-in-progress', message);
    }

    const id = randomUUID();
    const sealed = values && keyring.seal(stringifyJson(values), valuesContext(id));
    await tx.rollout.createMany({
      data: {
        id,
        ...rollout,
        values: sealed,
        findings: asColumn(findings),
        arrived: asColumn(arrived),
      },
    });
    await tx.rolloutStep.createMany({ data: steps.map((step, position) => ({ rolloutId: id, position, ...step })) });
    await queue.send(tx, id, { id }, { parties: [rollout.callerId] });
    const { template: subject, version, reverts, options } = rollout;
    const details = {
      id,
      version,
      reverts,
      releases: steps.length,
      valueKeys: values && Object.keys(values),
      ...options,
    };
    await recordAudit(tx, callerOf(rollout), { action: 'rollout.start', subject, details });
    return id;
  }

  async function read(id: string): Promise<StoredRollout> {
    // The steps are read after the rollout, so they are never behind its state.
    const row = await client.rollout.findUnique({
      where: { id },
      include: { steps: { orderBy: { position: 'asc' } } },
    });
    if (!row) throw rolloutNotFound();
    const open = (step: StepRow): StoredRolloutStep => ({
      ...step,
      message: step.message && keyring.open(step.message, messageContext(step)),
    });
    const values =
      row.values === null ? undefined : (parseJson(keyring.open(row.values, valuesContext(id))) as JsonObject);
    const lists = row as unknown as Pick<StoredRollout, 'findings' | 'arrived'>;
    return {
      ...row,
      options: fullOptions(row.options),
      values,
      findings: lists.findings,
      arrived: lists.arrived,
      steps: row.steps.map(open),
    };
  }

  return {
    add,

    async addRollback(tx, rollout, starter, { force, isAutomatic }) {
      const made = await tx.$queryRaw<NewStep[]>`
        SELECT s.cluster, s.namespace, s.name, s.release_id AS "releaseId", made.number AS undoes, good.restores,
          1 AS stage, CASE WHEN ${isAutomatic === true}::boolean THEN s.plan_id END AS "coveredBy"
        FROM rollout_steps s
        JOIN revisions made ON made.release_id = s.release_id AND made.sync_id = s.sync_id,
        LATERAL (SELECT ${lastGoodOf(Prisma.sql`made`)} AS restores) good
        WHERE s.rollout_id = ${rollout.id} AND good.restores IS NOT NULL
        ORDER BY s.position DESC`;
      if (made.length === 0) return undefined;

      const { id: reverts, template, version, keepsVersions } = rollout;
      // No gate: the way back must stay open while things are unhealthy.
      const options = { ...rollout.options, stages: [], waitHealthy: false, pauseSeconds: 0, rollbackOnFailure: false };
      if (force) options.force = options.undoChanged = true;

      const { callerId, callerName } = starter;
      const id = await add(tx, {
        template,
        version,
        keepsVersions,
        reverts,
        options,
        findings: [],
        steps: inBatches(made, options),
        callerId,
        callerName,
      });
      await tx.rollout.updateMany({ where: { id: reverts }, data: { revertedBy: id } });
      return id;
    },

    read,
    newestOfRelease: (id) => newestOfRelease(database, id),
    ofSync: (id) => ofSync(database, id),
    readIfEnded: async (id) =>
      (await client.rollout.count({ where: { id, state: ACTIVE } })) > 0 ? undefined : read(id),
    readIfChanged: async ({ id, updates }) =>
      (await client.rollout.count({ where: { id, updates } })) > 0 ? undefined : read(id),

    list: (caller, filter, page) => listRollouts(database, caller, filter, page),

    requestCancel: (caller, { id, template: subject }) =>
      database.transaction(async (tx) => {
        const data = { cancelRequested: true, updates: { increment: 1 } };
        const { count } = await tx.rollout.updateMany({ where: { id, state: ACTIVE }, data });
        if (count > 0) await recordAudit(tx, caller, { action: 'rollout.cancel', subject, details: { id } });
      }),

    setPaused: (caller, { id, template: subject }, paused, stage) =>
      database.transaction(async (tx) => {
        const data = { paused, updates: { increment: 1 } };
        // One that has entered no stage yet stands before the first.
        const where = { id, state: ACTIVE, stage: stage === 1 ? { lte: 1 } : stage };
        const { count } = await tx.rollout.updateMany({ where: { ...where, paused: !paused }, data });
        if (count === 0) return (await tx.rollout.count({ where })) > 0;
        if (!paused) await tx.rollout.updateMany({ where: { id, waitingFor: 'resume' }, data: { waitingFor: null } });
        await recordAudit(tx, caller, {
          action: paused ? 'rollout.pause' : 'rollout.resume',
          subject,
          details: { id },
        });
        return true;
      }),

    isPaused: async (id, tx = client) => (await tx.rollout.count({ where: { id, paused: true } })) > 0,
    async move(tx, id, { findings, ...to }) {
      const data = { ...to, findings: findings && asColumn(findings), updates: { increment: 1 } };
      await tx.rollout.updateMany({ where: { id }, data });
    },

    begin: (id, attempt) => fenceJob(database, { table: 'rollouts', id, attempt }),

    updateStep(tx, step, { state, message, syncId, planId }) {
      const sealed = message === undefined ? undefined : keyring.seal(message, messageContext(step));
      return updateStep(tx, {
        id: step.rolloutId,
        position: step.position,
        state,
        message: sealed,
        sync_id: syncId,
        plan_id: planId,
      });
    },

    async end(tx, rollout, state, message) {
      const { id, template: subject, version } = rollout;
      await tx.rollout.updateMany({
        where: { id },
        data: {
          state,
          message,
          findings: asColumn(rollout.findings),
          finishedAt: new Date(),
          paused: false,
          waitingFor: null,
          soakUntil: null,
        },
      });
      await tx.rolloutStep.updateMany({ where: { rolloutId: id, state: 'pending' }, data: { state: 'skipped' } });
      await recordAudit(tx, callerOf(rollout), {
        action: 'rollout.finish',
        subject,
        result: state,
        details: { id, version },
      });
    },
  };
}

const asColumn = (items: readonly object[]): Prisma.InputJsonArray => items;

const valuesContext = (id: string): string => `rollouts.values ${id}`;

function callerOf({ callerId, callerName }: Starter): { id: string; name: string } {
  return { id: callerId, name: callerName };
}

/** What a step's message is sealed for. */
function messageContext({ rolloutId, position }: StepRow): string {
  return `rollout_steps.message ${rolloutId}/${position}`;
}

export function rolloutNotFound(): Refusal {
  return new Refusal('not-found', 'rollout-not-found', 'There is no rollout with this id.');
}
