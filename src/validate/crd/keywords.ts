import { RE2JS, RE2JSException } from 're2js';
import { isObject } from '../../manifest/json.js';
import { isGiven, oneOf } from '../builtin/shared/rules.js';
import type { Field } from '../field.js';

const TYPES = ['object', 'array', 'string', 'integer', 'number', 'boolean'];
const UNSUPPORTED = ['$ref', '$schema', 'id', 'additionalItems', 'definitions', 'dependencies', 'patternProperties'];

/** What holds for every schema in a CRD, wherever it stands. */
export function checkKeywords(node: Field): void {
  const type = node.get('type');
  if (type.text === 'null') type.error('not-supported', 'There is no type null. Set nullable: true instead.');
  else if (isGiven(type)) oneOf(type, TYPES);

  for (const keyword of UNSUPPORTED.map((key) => node.get(key)).filter(isUsed))
    keyword.keyError('forbidden', `A CRD's schema can't use ${keyword.key}.`);
  const unique = node.get('uniqueItems');
  if (unique.isTrue) unique.error('forbidden', "A CRD can't use uniqueItems. Set x-kubernetes-list-type: set instead.");
  const items = node.get('items');
  if (items.items().length > 0) items.error('forbidden', 'items must be one schema, not a list of them.');
  const others = node.get('additionalProperties');
  if (others.isSet && typeof others.value !== 'boolean' && !isObject(others.value))
    others.error('wrong-type', 'Must be a schema, true or false.');
  if (node.get('properties').size > 0 && (others.value === false || isObject(others.value)))
    others.keyError('forbidden', 'A schema may have properties or additionalProperties, but not both.');
  const preserves = node.get('x-kubernetes-preserve-unknown-fields');
  if (preserves.value === false) preserves.error('invalid', 'Set it to true, or leave it out.');
  checkPattern(node.get('pattern'));
}

function isUsed(keyword: Field): boolean {
  return keyword.isSet && !(isObject(keyword.value) && keyword.size === 0 && keyword.key !== 'additionalItems');
}

function checkPattern(pattern: Field): void {
  try {
    if (pattern.text !== '') RE2JS.compile(pattern.text);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    pattern.error('invalid', `Must be a regular expression that RE2 takes (${error.message}).`);
  }
}
