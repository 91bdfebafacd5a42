import type { Budget } from '../../cel/budget.js';
import { sortByCodePoints } from '../../manifest/code-point-order.js';
import { isObject, setField, type Json, type JsonObject } from '../../manifest/json.js';
import type { Parameter } from './parameter.js';

/**
 * A copy in which each map that is there, by default or not, has the defaults of its missing members.
 * Its keys are sorted, so that the order in which a caller wrote them can't show in the output.
 */
export function fillDefaults(value: Json, parameter: Parameter | undefined, budget: Budget, depth = 0): Json {
  budget.descend(depth);
  if (Array.isArray(value)) return value.map((item) => fillDefaults(item, parameter?.parts.items, budget, depth + 1));
  if (!isObject(value)) return value;
  const keys = Object.keys(value);
  budget.spend(parameter?.parts.properties.size ?? 0);
  parameter?.parts.properties.forEach((member, key) => {
    if (member.default !== undefined && !Object.hasOwn(value, key)) keys.push(key);
  });
  const filled: JsonObject = {};
  for (const key of sortByCodePoints(keys)) {
    const member = parameter?.member(key);
    const given = Object.hasOwn(value, key) ? value[key] : member?.default;
    setField(filled, key, fillDefaults(given ?? null, member, budget, depth + 1));
  }
  return filled;
}
