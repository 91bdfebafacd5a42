// The vocabulary of the built-in defaults. They run on objects that may be invalid, so each step passes over what is
// missing or of the wrong type. Nulls, and zeros that the server can't tell from unset, are gone by then.
import { cloneJson, getField, isObject, setField, type JsonObject } from '../../manifest/json.js';
import { valueAt } from '../../manifest/path.js';

export interface DefaultsContext {
  /** Of the kind, such as `v1beta1`. */
  version: string;
  minor: number;
}

/** Keyed `group/Kind`, as in `apps/Deployment` and `/Pod`. */
export type DefaultsTable = Readonly<Record<string, (object: JsonObject, context: DefaultsContext) => void>>;

/** Sets those of the values that are not set yet. */
export function fill(object: JsonObject | undefined, values: JsonObject): void {
  if (!object) return;
  for (const key in values) if (!Object.hasOwn(object, key)) setField(object, key, cloneJson(values[key] ?? null));
}

/** The map at these keys, if there is one. */
export function child(object: JsonObject | undefined, ...keys: string[]): JsonObject | undefined {
  if (!object) return undefined;
  const value = valueAt(object, keys);
  return isObject(value) ? value : undefined;
}

/** The map at these keys, made if it is not set. */
export function ensure(object: JsonObject | undefined, ...keys: string[]): JsonObject | undefined {
  return keys.reduce((parent, key) => {
    if (parent) parent[key] ??= {};
    return child(parent, key);
  }, object);
}

/** The maps in the list at this key. */
export function children(object: JsonObject | undefined, key: string): JsonObject[] {
  const list = getField(object, key);
  return Array.isArray(list) ? list.filter(isObject) : [];
}
