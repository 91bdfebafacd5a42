// Carries a form's values to another version, or onto another revision.
import { formatPath, type Path } from '../../core/json/index.js';
import type { Shape } from '../schema/shape.js';
import {
  findAll,
  isMap,
  isSame,
  memberAt,
  replaced,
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

  // The service looks a stored secret up after it has migrated the stored values.
  return replaced(result, (value) => {
    if (!(value instanceof StoredSecret)) return value;
    const move = deepestFirst.find(({ from }) => from.every((step, index) => value.from[index] === step));
    return move?.to ? new StoredSecret([...move.to, ...value.from.slice(move.from.length)]) : value;
  });
}

/**
 * What was changed from `base` to `mine`, laid over `theirs`. Where both have changed a value, mine wins, unless it is a list
 * with stored secrets: their places may now be others'. `conflicts` names those of my changes that gave way.
 */
export function rebased(base: Values, mine: Values, theirs: Values): { values: Values; conflicts: string[] } {
  const conflicts: string[] = [];
  function merge([before, own, other]: (Value | undefined)[], path: Path): Value | undefined {
    if (isSame(before, own)) return other;
    if (isSame(before, other) || isSame(own, other)) return own;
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
    if (own === undefined || findAll({ own }, StoredSecret).length === 0) return own;
    conflicts.push(formatPath(path));
    return other;
  }
  const values = merge([base, mine, theirs], []);
  return { values: isMap(values) ? values : {}, conflicts };
}

/** Down to the first list or scalar. */
export function changedPaths(before: Value | undefined, after: Value | undefined, path: Path = []): Path[] {
  if (isSame(before, after)) return [];
  const [old = {}, now = {}] = [before, after];
  const keys = isMap(old) && isMap(now) ? [...new Set([...Object.keys(now), ...Object.keys(old)])] : [];
  if (keys.length === 0) return [path];
  return keys.flatMap((key) => changedPaths(memberAt(old, [key]), memberAt(now, [key]), [...path, key]));
}
