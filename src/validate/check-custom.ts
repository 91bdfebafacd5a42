import { hasErrors, type Problem } from '../manifest/finding.js';
import { equalJson, isInteger, isObject, type JsonObject } from '../manifest/json.js';
import { valueAt } from '../manifest/path.js';
import type { Kind } from '../schema/kind.js';
import { Field } from './field.js';
import { checkObjectName, generatedName } from './metadata.js';
import { checkDnsSubdomain } from './names.js';
import { checkRules } from './rules/check-rules.js';
import { checkConstraints } from './structure/check-constraints.js';
import { Walk } from './structure/walk.js';

/** Since this version, an update may leave a value as it is although the schema has come to refuse it. */
const RATCHETING_SINCE = 30;

/** Judges a custom resource by its CRD. Both objects are in their stored form. */
export function checkCustom(stored: JsonObject, kind: Kind, minor: number, old: JsonObject | undefined): Problem[] {
  const problems: Problem[] = [];
  const root = new Field(stored, { minor, problems });
  const metadata = root.get('metadata');
  const [name, prefix] = [metadata.get('name'), metadata.get('generateName')];
  if (name.text === '' && prefix.text === '') name.error('required', 'An object needs a name.');
  checkObjectName(metadata, checkDnsSubdomain);
  checkScale(root, kind);

  // The schema and its rules see the name that the server would make up.
  const generates = name.text === '' && prefix.text !== '' && isObject(metadata.value);
  const object = generates ? { ...stored, metadata: { ...metadata.value, name: generatedName(prefix.text) } } : stored;
  const walk = new Walk([]);
  checkConstraints(object, kind.schema, minor, walk);
  const ratchets = old && minor >= RATCHETING_SINCE;
  const found = ratchets ? walk.problems.map((problem) => tolerateUnchanged(problem, object, old)) : walk.problems;

  // Rules count on types and required fields, and would only repeat those findings in other words.
  const malformed = hasErrors(found.filter(({ code }) => code === 'wrong-type' || code === 'required'));
  return [...problems, ...found, ...(malformed ? [] : checkRules(object, kind, { old, minor }))];
}

function tolerateUnchanged(problem: Problem, object: JsonObject, old: JsonObject): Problem {
  const path = problem.code === 'required' || problem.code === 'duplicate' ? problem.path.slice(0, -1) : problem.path;
  if (problem.severity !== 'error' || !equalJson(valueAt(object, path), valueAt(old, path))) return problem;
  return { ...problem, severity: 'warning', message: `${problem.message} The server tolerates it while unchanged.` };
}

function checkScale(root: Field, { scale }: Kind): void {
  const at = (path: string) =>
    path
      .split('.')
      .slice(1)
      .reduce((field, key) => field.get(key), root);
  for (const path of [scale?.specReplicasPath, scale?.statusReplicasPath]) {
    const replicas = path === undefined ? undefined : at(path);
    if (replicas?.value === undefined) continue;
    if (!isInteger(replicas.value) || replicas.value < 0 || replicas.value >= 2 ** 31)
      replicas.error('invalid', `Must be a number of replicas, from 0 to ${2 ** 31 - 1}.`);
  }
  const selector = scale?.labelSelectorPath === undefined ? undefined : at(scale.labelSelectorPath);
  if (selector?.value !== undefined && typeof selector.value !== 'string')
    selector.error('invalid', 'Must be a label selector written as a string.');
}
