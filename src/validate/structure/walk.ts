import type { FindingCode, Problem } from '../../manifest/finding.js';
import type { Path } from '../../manifest/path.js';

/** Where a walk over a value stands and what it has found. A path is copied only for a problem. */
export class Walk {
  readonly problems: Problem[] = [];
  readonly path: (string | number)[];

  constructor(start: Path) {
    this.path = [...start];
  }

  /** No message quotes the value: it may be a secret. */
  error(code: FindingCode, message: string, ...below: Path): void {
    this.problems.push({ severity: 'error', code, message, path: [...this.path, ...below] });
  }

  warn(code: FindingCode, message: string, ...below: Path): void {
    this.problems.push({ severity: 'warning', code, message, path: [...this.path, ...below] });
  }

  keyError(code: FindingCode, message: string, key: string): void {
    this.problems.push({ severity: 'error', code, message, path: [...this.path, key], atKey: true });
  }
}
