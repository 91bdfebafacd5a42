import { setImmediate } from 'node:timers/promises';

const TURN_MS = 20;

/**
 * For a long loop that may never wait, as over thousands of unchanged objects. Awaiting what the function gives lets other
 * requests in once a turn's time is up. Loops that run together share one, or each would have a turn's time.
 */
export function createTurnTaker(): () => Promise<void> | undefined {
  let began = performance.now();
  let next: Promise<void> | undefined;
  const begin = (): void => void ([began, next] = [performance.now(), undefined]);
  return () => (performance.now() - began > TURN_MS ? (next ??= setImmediate().then(begin)) : undefined);
}
