// Between what is typed into one input, and the scalar that it means.
import { fromDigits, type Json, type Path } from '../../core/json/index.js';
import { soundsSecret } from '../../core/manifest/index.js';
import { stringifyJson } from '../../core/yaml/index.js';
import type { Shape } from '../schema/shape.js';
import type { Value } from './values.js';

/** A tag or a password such as 123 is a text, though a chart's defaults can't say so. */
export function isTextByName(path: Path): boolean {
  return /^(tag|version|sha|digest)$|[a-z](Tag|Version)$/.test(String(path.at(-1))) || soundsSecret(path);
}

/** Text that does not fit the type goes as it is, and the service says what is wrong with it. Where a number would do too, quotes make a text. */
export function scalarOf(text: string, { types }: Shape, path: Path): Json {
  const takesText = types.includes('string');
  if (takesText && isTextByName(path) && !/^(true|false)$/.test(text)) return text;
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
