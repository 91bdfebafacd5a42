import { getField, isObject, setField, type Json } from './json.js';

/** As RFC 7386: maps merge, null removes a key, and anything else replaces. Neither argument changes. */
export function mergePatch(base: Json | undefined, patch: Json): Json {
  if (!isObject(patch)) return patch;
  const merged = isObject(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else setField(merged, key, mergePatch(getField(base, key), value));
  }
  return merged;
}
