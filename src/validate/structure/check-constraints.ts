import { isObject, type Json, type JsonObject } from '../../manifest/json.js';
import { formatPath } from '../../manifest/path.js';
import type { Schema } from '../../schema/schema.js';
import { checkEmbeddedResource } from './check-embedded-resource.js';
import { enumFault } from './check-enum.js';
import { checkNumber, checkText } from './check-scalars.js';
import { checkType } from './check-type.js';
import { repeatedItems } from './repeated-items.js';
import { Walk } from './walk.js';

const MOST_BRANCHES_EXPLAINED = 4;

/** Holds a value, in its stored form, to all that a CRD's schema says but for its CEL rules. */
export function checkConstraints(value: Json, schema: Schema, walk: Walk): void {
  if (schema.name !== undefined) return;
  // Decoding has judged a built-in node's type; a CRD may still constrain it, as it may `metadata.name`.
  if (!schema.builtin && !(value === null && schema.nullable) && !checkType(value, schema, walk)) return;
  const unlisted = schema.enum && enumFault(value, schema.enum);
  if (unlisted) walk.error('not-supported', unlisted);
  if (value === null) return;

  if (typeof value === 'string') checkText(value, schema, walk);
  else if (Array.isArray(value)) checkList(value, schema, walk);
  else if (isObject(value)) checkMap(value, schema, walk);
  else if (typeof value !== 'boolean') checkNumber(value, schema, walk);
  checkBranches(value, schema, walk);
}

function checkCount(
  count: number,
  least: number | undefined,
  most: number | undefined,
  noun: string,
  walk: Walk,
): void {
  const nouns = (bound: number) => `${bound} ${noun}${bound === 1 ? '' : 's'}`;
  if (least !== undefined && count < least) walk.error('invalid', `Must have at least ${nouns(least)}, not ${count}.`);
  if (most !== undefined && count > most) walk.error('too-many', `Must have at most ${nouns(most)}, not ${count}.`);
}

function checkList(list: Json[], schema: Schema, walk: Walk): void {
  checkCount(list.length, schema.minItems, schema.maxItems, 'item', walk);
  if (schema.builtin) return;
  for (const { index, message } of repeatedItems(list, schema)) walk.error('duplicate', message, index);
  if (!schema.items) return;
  for (const [index, item] of list.entries()) {
    walk.path.push(index);
    checkConstraints(item, schema.items, walk);
    walk.path.pop();
  }
}

function checkMap(object: JsonObject, schema: Schema, walk: Walk): void {
  const keys = Object.keys(object);
  checkCount(keys.length, schema.minProperties, schema.maxProperties, 'field', walk);
  for (const key of schema.required ?? []) {
    if (!Object.hasOwn(object, key)) walk.error('required', `The field ${JSON.stringify(key)} is required.`, key);
  }
  for (const key of keys) {
    const field = schema.properties?.get(key) ?? schema.additionalProperties;
    if (!field) continue;
    walk.path.push(key);
    checkConstraints(object[key] ?? null, field, walk);
    walk.path.pop();
  }
  if (schema.embeddedResource && walk.path.length > 0) checkEmbeddedResource(object, walk);
}

function checkBranches(value: Json, schema: Schema, walk: Walk): void {
  for (const branch of schema.allOf ?? []) checkConstraints(value, branch, walk);
  if (!schema.anyOf && !schema.oneOf && !schema.not) return;

  /** The first thing that keeps the value from matching a branch. */
  const faultIn = (branch: Schema) => {
    const trial = new Walk([]);
    checkConstraints(value, branch, trial);
    const problem = trial.problems.find(({ severity }) => severity === 'error');
    if (!problem) return undefined;
    const isPlain = problem.path.length <= (problem.code === 'required' ? 1 : 0);
    return isPlain ? problem.message : `${formatPath(problem.path)}: ${problem.message}`;
  };
  for (const keyword of ['anyOf', 'oneOf'] as const) {
    const faults = schema[keyword]?.map(faultIn);
    if (!faults) continue;
    const matches = faults.filter((fault) => fault === undefined).length;
    if (matches === 0) {
      const reasons = faults.slice(0, MOST_BRANCHES_EXPLAINED).map((fault, index) => `(${index + 1}) ${fault}`);
      walk.error('invalid', `Matches none of its ${faults.length} forms. ${reasons.join(' ')}`);
    } else if (matches > 1 && keyword === 'oneOf') {
      walk.error('invalid', `Must match exactly one of its ${faults.length} forms, not ${matches}.`);
    }
  }
  if (schema.not && faultIn(schema.not) === undefined) walk.error('forbidden', 'Has a form that the schema rules out.');
}
