import type { Json } from '../../core/json/index.js';
import { parseJson } from '../../core/yaml/index.js';
import {
  badCursor,
  mapPage,
  Prisma,
  readPage,
  type AuditEvent as AuditRow,
  type Database,
  type Page,
  type PageRequest,
} from '../../infra/db/index.js';
import type { AuditResult } from './audit.js';
import { grantsWith } from '../../core/grants/index.js';
import { authorize, type Caller } from './caller.js';
import { visibleRows } from './visible-rows.js';

export interface AuditEvent {
  id: string;
  at: Date;
  callerId: string;
  callerName: string;
  action: string;
  result: AuditResult;
  subject: string;
  cluster?: string;
  namespace?: string;
  details: Json;
}

export interface AuditFilter {
  callerId?: string;
  action?: string;
  result?: AuditResult;
  subject?: string;
  cluster?: string;
  namespace?: string;
  since?: Date;
  /** Exclusive. */
  until?: Date;
}

export interface AuditLog {
  /** Newest first, and only within the caller's admin grants. */
  list(caller: Caller, filter: AuditFilter, page: PageRequest): Promise<Page<AuditEvent>>;
}

/** Only the pattern `*` matches the `*` that stands in for a missing name. */
const SCOPED_EVENTS = Prisma.sql`(
  SELECT id, at, caller_id, action, result, subject, COALESCE(cluster, '*') AS cluster, COALESCE(namespace, '*') AS namespace
  FROM audit_events
) AS events`;

export function createAuditLog({ client }: Database): AuditLog {
  return {
    async list(caller, { callerId, since, until, action, result, subject, cluster, namespace }, page) {
      authorize(caller, 'admin');
      const columns = { caller_id: callerId, action, result, subject, cluster, namespace };
      const conditions = [
        visibleRows({ ...caller, grants: grantsWith(caller, 'admin') }, columns),
        ...(since ? [Prisma.sql`at >= ${since}`] : []),
        ...(until ? [Prisma.sql`at < ${until}`] : []),
      ];
      const matching = Prisma.sql`${SCOPED_EVENTS} WHERE ${Prisma.join(conditions, ' AND ')}`;

      const found = await readPage(page, {
        async read(after, take) {
          if (after !== undefined && !/^\d{1,18}$/.test(after)) throw badCursor();
          const older = after === undefined ? Prisma.empty : Prisma.sql`AND id < ${BigInt(after)}`;
          const ids = await client.$queryRaw<
            { id: bigint }[]
          >`SELECT id FROM ${matching} ${older} ORDER BY id DESC LIMIT ${take}`;
          return client.auditEvent.findMany({
            where: { id: { in: ids.map(({ id }) => id) } },
            orderBy: { id: 'desc' },
          });
        },
        keyOf: ({ id }) => String(id),
        count: async () =>
          (await client.$queryRaw<[{ count: number }]>`SELECT count(*)::int AS count FROM ${matching}`)[0].count,
      });
      return mapPage(found, eventOf);
    },
  };
}

function eventOf({ id, result, cluster, namespace, details, ...row }: AuditRow): AuditEvent {
  const scope = { cluster: cluster ?? undefined, namespace: namespace ?? undefined };
  return { id: String(id), ...row, result: result as AuditResult, ...scope, details: parseJson(details) };
}
