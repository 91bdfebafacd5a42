import { formatPath, type JsonObject, type Path } from '../json/index.js';
import type { DELIVERY_CODES } from './codes/delivery.js';
import type { READING_CODES } from './codes/reading.js';
import type { TEMPLATE_CODES } from './codes/template.js';
import type { VALIDATION_CODES } from './codes/validation.js';

export type FindingCode = keyof (typeof READING_CODES &
  typeof VALIDATION_CODES &
  typeof TEMPLATE_CODES &
  typeof DELIVERY_CODES);

export type Severity = 'error' | 'warning';

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
  /** Set if they are not in the file at hand. An imported template is called `NAME@VERSION`. */
  file?: string;
}

/** One problem, as clients see it. */
export interface Finding extends Partial<Position> {
  severity: Severity;
  code: FindingCode;
  message: string;
  /** The index of the object in its file or render. */
  object?: number;
  path?: string;
  /** The name of the policy that it comes from. */
  policy?: string;
  /** In a render: what stands in the faulty field, such as `values.image.tag` or `release.name`. */
  inputs?: string[];
}

/** A problem within one value, before it is known where that value was written. */
export interface Problem {
  severity: Severity;
  code: FindingCode;
  message: string;
  path: Path;
  /** The fault is in the path's last key, not in its value. */
  atKey?: boolean;
  policy?: string;
}

/** Where the value at a path was written; for a path that is not there, its nearest ancestor. */
export type Locate = (path: Path, atKey?: boolean) => Position | undefined;

/** An object, and where its parts were written if it came from text. */
export interface Manifest {
  object: JsonObject;
  locate?: Locate;
  /** Where its JSON spells a whole number as a decimal, such as `30.0`. */
  wholeDecimals?: readonly Path[];
  /** Places that derive from a secret parameter, beyond a Secret's own values, and are masked like them. */
  secretPaths?: readonly Path[];
  /** It is of a chart's `crds/`, and so belongs to no release. */
  shared?: boolean;
}

export function toFinding(problem: Problem, locate?: Locate, object?: number): Finding {
  const { severity, code, message, path } = problem;
  return {
    severity,
    code,
    message,
    ...(object === undefined ? {} : { object }),
    ...(path.length === 0 ? {} : { path: formatPath(path) }),
    ...(problem.policy === undefined ? {} : { policy: problem.policy }),
    ...locate?.(path, problem.atKey),
  };
}

export function hasErrors(findings: readonly { severity: Severity }[]): boolean {
  return findings.some((finding) => finding.severity === 'error');
}
