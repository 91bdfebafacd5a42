// Pauses, polls, deadlines and bounded concurrency.
export { retryAfterMs } from './retry-after.js';
export { createShares, type Parties } from './shares.js';
export { sideBySide } from './side-by-side.js';
export { createTurnTaker } from './turn-taker.js';
export { backoffMs, childController, coalesced, pause, pollUntil, unlessAborted } from './waiting.js';
