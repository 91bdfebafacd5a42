// A form's values: JSON, in which a leaf may also be a stored secret or something that is not readable yet.
import { equalJson, formatPath, type Json, type JsonObject, type Path } from '../../core/json/index.js';
import { MASK } from '../../core/manifest/index.js';

/** A secret that the release keeps. To replace it is to put a value in its place, and to remove it is to leave none. */
export class StoredSecret {
  /** It moves with its row, so it knows where the stored values have it. */
  constructor(readonly from: Path) {}
}

/** What was typed and gives no value. While there is one, nothing is rendered, linked or deployed. */
export class Unreadable {
  constructor(
    readonly message: string,
    readonly typed: string | readonly Row[],
  ) {}
}

/** An item of a list, or an entry of a map. */
export interface Row {
  id: number;
  key: string;
  value: Value;
}

export type Value = null | boolean | number | bigint | string | StoredSecret | Unreadable | Value[] | Values;

export interface Values {
  [key: string]: Value;
}

export function isMap(value: Value | undefined): value is Values {
  const isSpecial = value instanceof StoredSecret || value instanceof Unreadable || Array.isArray(value);
  return typeof value === 'object' && value !== null && !isSpecial;
}

export function memberAt(root: Value | undefined, path: Path): Value | undefined {
  return path.reduce<Value | undefined>((value, step) => {
    if (typeof step === 'number') return Array.isArray(value) ? value[step] : undefined;
    return isMap(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, root);
}

/** A copy with this at a path of keys. Undefined removes it, and with it each map that is left empty, unless that `stays`. */
export function withMember(
  root: Value | undefined,
  path: Path,
  member: Value | undefined,
  stays?: (path: Path) => boolean,
): Values {
  const change = (value: Value | undefined, depth: number): Values => {
    const key = String(path[depth]);
    const entries = new Map(Object.entries(isMap(value) ? value : {}));
    const inner = depth === path.length - 1 ? member : change(entries.get(key), depth + 1);
    const isLeftEmpty = member === undefined && isMap(inner) && Object.keys(inner).length === 0;
    if (inner === undefined || (isLeftEmpty && !stays?.(path.slice(0, depth + 1)))) entries.delete(key);
    else entries.set(key, inner);
    return Object.fromEntries(entries);
  };
  return change(root, 0);
}

/** From the top down. `visit` gives a value's replacement, or the value itself to go on below it. Undefined leaves it out. */
export function replaced(values: Values, visit: (value: Value, path: Path) => Value | undefined): Values {
  const below = (map: Values, path: Path): Values =>
    Object.fromEntries(
      Object.entries(map).flatMap(([key, member]) => {
        const own = at(member, [...path, key]);
        return own === undefined ? [] : [[key, own]];
      }),
    );
  function at(value: Value, path: Path): Value | undefined {
    const own = visit(value, path);
    if (own !== value) return own;
    if (Array.isArray(value)) return value.map((item, index) => at(item, [...path, index]) ?? null);
    return isMap(value) ? below(value, path) : value;
  }
  return below(values, []);
}

/** The leaves of one of the two special kinds. */
export function findAll<Leaf>(values: Values, kind: new (...args: never[]) => Leaf): [Path, Leaf][] {
  const found: [Path, Leaf][] = [];
  replaced(values, (value, path) => (value instanceof kind && found.push([path, value]), value));
  return found;
}

/** From values that are masked at these paths, each with the path of the stored secret that it stands for. */
export function withStoredSecrets(masked: JsonObject, secrets: ReadonlyMap<string, Path>): Values {
  return replaced(masked, (value, path) => {
    const from = secrets.get(formatPath(path));
    return from ? new StoredSecret(from) : value;
  });
}

/** As JSON. What is unreadable is left out. */
export function asJson(values: Values, standIn: (secret: StoredSecret) => Json = () => MASK): JsonObject {
  return replaced(values, (value) =>
    value instanceof StoredSecret ? standIn(value) : value instanceof Unreadable ? undefined : value,
  ) as JsonObject;
}

/** As a plan takes them. */
export function asRequest(values: Values): { values: JsonObject; keepValuesFrom: Record<string, string> } {
  const kept = findAll(values, StoredSecret).map(([path, { from }]) => [formatPath(path), formatPath(from)] as const);
  return { values: asJson(values), keepValuesFrom: Object.fromEntries(kept) };
}

export function isSame(a: Value | undefined, b: Value | undefined): boolean {
  if (a === undefined || b === undefined) return a === b;
  const comparable = (value: Value): Json => asJson({ value }, ({ from }) => ({ [MASK]: [...from] }));
  return equalJson(comparable(a), comparable(b));
}
