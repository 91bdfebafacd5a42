import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchService, untilReady } from './launch-service.js';
import { freePort } from './free-port.js';
import { newStorage } from './storage.js';

/** New storage as a first start of the service leaves it, for suites to copy. */
export async function seedStorage(server: string | undefined) {
  const seeded = await newStorage(server);
  const folder = mkdtempSync(join(tmpdir(), 'manifestry-service-'));
  const PORT = `${await freePort()}`;
  const service = launchService(seeded.storage, folder, { PORT });
  await untilReady(service, PORT);
  await service.stop('SIGTERM');
  rmSync(folder, { recursive: true });
  return seeded;
}
