import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/infra/db/open-database.js';
import { quietLog, seededStorage } from '../support/database.js';
import { workerTemplate } from '../support/samples.js';
import { serviceOn } from '../support/service.js';

const mounting = (folder: string, then: string) => [
  '-rm',
  'sh',
  '-c',
  `mount -t tmpfs -o size=200m disk "$0" && ${then}`,
  folder,
];
const canMount = spawnSync('unshare', mounting(tmpdir(), 'true')).status === 0;

/** A small file system, which a helper process mounts for itself and which is reached through that. */
async function seededDisk() {
  const mountPoint = mkdtempSync(join(tmpdir(), 'manifestry-disk-'));
  const holder = spawn('unshare', mounting(mountPoint, 'echo && exec cat'));
  onTestFinished(() => void holder.stdin.end(() => rmSync(mountPoint, { recursive: true })));
  await once(holder.stdout, 'data');
  const disk = `/proc/${holder.pid}/root${mountPoint}`;
  const { storage, remove } = await seededStorage('PGlite');
  cpSync(storage.dataFolder!, join(disk, 'data'), { recursive: true });
  await remove();
  const filler = join(disk, 'filler');
  return {
    dataFolder: join(disk, 'data'),
    leave(mib: number) {
      const { bavail, bsize } = statfsSync(disk);
      writeFileSync(filler, Buffer.alloc(bavail * bsize - mib * 2 ** 20));
    },
    free: () => rmSync(filler),
  };
}

describe.runIf(canMount)('the embedded database', () => {
  test('refuses writes while its disk is nearly full, reads meanwhile, and recovers', async () => {
    const disk = await seededDisk();
    const service = await serviceOn(disk);
    onTestFinished(service.stop);
    await service.start();

    disk.leave(8);
    const publish = () => service.call('POST', '/v1/templates', workerTemplate());
    expect(await publish()).toMatchObject({ status: 503, json: { code: 'disk-full' } });
    expect((await service.call('GET', '/v1/templates')).status).toBe(200);
    expect(service.output()).toMatch(/The disk of \S+ has \d+ MiB free/);
    disk.free();
    expect((await publish()).status).toBe(201);
  });

  test('is known to be lost if the disk fills up within a write, and opens again with what was committed', async () => {
    const disk = await seededDisk();
    const database = await openDatabase(disk, quietLog);
    await database.client.setting.create({ data: { key: 'committed', value: '' } });
    const connection = await database.pool.take();
    disk.leave(0);
    const filling = `DO $$ BEGIN FOR n IN 1..100 LOOP PERFORM pg_logical_emit_message(false, 'a', repeat('a', 1000000)); END LOOP; END $$`;
    void connection
      .query(filling)
      .catch(() => undefined)
      .finally(() => connection.release());
    expect((await database.lost).message).toContain('has 0 MiB free');
    await database.close();

    disk.free();
    const again = await openDatabase(disk, quietLog);
    expect(await again.client.setting.count({ where: { key: 'committed' } })).toBe(1);
    await again.close();
  });
});
