import { expect, test } from 'vitest';
import { sideBySide } from '../../../src/infra/waiting/index.js';

test('work that never waits still lets the event loop turn, and keeps its order', async () => {
  let hasTurned = false;
  setImmediate(() => (hasTurned = true));
  const blocker = new Int32Array(new SharedArrayBuffer(4));
  const seen = await sideBySide([1, 2, 3], (item) => {
    Atomics.wait(blocker, 0, 0, 25);
    return Promise.resolve([item, hasTurned]);
  });
  expect(seen).toEqual([
    [1, false],
    [2, true],
    [3, true],
  ]);
});
