// Between what is typed into one input, and the scalar that it means.
import { fromDigits, type Json, type Path } from '../../core/json/index.js';
import { stringifyJson } from '../../core/yaml/index.js';
import type { Shape } from '../schema/shape.js';
import type { Value } from './values.js';

/** A tag such as 123 is a text, though a chart's defaults can't say so. */
export function isVersionLike(path: Path): boolean {
  return /^(tag|version|sha|digest)$|[a-z](Tag|Version)$/.test(String(path.at(-1)));
}

/** Text that does not fit the type goes as it is, and the service says what is wrong with it. Where a number would do too, quotes make a text. */
export function scalarOf(text: string, { types }: Shape, path: Path): Json {
  const takesText = types.includes('string');
  if (takesText && isVersionLike(path)) return text;
  const [, quoted] = /^"(.*)"$/.exec(text) ?? [];
  const plain = typedAs(quoted ?? text, types);
  if (quoted === undefined) return plain;
  return takesText && typeof plain !== 'string' ? quoted : text;
}

function typedAs(text: string, types: readonly string[]): Json {
  if (/^-?(0|[1-9]\d*)$/.test(text) && (types.includes('integer') || types.includes('number'))) return fromDigits(text);
  // To Helm the text "false" is true.
  if (types.includes('boolean') && (text === 'true' || text === 'false')) return text === 'true';
  if (types.includes('string')) return text;
  return types.includes('number') && /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d{1,2})?$/.test(text) ? Number(text) : text;
}

export function shown(value: Value | undefined): string {
  return value === undefined ? '' : typeof value === 'string' ? value : stringifyJson(value);
}

/** What `scalarOf` reads back as this value. */
export function textOfScalar(value: Value, shape: Shape, path: Path): string {
  const needsQuotes =
    typeof value === 'string' && shape.types.includes('string') && typeof scalarOf(value, shape, path) !== 'string';
  return needsQuotes ? `"${value}"` : shown(value);
}
