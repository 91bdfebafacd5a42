import { Session } from 'node:inspector/promises';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LARGE_HEAP_BYTES = 256 * 2 ** 20;

/**
 * On a large machine V8 lets the heap grow to four times what is in use, which was 1.3 GB at 10,000 releases. A small heap is
 * left alone, since the limit would add a tenth to the CPU of a large sync.
 */
export function limitHeapGrowth(): void {
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP_BYTES) return;
    setFlagsFromString('--heap-growing-percent=100');
    clearInterval(timer);
  }, 1000).unref();
}

/** A start leaves over 100 MB of garbage, which an idle process would keep. This opens no port. */
export async function freeMemory(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  // Not at once: within the inspector's own callback it never returns.
  setImmediate(() => session.disconnect());
}
