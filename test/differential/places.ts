import { isObject, type Json } from '../../src/manifest/json.js';
import type { Path } from '../../src/manifest/path.js';
import type { Schema } from '../../src/schema/schema.js';

export interface Place {
  path: Path;
  value: Json;
  /** Empty within free-form values. */
  schema: Schema;
}

export function schemaOfKey(schema: Schema, key: string): Schema {
  return schema.properties?.get(key) ?? schema.additionalProperties ?? {};
}

/** The value itself and all that is in it. */
export function placesIn(value: Json, schema: Schema, path: Path = []): Place[] {
  const inner = Array.isArray(value)
    ? value.flatMap((item, index) => placesIn(item, schema.items ?? {}, [...path, index]))
    : Object.entries(isObject(value) ? value : {}).flatMap(([key, item]) =>
        placesIn(item, schemaOfKey(schema, key), [...path, key]),
      );
  return [{ path, value, schema }, ...inner];
}
