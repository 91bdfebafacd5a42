// Rollouts without their steps, for lists and links.
import {
  batchedRead,
  newestFirst,
  Prisma,
  type Database,
  type Page,
  type PageRequest,
  type Rollout as RolloutRow,
} from '../../../../infra/db/index.js';
import { grantsWith, visibleRows, type Caller } from '../../../access/index.js';
import { ROLLOUT_WAITS, type RolloutFilter, type RolloutSummary } from '../../rollouts.js';
import { fullOptions, type FullOptions } from '../options.js';

function newestWith(
  column: 'release_id' | 'sync_id',
): (database: Database, id: string) => Promise<RolloutSummary | undefined> {
  return batchedRead(async (database: Database, ids: string[]) => {
    const links = await database.client.$queryRaw<{ key: string; id: string }[]>`
      SELECT DISTINCT ON (1) s.${Prisma.raw(column)} AS key, r.id FROM rollout_steps s JOIN rollouts r ON r.id = s.rollout_id
      WHERE s.${Prisma.raw(column)} = ANY(${ids}::text[]) ORDER BY 1, r.position DESC`;
    const byKey = new Map(links.map(({ key, id }) => [key, id]));
    const summaries = await Promise.all([...new Set(byKey.values())].map((id) => readSummary(database, id)));
    const byId = new Map(summaries.map((summary) => [summary?.id, summary]));
    return (key: string) => byId.get(byKey.get(key));
  });
}

export const [newestOfRelease, ofSync] = [newestWith('release_id'), newestWith('sync_id')];

const readSummary = batchedRead(async ({ client }: Database, ids: string[]) => {
  const rows = await client.rollout.findMany({ where: { id: { in: ids } } });
  const byId = new Map(rows.map((row) => [row.id, summaryOfRollout(row)]));
  return (id: string) => byId.get(id);
});

export function listRollouts(
  database: Database,
  caller: Caller,
  { template, state, waitingFor }: RolloutFilter,
  page: PageRequest,
): Promise<Page<RolloutSummary>> {
  const where = Prisma.sql`
    EXISTS (SELECT FROM rollout_steps WHERE rollout_id = rollouts.id AND ${visibleRows(caller, {})})
    ${template === undefined ? Prisma.empty : Prisma.sql`AND template = ${template}`}
    ${state === undefined ? Prisma.empty : Prisma.sql`AND state::text = ${state}`}
    ${waitingFor === undefined ? Prisma.empty : Prisma.sql`AND ${waitsFor(caller, waitingFor)}`}`;
  return newestFirst(database, { table: 'rollouts', where }, page, readSummary);
}

function waitsFor(caller: Caller, what: NonNullable<RolloutFilter['waitingFor']>): Prisma.Sql {
  if (what !== 'me') return Prisma.sql`waiting_for = ${what}`;
  const waiting = Prisma.sql`SELECT FROM rollout_steps s WHERE rollout_id = rollouts.id AND s.state = 'pending' AND plan_id IS NOT NULL`;
  return Prisma.sql`waiting_for = 'approval' AND caller_id <> ${caller.id}
    AND NOT EXISTS (${waiting} AND NOT ${visibleRows({ ...caller, grants: grantsWith(caller, 'approver') }, {})})
    AND EXISTS (${waiting} AND NOT EXISTS (SELECT FROM reviews v WHERE v.plan_id = s.plan_id AND v.caller_id = ${caller.id}))`;
}

export function summaryOfRollout(
  row: Omit<RolloutRow, 'options' | 'values' | 'findings' | 'arrived'> & {
    options: RolloutRow['options'] | FullOptions;
  },
): RolloutSummary {
  const { id, template, version, keepsVersions, state, paused, cancelRequested, createdAt } = row;
  return {
    id,
    template,
    version,
    keepsVersions,
    state,
    stages: fullOptions(row.options).stages,
    stage: row.stage || undefined,
    paused,
    waitingFor: ROLLOUT_WAITS.find((wait) => wait === row.waitingFor),
    soakUntil: row.soakUntil ?? undefined,
    message: row.message ?? undefined,
    reverts: row.reverts ?? undefined,
    revertedBy: row.revertedBy ?? undefined,
    cancelRequested,
    createdBy: row.callerName,
    createdAt,
    finishedAt: row.finishedAt ?? undefined,
  };
}
