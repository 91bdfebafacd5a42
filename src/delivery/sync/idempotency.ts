import type { Caller } from '../../access/caller.js';
import { canonicalJson, parseJson, stringifyJson } from '../../manifest/json-text.js';
import { Refusal } from '../../refusal.js';
import { invalidRequest } from '../intent/check-request.js';
import type { Storage } from '../store/sealed.js';
import { summaryOf } from '../store/sync-rows.js';
import type { SyncRequest, SyncSummary } from '../syncs.js';

const KEY_LIFE_MS = 24 * 60 * 60 * 1000;

export interface Idempotency {
  idempotencyKey: string;
  requestHash: string;
}

export function idempotencyOf({ vault }: Storage, key: string, request: SyncRequest): Idempotency {
  if (!/^[ -~]{1,255}$/.test(key)) throw invalidRequest('An idempotency key has 1 to 255 printable ASCII characters.');
  return { idempotencyKey: key, requestHash: vault.fingerprint(canonicalJson(parseJson(stringifyJson(request)))) };
}

/** The sync that this key has started, if it still holds. */
export async function earlierSync(
  { database }: Storage,
  caller: Caller,
  { idempotencyKey, requestHash }: Idempotency,
): Promise<SyncSummary | undefined> {
  const { sync } = database.client;
  const where = { callerId: caller.id, idempotencyKey };
  const expired = { ...where, createdAt: { lt: new Date(Date.now() - KEY_LIFE_MS) } };
  await sync.updateMany({ where: expired, data: { idempotencyKey: null, requestHash: null } });
  const row = await sync.findUnique({ where: { callerId_idempotencyKey: where }, omit: { progress: true } });
  if (!row) return undefined;
  if (row.requestHash === requestHash) return summaryOf(row);
  throw new Refusal(
    'conflict',
    'idempotency-key-reused',
    'This idempotency key was used for another request in the last 24 hours.',
  );
}
