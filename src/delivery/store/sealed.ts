import type { Vault } from '../../access/vault.js';
import type { Database } from '../../db/database.js';
import { parseJson, stringifyJson } from '../../manifest/json-text.js';
import type { Content, Footprint, Intent, Progress, Report } from './formats.js';

export interface Storage {
  database: Database;
  vault: Vault;
}

interface Columns {
  'plans.intent': Intent;
  'plans.report': Report;
  'syncs.progress': Progress;
  'revisions.content': Content;
  'inventory.footprint': Footprint;
}

export function seal<C extends keyof Columns>(vault: Vault, column: C, row: string, value: Columns[C]): string {
  return vault.seal(stringifyJson(value), `${column} ${row}`);
}

export function unseal<C extends keyof Columns>(vault: Vault, column: C, row: string, sealed: string): Columns[C] {
  // The seal proves that `seal` wrote it for this column.
  return parseJson(vault.open(sealed, `${column} ${row}`)) as unknown as Columns[C];
}
