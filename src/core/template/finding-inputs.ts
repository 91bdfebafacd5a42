import type { Finding, Manifest } from '../findings/index.js';
import { formatPath, leavesOf, parsePath, valueAt, type Json, type Leaf, type Path } from '../json/index.js';
import { progress } from '../limits/index.js';
import type { TemplateSource } from './pipeline.js';

/** Each is held against all values, and nobody mends more at once. */
const MOST_TRACED = 200;
const MOST_INPUTS = 5;

/**
 * Says of findings on the objects which values, or the release's name or namespace, stand in the faulty field. It goes by their
 * text, since Helm tells nothing of what a chart reads. That would reveal a secret to one who guesses it, so it is only for a
 * caller who has sent all the values.
 */
export function withInputs(findings: Finding[], manifests: readonly Manifest[], source: TemplateSource): Finding[] {
  if (findings.length === 0) return findings;
  const { template, values, name = null, namespace = null } = source;
  const given = leavesOf({ values, release: { name, namespace } }).filter(({ text }) => text !== '');
  return findings.map((finding, index) => {
    const [object, path] = [manifests[finding.object ?? -1]?.object, parsePath(finding.path ?? '')];
    if (finding.code === 'invalid-chart' && /^release name /.test(finding.message))
      return { ...finding, inputs: ['release.name'] };
    if (!object || !path || index >= MOST_TRACED) return finding;
    progress(given.length);
    const inputs = template.engine === 'stock' ? [inStock(values, path)] : inputsAt(object, path, given);
    return inputs.length === 0 ? finding : { ...finding, inputs: inputs.slice(0, MOST_INPUTS).map(formatPath) };
  });
}

/** Its values are its object. */
function inStock(values: Json, path: Path): Path {
  const [top, field = ''] = path;
  const isOfRelease = top === 'metadata' && /^name(space)?$/.test(String(field)) && valueAt(values, path) === undefined;
  return isOfRelease ? ['release', field] : ['values', ...path];
}

function inputsAt(object: Json, path: Path, given: readonly Leaf[]): Path[] {
  const [value, key] = [valueAt(object, path), path.at(-1)];
  const text = value === undefined || typeof value === 'object' ? '' : String(value);
  const isAmount = typeof value === 'number' || /^\d+$/.test(text);
  // Many fields hold 1 or 80, so there the names must agree too.
  const whole = given.filter((leaf) => leaf.text === text && (!isAmount || sharedEnd(leaf.path, path) > 0));
  if (whole.length > 0) return closest(whole, path);
  // The fault may be in a key, as of a label, or in a text that was one, as a variable's name.
  const odd = [key, text].filter((one) => typeof one === 'string' && !/^[a-z]*$/i.test(one));
  const keyed = given.filter((leaf) => leaf.path[0] === 'values' && odd.includes(leaf.path.at(-1)));
  if (keyed.length > 0) return closest(keyed, path);
  const parts = isAmount ? [] : given.filter((leaf) => hasWord(text, leaf.text));
  if (parts.length > 0) return parts.map((leaf) => leaf.path);
  // A default may be at odds with a value nearby, as a request is with its limit.
  const around = path.slice(0, -2);
  const nearby = leavesOf(valueAt(object, around) ?? null).filter(
    (leaf) => leaf.path.length === 2 && leaf.path[1] === key,
  );
  return nearby.flatMap((near) => {
    const own = [...around, ...near.path];
    return closest(
      given.filter((leaf) => leaf.text === near.text && sharedEnd(leaf.path, own) > 1),
      own,
    );
  });
}

function closest(leaves: readonly Leaf[], path: Path): Path[] {
  const best = leaves.reduce((most, leaf) => Math.max(most, sharedEnd(leaf.path, path)), 0);
  return leaves.filter((leaf) => sharedEnd(leaf.path, path) === best).map((leaf) => leaf.path);
}

/** How many of their last keys are alike, as `port` and `containerPort` are. */
function sharedEnd(a: Path, b: Path): number {
  const [first = [], second = []] = [a, b].map((path) =>
    path
      .filter((step) => typeof step === 'string')
      .map((key) => key.toLowerCase())
      .reverse(),
  );
  const isAlike = (key: string, other: string | undefined): boolean =>
    other !== undefined && (key.includes(other) || other.includes(key));
  const differing = first.findIndex((key, index) => !isAlike(key, second[index]));
  return differing < 0 ? first.length : differing;
}

function hasWord(text: string, word: string): boolean {
  const at = text.indexOf(word);
  return at >= 0 && !/[a-z\d]/i.test(text.charAt(at - 1) + text.charAt(at + word.length));
}
