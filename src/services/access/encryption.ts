import type { Database } from '../../infra/db/index.js';
import { recordAudit } from './audit.js';
import { EVERYWHERE } from '../../core/grants/index.js';
import { authorize, type Caller } from './caller.js';
import type { Keyring } from './keyring.js';

export interface EncryptionState {
  /** Of the key that this replica seals with. */
  keyId: string;
  /** Of all the keys that stored values may need. A start is refused without them. */
  keysInUse: string[];
}

export interface Encryption {
  state(caller: Caller): Promise<EncryptionState>;
  /** Moves every stored value to the key that seals. It runs beside other work, and may be repeated if it is cut short. */
  reseal(caller: Caller): Promise<EncryptionState & { resealed: number }>;
}

/** Every column that holds what the keyring seals. One that is missing here would be lost with the old key. */
const SEALED_COLUMNS = {
  settings: ['value'],
  clusters: ['kubeconfig'],
  revisions: ['content'],
  inventory: ['footprint'],
  plans: ['intent', 'report'],
  syncs: ['progress'],
  rollouts: ['"values"'],
  rollout_steps: ['message'],
  webhooks: ['url', 'secret', 'former_secret'],
};

/** A value can have megabytes. */
const ROWS_AT_ONCE = 20;

export function createEncryption(database: Database, keyring: Keyring): Encryption {
  const { pool } = database;

  async function resealColumn(table: string, column: string): Promise<number> {
    const isOld = `split_part(left(${column}, 20), ':', 1) = ANY($1)`;
    let resealed = 0;
    // A row that is updated meanwhile moves to another ctid, so it looks again until none is left.
    for (;;) {
      const found = await pool.query<{ ctid: string }>(`SELECT ctid FROM ${table} WHERE ${isOld}`, [
        keyring.otherKeyIds,
      ]);
      if (found.rows.length === 0) return resealed;
      for (let start = 0; start < found.rows.length; start += ROWS_AT_ONCE) {
        const places = found.rows.slice(start, start + ROWS_AT_ONCE).map(({ ctid }) => ctid);
        const select = `SELECT ctid, ${column} AS sealed FROM ${table} WHERE ${isOld} AND ctid = ANY($2::tid[])`;
        for (const { ctid, sealed } of (
          await pool.query<{ ctid: string; sealed: string }>(select, [keyring.otherKeyIds, places])
        ).rows) {
          const update = `UPDATE ${table} SET ${column} = $1 WHERE ctid = $2 AND ${column} = $3`;
          resealed += (await pool.query(update, [keyring.reseal(sealed), ctid, sealed])).rowCount ?? 0;
        }
      }
    }
  }

  async function state(caller: Caller): Promise<EncryptionState> {
    authorize(caller, 'admin', EVERYWHERE);
    const keys = await database.client.encryptionKey.findMany({ orderBy: { id: 'asc' } });
    return { keyId: keyring.keyId, keysInUse: keys.map(({ id }) => id) };
  }

  return {
    state,
    async reseal(caller) {
      authorize(caller, 'admin', EVERYWHERE);
      let resealed = 0;
      for (const [table, columns] of Object.entries(SEALED_COLUMNS)) {
        for (const column of columns) resealed += await resealColumn(table, column);
      }
      await database.change('keys', async (tx) => {
        await tx.encryptionKey.deleteMany({ where: { id: { in: keyring.otherKeyIds } } });
        await tx.encryptionKey.createMany({ data: { id: keyring.keyId }, skipDuplicates: true });
        await recordAudit(tx, caller, { action: 'encryption.reseal', subject: keyring.keyId, details: { resealed } });
      });
      return { ...(await state(caller)), resealed };
    },
  };
}
