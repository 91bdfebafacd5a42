import { createInterface } from 'node:readline/promises';
import { EXIT, Failure } from '../failure.js';
import type { OutputFlag } from '../output/data.js';

export interface ConfirmFlags extends OutputFlag {
  yes?: boolean;
}

/** A person at a terminal sees what will happen first. A script is never asked. */
export function asksFirst({ yes, output }: ConfirmFlags): boolean {
  return !yes && output === undefined && process.stdin.isTTY && process.stdout.isTTY && !process.stdin.readableEnded;
}

export async function confirm(question: string): Promise<void> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => prompt.once('close', () => resolve('')));
  const reply = await Promise.race([prompt.question(`${question} [y/N] `).catch(() => ''), closed]);
  prompt.close();
  if (!/^y(es)?$/i.test(reply.trim())) throw new Failure('Nothing was changed.', EXIT.negative);
}
