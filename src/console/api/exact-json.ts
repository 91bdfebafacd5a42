// For graphql-ws and indented text, which go through the browser's own JSON.
import { fromDigits } from '../../core/json/index.js';

export function reviveIntegers(_key: string, value: unknown, context?: { source?: string }): unknown {
  const digits = context?.source ?? '';
  return typeof value === 'number' && /^-?\d{16,}$/.test(digits) ? fromDigits(digits) : value;
}

const { rawJSON } = JSON as { rawJSON?: (text: string) => unknown };

export function replaceIntegers(_key: string, value: unknown): unknown {
  return typeof value === 'bigint' ? (rawJSON?.(String(value)) ?? String(value)) : value;
}

export function indentedJson(value: unknown): string {
  return JSON.stringify(value, replaceIntegers, 2);
}
