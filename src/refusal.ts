import type { Finding } from './manifest/finding.js';

/** Why a request can't be served. The edges map each reason to their own terms. */
export type Reason =
  'unreadable' | 'unauthenticated' | 'forbidden' | 'not-found' | 'conflict' | 'too-large' | 'invalid' | 'unavailable';

/** An expected failure, with a message that is safe to show to the caller. Any other error is a bug. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly reason: Reason,
    /** Stable and kebab-case, such as `template-not-found`. */
    readonly code: string,
    message: string,
    readonly findings: readonly Finding[] = [],
  ) {
    super(message);
  }
}
