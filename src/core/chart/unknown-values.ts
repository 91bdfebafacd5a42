import { didYouMean, nearestName, type Finding } from '../findings/index.js';
import { formatPath, getField, isObject, type Json, type Path } from '../json/index.js';
import { LIMITS } from '../limits/index.js';
import type { Parameter } from '../template/index.js';

/** Helm's own. */
const ALWAYS_KNOWN = ['global', 'tags'];

/** What a chart's code says of its values. */
export interface Mentions {
  /** Such as `image.tag`. */
  pairs: Set<string>;
  /** All words, and apart from them those that end a path, whose values are thus used whole. */
  words: Set<string>;
  ends: Set<string>;
  quoted: Set<string>;
}

export function mentionsIn(code: string): Mentions {
  const paths = Array.from(new Set(code.match(/[\w.-]+/g)), (path) => path.split('.'));
  const ends = paths.flatMap((steps) => (steps.length > 1 ? (steps.at(-1) ?? []) : []));
  // A key such as `app.ini` can't stand in a path.
  const indexed = Array.from(code.matchAll(/\b(?:index|get) +\S+(?: +"([^"\s]+)")+/g), ([, key = '']) => key);
  return {
    pairs: new Set(paths.flatMap((steps) => steps.slice(1).map((step, index) => `${steps[index]}.${step}`))),
    words: new Set(paths.flat()),
    ends: new Set([...ends, ...indexed]),
    quoted: new Set(Array.from(code.matchAll(/"([^"\s]+)"/g), ([, word = '']) => word)),
  };
}

/** Warns of keys that neither the chart's defaults, its schema nor its templates name, and that reach no object. */
export function unknownValues(values: Json, root: Parameter, mentions: Mentions, rendered: () => string): Finding[] {
  const findings: Finding[] = [];

  function visit(value: Json, parameter: Parameter, path: Path, isUsedWhole: boolean): void {
    const known = [...parameter.parts.properties.keys()];
    if (!isObject(value) || (known.length === 0 && path.length > 0) || parameter.secret) return;
    const parent = String(path.at(-1) ?? 'Values');
    for (const key of Object.keys(value)) {
      if (findings.length >= LIMITS.findings || (path.length === 0 && ALWAYS_KNOWN.includes(key))) continue;
      const member = parameter.member(key);
      if (member) {
        visit(getField(value, key) ?? null, member, [...path, key], isUsedWhole || mentions.ends.has(key));
        continue;
      }
      // A subchart calls its own values `Values`.
      if ([parent, 'Values'].some((name) => mentions.pairs.has(`${name}.${key}`)) || mentions.quoted.has(key)) continue;
      if (isUsedWhole && (mentions.words.has(key) || !nearestName(key, known) || rendered().includes(key))) continue;
      const place = formatPath([...path, key]);
      const message = `The chart does not know the value ${place}.${didYouMean(key, known)}`;
      findings.push({ severity: 'warning', code: 'unknown-parameter', message, path: place });
    }
  }
  visit(values, root, [], false);
  return findings;
}
