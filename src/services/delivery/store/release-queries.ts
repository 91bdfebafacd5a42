import semver from 'semver';
import { describeRelease } from '../../../core/manifest/index.js';
import {
  badCursor,
  batchedQuery,
  Prisma,
  readPage,
  type Database,
  type Page,
  type PageRequest,
} from '../../../infra/db/index.js';
import type { Caller } from '../../access/index.js';
import type { Release, ReleaseCounts, ReleaseFilter, VersionCount } from '../model/index.js';
import { matchingReleases } from './release-filter.js';
import { RELEASE_COLUMNS, releaseOf, STORED_HEALTH, type ReleaseRow } from './release-rows.js';

/** Over the releases that the caller may see. Queries that come together, such as one for each cluster of a page, share a statement. */
export interface ReleaseQueries {
  list(caller: Caller, filter: ReleaseFilter, page: PageRequest): Promise<Page<Release>>;
  counts(caller: Caller, filter: ReleaseFilter): Promise<ReleaseCounts>;
  versions(caller: Caller, filter: ReleaseFilter): Promise<VersionCount[]>;
  /** A text that changes whenever one of them does, comes or goes. */
  digest(caller: Caller, filter: ReleaseFilter): Promise<string>;
  /** By id, a text that differs after each change. */
  updates(caller: Caller, filter: ReleaseFilter): Promise<Map<string, string>>;
  byIds(ids: readonly string[]): Promise<Release[]>;
}

interface Group extends Pick<ReleaseRow, 'health' | 'template' | 'cluster' | 'drifted'> {
  count: number;
}

const readRows = batchedQuery<ReleaseRow>('cluster, namespace, name');
const readCount = batchedQuery<{ count: number }>();
const readGroups = batchedQuery<Group>();
const readVersions = batchedQuery<Omit<VersionCount, 'latestVersion' | 'outdated'> & { latest: string | null }>(
  'template, cluster, version',
);
const readDigest = batchedQuery<{ digest: string }>();

export function createReleaseQueries(database: Database): ReleaseQueries {
  const { client } = database;
  const from = async (caller: Caller, filter: ReleaseFilter): Promise<Prisma.Sql> =>
    Prisma.sql`FROM releases WHERE ${await matchingReleases(database, caller, filter)}`;

  return {
    async list(caller, filter, page) {
      const matching = await from(caller, filter);
      return readPage<Release>(page, {
        async read(after, take) {
          const parts = after?.split('/') ?? ['', '', ''];
          if (parts.length !== 3) throw badCursor();
          const query = Prisma.sql`
            SELECT ${RELEASE_COLUMNS} ${matching} AND (cluster, namespace, name) > (${Prisma.join(parts)})
            ORDER BY cluster, namespace, name LIMIT ${take}`;
          return (await readRows(database, query)).map(releaseOf);
        },
        keyOf: describeRelease,
        count: async () => (await readCount(database, Prisma.sql`SELECT count(*)::int ${matching}`))[0]?.count ?? 0,
      });
    },

    async counts(caller, filter) {
      const groups = await readGroups(
        database,
        Prisma.sql`SELECT ${STORED_HEALTH} AS health, template, cluster, drifted, count(*)::int ${await from(caller, filter)} GROUP BY 1, 2, 3, 4`,
      );
      const sum = (some: Group[]): number => some.reduce((total, { count }) => total + count, 0);
      return {
        total: sum(groups),
        drifted: sum(groups.filter(({ drifted }) => drifted)),
        byHealth: countBy(groups, 'health').map(([health, count]) => ({ health, count })),
        byTemplate: countBy(groups, 'template').map(([template, count]) => ({
          template: template ?? undefined,
          count,
        })),
        byCluster: countBy(groups, 'cluster').map(([cluster, count]) => ({ cluster, count })),
      };
    },

    async versions(caller, filter) {
      const query = Prisma.sql`
        SELECT template, version, cluster, count(*)::int, count(*) FILTER (WHERE ${STORED_HEALTH} <> 'healthy')::int AS unwell,
          (SELECT latest_version FROM templates t WHERE t.name = releases.template) AS latest
        ${await from(caller, filter)} AND template IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 1, 3, 2`;
      return (await readVersions(database, query)).map(({ template, version, cluster, count, unwell, latest }) => ({
        template,
        version,
        cluster,
        count,
        unwell,
        latestVersion: latest ?? undefined,
        outdated: latest !== null && semver.compareBuild(version, latest) < 0,
      }));
    },

    async digest(caller, filter) {
      const query = Prisma.sql`
        SELECT concat(count(*), ' ', sum(hashtext(id)), ' ', sum(updates), ' ',
          (SELECT number FROM generations WHERE topic = 'templates')) AS digest
        ${await from(caller, filter)}`;
      return (await readDigest(database, query))[0]?.digest ?? '';
    },

    async updates(caller, filter) {
      const rows = await client.$queryRaw<{ id: string; updates: string }[]>`
        SELECT id, concat(updates, ' ', (SELECT latest_version FROM templates t WHERE t.name = releases.template)) AS updates
        ${await from(caller, filter)} ORDER BY cluster, namespace, name`;
      return new Map(rows.map(({ id, updates }) => [id, updates]));
    },

    byIds: async (ids) =>
      (
        await readRows(database, Prisma.sql`SELECT ${RELEASE_COLUMNS} FROM releases WHERE id = ANY(${ids}::text[])`)
      ).map(releaseOf),
  };
}

function countBy<Column extends keyof Group>(groups: readonly Group[], column: Column): [Group[Column], number][] {
  const counts = new Map<Group[Column], number>();
  for (const group of groups) counts.set(group[column], (counts.get(group[column]) ?? 0) + group.count);
  return [...counts].sort(([a, many], [b, more]) => more - many || (String(a) < String(b) ? -1 : 1));
}
