import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Database } from '../db/database.js';
import { StartupError } from '../startup-error.js';
import { createVault, KEY_BYTES, type Vault } from './vault.js';

/** The key itself, or a file that holds it and is made if the database is new. */
export type KeySource = { key: Uint8Array } | { file: string };

const SETTING = 'encryption-key-id';

export function parseKey(base64: string): Uint8Array | undefined {
  const key = Buffer.from(base64.trim(), 'base64');
  return key.length === KEY_BYTES && /^[\w+/-]+=*$/.test(base64.trim()) ? key : undefined;
}

/** Refuses a key that is not the database's: it would start well and then fail on every stored secret. */
export async function openVault(database: Database, source: KeySource): Promise<Vault> {
  const { setting } = database.client;
  const isNew = (await setting.count({ where: { key: SETTING } })) === 0;
  const vault = createVault('key' in source ? source.key : keyFrom(source.file, isNew));
  if (isNew) await setting.createMany({ data: { key: SETTING, value: vault.keyId }, skipDuplicates: true });

  const { value: expected } = await setting.findUniqueOrThrow({ where: { key: SETTING } });
  if (expected !== vault.keyId) {
    const origin = 'key' in source ? 'MANIFESTRY_ENCRYPTION_KEY' : source.file;
    throw new StartupError(
      `${origin} holds the key ${vault.keyId}, but this database is encrypted with the key ${expected}.`,
    );
  }
  return vault;
}

function keyFrom(file: string, mayCreate: boolean): Uint8Array {
  if (!existsSync(file)) {
    if (!mayCreate) {
      throw new StartupError(
        `The database's key is not in ${file}. Restore that file, or set MANIFESTRY_ENCRYPTION_KEY.`,
      );
    }
    writeFileSync(`${file}.new`, `${randomBytes(KEY_BYTES).toString('base64')}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  const key = parseKey(readFileSync(file, 'utf8'));
  if (!key) throw new StartupError(`${file} does not hold ${KEY_BYTES} bytes in base64.`);
  return key;
}
