import { authorize, type Caller } from '../access/caller.js';
import { isObject, type JsonObject } from '../manifest/json.js';
import { QUANTITY } from '../schema/read-schema.js';
import { allSchemas } from '../template/parameters/keywords.js';
import { entriesOf } from '../template/parameters/parameter.js';
import { isPortablePattern } from '../template/parameters/portable-pattern.js';
import { selfContainedParameters } from '../template/parameters/self-contained.js';
import type { Template } from '../template/template.js';
import type { ChooseTarget, TargetChoice } from './choose-target.js';
import type { TemplateLoader } from './template-loader.js';
import type { TemplateVersion } from './versions.js';

/** A JSON Schema of a version's values that any validator can compile. The target supplies Kubernetes' types. */
export type ValuesSchema = (caller: Caller, version: TemplateVersion, target?: TargetChoice) => Promise<JsonObject>;

const QUANTITY_PATTERN = String.raw`^\s*[-+]?\d*(\.\d*)?([KMGTPE]i|[numkMGTPE]|[eE][-+]?\d+)?\s*$`;

export function createValuesSchema(loader: TemplateLoader, chooseTarget: ChooseTarget): ValuesSchema {
  return async (caller, version, choice = {}) => {
    authorize(caller, 'viewer');
    const [template, target] = await Promise.all([loader.compiled(version), chooseTarget(caller, choice, [])]);
    const root = selfContainedParameters(template.parameters, target);
    if (version.stock) markSecrets(root, template);
    for (const schema of allSchemas(root).keys()) {
      // We resolve each reference against the root, and a validator of one draft refuses the name of another.
      delete schema.$id;
      delete schema.$schema;
      if (schema[QUANTITY] === true) Object.assign(schema, { minLength: 1, pattern: QUANTITY_PATTERN });
      if (typeof schema.pattern === 'string' && !isPortablePattern(schema.pattern)) {
        schema['x-re2-pattern'] = schema.pattern;
        delete schema.pattern;
      }
    }
    return root;
  };
}

/** A stock template knows its secrets by their place, which its kind's schema does not tell. */
function markSecrets(root: JsonObject, template: Template): void {
  for (const [name, schema] of entriesOf(root.properties)) {
    if (isObject(schema) && template.secretPaths({ [name]: { key: 'value' } }).length > 0) schema.writeOnly = true;
  }
}
