import { describeRelease, releaseKeyOf, type ReleaseKey } from '../../../core/manifest/index.js';
import { batched, batchedRead, batchedWrite, recordset, type Database, type Tx } from '../../../infra/db/index.js';
import type { DesiredState, Release } from '../model/index.js';
import {
  CONTENT_COLUMNS,
  contentsOf,
  RELEASE_COLUMNS,
  releaseOf,
  setContents,
  type ReleaseRow,
} from './release-rows.js';

export interface Uninstalling extends ReleaseKey {
  id: string;
  revision: number;
  /** All was deleted that could be, and only has to go. */
  succeeded: boolean;
  /** Of the last try, unless that is no longer on record. */
  syncId: string | null;
}

export interface ReleaseStore {
  find(key: ReleaseKey): Promise<Release | undefined>;
  /** Those of the ids that a release has. */
  existing(ids: readonly string[]): Promise<Set<string>>;
  /** Those that an uninstall has left behind and that have no sync under way. */
  uninstalling(): Promise<Uninstalling[]>;
  ensure(tx: Tx, desired: DesiredState): Promise<void>;
  /** Has the release looked at again, and gives its revision, if it exists. A sync that succeeded or made one sets the labels and the owner. */
  afterSync(
    tx: Tx,
    desired: DesiredState,
    end: { succeeded: boolean; madeRevision?: number },
  ): Promise<number | undefined>;
  /** With its history, and only if it tracks no object. Says whether it is gone. */
  removeIfEmpty(tx: Tx, id: string): Promise<boolean>;
}

const KEY = 'cluster text, namespace text, name text';

const readRow = batchedRead(async ({ client }: Database, keys: ReleaseKey[]) => {
  const rows = await client.$queryRaw<ReleaseRow[]>`
    SELECT r.* FROM ${recordset(keys, KEY)}, LATERAL (
      SELECT ${RELEASE_COLUMNS} FROM releases WHERE (cluster, namespace, name) = (g.cluster, g.namespace, g.name) LIMIT 1) r`;
  const byName = new Map(rows.map((row) => [describeRelease(row), row]));
  return (key: ReleaseKey) => byName.get(describeRelease(key));
});

const insert = batchedWrite(
  (tx: Tx, rows: object[]) => tx.$executeRaw`
    INSERT INTO releases (id, cluster, namespace, name, labels, owner, template, version,
      images, image_keys, kinds, elsewhere, health, updated_at)
    SELECT id, cluster, namespace, name, labels, owner, template, version, images, image_keys, kinds, elsewhere, 'progressing', now()
    FROM ${recordset(rows, `id text, ${KEY}, labels jsonb, owner text, template text, version text, ${CONTENT_COLUMNS}`)}
    ON CONFLICT DO NOTHING`,
);

const AFTER_SYNC = `${KEY}, labels jsonb, owner text, commit text, revision int, template text, version text,
  ${CONTENT_COLUMNS}, whole boolean, at timestamptz`;

const update = batched(async (tx: Tx, ends: readonly (ReleaseKey & Record<string, unknown>)[]) => {
  const rows = await tx.$queryRaw<(ReleaseKey & { revision: number })[]>`
    UPDATE releases r
    SET unobserved = unobserved + 1, updates = updates + 1, labels = coalesce(g.labels, r.labels),
      owner = nullif(coalesce(g.owner, r.owner), ''), commit = nullif(coalesce(g.commit, r.commit), ''),
      revision = coalesce(g.revision, r.revision), described = coalesce(g.revision, r.described),
      template = CASE WHEN g.revision IS NULL THEN r.template ELSE g.template END,
      version = CASE WHEN g.revision IS NULL THEN r.version ELSE g.version END,
      ${setContents('r')}, updated_at = coalesce(g.at, r.updated_at)
    FROM ${recordset(ends, AFTER_SYNC)} WHERE (r.cluster, r.namespace, r.name) = (g.cluster, g.namespace, g.name)
    RETURNING r.cluster, r.namespace, r.name, r.revision`;
  const revisions = new Map(rows.map((row) => [describeRelease(row), row.revision]));
  return ends.map((key) => revisions.get(describeRelease(key)));
});

export function createReleaseStore(database: Database): ReleaseStore {
  const { client } = database;
  return {
    async find(key) {
      const row = await readRow(database, releaseKeyOf(key));
      return row && releaseOf(row);
    },

    async existing(ids) {
      const rows =
        ids.length === 0
          ? []
          : await client.release.findMany({ where: { id: { in: [...ids] } }, select: { id: true } });
      return new Set(rows.map(({ id }) => id));
    },

    uninstalling: () => client.$queryRaw`
      SELECT r.id, r.cluster, r.namespace, r.name, r.revision, v.succeeded, (
        SELECT id FROM syncs s
        WHERE (s.cluster, s.namespace, s.name) = (r.cluster, r.namespace, r.name) AND s.operation = 'uninstall'
        ORDER BY position DESC LIMIT 1) AS "syncId"
      FROM revisions v JOIN releases r ON r.id = v.release_id AND r.revision = v.number
      WHERE v.operation = 'uninstall' AND NOT EXISTS (
        SELECT FROM syncs s
        WHERE (s.cluster, s.namespace, s.name) = (r.cluster, r.namespace, r.name) AND s.finished_at IS NULL)`,

    async ensure(tx, desired) {
      if (desired.baseRevision > 0) return;
      const contents = {
        images: [],
        image_keys: [],
        kinds: [],
        elsewhere: [],
        ...contentsOf(desired, desired.namespace),
      };
      await insert(tx, {
        id: desired.releaseId,
        ...releaseKeyOf(desired),
        labels: desired.labels?.after ?? {},
        owner: desired.owner?.after,
        template: desired.source?.template,
        version: desired.source?.version,
        ...contents,
      });
    },

    afterSync(tx, desired, { succeeded, madeRevision: revision }) {
      const { template, version } = desired.source ?? {};
      // An empty text clears its column.
      const owner = desired.owner && (desired.owner.after ?? '');
      const commit = desired.commit ?? (revision ? '' : undefined);
      const declared = succeeded || revision ? { labels: desired.labels?.after, owner, commit } : {};
      const made =
        revision === undefined
          ? {}
          : {
              revision,
              template,
              version,
              at: new Date(),
              whole: succeeded,
              ...contentsOf(desired, desired.namespace),
            };
      return update(tx, { ...releaseKeyOf(desired), ...declared, ...made });
    },

    async removeIfEmpty(tx, id) {
      // The lock keeps another release from handing it an object between the look and the deletion.
      await tx.$executeRaw`SELECT FROM releases WHERE id = ${id} FOR UPDATE`;
      await tx.release.deleteMany({ where: { id, inventory: { none: {} } } });
      return (await tx.release.count({ where: { id } })) === 0;
    },
  };
}
