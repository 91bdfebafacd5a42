import { equalJson, getField, type Json, type JsonObject } from '../../manifest/json.js';
import { canonicalJson } from '../../manifest/json-text.js';
import { formatPath, type Path } from '../../manifest/path.js';
import { allSchemas } from './keywords.js';
import { admitsType, describeTypes, entriesOf, readParameters, typeOfValue, type Parameter } from './parameter.js';
import { resolveReference } from './references.js';
import { CHECKED_FORMATS, isMultiple, rulesOf } from './rules.js';

export interface BreakingChange {
  /** Into the values. Index 0 stands for every item of a list, and `*` for every key of a map. */
  path: Path;
  message: string;
  /** In the later schema, the one that describes this place or else its parent. */
  schema?: JsonObject;
}

/** Only schemas built to make their references multiply have more pairs of parameters. */
const MOST_PAIRS = 200_000;

/** Why values that `before` accepts may be refused by `after`, or stop being secret. A changed default is neither. */
export function breakingChanges(before: JsonObject, after: JsonObject): BreakingChange[] {
  const changes: BreakingChange[] = [];
  const seen = new Map<Parameter, Set<Parameter>>();
  const anything = readParameters({});
  const queue = [{ old: readParameters(before), now: readParameters(after), path: [] as Path, isSecret: false }];

  for (const { old, now, path, isSecret } of queue) {
    const change = (at: Path, predicate: string, { schemas } = now): void => {
      changes.push({ path: at, message: `${formatPath(['values', ...at])} ${predicate}`, schema: schemas[0] });
    };
    if (queue.length > MOST_PAIRS)
      return [...changes, { path: [], message: 'The parameters are too intricate to compare.' }];
    if (seen.get(old)?.has(now)) continue;
    seen.set(old, (seen.get(old) ?? new Set<Parameter>()).add(now));
    const below = (step: string | number, was = anything, is?: Parameter): void => {
      if (is) queue.push({ old: was, now: is, path: [...path, step], isSecret: isSecret || now.secret });
    };

    if (old.secret && !now.secret && !isSecret) change(path, 'is no longer secret.');
    const retyped = typeChange(old, now);
    for (const predicate of retyped ? [retyped] : narrowings(old, now)) change(path, predicate);
    if (!retyped && !hasSameBranches(old, before, now, after)) change(path, 'has new or changed conditions.');
    if (retyped) continue;

    if (mayBe(old, 'array')) below(0, old.parts.items, now.parts.items);
    if (!mayBe(old, 'object') || old.definition !== undefined) continue;
    for (const key of new Set([...old.parts.properties.keys(), ...now.parts.properties.keys()])) {
      const [was, is] = [old.member(key), now.member(key)];
      if (was && !is && (now.closed || was.secret)) change([...path, key], 'is gone.');
      else if (was ?? !old.closed) below(key, was, is);
    }
    for (const key of now.required.filter((one) => mustBeGiven(now, one) && !mustBeGiven(old, one)))
      change([...path, key], 'is now required, and has no default.', now.member(key));
    const wasOpen = !old.closed || old.parts.others.length > 0;
    if (wasOpen && now.closed && (!old.closed || !equalKeys(old, now))) change(path, 'takes fewer keys than before.');
    else if (wasOpen) for (const [i, other] of now.parts.others.entries()) below('*', old.parts.others[i], other);
  }
  return changes;
}

function mustBeGiven(parameter: Parameter, key: string): boolean {
  return parameter.required.includes(key) && parameter.member(key)?.default === undefined;
}

function equalKeys(old: Parameter, now: Parameter): boolean {
  const patterns = (parameter: Parameter): string[] =>
    parameter.all('patternProperties').flatMap((members) => entriesOf(members).map(([pattern]) => pattern));
  return equalJson(patterns(old), patterns(now));
}

function typesOf(parameter: Parameter): Parameter['types'] {
  return parameter.values?.map(typeOfValue) ?? parameter.impliedTypes;
}

function mayBe(parameter: Parameter, type: 'array' | 'object'): boolean {
  return typesOf(parameter)?.includes(type) ?? true;
}

function typeChange(old: Parameter, now: Parameter): string | undefined {
  if (now.definition !== undefined && now.definition !== old.definition) return `must now be a ${now.definition}.`;
  const types = now.impliedTypes;
  // All but a few Kubernetes types are maps.
  const oldTypes = typesOf(old) ?? (old.definition === undefined ? undefined : (['object'] as const));
  if (!types)
    return oldTypes?.includes('null') && !now.values && !now.alternatives ? 'may no longer be null.' : undefined;
  if (old.definition !== undefined && now.definition === undefined && (now.hasProperties || now.open !== undefined))
    return `is no longer any ${old.definition}.`;
  return oldTypes?.every((type) => admitsType(types, type)) ? undefined : `must now be ${describeTypes(types)}.`;
}

type Amount = number | bigint;

function amounts(parameter: Parameter, keyword: string): Amount[] {
  return parameter.all(keyword).filter((value) => typeof value === 'number' || typeof value === 'bigint');
}

const LIMITS_BY_TYPE = [
  ['number', 'minimum', 'maximum'],
  ['number', 'exclusiveMinimum', 'exclusiveMaximum'],
  ['string', 'minLength', 'maxLength'],
  ['array', 'minItems', 'maxItems'],
  ['object', 'minProperties', 'maxProperties'],
] as const;

function narrowings(old: Parameter, now: Parameter): string[] {
  if (old.values) {
    const lost = old.values.filter((value) => !rulesOf(now).every(({ holds }) => holds(value)));
    return lost.length === 0 ? [] : [`no longer takes ${lost.map((value) => canonicalJson(value)).join(', ')}.`];
  }
  const added = (keyword: string): Json[] =>
    now.all(keyword).filter((v) => !old.all(keyword).some((w) => equalJson(v, w)));
  const types = old.impliedTypes;
  const had = (type: string): boolean =>
    types?.some((one) => one === type || (one === 'integer' && type === 'number')) ?? true;
  const tightened = LIMITS_BY_TYPE.filter(([type]) => had(type)).flatMap(([, lower, upper]) => [
    ...amounts(now, lower).flatMap((limit) => (keepsLimit(old, lower, limit, 1) ? [] : `${lower} ${limit}`)),
    ...amounts(now, upper).flatMap((limit) => (keepsLimit(old, upper, limit, -1) ? [] : `${upper} ${limit}`)),
  ]);
  const steps = [...amounts(old, 'multipleOf'), ...(types?.includes('number') === false ? [1] : [])];
  const rules = [
    ...tightened,
    ...amounts(now, 'multipleOf').flatMap((step) =>
      steps.some((one) => isMultiple(one, step)) ? [] : `multipleOf ${step}`,
    ),
    ...(had('string') ? added('pattern').map((pattern) => `pattern ${canonicalJson(pattern)}`) : []),
    ...CHECKED_FORMATS.filter((format) => added('format').includes(format)).map((format) => `format ${format}`),
    ...(added('uniqueItems').includes(true) ? ['uniqueItems'] : []),
    ...(now.values ? ['enum'] : []),
    ...(added('x-kubernetes-validations').length > 0 && addsValidation(old, now) ? ['x-kubernetes-validations'] : []),
  ];
  return rules.map((rule) => `is narrowed by ${rule}.`);
}

/** `direction` is 1 for a lower limit and -1 for an upper one. */
function keepsLimit(old: Parameter, keyword: string, limit: Amount, direction: 1 | -1): boolean {
  const isWithin = (earlier: Amount): boolean => (direction > 0 ? earlier >= limit : earlier <= limit);
  const [inclusive, exclusive] = direction > 0 ? ['minimum', 'exclusiveMinimum'] : ['maximum', 'exclusiveMaximum'];
  if (keyword !== inclusive && keyword !== exclusive)
    return [...amounts(old, keyword), ...(direction > 0 ? [0] : [])].some(isWithin);
  const isWhole = old.types?.includes('number') === false;
  const next = (earlier: Amount): Amount =>
    isWhole && Number.isSafeInteger(earlier) ? Number(earlier) + direction : earlier;
  if (keyword === inclusive) return [...amounts(old, inclusive), ...amounts(old, exclusive).map(next)].some(isWithin);
  return [...amounts(old, exclusive), ...amounts(old, inclusive).filter((one) => one !== limit)].some(isWithin);
}

function addsValidation(old: Parameter, now: Parameter): boolean {
  const rules = (one: Parameter): (Json | undefined)[] =>
    one
      .all('x-kubernetes-validations')
      .flat()
      .map((rule) => getField(rule, 'rule'));
  return rules(now).some((rule) => !rules(old).includes(rule));
}

const BRANCHING = [['anyOf'], ['oneOf'], ['not'], ['if', 'then', 'else'], ['propertyNames'], ['dependentRequired']];
const ANNOTATIONS = ['description', 'title', '$comment', 'examples', 'default', 'deprecated'];

/** Whether one condition allows more than another can't be told in general, so they must stay, or gain alternatives. */
function hasSameBranches(old: Parameter, before: JsonObject, now: Parameter, after: JsonObject): boolean {
  return BRANCHING.every((keywords) => {
    const [keyword = ''] = keywords;
    const written = ({ schemas }: Parameter, root: JsonObject): string[][] =>
      schemas
        .filter((schema) => keyword in schema)
        .map((schema) => keywords.flatMap((one) => [schema[one] ?? null].flat().map((part) => meaningOf(part, root))));
    const keeps = (earlier: string[], later: string[]): boolean =>
      keyword.endsWith('Of') ? earlier.every((part) => later.includes(part)) : equalJson(earlier, later);
    return written(now, after).every((later) => written(old, before).some((earlier) => keeps(earlier, later)));
  });
}

/** A schema and all that it refers to, without what only describes them. */
function meaningOf(schema: Json, root: JsonObject): string {
  const reached = allSchemas(schema);
  for (const [{ $ref }] of reached) allSchemas(resolveReference(root, $ref) ?? null, [], reached);
  const bare = (value: Json): Json => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(bare);
    const kept = Object.entries(value).filter(([key]) => !(reached.has(value) && ANNOTATIONS.includes(key)));
    return Object.fromEntries(kept.map(([key, member]) => [key, bare(member)]));
  };
  const roots = [...reached].filter(([, path]) => path.length === 0).map(([one]) => one);
  return canonicalJson([schema, ...roots].map(bare));
}
