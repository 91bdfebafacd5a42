import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { request } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Storage } from '../../src/infra/db/connect.js';
import { ADMIN_TOKEN } from '../support/api-client.js';
import {
  anyEngine,
  describeOnBothDatabases,
  emptyStorage,
  hasPostgres,
  seededStorage,
  type Engine,
} from '../support/database.js';
import { freePort } from '../support/free-port.js';
import { workerTemplate } from '../support/samples.js';
import { serviceOn } from '../support/service.js';
import { startPostgres } from '../support/start-postgres.js';

async function newStorage(engine: Engine, create = seededStorage) {
  const { storage, remove } = await create(engine);
  onTestFinished(remove);
  return storage;
}

async function newService(storage: Storage, variables = {}) {
  const service = await serviceOn(storage, variables);
  onTestFinished(service.stop);
  return service;
}

describeOnBothDatabases('manifestry serve', (engine) => {
  test('shows a new admin token once, keeps its data through kill -9, and stops cleanly', async () => {
    const service = await newService(await newStorage(engine), { MANIFESTRY_ADMIN_TOKEN: '' });
    await service.start();
    await expect.poll(service.output).toContain('curl');
    const [, path, token, body] = /curl http:\/\/[^/]+(\S+) -H "Authorization: Bearer (\S+)".* -d '(.*)'/.exec(
      service.output(),
    )!;
    expect((await service.ok('POST', path!, JSON.parse(body!), { token })).objects).not.toEqual([]);
    const { digest } = await service.ok('POST', '/v1/templates', workerTemplate(), { token });

    await service.kill('SIGKILL');
    const printed = service.output().length;
    await service.start();
    expect(await service.ok('GET', '/v1/templates/worker/versions/1.0.0', undefined, { token })).toMatchObject({
      digest,
    });
    expect(await service.kill('SIGTERM')).toBe(0);
    expect(service.output().slice(printed)).not.toMatch(/mfy_|starter templates|"level":"(warn|error)"/);
    expect(service.output().slice(printed)).toContain('Bearer $MANIFESTRY_TOKEN');
  });
});

test('a request in flight is answered before the service stops', async () => {
  const service = await newService(await newStorage(anyEngine()));
  await service.start();
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, expect: '100-continue' };
  const slow = request(`${service.url}/v1/validate`, { method: 'POST', headers });
  await once(slow, 'continue');

  const exitCode = service.kill('SIGTERM');
  await expect
    .poll(() =>
      service.call('GET', '/healthz').then(
        () => 'open',
        () => 'closed',
      ),
    )
    .toBe('closed');
  const [answer] = await once(
    slow.end('{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "c"}}'),
    'response',
  );
  expect(answer.resume().statusCode).toBe(200);
  expect(await exitCode).toBe(0);
});

describe('the embedded database', () => {
  test('survives a kill while it is first created, and admits no second process, even while the first is paused', async () => {
    const storage = await newStorage('PGlite', emptyStorage);
    const dataFolder = join(
      'dataFolder' in storage ? storage.dataFolder : '',
      'a-path-too-long-for-a-socket'.repeat(5),
    );
    const [first, second] = [await newService({ dataFolder }), await newService({ dataFolder })];
    await first.launch().until(async () => existsSync(join(dataFolder, 'postgres')));
    await first.kill('SIGKILL');
    await first.start();

    first.signal('SIGSTOP');
    expect(await second.launch().exited).toBe(1);
    expect(second.output()).toContain(`Another Manifestry process uses the data folder ${dataFolder}`);
    first.signal('SIGCONT');
    expect((await first.call('GET', '/readyz')).status).toBe(200);
  });
});

describe('a start that can not work', () => {
  async function failure(storage: Storage, variables = {}) {
    const service = await newService(storage, variables);
    expect(await service.launch().exited).toBe(1);
    expect(service.output()).not.toMatch(/^\s+at /m);
    return service.output();
  }

  test('names the database that does not answer, without its password', async () => {
    const address = `127.0.0.1:${await freePort()}`;
    const output = await failure({ url: `postgresql://user:hunter2@${address}/catalog` });
    expect(output).toContain(
      `Can't open the database that DATABASE_URL names (${address}/catalog): connect ECONNREFUSED`,
    );
    expect(output).not.toContain('hunter2');
  });

  test('names the port that is taken, and does not use up the admin token', async () => {
    const taken = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void taken.close());
    await once(taken, 'listening');
    const { port } = taken.address() as AddressInfo;
    const storage = await newStorage(anyEngine());
    expect(await failure(storage, { PORT: `${port}`, MANIFESTRY_ADMIN_TOKEN: '' })).toContain(
      `Can't listen on 127.0.0.1:${port}`,
    );

    const service = await newService(storage, { MANIFESTRY_ADMIN_TOKEN: '' });
    await service.start();
    await expect.poll(service.output).toContain('mfy_');
  });
});

describe.runIf(hasPostgres())('replicas on Postgres', () => {
  test('start together on an empty database, answer 503 while it is down, and recover', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    const [first, second] = [await newService(postgres), await newService(postgres)];
    await Promise.all([first.start(), second.start()]);
    await first.ok('POST', '/v1/templates', workerTemplate());

    const following = second.subscribe('subscription { releases { type } }');
    await following.next();
    const ending = following.next().catch((errors) => errors);
    await postgres.halt();
    expect(await ending).toMatchObject([{ extensions: { code: 'database-unavailable', status: 503 } }]);
    for (const path of [
      '/readyz',
      ...['templates', 'templates/worker', 'releases', 'syncs', 'rollouts', 'audit'].map((list) => `/v1/${list}`),
    ]) {
      expect(await second.call('GET', path)).toMatchObject({ status: 503, json: { code: 'database-unavailable' } });
    }
    expect((await second.call('POST', '/v1/templates', workerTemplate({ version: '1.1.0' }))).status).toBe(503);
    expect((await second.call('GET', '/healthz')).status).toBe(200);

    await postgres.resume();
    expect((await second.ok('GET', '/v1/templates/worker')).versions).toMatchObject([{ version: '1.0.0' }]);
  });
});
