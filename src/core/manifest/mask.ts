import type { Manifest } from '../findings/index.js';
import { getField, isObject, setField, valueAt, type Json, type JsonObject, type Path } from '../json/index.js';
import { LAST_APPLIED } from './server-fields.js';

/** Stands for a secret value, whatever its length. */
export const MASK = '(secret)';

const SECRET_FIELD = /^(data|string_?data)$/i;
const OPEN_FIELDS = new Set(['apiVersion', 'kind', 'metadata', 'type', 'immutable']);

/** A shorter value is masked in a message only where it is a word of its own, or little would be left to read. */
const SHORTEST_INSIDE_WORDS = 6;

/**
 * With MASK for the values of every Secret, however deep it lies in a Work, a List or any other object, for kubectl's
 * last applied configuration, and for `secretPaths`. Keys stay. Parts without secrets are shared with the argument.
 */
export function maskObject(object: JsonObject, secretPaths: readonly Path[] = []): JsonObject {
  return replaceSecrets(object, secretPaths, () => MASK);
}

/** As `maskObject`, with a replacement of the caller's for each secret value. */
export function replaceSecrets(
  object: JsonObject,
  secretPaths: readonly Path[],
  replace: (value: Json, path: Path) => Json,
): JsonObject {
  const path: (string | number)[] = [];

  function visit(value: Json, named: readonly Path[], role: Role): Json {
    if (value === null) return value;
    if (role === 'secret' || named.some((one) => one.length === path.length)) return replace(value, path);
    if (isObject(value)) return visitMap(value, named, role);
    if (role === 'values') return replace(value, path);
    if (!Array.isArray(value)) return value;
    const items = value.map((item, index) => step(item, index, named, role === 'secrets' ? 'object' : 'plain'));
    return items.every((item, index) => item === value[index]) ? value : items;
  }

  function visitMap(map: JsonObject, named: readonly Path[], role: Role): JsonObject {
    let copy: JsonObject | undefined;
    for (const key of Object.keys(map)) {
      const member = map[key] ?? null;
      const masked = step(member, key, named, roleOf(map, key, role));
      if (masked !== member) setField((copy ??= { ...map }), key, masked);
    }
    return copy ?? map;
  }

  function step(value: Json, key: string | number, named: readonly Path[], role: Role): Json {
    const below = named.length === 0 ? named : named.filter((one) => one[path.length] === key);
    path.push(key);
    const result = visit(value, below, role);
    path.pop();
    return result;
  }

  return visitMap(object, secretPaths, 'plain');
}

/** `secrets` are the items of a SecretList, `object` is one of them, and `values` is a Secret's data. */
type Role = 'plain' | 'secrets' | 'object' | 'values' | 'secret';

function roleOf(map: Json | undefined, key: string, role: Role): Role {
  if (role === 'values' || key === LAST_APPLIED) return 'secret';
  if (role === 'object' || isSecret(map)) {
    // A misspelt field holds the values all the same. A reference to a Secret has no metadata.
    const isWhole = getField(map, 'apiVersion') === 'v1' && getField(map, 'metadata') !== undefined;
    return SECRET_FIELD.test(key) || (isWhole && !OPEN_FIELDS.has(key)) ? 'values' : 'plain';
  }
  return key === 'items' && getField(map, 'kind') === 'SecretList' ? 'secrets' : 'plain';
}

/** Whatever its apiVersion or the case of its kind: a mistake there must not reveal it. */
function isSecret(value: Json | undefined): boolean {
  const kind = getField(value, 'kind');
  return typeof kind === 'string' && kind.toLowerCase() === 'secret';
}

/** Whether the value at this path is a secret, a part of one, or a Secret's whole `data`. */
export function isSecretPath(object: JsonObject, path: Path, secretPaths: readonly Path[] = []): boolean {
  if (secretPaths.some((secret) => secret.every((step, index) => path[index] === step))) return true;
  let value: Json | undefined = object;
  let role: Role = 'plain';
  for (const step of path) {
    if (typeof step === 'string') role = roleOf(value, step, role);
    else role = role === 'secrets' ? 'object' : 'plain';
    if (role === 'values' || role === 'secret') return true;
    value = valueAt(value, [step]);
  }
  return false;
}

/** For a message of the API server, which may quote what it was sent: plain, escaped, or in or out of base64. */
export function maskText(text: string, manifests: readonly Manifest[]): string {
  return textMasker(manifests)(text);
}

/** The same for many texts. A secret that is by chance a part of one of the `publicNames` is left where that name stands. */
export function textMasker(
  manifests: readonly Manifest[],
  publicNames: readonly string[] = [],
): (text: string) => string {
  const spellings = new Set<string>();
  const collect = (value: Json): Json => {
    if (typeof value === 'object') Object.values(value ?? {}).forEach(collect);
    else for (const spelling of spellingsOf(String(value))) spellings.add(spelling);
    return value;
  };
  for (const { object, secretPaths = [] } of manifests) replaceSecrets(object, secretPaths, collect);
  return (text) => withoutSpellings(text, spellings, publicNames);
}

function withoutSpellings(text: string, spellings: ReadonlySet<string>, publicNames: readonly string[]): string {
  const hidden = new Uint8Array(text.length);
  for (const spelling of spellings) {
    if (spelling === '' || !text.includes(spelling)) continue;
    const around = publicNames.filter((name) => name !== spelling && name.includes(spelling));
    for (let at = text.indexOf(spelling); at !== -1; at = text.indexOf(spelling, at + spelling.length)) {
      if (around.some((name) => standsAt(text, name, at - name.indexOf(spelling)))) continue;
      const end = at + spelling.length;
      if (spelling.length >= SHORTEST_INSIDE_WORDS || !/\w/.test(text.charAt(at - 1) + text.charAt(end)))
        hidden.fill(1, at, end);
    }
  }
  let masked = '';
  for (let at = 0; at < text.length; at++) masked += hidden[at] ? (hidden[at - 1] ? '' : MASK) : text.charAt(at);
  return masked;
}

const standsAt = (text: string, name: string, at: number): boolean => at >= 0 && text.startsWith(name, at);

function spellingsOf(value: string): string[] {
  const decoded = /^[A-Za-z\d+/\r\n]+=*\s*$/.test(value) ? [Buffer.from(value, 'base64')] : [];
  return [Buffer.from(value), ...decoded].flatMap((bytes) => {
    const plain = bytes.toString();
    const json = JSON.stringify(plain).slice(1, -1);
    // Go escapes HTML's characters in JSON, and prints bytes as a list of numbers.
    const goJson = json.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
    const goQuoted = json.replace(/\\u00([01][\da-f])/g, '\\x$1');
    const goBytes = bytes.length > 4096 ? [] : [Array.from(bytes, (byte) => `0x${byte.toString(16)}`).join(', ')];
    return [plain, plain.trim(), json, goJson, goQuoted, bytes.toString('base64'), ...goBytes];
  });
}
