import { spawnSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from './free-port.js';
import { startProcess, type Process } from './processes.js';
import { postgresPrograms } from './programs.js';

const NOBODY = 65_534;
const isRoot = process.getuid?.() === 0;
/** Postgres and PgBouncer refuse to run as root. */
export const AS_NOBODY = isRoot ? { uid: NOBODY, gid: NOBODY } : {};

export async function query(url: string, sql: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** A throwaway Postgres server on loopback. */
export async function startPostgres({
  tls,
  settings = [],
}: { tls?: { certificate: string; key: string }; settings?: string[] } = {}) {
  const programs = postgresPrograms({ install: true });
  if (!programs) throw new Error('Postgres is neither on PATH nor to be had with micromamba.');
  const folder = mkdtempSync(join(tmpdir(), 'manifestry-postgres-'));
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, ...AS_NOBODY };
  const data = join(folder, 'data');
  const made = spawnSync(
    programs.initdb,
    ['-D', data, '-Atrust', '-Upostgres', '-EUTF8', '--no-locale', '--no-sync'],
    options,
  );
  if (made.status !== 0) throw new Error(`initdb failed: ${made.error ?? made.stderr}`);
  for (const [name, text] of Object.entries(tls ? { 'server.crt': tls.certificate, 'server.key': tls.key } : {})) {
    writeFileSync(join(data, name), text, { mode: 0o600 });
    if (isRoot) chownSync(join(data, name), NOBODY, NOBODY);
  }

  const port = await freePort();
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  let server: Process;
  const resume = async () => {
    const flags = [
      '-D',
      data,
      '-p',
      `${port}`,
      '-h',
      '127.0.0.1',
      '-k',
      folder,
      '-F',
      '-N',
      '300',
      ...(tls ? ['-l'] : []),
      ...settings.flatMap((setting) => ['-c', setting]),
    ];
    server = startProcess(programs.postgres, flags, join(folder, 'log'), options);
    await server.until(async () => (await query(url, 'SELECT 1')).length === 1);
  };
  /** As in a crash: connections break, and the next start recovers. */
  const halt = () => server.stop('SIGQUIT');
  await resume();

  return {
    url,
    port,
    socketFolder: folder,
    halt,
    resume,
    async stop() {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
