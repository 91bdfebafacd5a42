// A chart's values as a JSON Schema, for forms, editors and `--set`. Helm alone judges values, by the chart's own schema.
import {
  cloneJson,
  formatPath,
  getField,
  isObject,
  setField,
  type Json,
  type JsonObject,
  type Path,
} from '../json/index.js';
import { soundsSecret } from '../manifest/index.js';
import { allSchemas, entriesOf, isPortablePattern, typeOfValue } from '../template/index.js';
import { mergeValues, subchartsByKey, type Chart } from './chart.js';
import { schemaOf } from './check-chart.js';
import { valueComments } from './value-comments.js';

export function chartParameters(chart: Chart, marked: readonly Path[]): JsonObject {
  const root = schemaOf(chart) ?? {};
  const comments = commentsOf(chart, []);
  const secrets = new Set(marked.map(formatPath));

  /** Adds what values.yaml tells to what the schema says. */
  function describe(schema: JsonObject, value: Json, path: Path): JsonObject {
    const description = comments.get(formatPath(path));
    if (description !== undefined) schema.description ??= description;
    const isText = typeof value === 'string' || value === null;
    if (secrets.has(formatPath(path)) || (isText && soundsSecret(path))) schema.writeOnly = true;
    if (!['type', '$ref', 'anyOf', 'oneOf', 'allOf', 'enum'].some((keyword) => keyword in schema) && value !== null)
      schema.type = typeFor(value, schema.writeOnly === true);

    if (!isObject(value)) {
      if (value !== null) schema.default = cloneJson(value);
      return schema;
    }
    const properties = isObject(schema.properties) ? schema.properties : {};
    for (const [key, member] of Object.entries(value)) {
      const declared = getField(properties, key);
      // Beside such keywords a property would change what the schema means.
      if (declared === undefined && ('$ref' in schema || 'allOf' in schema || schema.additionalProperties === false))
        continue;
      setField(properties, key, describe(isObject(declared) ? declared : {}, member, [...path, key]));
      schema.properties = properties;
    }
    // Helm checks the values once the defaults are in.
    if (Array.isArray(schema.required))
      schema.required = schema.required.filter((key) => typeof key !== 'string' || getField(value, key) === undefined);
    return schema;
  }

  describe(root, defaultsOf(chart), []);
  for (const schema of allSchemas(root).keys()) {
    // In a template's parameters, `properties` alone would close an object.
    if ('properties' in schema || 'patternProperties' in schema) schema.additionalProperties ??= true;
    if (entriesOf(schema.patternProperties).some(([pattern]) => !isPortablePattern(pattern))) {
      delete schema.patternProperties;
      schema.additionalProperties = true;
    }
    if (schema.format === 'password') schema.writeOnly = true;
  }
  return { ...root, 'x-manifestry-engine': 'helm' };
}

/** Charts write `""` for whatever is unset. */
function typeFor(value: Json, isSecret: boolean): Json {
  return value === '' && !isSecret ? ['string', 'integer', 'boolean'] : typeOfValue(value);
}

/** With those of the subcharts under their keys. */
export function defaultsOf(chart: Chart): JsonObject {
  const inner = subchartsByKey(chart)
    .filter(([, { metadata }]) => metadata.type !== 'library')
    .map(([key, subchart]): [string, Json] => [key, defaultsOf(subchart)]);
  return mergeValues({ ...chart.defaults, ...Object.fromEntries(inner) }, chart.defaults);
}

function commentsOf(chart: Chart, at: Path): Map<string, string> {
  const prefix = at.length === 0 ? '' : `${formatPath(at)}.`;
  return new Map([
    ...subchartsByKey(chart).flatMap(([key, subchart]) => [...commentsOf(subchart, [...at, key])]),
    ...Array.from(valueComments(chart.text('values.yaml')), ([path, says]) => [prefix + path, says] as const),
  ]);
}
