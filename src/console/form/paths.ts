/** Extends a path in the notation of findings. */
export function pathTo(parent: string, step: string | number): string {
  if (typeof step === 'number') return `${parent}[${step}]`;
  if (!/^[A-Za-z_$][\w$-]*$/.test(step)) return `${parent}[${JSON.stringify(step)}]`;
  return parent === '' ? step : `${parent}.${step}`;
}

export function isBelow(path: string | null, parent: string): boolean {
  return path !== null && (path.startsWith(`${parent}.`) || path.startsWith(`${parent}[`));
}
