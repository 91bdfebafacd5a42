// A form in an address. No secret gets there.
import { formatPath, getField, isObject, leavesOf, parsePath, type Json, type Path } from '../../core/json/index.js';
import { looksSecret, MASK, replaceSecrets } from '../../core/manifest/index.js';
import type { Shape } from '../schema/shape.js';
import { asJson, asRequest, isMap, replaced, StoredSecret, withStoredSecrets, type Values } from './values.js';

export interface LinkedForm {
  values: Values;
  /** The paths of what the sender had typed, and the link leaves out. */
  omitted: string[];
  /** Of the release whose values were being changed. */
  revision?: number;
}

/** `known` are the paths of more secrets than the schema marks. */
export function withoutSecrets(values: Values, shape: Shape, known: readonly string[]): Omit<LinkedForm, 'revision'> {
  const json = asJson(values);
  const guessed = leavesOf(json).filter((leaf) => looksSecret(json, leaf));
  const secrets = new Set([...known, ...guessed.map(({ path }) => formatPath(path))]);
  // A Secret may stand in any place that takes an object, as in a Work.
  replaceSecrets(json, [], (value, path) => (secrets.add(formatPath(path)), value));

  const omitted: string[] = [];
  const isMarked = (path: Path): boolean => path.some((_, depth) => shape.at(path.slice(0, depth + 1)).isSecret);
  const kept = replaced(values, (value, path) => {
    if (value instanceof StoredSecret) return value;
    const step = path.at(-1);
    // A key that is misspelt, or of another version, may hold a secret.
    const isUnknown = typeof step === 'string' && !shape.at(path.slice(0, -1)).knows(step);
    const isLeaf = !isMap(value) && !Array.isArray(value);
    if (!isUnknown && !secrets.has(formatPath(path)) && !(isLeaf && isMarked(path))) return value;
    omitted.push(formatPath(path));
    return undefined;
  });
  return { values: kept, omitted };
}

export function writeLink({ values, omitted, revision }: LinkedForm): Json {
  const { values: masked, keepValuesFrom } = asRequest(values);
  if (omitted.length === 0 && revision === undefined) return Object.keys(masked).length === 0 ? null : masked;
  return [masked, { omitted, ...(revision !== undefined && { revision, keepValuesFrom }) }];
}

/** Anyone can write a link, so what does not fit is passed over. */
export function readLink(state: Json): LinkedForm {
  const [given, about] = Array.isArray(state) ? state : [state];
  const masked = isObject(given) ? given : {};
  const [omitted, revision] = [getField(about, 'omitted'), getField(about, 'revision')];
  const secrets = leavesOf(masked)
    .filter(({ text }) => text === MASK)
    .map(({ path }): [string, Path] => {
      const from = getField(getField(about, 'keepValuesFrom'), formatPath(path));
      return [formatPath(path), (typeof from === 'string' && parsePath(from)) || path];
    });
  return {
    values: withStoredSecrets(masked, new Map(secrets)),
    omitted: Array.isArray(omitted) ? omitted.filter((path) => typeof path === 'string') : [],
    revision: typeof revision === 'number' ? revision : undefined,
  };
}
