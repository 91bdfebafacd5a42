import { recordAudit } from '../../access/audit.js';
import type { Caller } from '../../access/caller.js';
import type { Queue } from '../../db/queue.js';
import { auditEntry } from '../audit-entry.js';
import type { Dependencies } from '../dependencies.js';
import { authorizeRelease } from '../intent/authorize-intent.js';
import { invalidRequest } from '../intent/check-request.js';
import type { Report } from '../store/formats.js';
import { readReport } from '../store/plan-rows.js';
import { findRelease } from '../store/release-rows.js';
import { listSyncs, readSync, requestCancel, type StoredSync } from '../store/sync-rows.js';
import { hasEnded, type Sync, type Syncs } from '../syncs.js';
import { authorizeReading, maySee } from '../visibility.js';
import { announceEnd } from './announce-end.js';
import { follow } from './follow.js';
import { earlierSync, idempotencyOf } from './idempotency.js';
import { submit } from './submit.js';
import type { SyncEvents } from './sync-events.js';
import type { SyncJob } from './sync-worker.js';

const LONGEST_WAIT_SECONDS = 300;

/** `stopping` ends all waits and watches. */
export function createSyncs(
  dependencies: Dependencies,
  queue: Queue<SyncJob>,
  events: SyncEvents,
  stopping: AbortSignal,
): Syncs {
  const { database } = dependencies;

  async function readAs(caller: Caller, id: string): Promise<StoredSync> {
    const sync = await readSync(dependencies, id);
    authorizeReading(caller, sync.summary);
    return sync;
  }

  /** Follows until `control` aborts, which it also does when the service stops. */
  async function* changes(first: StoredSync, control: AbortController): AsyncGenerator<StoredSync> {
    const stop = (): void => control.abort();
    stopping.addEventListener('abort', stop);
    if (stopping.aborted) stop();
    try {
      yield* follow(dependencies, events, first, control.signal);
    } finally {
      stopping.removeEventListener('abort', stop);
    }
  }

  return {
    async start(caller, request, { idempotencyKey } = {}) {
      const idempotency =
        idempotencyKey === undefined ? undefined : idempotencyOf(dependencies, idempotencyKey, request);
      const earlier = async () => idempotency && (await earlierSync(dependencies, caller, idempotency));
      const known = await earlier();
      if (known) return known;
      const submission = await submit(dependencies, queue, caller, request);
      try {
        const sync = await database.transaction((tx) => submission.record(tx, idempotency));
        queue.wake();
        return sync;
      } catch (error) {
        // Of two requests with one key, the second fails on the unique index.
        const winner = await earlier();
        if (!winner) throw error;
        return winner;
      }
    },

    async prepare(caller, request) {
      const submission = await submit(dependencies, queue, caller, request);
      return { id: submission.id, enqueue: async (tx) => void (await submission.record(tx)) };
    },

    async get(caller, id, { waitSeconds = 0, signal } = {}) {
      if (!(waitSeconds >= 0)) throw invalidRequest('The time to wait must be 0 seconds or more.');
      let sync = await readAs(caller, id);
      if (waitSeconds > 0 && !signal?.aborted) {
        const control = new AbortController();
        const stop = (): void => control.abort();
        const timer = setTimeout(stop, Math.min(waitSeconds, LONGEST_WAIT_SECONDS) * 1000);
        signal?.addEventListener('abort', stop);
        try {
          for await (const now of changes(sync, control)) sync = now;
        } finally {
          clearTimeout(timer);
          signal?.removeEventListener('abort', stop);
        }
      }
      return syncFor(caller, sync, await readReport(dependencies, sync.summary.planId));
    },

    list: (caller, filter, page) => listSyncs(database, caller, filter, page),

    async cancel(caller, id) {
      const { summary } = await readSync(dependencies, id);
      authorizeRelease(caller, summary);
      const revision = (await findRelease(database, summary))?.revision || undefined;
      await database.transaction(async (tx) => {
        const effect = await requestCancel(tx, id, revision);
        const details = { sync: id, operation: summary.operation };
        if (effect) await recordAudit(tx, caller, auditEntry('sync.cancel', summary, details));
        if (effect !== 'ended') return;
        await recordAudit(tx, caller, { ...auditEntry('sync.finish', summary, details), result: 'cancelled' });
        await announceEnd(tx, dependencies, { ...summary, state: 'cancelled', revision });
      });
      events.cancelled(id);
      events.changed(id);
      return (await readSync(dependencies, id)).summary;
    },

    async watch(caller, id) {
      const first = await readAs(caller, id);
      const control = new AbortController();
      const source = changes(first, control);
      let report: Report | undefined;
      const iterator: AsyncIterableIterator<Sync> = {
        async next() {
          const result = await source.next();
          if (result.done) return { done: true, value: undefined };
          report ??= await readReport(dependencies, first.summary.planId);
          return { done: false, value: syncFor(caller, result.value, report) };
        },
        // A generator's own `return` would wait for its next change.
        async return() {
          control.abort();
          await source.return(undefined);
          return { done: true, value: undefined };
        },
        [Symbol.asyncIterator]: () => iterator,
      };
      return iterator;
    },
  };
}

function syncFor(caller: Caller, { summary, progress }: StoredSync, report: Report | undefined): Sync {
  const steps = report?.steps ?? [];
  const seen = steps.map(({ change }) => maySee(caller, summary.cluster, change));
  const unreached = hasEnded(summary.state) ? 'skipped' : 'pending';
  const later = (progress?.findings ?? []).filter(({ step }) => step === undefined || seen[step]);
  return {
    ...summary,
    objects: steps.flatMap(({ change }, index) =>
      seen[index] ? [{ ...change, outcome: progress?.outcomes[index] ?? unreached }] : [],
    ),
    findings: [
      ...later.map(({ finding }) => finding),
      ...(report?.findings ?? []),
      ...steps.flatMap(({ findings }, index) => (seen[index] ? findings : [])),
    ],
  };
}
