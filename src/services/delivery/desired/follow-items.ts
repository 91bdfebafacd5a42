import { canonicalJson } from '../../../core/yaml/index.js';
import { formatPath, isObject, leavesOf, textAt, valueAt, type Json, type Path } from '../../../core/json/index.js';

/**
 * Gives a function that finds where the stored values hold what belongs at a path of the sent ones. An index alone would hand
 * the first user's password to the second once the first is removed, so an item of a list is known by its `name`, or else by
 * all in it that is not secret. It gives nothing where the list has changed and the item can't be told.
 */
export function followItems(
  sent: Json,
  stored: Json | undefined,
  secrets: { sent: Path[]; stored: Path[] },
): (path: Path) => Path | undefined {
  const [sentIdentities, storedIdentities] = [identitiesIn(sent, secrets.sent), identitiesIn(stored, secrets.stored)];
  return (path) => {
    const found: (string | number)[] = [];
    for (const [depth, step] of path.entries()) {
      const own =
        typeof step === 'number'
          ? indexAmong(storedIdentities(found), sentIdentities(path.slice(0, depth)), step)
          : step;
      if (own === undefined) return undefined;
      found.push(own);
    }
    return found;
  };
}

interface Identities {
  /** Undefined for an item with nothing but secrets. */
  list: (string | undefined)[];
  indexes: Map<string | undefined, number[]>;
}

function indexAmong(stored: Identities, sent: Identities, index: number): number | undefined {
  const identity = sent.list[index];
  if (identity === undefined || stored.list.length === 0) return index;
  if (stored.list[index] === identity) return index;
  const same = stored.indexes.get(identity) ?? [];
  if (same.length > 0) return same.length === 1 ? same[0] : undefined;
  const before = stored.list[index];
  const isEditedInPlace = sent.list.length >= stored.list.length && (before === undefined || !sent.indexes.has(before));
  return isEditedInPlace ? index : undefined;
}

function identitiesIn(values: Json | undefined, secrets: readonly Path[]): (list: Path) => Identities {
  const hidden = new Set(secrets.map(formatPath));
  const known = new Map<string, Identities>();
  const isHidden = (path: Path): boolean => path.some((_, depth) => hidden.has(formatPath(path.slice(0, depth + 1))));

  function identityOf(item: Json, path: Path): string | undefined {
    if (!isObject(item)) return undefined;
    const name = isHidden([...path, 'name']) ? undefined : textAt(item, ['name']);
    if (name !== undefined) return `name ${name}`;
    const open = leavesOf(item).filter((leaf) => !isHidden([...path, ...leaf.path]));
    return open.length === 0
      ? undefined
      : canonicalJson(open.map((leaf) => `${formatPath(leaf.path)}=${leaf.text}`).sort());
  }

  return (path) => {
    let identities = known.get(formatPath(path));
    if (identities) return identities;
    const items = valueAt(values, path);
    const list = Array.isArray(items) ? items.map((item, index) => identityOf(item, [...path, index])) : [];
    identities = { list, indexes: new Map() };
    for (const [index, identity] of list.entries())
      identities.indexes.set(identity, [...(identities.indexes.get(identity) ?? []).slice(0, 1), index]);
    known.set(formatPath(path), identities);
    return identities;
  };
}
