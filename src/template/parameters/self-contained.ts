import { cloneJson, getField, isObject, setField, type JsonObject } from '../../manifest/json.js';
import { toJsonSchema } from '../../schema/json-schema.js';
import type { Target } from '../../schema/target.js';
import { allSchemas } from './keywords.js';
import { entriesOf, membersOf, readParameters } from './parameter.js';
import { definitionName } from './references.js';

/** The parameters as standard JSON Schema: Kubernetes' types are among the `$defs`, and closed objects say so. */
export function selfContainedParameters(parameters: JsonObject, target: Target): JsonObject {
  const root = cloneJson(parameters);
  const schemas = [...allSchemas(root).keys()];
  const described = new Set([readParameters(root)]);
  for (const parameter of described) {
    for (const inner of [...membersOf(parameter), ...(parameter.alternatives ?? [])]) described.add(inner);
  }
  for (const { closed, schemas: parts, parts: members } of described) {
    const [only, ...others] = parts.filter((one) => 'properties' in one || 'patternProperties' in one);
    // `additionalProperties` would not see the properties of the other parts.
    if (closed && only && others.length > 0 && parts[0])
      parts[0].propertyNames ??= { enum: [...members.properties.keys()] };
    else if (closed && only && !isShared(only, described)) only.additionalProperties = false;
  }

  const definitions = isObject(root.$defs) ? root.$defs : {};
  for (const schema of schemas) {
    const name = definitionName(schema.$ref);
    if (name === undefined) continue;
    const { $defs: used, ...own } = toJsonSchema(target.definition(name) ?? {});
    for (const [key, definition] of [[name, own] as const, ...entriesOf(used)]) {
      if (getField(definitions, key) === undefined) setField(definitions, key, definition);
    }
    [schema.$ref, root.$defs] = [`#/$defs/${name}`, definitions];
  }
  return root;
}

/** Whether another parameter adds properties to this schema's. */
function isShared(schema: JsonObject, described: Iterable<{ schemas: readonly JsonObject[] }>): boolean {
  return [...described].some(
    ({ schemas }) => schemas.includes(schema) && schemas.some((one) => one !== schema && 'properties' in one),
  );
}
