import { readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export async function wallMs(work: () => unknown) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function repeated<T>(count: number, work: (turn: number) => T | Promise<T>) {
  const results: T[] = [];
  for (let turn = 0; turn < count; turn++) results.push(await work(turn));
  return results;
}

function ticks(pid: number, first: number) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
  return Number(fields[first]) + Number(fields[first + 1]);
}

/** User and system time, of all its threads. */
export const cpuMs = (pid: number) => ticks(pid, 11) * MS_PER_TICK;

/** Of the programs that this one has run to their end. */
export const childrenCpuMs = () => ticks(process.pid, 13) * MS_PER_TICK;

/** Resident now, or at its peak, in MB. */
export function memoryMb(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS') {
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) * 1024) / 1e6;
}

export const shown = (ms: number) =>
  ms >= 1000 ? `${(ms / 1000).toPrecision(3)} s` : `${Number(ms.toPrecision(3))} ms`;

export function report(work: string, figure: string) {
  console.log(`${work.padEnd(62)} ${figure}`);
}

export function reportBeside(work: string, ours: number, peer: string, theirs: number) {
  report(work, `${shown(ours)}; ${peer} ${shown(theirs)}; ${(theirs / ours).toFixed(1)} times faster`);
}
