import { parse, stringify, YAMLParseError } from 'yaml';
import { exactInteger, type Json } from '../api/json.js';

export function writeYaml(value: Json): string {
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false, compat: 'yaml-1.1' });
}

export type Reading = { value: Json | undefined } | { error: string; line?: number };

/** Text without a value gives undefined. */
export function readYaml(text: string): Reading {
  try {
    const exact = (_key: unknown, value: unknown): unknown =>
      typeof value === 'bigint' ? exactInteger(String(value)) : value;
    return { value: (parse(text, exact, { intAsBigInt: true, merge: true, logLevel: 'error' }) as Json) ?? undefined };
  } catch (error) {
    const [message = ''] = error instanceof Error ? error.message.split(/ at line \d/) : [];
    return { error: `${message}.`, line: error instanceof YAMLParseError ? error.linePos?.[0].line : undefined };
  }
}
