import type { Logger } from 'pino';
import type { KubeClient } from '../kube-client.js';
import { failedWith, KubeError } from '../kube-error.js';
import type { Informers } from './informer.js';
import { startSharedCache, type SharedCache } from './shared-cache.js';

export interface InformerTimes {
  /** How long a watch goes on without a reader. */
  idleMs: number;
  watchSeconds: number;
  /** While there are watches, the server is asked this often whether it is there, and has this long to answer. */
  probeMs: number;
}

interface Entry {
  cache: SharedCache;
  readers: number;
  idle?: NodeJS.Timeout;
}

const TIMES: InformerTimes = { idleMs: 120_000, watchSeconds: 60, probeMs: 6000 };

export function createInformers(client: KubeClient, log: Logger, times: Partial<InformerTimes> = {}): Informers {
  const { idleMs, watchSeconds, probeMs } = { ...TIMES, ...times };
  const entries = new Map<string, Entry>();
  const ended = new KubeError('unreachable', 'The connection to the cluster was closed.');
  let closed = false;
  let probing: NodeJS.Timeout | undefined;

  /** A quiet watch and a server that hangs look the same, so one cheap request for all watches tells them apart. */
  function probe(): void {
    client.read('/version', { attempts: 2, timeoutMs: probeMs }).catch((error: unknown) => {
      if (failedWith(error, 'unreachable')) entries.forEach(({ cache }) => cache.interrupt(error));
    });
  }

  function stop(key: string): void {
    const entry = entries.get(key);
    entries.delete(key);
    clearTimeout(entry?.idle);
    entry?.cache.stop(ended);
    if (entries.size > 0) return;
    clearInterval(probing);
    probing = undefined;
  }

  return {
    open(resource, { namespace, labelSelector = '', fieldSelector = '' } = {}) {
      const filter = { namespace: resource.namespaced ? namespace : undefined, labelSelector, fieldSelector };
      const key = JSON.stringify([resource.apiVersion, resource.plural, filter]);
      const onListenerError = (err: unknown): void =>
        log.error({ err, kind: resource.kind }, "An informer's listener failed.");
      const entry = entries.get(key) ?? {
        cache: startSharedCache({ client, resource, filter, watchSeconds }, onListenerError),
        readers: 0,
      };
      entries.set(key, entry);
      probing ??= setInterval(probe, probeMs).unref();
      entry.readers++;
      clearTimeout(entry.idle);
      if (closed) stop(key);

      return entry.cache.addReader(() => {
        if (--entry.readers === 0 && !closed) entry.idle = setTimeout(() => stop(key), idleMs).unref();
      });
    },
    close() {
      closed = true;
      [...entries.keys()].forEach(stop);
    },
  };
}
