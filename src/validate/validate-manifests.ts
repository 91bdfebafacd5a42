import { LIMITS } from '../limits.js';
import { hasErrors, toFinding, type Finding, type Manifest, type Problem } from '../manifest/finding.js';
import type { JsonObject } from '../manifest/json.js';
import { isCrd, kindsFromCrd } from '../schema/kinds-from-crd.js';
import type { Target } from '../schema/target.js';
import { validateObject, type ValidateOptions } from './validate-object.js';

export interface BatchOptions extends Omit<ValidateOptions, 'old'> {
  /** Finds the object that one would replace. */
  old?: (object: JsonObject) => JsonObject | undefined;
}

/** Judges the objects of one file or render. A valid CRD among them defines its kind for the others. */
export function validateManifests(
  manifests: readonly Manifest[],
  target: Target,
  options: BatchOptions = {},
): Finding[] {
  const { purpose, nested, old } = options;
  const judge = (object: JsonObject, by: Target) => validateObject(object, by, { purpose, nested, old: old?.(object) });

  const crds = new Map<JsonObject, Problem[]>();
  for (const { object } of manifests) if (isCrd(object)) crds.set(object, judge(object, target));
  const defined = [...crds].flatMap(([crd, problems]) => (hasErrors(problems) ? [] : kindsFromCrd(crd)));
  const widened = defined.length === 0 ? target : target.withKinds(defined);

  const findings = target.problems.map((problem) => toFinding(problem));
  const counts = { error: 0, warning: 0 };
  for (const [index, { object, locate }] of manifests.entries()) {
    const problems = (crds.get(object) ?? judge(object, widened)).filter(
      ({ severity }) => ++counts[severity] <= LIMITS.findings,
    );
    if (problems.length === 0 && counts.error <= LIMITS.findings) continue;
    const own = problems.map((problem) => toFinding(problem, locate, index));
    for (const finding of own.sort((a, b) => (a.line ?? 0) - (b.line ?? 0))) findings.push(finding);
    if (counts.error > LIMITS.findings) break;
  }
  for (const severity of ['error', 'warning'] as const) {
    const message = `There are more than ${LIMITS.findings} ${severity}s, and only the first are shown.`;
    if (counts[severity] > LIMITS.findings) findings.push({ severity, code: 'limit-exceeded', message });
  }
  return findings;
}
