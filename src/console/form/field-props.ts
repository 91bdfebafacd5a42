import { createContext } from 'react';
import type { Json } from '../api/json.js';
import type { Shape } from '../schema/shape.js';
import type { Finding } from '../ui/findings.js';

/** A field reads `value` when it appears, and may keep what is typed as its own from then on. */
export interface FieldProps {
  label: string;
  /** As findings name it. */
  path: string;
  shape: Shape;
  value: Json | undefined;
  /** Undefined means unset, which differs from `""`, `0`, `false` and `{}`. */
  onChange: (value: Json | undefined) => void;
  required?: boolean;
  /** In a list or a map, where a value can't be unset. */
  isMember?: boolean;
  isSecret?: boolean;
}

export const FormFindings = createContext<readonly Finding[]>([]);
