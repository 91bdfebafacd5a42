// The `yaml` package has no setting whose strings kubectl reads back unchanged, and is too slow for every render.
import type { Json, JsonObject } from './json.js';

/** Starts as no number, date or indicator does, or is an amount with a unit. */
const PLAIN = /^(?:(?:[A-Za-z/$]|--?[A-Za-z])[ -~]*|[1-9]\d*(?:[mhskKMGT%]|ms|[KMGTPE]i))$/;
const WORD = /^[A-Za-z][\w./-]*$/;
const ENDS_PLAIN = /: | #|[: ]$/;
const KEYWORD = /^(?:y|n|yes|no|on|off|true|false|null)$/i;
const LONGEST_KEYWORD = 'false'.length;

/** What kubectl refuses or takes for a line break, unless it is escaped. */
const NEEDS_ESCAPE = /[^\t\n -~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/u;
const LEFT_BY_JSON = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** YAML looks no further than 1024 characters for a key's colon. */
const LONGEST_IMPLICIT_KEY = 1000;

/** Block style that YAML 1.1, YAML 1.2 and kubectl all read as the same value. */
export function writeYaml(value: Json): string {
  return isBlock(value) ? block(value, '', '') : `${inline(value)}\n`;
}

export function writeYamlStream(objects: readonly JsonObject[]): string {
  return objects.map(writeYaml).join('---\n');
}

function isBlock(value: Json): value is Json[] | JsonObject {
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value)) return value.length > 0;
  for (const _key in value) return true;
  return false;
}

/** `lead` stands before the first entry, and `indent` before the others. */
function block(value: Json[] | JsonObject, lead: string, indent: string): string {
  const deeper = `${indent}  `;
  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) {
      text += isBlock(item) ? block(item, `${lead}- `, deeper) : `${lead}- ${leaf(item, deeper)}`;
      lead = indent;
    }
    return text;
  }
  for (const key in value) {
    const member = value[key] ?? null;
    const name = inlineKey(key);
    text += name.length > LONGEST_IMPLICIT_KEY ? `${lead}? ${name}\n${indent}` : lead + name;
    text += isBlock(member) ? `:\n${block(member, deeper, deeper)}` : `: ${leaf(member, deeper)}`;
    lead = indent;
  }
  return text;
}

function inlineKey(key: string): string {
  if (isWord(key)) return key;
  // Unquoted, such a key looks to `readDocument` like an expression that a colon has cut.
  return key.includes('${') ? quoted(key) : inlineString(key);
}

/** Most keys and values are, and this decides them with one look. */
function isWord(text: string): boolean {
  return WORD.test(text) && (text.length > LONGEST_KEYWORD || !KEYWORD.test(text));
}

function leaf(value: Json, indent: string): string {
  if (typeof value === 'string' && isWord(value)) return `${value}\n`;
  return (typeof value === 'string' && value.includes('\n') && literal(value, indent)) || `${inline(value)}\n`;
}

/** Nothing, for text that a block scalar can't hold or whose last blanks would be invisible. */
function literal(text: string, indent: string): string | undefined {
  const breaks = text.length - text.trimEnd().length;
  if (breaks === text.length || /[^\n]/.test(text.slice(text.length - breaks)) || NEEDS_ESCAPE.test(text)) return;
  const header = `|${/^[ \t\n]/.test(text) ? '2' : ''}${breaks === 0 ? '-' : breaks === 1 ? '' : '+'}\n`;
  const lines = (breaks === 0 ? text : text.slice(0, -1)).split('\n');
  return header + lines.map((line) => (line === '' ? '\n' : `${indent}${line}\n`)).join('');
}

function inline(value: Json): string {
  if (typeof value === 'string') return inlineString(value);
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? '[]' : '{}';
  const text = String(value);
  // To YAML 1.1 an exponent makes a number only after a point.
  return typeof value === 'number' && text.includes('e') && !text.includes('.') ? text.replace('e', '.0e') : text;
}

function inlineString(text: string): string {
  const plain = PLAIN.test(text) && !ENDS_PLAIN.test(text) && (text.length > LONGEST_KEYWORD || !KEYWORD.test(text));
  return plain ? text : quoted(text);
}

function quoted(text: string): string {
  if (!NEEDS_ESCAPE.test(text)) return /["\\]/.test(text) && !/['\t\n]/.test(text) ? `'${text}'` : JSON.stringify(text);
  // Half a surrogate pair has no spelling in YAML; the API server makes the same replacement in JSON.
  return JSON.stringify(text.replace(/\p{Surrogate}/gu, '\ufffd')).replace(
    LEFT_BY_JSON,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
