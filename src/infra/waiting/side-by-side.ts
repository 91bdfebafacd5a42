import { setImmediate } from 'node:timers/promises';

/** More requests at once make an API server no faster. */
const AT_ONCE = 8;
/** Work that needs no request, such as planning an unchanged object, would never let other callers in. */
const TURN_MS = 20;

/** After a failure it starts no more, and throws only once those under way have ended, so none outlives the call. */
export async function sideBySide<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const errors: unknown[] = [];
  const remaining = items.entries();
  let turnBegan = performance.now();
  // One for all lanes, or each would have a turn's time before the next request is read.
  let nextTurn: Promise<void> | undefined;
  const beginTurn = (): void => void ([turnBegan, nextTurn] = [performance.now(), undefined]);

  async function lane(): Promise<void> {
    for (const [index, item] of remaining) {
      if (performance.now() - turnBegan > TURN_MS) await (nextTurn ??= setImmediate().then(beginTurn));
      if (errors.length > 0) return;
      try {
        results[index] = await work(item);
      } catch (error) {
        errors.push(error);
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  if (errors.length > 0) throw errors[0];
  return results;
}
