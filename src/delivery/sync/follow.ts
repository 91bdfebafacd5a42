import { setTimeout as sleep } from 'node:timers/promises';
import type { Storage } from '../store/sealed.js';
import { readSync, type StoredSync } from '../store/sync-rows.js';
import { hasEnded } from '../syncs.js';
import type { SyncEvents } from './sync-events.js';

/** For a sync that another replica works on. */
const POLL_MS = 400;

/** The sync now and after each change, until it has ended or the signal aborts. */
export async function* follow(
  storage: Storage,
  events: SyncEvents,
  first: StoredSync,
  signal: AbortSignal,
): AsyncGenerator<StoredSync> {
  let sync = first;
  // It may have changed since `first` was read.
  let alarm = new AbortController();
  const ring = (): void => alarm.abort();
  ring();
  const stopListening = events.onChange(first.summary.id, ring);
  signal.addEventListener('abort', ring);
  try {
    yield sync;
    while (!hasEnded(sync.summary.state) && !signal.aborted) {
      await sleep(POLL_MS, undefined, { signal: alarm.signal }).catch(() => undefined);
      alarm = new AbortController();
      const now = await readSync(storage, first.summary.id);
      if (now.updates !== sync.updates) yield (sync = now);
    }
  } finally {
    stopListening();
    signal.removeEventListener('abort', ring);
  }
}
