import { spawn, type SpawnOptions } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** V8 spends seconds of CPU optimizing PGlite's WebAssembly, which a test's few queries never earn back. */
export const NODE_FLAGS = ['--liftoff-only'];

/** A background process that writes to a log file, and ends with this one at the latest. */
export function startProcess(program: string, args: string[], logFile: string, options: SpawnOptions = {}) {
  const log = openSync(logFile, 'a');
  const child = spawn(program, args, { ...options, stdio: ['ignore', log, log] });
  closeSync(log);
  const killAtExit = () => child.kill('SIGKILL');
  process.setMaxListeners(0).on('exit', killAtExit);
  let running = true;
  const exited = new Promise<number | null>((resolve) =>
    child.once('exit', resolve).once('error', () => resolve(null)),
  );
  void exited.then(() => {
    running = false;
    process.off('exit', killAtExit);
  });
  const output = () => readFileSync(logFile, 'utf8');

  return {
    pid: child.pid!,
    exited,
    output,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    stop(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
    async until(ready: () => Promise<boolean>, seconds = 150) {
      const deadline = Date.now() + seconds * 1000;
      while (!(await ready().catch(() => false))) {
        if (!running || Date.now() > deadline) {
          child.kill('SIGKILL');
          throw new Error(`${program} did not become ready. Its log ends:\n${output().slice(-2000)}`);
        }
        await sleep(100);
      }
    },
  };
}

export type Process = ReturnType<typeof startProcess>;
