import { createContext } from 'react';
import { formatPath, type Path } from '../../core/json/index.js';
import type { Shape } from '../schema/shape.js';
import type { Value, Values } from './values.js';

/** A field reads `value` when it appears, and may keep what is typed as its own from then on. */
export interface FieldProps {
  label: string;
  path: Path;
  shape: Shape;
  value: Value | undefined;
  /** Undefined means unset, which differs from `""`, `0`, `false` and `{}`. */
  onChange: (value: Value | undefined) => void;
  required?: boolean;
  /** In a list or a map, where a value can't be unset. */
  isMember?: boolean;
  isSecret?: boolean;
}

export interface Problem {
  path: Path;
  message: string;
  isMissing?: boolean;
}

/** `stored` are the release's values, if the form changes one. */
export const FormContext = createContext<{ problems: readonly Problem[]; stored: Values }>({
  problems: [],
  stored: {},
});

export function isWithin(path: Path, start: Path): boolean {
  return start.length <= path.length && start.every((step, index) => path[index] === step);
}

/** One value is often wrong in several places of the output, and its first message will do. */
export function messagesOf(problems: readonly Problem[]): string[] {
  return [...new Map(problems.toReversed().map(({ path, message }) => [formatPath(path), message])).values()].reverse();
}
