// Carries a form's values to another version, or onto another revision.
import { formatPath, parsePath, type Path } from '../../core/json/index.js';
import { canonicalJson } from '../../core/yaml/index.js';
import type { Shape } from '../schema/shape.js';
import {
  asJson,
  findAll,
  isMap,
  isSame,
  memberAt,
  StoredSecret,
  withMember,
  type Value,
  type Values,
} from './values.js';

/** Of a migration. One without `to` drops its value. */
export interface Move {
  from: Path;
  to?: Path;
}

/** As the service migrates stored values: all are taken out, the deepest first, before any is put back. */
export function migrated(values: Values, moves: readonly Move[], shape: Shape): Values {
  const isStillMap = (path: Path): boolean => shape.at(path).types.includes('object');
  const deepestFirst = moves.toSorted((a, b) => b.from.length - a.from.length);
  let result = values;
  const taken = deepestFirst.flatMap(({ from, to }) => {
    const value = memberAt(result, from);
    if (value !== undefined) result = withMember(result, from, undefined, isStillMap);
    return to && value !== undefined ? { to, value } : [];
  });
  for (const { to, value } of taken.sort((a, b) => a.to.length - b.to.length)) result = withMember(result, to, value);
  return result;
}

/** What a migration makes of a path, as text. */
export function movedPath(text: string, moves: readonly Move[]): string {
  const path = parsePath(text) ?? [];
  const covering = moves.filter(({ from }) => from.every((step, depth) => step === path[depth]));
  const [move] = covering.sort((a, b) => b.from.length - a.from.length);
  return move?.to ? formatPath([...move.to, ...path.slice(move.from.length)]) : text;
}

export interface Rebased {
  values: Values;
  /** The paths of my changes that gave way. */
  undone: string[];
  /** The paths of theirs that did. */
  overruled: string[];
  /** The paths of their secrets that mine replace or remove. Whether they have changed those can't be told. */
  uncompared: string[];
}

/**
 * What was changed from `base` to `mine`, laid over `theirs`. Where both have changed a value, mine wins, unless it is a list
 * with stored secrets: their places may now be others'. Secrets are masked, so if `theirs` is another revision, a list whose
 * items only their secrets tell apart may have changed unseen.
 */
export function rebased(base: Values, mine: Values, theirs: Values, { isOtherRevision = false } = {}): Rebased {
  const [undone, overruled]: [string[], string[]] = [[], []];
  function merge([before, own, other]: (Value | undefined)[], path: Path): Value | undefined {
    if (isSame(before, own)) return other;
    const isUnseen = isOtherRevision && holdsLookalikes(before);
    if (isSame(own, other) || (isSame(before, other) && !isUnseen)) return own;
    if (isMap(own) && isMap(other)) {
      const entries = [...new Set([...Object.keys(own), ...Object.keys(other)])].flatMap((key) => {
        const member = merge(
          [before, own, other].map((map) => memberAt(map, [key])),
          [...path, key],
        );
        return member === undefined ? [] : [[key, member] as const];
      });
      return Object.fromEntries(entries);
    }
    const givesWay = own !== undefined && findAll({ own }, StoredSecret).length > 0;
    (givesWay ? undone : overruled).push(formatPath(path));
    return givesWay ? other : own;
  }
  const merged = merge([base, mine, theirs], []);
  const values = isMap(merged) ? merged : {};
  const kept = new Set(findAll(values, StoredSecret).map(([, { from }]) => formatPath(from)));
  const uncompared = (isOtherRevision ? findAll(theirs, StoredSecret) : []).flatMap(([path, { from }]) =>
    kept.has(formatPath(from)) || overruled.includes(formatPath(path)) ? [] : formatPath(path),
  );
  return { values, undone, overruled, uncompared };
}

function holdsLookalikes(value: Value | undefined): boolean {
  if (isMap(value)) return Object.values(value).some(holdsLookalikes);
  if (!Array.isArray(value)) return false;
  const secretive = value.filter((item) => findAll({ item }, StoredSecret).length > 0);
  return (
    new Set(secretive.map((item) => canonicalJson(asJson({ item })))).size < secretive.length ||
    secretive.some(holdsLookalikes)
  );
}

/** Down to the first list or scalar. */
export function changedPaths(before: Value | undefined, after: Value | undefined, path: Path = []): Path[] {
  if (isSame(before, after)) return [];
  const [old = {}, now = {}] = [before, after];
  const keys = isMap(old) && isMap(now) ? [...new Set([...Object.keys(now), ...Object.keys(old)])] : [];
  if (keys.length === 0) return [path];
  return keys.flatMap((key) => changedPaths(memberAt(old, [key]), memberAt(now, [key]), [...path, key]));
}
