import { childController, pause, unlessAborted } from '../waiting/index.js';
import { deadline } from './exchange.js';
import { KubeError } from './kube-error.js';
import type { Request, Sender } from './transport.js';

export interface BreakerTiming {
  /** A request has waited this long, and the server has answered no other, before it is asked whether it is there. */
  suspectMs: number;
  /** Together they are less than a reader's patience, so that only the first one waits. */
  probeMs: number;
}

const TIMING: BreakerTiming = { suspectMs: 3000, probeMs: 6000 };
const PROBE_PAUSE_MS = 1000;
/** Every cluster has it, and the server must ask etcd for it. */
const PROBE_PATH = '/api/v1/namespaces/kube-system';
const OBJECTS_PATH = /^\/(api|apis\/[^/]+)\/[^/]+\/[^/]/;

/** A server whose etcd hangs still tells its version and its kinds, and opens watches from its cache. */
const needsStorage = ({ path, streams }: Request): boolean => !streams && OBJECTS_PATH.test(path);

/**
 * Fails requests at once while the server is known to hang, and the reads that are under way with them. One slow
 * request proves nothing, since a webhook may be the cause: only a probe that gets no answer does.
 */
export function withCircuitBreaker(sender: Sender, closed: AbortSignal, { suspectMs, probeMs } = TIMING): Sender {
  const reads = new Set<AbortController>();
  let hanging: KubeError | undefined;
  let isProbing = false;
  let answeredAt = 0;

  /** A refusal is an answer too, and costs its callers no time. */
  async function hangs(): Promise<boolean> {
    const { signal, end } = deadline(probeMs, closed);
    const askedAt = performance.now();
    try {
      // As a stream, since the other connections may all be taken.
      const answer = await unlessAborted(
        sender.send({ method: 'GET', path: PROBE_PATH, streams: true }, signal),
        signal,
      );
      await answer.body.dump();
      return false;
    } catch {
      return signal.aborted && answeredAt < askedAt;
    } finally {
      end();
    }
  }

  async function probe(): Promise<void> {
    isProbing = true;
    while (!closed.aborted && (await hangs())) {
      hanging ??= new KubeError('unreachable', 'The server does not answer.', { isKnown: true });
      for (const read of reads) read.abort(hanging);
      await pause(PROBE_PAUSE_MS, closed).catch(() => undefined);
    }
    [hanging, isProbing] = [undefined, false];
  }

  const read: Sender['send'] = (request, signal) => {
    // The child must follow its parent while the body is read, so it stays attached. The parent is the request's own.
    const { controller } = childController(signal);
    reads.add(controller);
    return unlessAborted(sender.send(request, controller.signal), controller.signal).finally(() =>
      reads.delete(controller),
    );
  };

  return {
    async send(request, signal) {
      if (hanging) throw hanging;
      const timer = setInterval(() => {
        if (!isProbing && performance.now() - answeredAt >= suspectMs / 2) void probe();
      }, suspectMs);
      try {
        const answer = await (request.method === 'GET' ? read(request, signal) : sender.send(request, signal));
        if (needsStorage(request)) answeredAt = performance.now();
        return answer;
      } finally {
        clearInterval(timer);
      }
    },
  };
}
