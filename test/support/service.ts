import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Storage } from '../../src/infra/db/connect.js';
import { apiClient } from './api-client.js';
import { anyEngine, seededStorage, type Engine } from './database.js';
import { launchService, untilReady } from './launch-service.js';
import { freePort } from './free-port.js';
import { type Process } from './processes.js';

export { ENCRYPTION_KEY } from './launch-service.js';

/** `manifestry serve` as built, on this storage. Several on one Postgres database are replicas. */
export async function serviceOn(storage: Storage, variables: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'manifestry-service-'));
  const port = variables.PORT ?? `${await freePort()}`;
  const client = apiClient(`http://127.0.0.1:${port}`);
  let running: Process | undefined;

  const launch = () => (running = launchService(storage, folder, { PORT: port, ...variables }));

  return {
    ...client,
    /** Starts it without waiting, for a start that should fail. */
    launch,
    /** Also starts it again after `kill`. */
    start: () => untilReady(launch(), port),
    pid: () => running!.pid,
    /** Gives the exit code. */
    kill: async (signal: NodeJS.Signals = 'SIGKILL') => running?.stop(signal),
    signal: (signal: NodeJS.Signals) => running?.signal(signal),
    /** All that it has printed and logged. */
    output: () => running?.output() ?? '',
    async stop() {
      await running?.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** A running service on new, seeded storage, which `stop` removes. */
export async function startService(engine: Engine = anyEngine(), variables: Record<string, string> = {}) {
  const { storage, remove } = await seededStorage(engine);
  const service = await serviceOn(storage, variables);
  await service.start();
  return { ...service, storage, stop: () => service.stop().then(remove) };
}

export type TestService = Awaited<ReturnType<typeof startService>>;
