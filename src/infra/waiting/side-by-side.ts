import { createTurnTaker } from './turn-taker.js';

/** More requests at once make an API server no faster. */
const AT_ONCE = 8;

/** After a failure it starts no more, and throws only once those under way have ended, so none outlives the call. */
export async function sideBySide<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const errors: unknown[] = [];
  const remaining = items.entries();
  const takeTurns = createTurnTaker();

  async function lane(): Promise<void> {
    for (const [index, item] of remaining) {
      const turn = takeTurns();
      if (turn) await turn;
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
