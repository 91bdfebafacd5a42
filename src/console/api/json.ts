export type Json = null | boolean | number | bigint | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Never finds what an object inherits, such as `constructor`. */
export function fieldOf(value: Json | undefined, key: string): Json | undefined {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function exactInteger(digits: string): number | bigint {
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits);
}

export function reviveIntegers(_key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === 'number' && /^-?\d{16,}$/.test(context?.source ?? '')
    ? exactInteger(context?.source ?? '')
    : value;
}

export function parseJson(text: string): Json {
  return JSON.parse(text, /\d{16}/.test(text) ? reviveIntegers : undefined) as Json;
}

const { rawJSON } = JSON as { rawJSON?: (text: string) => unknown };

export function replaceIntegers(_key: string, value: unknown): unknown {
  if (typeof value !== 'bigint') return value;
  if (!rawJSON) throw new Error('This browser would round an integer beyond 2^53. Use a newer one.');
  return rawJSON(String(value));
}

export function stringifyJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, replaceIntegers, indent);
}
