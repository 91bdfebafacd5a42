import type { FileFinding } from './output/findings.js';

/** What scripts can tell from the exit code. docs/cli.md lists them. */
export const EXIT = {
  ok: 0,
  /** The command ran, and its answer is no: invalid, different, not applicable, failed. */
  negative: 1,
  /** The command line, or a file that it names, can't be used. */
  usage: 2,
  /** The server can't be reached, or can't answer now. */
  unavailable: 3,
  /** The token is missing or wrong, or its grants don't suffice. */
  denied: 4,
  interrupted: 130,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Ends a command with a message for the user, and no stack trace. */
export class Failure extends Error {
  override readonly name = 'Failure';

  constructor(
    message: string,
    readonly exitCode: ExitCode = EXIT.usage,
    readonly findings: readonly FileFinding[] = [],
  ) {
    super(message);
  }
}
