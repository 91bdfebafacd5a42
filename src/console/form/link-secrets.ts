// What a link leaves out. It is written at each pause in typing, so half a secret must be recognized too.
import { formatPath, leavesOf, valueAt, type Leaf, type Path } from '../../core/json/index.js';
import { looksSecret, readManifests, replaceSecrets, soundsSecret } from '../../core/manifest/index.js';
import type { Shape } from '../schema/shape.js';
import { asJson, isMap, isSame, memberAt, replaced, StoredSecret, type Value, type Values } from './values.js';

const CREDENTIALS = [
  // After a URL's first colon comes a port, or else a password.
  /:\/\/[^/\s:@]*:(?!\d{0,5}(?:[/?#\s]|$))/,
  // A password before its host, with or without a scheme. An image's tag before its digest is none.
  /:[^\s:@/][^\s:@]*@(?!sha256:)/,
  /\b(?:Bearer|Basic) \S/,
];
const ASSIGNED = /(?<![\w.-])([\w.-]{1,100})["']?\s*[:=]/g;
/** A variable or a flag, where a text holds a container. */
const NAMED = /(?:\bname["']?: *["']?|(?<![\w-])--)([\w.-]{1,100})/g;
const PLAIN_KEY = /^[\w./-]*$/;

function holdsCredential({ text }: Leaf): boolean {
  return (
    CREDENTIALS.some((pattern) => pattern.test(text)) ||
    [...text.matchAll(ASSIGNED), ...text.matchAll(NAMED)].some(([, name = '']) => soundsSecret([name]))
  );
}

/** As `A:b` without its blank is: one text where a map belongs, or a key with no value. */
function isHalfTyped(value: Value, path: Path, { types }: Shape): boolean {
  if (value === null) return !PLAIN_KEY.test(String(path.at(-1)));
  return (
    typeof value !== 'object' && types.length > 0 && types.every((type) => ['object', 'array', 'null'].includes(type))
  );
}

/**
 * `known` are the paths of more secrets than the schema marks. `omitted` names what is left out, by no key that could be one.
 * What the release has `stored` as it is, the link names by its place there, as it does a stored secret.
 */
export function withoutSecrets(
  values: Values,
  shape: Shape,
  known: readonly string[],
  stored: Values = {},
): { values: Values; omitted: string[] } {
  const json = asJson(values);
  const guessed = leavesOf(json).filter((leaf) => looksSecret(json, leaf) || holdsCredential(leaf));
  const secrets = new Set([...known, ...guessed.map(({ path }) => formatPath(path))]);
  // A Secret may stand in any place that takes an object, as in a Work.
  replaceSecrets(json, [], (value, path) => (secrets.add(formatPath(path)), value));

  const omitted = new Set<string>();
  const isMarked = (path: Path): boolean => path.some((_, depth) => shape.at(path.slice(0, depth + 1)).isSecret);
  const kept = replaced(values, (value, path) => {
    if (value instanceof StoredSecret) return value;
    const step = path.at(-1);
    // A key that is misspelt, or of another version, may hold a secret.
    const isUnknown = typeof step === 'string' && !shape.at(path.slice(0, -1)).knows(step);
    const isHidden =
      !isMap(value) && !Array.isArray(value) && (isMarked(path) || isHalfTyped(value, path, shape.at(path)));
    if (!isUnknown && !isHidden && !secrets.has(formatPath(path))) return value;
    const from = placeIn(stored, value, path);
    if (from) return new StoredSecret(from);
    const odd = path.findIndex((key) => !PLAIN_KEY.test(String(key)));
    omitted.add(formatPath(odd < 0 ? path : path.slice(0, odd)) || 'a key');
    return undefined;
  });
  return { values: kept, omitted: [...omitted] };
}

/** At the same keys, though in a list it may have moved. */
function placeIn(stored: Value | undefined, value: Value, [step, ...rest]: Path): Path | undefined {
  if (step === undefined) return isSame(stored, value) ? [] : undefined;
  const steps = typeof step === 'number' && Array.isArray(stored) ? [step, ...stored.keys()] : [step];
  for (const own of steps) {
    const below = placeIn(memberAt(stored, [own]), value, rest);
    if (below) return [own, ...below];
  }
  return undefined;
}

/** The paths of the texts that stand in a Secret of these manifests, however short. */
export function landingInSecrets(values: Values, manifests: string): string[] {
  const held: string[] = [];
  for (const { object } of readManifests(manifests).manifests) {
    replaceSecrets(object, [], (value, path) => {
      if (typeof value === 'string') held.push(path.includes('data') ? fromBase64(value) : value);
      return value;
    });
  }
  const all = held.join('\0');
  return textsOf(values).flatMap(([path, text]) => (all.includes(text) ? path : []));
}

function fromBase64(base64: string): string {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
  } catch {
    return base64;
  }
}

/** With their paths. A number counts if it is as long as a PIN. */
export function textsOf(values: Values): [path: string, text: string][] {
  const json = asJson(values, () => null);
  return leavesOf(json)
    .filter(({ path, text }) => text.length >= (typeof valueAt(json, path) === 'string' ? 1 : 4))
    .map(({ path, text }) => [formatPath(path), text]);
}
