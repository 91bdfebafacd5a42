import { cloneJson, isObject, setField, type Json, type JsonObject } from '../manifest/json.js';
import type { Schema } from './schema.js';

const ZEROS = { string: '', integer: 0, number: 0, boolean: false } as const;

/** A copy of a value with all that its schema alone does to it: nulls, zero values and a CRD's defaults. */
export function storedValue(value: Json, schema: Schema | undefined): Json {
  // The server trims a quantity while it is still JSON, in which tabs and line breaks are escaped.
  if (schema?.quantity && typeof value === 'string' && !/[\t-\r]/.test(value)) return value.trim();
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = schema?.items;
    return items ? value.map((item) => storedValue(item ?? inPlaceOfNull(items) ?? null, items)) : cloneJson(value);
  }
  return schema ? storedObject(value, schema) : cloneJson(value);
}

export function storedObject(object: JsonObject, schema: Schema): JsonObject {
  const stored: JsonObject = {};
  for (const key of Object.keys(object)) {
    const property = schema.properties?.get(key);
    const field = property ?? schema.additionalProperties;
    let value = object[key];
    if (value === null && field) value = property?.builtin ? undefined : inPlaceOfNull(field);
    if (value === undefined) continue;
    value = storedValue(value, field);
    if (!(property?.builtin && countsAsUnset(value, property) && !keepsEmpty(schema, key)))
      setField(stored, key, value);
  }
  if (!schema.builtin) {
    for (const [key, property] of propertiesWithDefaults(schema)) {
      if (!Object.hasOwn(stored, key)) setField(stored, key, storedValue(property.default ?? null, property));
    }
  }
  return stored;
}

/** Nothing means that a map's entry is dropped. A list's item stays null then, and is refused. */
function inPlaceOfNull(schema: Schema): Json | undefined {
  if (!schema.builtin) return schema.nullable ? null : schema.default;
  if (schema.quantity) return '0';
  if (schema.type === 'object') return {};
  if (schema.type === 'array') return [];
  return schema.type ? ZEROS[schema.type] : null;
}

/** Built-in kinds are stored as Protobuf, which has no empty lists or maps. */
function countsAsUnset(value: Json, schema: Schema): boolean {
  if (schema.type === 'array') return Array.isArray(value) && value.length === 0;
  if (schema.type === 'object') {
    const emptyIsUnset = schema.zeroIsUnset === true || schema.additionalProperties !== undefined;
    return emptyIsUnset && isObject(value) && Object.keys(value).length === 0;
  }
  if (!schema.zeroIsUnset) return false;
  return schema.type ? value === ZEROS[schema.type] : schema.intOrString === true && value === 0;
}

/** An autoscaler's policies get their default when unset, and are refused when empty. */
function keepsEmpty(parent: Schema, key: string): boolean {
  return key === 'policies' && parent.name?.endsWith('.HPAScalingRules') === true;
}

const withDefaults = new WeakMap<Schema, [string, Schema][]>();

function propertiesWithDefaults(schema: Schema): [string, Schema][] {
  let properties = withDefaults.get(schema);
  if (!properties) {
    properties = [...(schema.properties ?? [])].filter(([, property]) => property.default !== undefined);
    withDefaults.set(schema, properties);
  }
  return properties;
}
