import type { Json } from '../../core/json/index.js';
import { readDocument } from '../../core/yaml/index.js';

export type Reading = { value: Json | undefined } | { error: string; line?: number };

/** As the service reads values. Text without a value gives undefined. */
export function readYaml(text: string): Reading {
  const { value, findings } = readDocument(text);
  const fault = findings.find(({ severity }) => severity === 'error');
  if (fault) return { error: fault.message, line: fault.line };
  return { value: text.replace(/#.*/g, '').trim() === '' ? undefined : value };
}
