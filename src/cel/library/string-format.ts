import type { Budget } from '../budget.js';
import { fail } from '../cel-error.js';
import { DYN, listOf, STRING } from '../types.js';
import { isMap, mapEntries } from '../values/maps.js';
import { formatDouble, isInt, numericValue, padExponent, Uint } from '../values/numbers.js';
import { compareText } from '../values/text.js';
import { Duration, Timestamp } from '../values/time.js';
import { isList, typeNameOf, TypeValue, type Value } from '../values/value.js';
import { decodeUtf8 } from './conversions.js';
import { checkingLiteral, costly, fn, method, type Family } from './library.js';

const CLAUSE = /%(?:%|(?:\.(\d*))?(.?))/gs;
const DEFAULT_PRECISION = 6;
const GREATEST_PRECISION = 100;
const RADIXES = new Map(Object.entries({ d: 10, b: 2, o: 8, x: 16, X: 16 }));
const ESCAPES = new Map(
  Object.entries({
    '\x07': 'a',
    '\b': 'b',
    '\f': 'f',
    '\n': 'n',
    '\r': 'r',
    '\t': 't',
    '\v': 'v',
    '\\': '\\',
    '"': '"',
  }),
);

function quote(text: string): string {
  const escaped = Array.from(text, (character) => (ESCAPES.has(character) ? `\\${ESCAPES.get(character)}` : character));
  return `"${escaped.join('')}"`;
}

function unfit(verb: string, value: Value): never {
  return fail(`format() can't write a value of type ${typeNameOf(value)} with %${verb}.`);
}

function plainText(value: Value, budget: Budget, depth: number): string {
  if (typeof value === 'string') return value;
  if (value === null || typeof value === 'boolean' || isInt(value)) return String(value);
  if (value instanceof Timestamp || value instanceof Duration) return value.toString();
  if (value instanceof Uint) return String(value.value);
  if (value instanceof Uint8Array) return decodeUtf8(value);
  if (value instanceof TypeValue) return value.name;
  const inner = (item: Value) => innerText(item, budget, depth + 1);
  if (isList(value)) return `[${value.map(inner).join(', ')}]`;
  if (!isMap(value)) return formatDouble(Number(numericValue(value) ?? unfit('s', value)));
  const entries = mapEntries(value, budget).map(([key, item]) => [inner(key), inner(item)] as const);
  entries.sort(([a], [b]) => compareText(a, b));
  return `{${entries.map((entry) => entry.join(':')).join(', ')}}`;
}

/** Within a list or map, values are written nearly as literals. */
function innerText(value: Value, budget: Budget, depth: number): string {
  budget.descend(depth);
  const text = plainText(value, budget, depth);
  budget.spend(text.length);
  if (typeof value === 'string') return quote(text);
  if (value instanceof Uint8Array) return `b${quote(text)}`;
  if (value instanceof Timestamp) return `timestamp("${text}")`;
  if (value instanceof Duration) return `duration("${text}")`;
  if (typeNameOf(value) !== 'double') return text;
  const number = Number(numericValue(value));
  return Number.isFinite(number) ? fixed(number, DEFAULT_PRECISION) : `"${text}"`;
}

/** Unlike `toFixed`, never takes an exponent, and rounds a tie to the even digit. */
function fixed(value: number, digits: number, useGrouping = false): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping };
  return value.toLocaleString('en-US', { ...options, roundingMode: 'halfEven' });
}

function writeInteger(verb: string, value: Value): string {
  if (verb === 'b' && typeof value === 'boolean') return value ? '1' : '0';
  if (isInt(value) || value instanceof Uint)
    return (value instanceof Uint ? value.value : value).toString(RADIXES.get(verb));
  const isText = typeof value === 'string' || value instanceof Uint8Array;
  return isText && RADIXES.get(verb) === 16 ? Buffer.from(value).toString('hex') : unfit(verb, value);
}

function writeDouble(verb: string, value: Value, digits: number): string {
  const isNamed = value === 'NaN' || value === 'Infinity' || value === '-Infinity';
  if (!isNamed && typeNameOf(value) !== 'double') unfit(verb, value);
  const number = Number(isNamed ? value : numericValue(value));
  if (verb === 'f' || !Number.isFinite(number)) return fixed(number, digits, true);
  const [mantissa, exponent = ''] = padExponent(number.toExponential(DEFAULT_PRECISION)).split('e');
  const raised = exponent.replace(/./g, (sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹⁻'.charAt('0123456789-'.indexOf(sign)));
  return `${mantissa}\u202f×\u202f10${raised}`.padStart(digits);
}

function checkClause(precision: string | undefined, verb: string): void {
  if (!/^[sdfebxXo]$/.test(verb)) fail('format() knows only %s, %d, %f, %e, %b, %x, %X, %o and %%.');
  if (precision === '' || Number(precision) > GREATEST_PRECISION)
    fail(`A precision must be a number up to ${GREATEST_PRECISION}.`);
}

function checkClauses(pattern: string): void {
  for (const [, precision, verb] of pattern.matchAll(CLAUSE)) if (verb !== undefined) checkClause(precision, verb);
}

const STEPS_PER_DOUBLE = 600;

function format(pattern: string, args: readonly Value[], budget: Budget): string {
  let used = 0;
  return pattern.replace(CLAUSE, (_clause, precision?: string, verb?: string) => {
    if (verb === undefined) return '%';
    checkClause(precision, verb);
    const value = args[used++];
    if (value === undefined) fail('format() has more clauses than arguments.');
    if (verb === 'f' || verb === 'e') {
      budget.spend(STEPS_PER_DOUBLE);
      return writeDouble(verb, value, Number(precision ?? DEFAULT_PRECISION));
    }
    const text = verb === 's' ? plainText(value, budget, 0) : writeInteger(verb, value);
    budget.spendOnText(text.length);
    return verb === 'X' ? text.toUpperCase() : text;
  });
}

export const STRING_FORMATTING: Family = {
  overloads: [
    checkingLiteral(0, checkClauses, method('format', [STRING, listOf(DYN)], STRING, format)),
    fn('strings.quote', [STRING], STRING, quote),
  ].map(costly),
};
