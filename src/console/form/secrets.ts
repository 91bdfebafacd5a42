import { isObject, type Json } from '../api/json.js';
import type { Shape } from '../schema/shape.js';
import { pathTo } from './paths.js';

/** What the API shows in place of a stored secret. */
export const MASK = '(secret)';

/** For a link. A mask stays, and says that the release keeps its own. */
export function withoutSecrets(value: Json, shape: Shape, isSecret = false): Json | undefined {
  const hides = isSecret || shape.isSecret;
  const inner = (step: string | number, item: Json): Json | undefined => withoutSecrets(item, shape.below(step), hides);
  if (Array.isArray(value)) return value.map((item, index) => inner(index, item) ?? null);
  if (!isObject(value)) return hides && value !== MASK ? undefined : value;
  // A Secret may also stand in a place that takes any object, as in a Work.
  const holdsSecrets = (key: string): boolean => value.kind === 'Secret' && /^(data|string_?data)$/i.test(key);
  // A key that is misspelt, or of another version, may hold a secret.
  const entries = Object.entries(value)
    .filter(([key]) => shape.knows(key))
    .map(([key, item]) => [key, holdsSecrets(key) ? withoutSecrets(item, shape, true) : inner(key, item)] as const);
  return Object.fromEntries(entries.filter((entry): entry is [string, Json] => entry[1] !== undefined));
}

/** As `keepValues`, these keep the release's stored secrets. */
export function maskedPaths(value: Json, path = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => maskedPaths(item, pathTo(path, index)));
  if (isObject(value)) return Object.entries(value).flatMap(([key, item]) => maskedPaths(item, pathTo(path, key)));
  return value === MASK ? [path] : [];
}
