import { err, printable } from './terminal.js';

export interface Progress {
  /** Replaces the status line. */
  update(status: string): void;
  /** A line that stays. */
  log(line: string): void;
}

const FRAMES = ['|', '/', '-', '\\'];
const FRAME_MS = 150;
const CLEAR_LINE = '\r\x1b[K';

/** Shows a status line with the time while the work runs, if standard error is a terminal. */
export async function withProgress<T>(first: string, work: (progress: Progress) => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work({ update() {}, log: (line) => err.print(line) });

  const began = Date.now();
  let status = first;
  const timer = setInterval(() => {
    const ms = Date.now() - began;
    const frame = FRAMES[Math.floor(ms / FRAME_MS) % FRAMES.length];
    const line = `${frame} ${printable(status)} (${Math.floor(ms / 1000)} s)`;
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  }, FRAME_MS);
  try {
    return await work({
      update: (next) => void (status = next),
      log: (line) => err.print(CLEAR_LINE + line),
    });
  } finally {
    clearInterval(timer);
    stderr.write(CLEAR_LINE);
  }
}
