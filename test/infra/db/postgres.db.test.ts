import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../src/infra/db/connect.js';
import { databaseRefusal } from '../../../src/infra/db/database-refusal.js';
import { bundledMigrations, migrate } from '../../../src/infra/db/migrate.js';
import { openDatabase } from '../../../src/infra/db/open-database.js';
import { startQueues } from '../../../src/infra/db/queue.js';
import { backUp } from '../../../src/services/operations/backup.js';
import { restore } from '../../../src/services/operations/restore.js';
import { adminCertificate } from '../../support/certificate.js';
import { emptyStorage, hasPostgres, quietLog } from '../../support/database.js';
import { freePort } from '../../support/free-port.js';
import { query, startPostgres } from '../../support/start-postgres.js';

async function newDatabase() {
  const { storage, remove } = await emptyStorage('Postgres');
  onTestFinished(remove);
  const [url, name] = [storage.url!, new URL(storage.url!).pathname.slice(1)];
  const role = `Role_${randomBytes(4).toString('hex')}`;
  await query(url, `CREATE ROLE "${role}" LOGIN`);
  const tablesBySchema = async () =>
    (
      await query(url, `SELECT schemaname FROM pg_tables WHERE tablename IN ('tokens', 'job') ORDER BY tablename DESC`)
    ).map(({ schemaname }) => schemaname);
  return { url, name, role, roleUrl: Object.assign(new URL(url), { username: role }).href, tablesBySchema };
}

async function open(url: string) {
  const warnings: string[] = [];
  const log = pino({ level: 'warn' }, { write: (line) => void warnings.push(JSON.parse(line).msg) });
  const database = await openDatabase({ url }, log);
  onTestFinished(() => database.close());
  return { ...database, warnings };
}

/** Through Prisma, SQL and the queue, which each find their tables in their own way. */
async function use(url: string) {
  const database = await open(url);
  const queues = await startQueues(database, quietLog);
  const queue = await queues.open('jobs');
  await database.change('keys', async (tx) => {
    await tx.encryptionKey.create({ data: { id: randomBytes(4).toString('hex') } });
    await queue.send(tx, 'key', {});
  });
  await queues.stop();
  return { ...database, starts: [await database.client.encryptionKey.count(), await database.generation('keys')] };
}

describe.runIf(hasPostgres())('schemas', () => {
  test('a role needs nothing but one of its own', async () => {
    const { url, role, roleUrl, tablesBySchema } = await newDatabase();
    await query(url, `CREATE SCHEMA AUTHORIZATION "${role}"`);
    expect((await use(roleUrl)).starts).toEqual([1, 1]);
    expect(await tablesBySchema()).toEqual([role, role]);
  });

  test('?schema= keeps two installations apart', async () => {
    const { url, tablesBySchema } = await newDatabase();
    for (const schema of ['one', 'two']) expect((await use(`${url}?schema=${schema}`)).starts).toEqual([1, 1]);
    expect((await tablesBySchema()).sort()).toEqual(['one', 'one', 'two', 'two']);
  });

  test('an installation in public stays in use, whatever is named', async () => {
    const { url, tablesBySchema } = await newDatabase();
    await use(url);
    expect(await use(`${url}?schema=catalog`)).toMatchObject({
      starts: [2, 2],
      warnings: [expect.stringContaining('"public" holds')],
    });
    expect(await tablesBySchema()).toEqual(['public', 'pgboss']);
  });

  test('a missing right is named, and nothing is made until all are there', async () => {
    const { url, name, role, roleUrl, tablesBySchema } = await newDatabase();
    await expect(open(roleUrl)).rejects.toThrow(`GRANT USAGE, CREATE ON SCHEMA "public" TO "${role}"`);
    await query(url, `GRANT CREATE ON SCHEMA public TO "${role}"`);
    await expect(open(roleUrl)).rejects.toThrow(`needs CREATE on the database "${name}"`);
    expect(await tablesBySchema()).toEqual([]);
    await query(url, `CREATE SCHEMA pgboss AUTHORIZATION "${role}"`);
    expect((await use(roleUrl)).starts).toEqual([1, 1]);
  });
});

describe.runIf(hasPostgres())('a server whose zone is not UTC', () => {
  const [WINTER, SUMMER, SKIPPED] = [
    '2027-01-05T10:00:00.123Z',
    '2027-07-05T10:00:00.000Z',
    '2038-03-14T02:30:00.000Z',
  ];

  async function inZone(zone: string) {
    const database = await newDatabase();
    await query(database.url, `ALTER DATABASE ${database.name} SET timezone = '${zone}'`);
    return database.url;
  }

  /** As version 0.1.0 wrote it: without an offset. */
  async function withShiftedToken(zone: string) {
    const url = await inZone(zone);
    const old = await connect({ url }, quietLog, { write: true });
    onTestFinished(() => old.close());
    await migrate(old.pool, bundledMigrations().slice(0, 1));
    const columns = 'id, name, hash, grants, created_at, expires_at';
    const instants = [WINTER, SUMMER].map((instant) => instant.slice(0, -1));
    await query(url, `INSERT INTO tokens (${columns}) VALUES ('t', $1, 'h', '[]', $2, $3)`, [NAME, ...instants]);
    return { url, pool: old.pool };
  }
  const NAME = ',"created_at":"2027-01-05T10:00:00-05:00"';
  const AS_BEFORE = [{ name: NAME, createdAt: new Date(WINTER), expiresAt: new Date(SUMMER) }];

  test('stores true instants, also in the hour that its clocks skip', async () => {
    const url = await inZone('America/New_York');
    const { client } = await open(url);
    const data = { id: 't', name: 't', hash: 'h', grants: '[]', expiresAt: new Date(SKIPPED) };
    expect(await client.token.create({ data })).toMatchObject(data);
    expect(await query(url, 'SELECT expires_at FROM tokens')).toEqual([{ expires_at: new Date(SKIPPED) }]);
  });

  test('has its old rows converted once', async () => {
    const { url } = await withShiftedToken('America/New_York');
    for (let start = 0; start < 2; start++)
      expect(await (await open(url)).client.token.findMany()).toMatchObject(AS_BEFORE);
  });

  test("has its old backup restored unshifted, whatever the other server's zone", async () => {
    const [{ pool }, url] = [await withShiftedToken('Asia/Kolkata'), await inZone('America/New_York')];
    const [file, target] = [new PassThrough(), await connect({ url }, quietLog, { write: true })];
    const migrations = bundledMigrations();
    await Promise.all([backUp(pool, migrations, file), restore(file, { pool: target.pool, migrations, keyIds: [] })]);
    await target.close();
    expect(await (await open(url)).client.token.findMany()).toMatchObject(AS_BEFORE);
  });
});

describe.runIf(hasPostgres())('the URLs of psql', () => {
  const isEncrypted = async ({ pool }: Awaited<ReturnType<typeof open>>) =>
    (await pool.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()')).rows[0].ssl;

  test('reach a server with TLS, or its socket, and warn once of a certificate that is not verified', async () => {
    const tls = adminCertificate('db.example.com');
    const { url, port, socketFolder, stop } = await startPostgres({ tls });
    onTestFinished(stop);
    const authority = join(socketFolder, 'ca.crt');
    writeFileSync(authority, tls.certificate);
    const outcome = (address: string) =>
      open(address).then(async (one) => [await isEncrypted(one), one.warnings.length]);

    expect(await outcome(`${url}?sslmode=prefer`)).toEqual([true, 1]);
    expect(await outcome(`${url}?sslmode=require`)).toEqual([true, 1]);
    expect(await outcome(`${url}?sslmode=verify-ca&sslrootcert=${authority}`)).toEqual([true, 0]);
    expect(await outcome(`postgresql://postgres@/postgres?host=${socketFolder}&port=${port}`)).toEqual([false, 0]);
    await expect(open(`${url}?sslmode=verify-full&sslrootcert=${authority}`)).rejects.toThrow('does not match');
  });

  test('go without TLS only where they may', async () => {
    const { url } = await newDatabase();
    expect(await isEncrypted(await open(`${url}?sslmode=prefer`))).toBe(false);
    await expect(open(`${url}?sslmode=require`)).rejects.toThrow('does not support SSL');
  });

  test('with several hosts follow the primary, and read from a standby while there is none', async () => {
    const servers = await Promise.all([startPostgres(), startPostgres()]);
    for (const { stop } of servers) onTestFinished(stop);
    for (const { url } of servers) await (await openDatabase({ url }, quietLog)).close();
    async function setReadOnly(index: number, readOnly: boolean) {
      const { url } = servers[index]!;
      await query(url, `ALTER SYSTEM SET default_transaction_read_only = ${readOnly}`);
      await query(url, 'SELECT pg_reload_conf()');
    }
    await setReadOnly(0, true);
    const hosts = [await freePort(), ...servers.map(({ port }) => port)].map((port) => `127.0.0.1:${port}`);
    const { client } = await open(`postgresql://postgres@${hosts.join()}/postgres`);
    const write = (key: string) =>
      client.setting.upsert({ where: { key }, create: { key, value: '' }, update: { value: 'again' } }).then(
        () => 'written',
        (error) => databaseRefusal(error)?.code,
      );
    expect(await write('before')).toBe('written');

    await setReadOnly(1, true);
    await expect.poll(() => write('before')).toBe('database-read-only');
    expect(await client.setting.count({ where: { key: 'after' } })).toBe(0);
    await setReadOnly(0, false);
    await expect.poll(() => write('after')).toBe('written');
    expect(await query(servers[0]!.url, 'SELECT key FROM settings')).toEqual([{ key: 'after' }]);
  });
});
