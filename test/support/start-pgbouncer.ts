import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port.js';
import { startProcess } from './processes.js';
import { pgbouncerProgram } from './programs.js';
import { AS_NOBODY, query } from './start-postgres.js';

/** In transaction mode, and otherwise as it comes. Each transaction gets the next server connection. */
export async function startPgBouncer(url: string) {
  const { hostname, port: serverPort } = new URL(url);
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'manifestry-pgbouncer-')), await freePort()];
  chmodSync(folder, 0o755);
  const settings = `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction`;
  const file = join(folder, 'pgbouncer.ini');
  writeFileSync(
    file,
    `[databases]\n* = host=${hostname} port=${serverPort} user=postgres\n[pgbouncer]\n${settings}\nserver_round_robin = 1\n`,
  );
  const pooler = startProcess(pgbouncerProgram()!, [file], join(folder, 'log'), AS_NOBODY);
  const pooled = Object.assign(new URL(url), { port }).href;
  await pooler.until(async () => (await query(pooled, 'SELECT 1')).length === 1);
  return { url: pooled, stop: () => pooler.stop().then(() => rmSync(folder, { recursive: true })) };
}
