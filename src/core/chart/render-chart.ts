import { hasErrors, type Finding, type Manifest } from '../findings/index.js';
import { equalJson, formatPath, leavesOf, type JsonObject, type Leaf, type Path } from '../json/index.js';
import { describeRef, refOf, splitApiVersion } from '../manifest/index.js';
import { isCrd, kindsFromCrd } from '../schema/index.js';
import type { ChartState, Parameter, Rendering, RenderInput } from '../template/index.js';
import { stringifyJson } from '../yaml/index.js';
import { generatedIn, inheritedSecrets } from './carried-secrets.js';
import { textOf, type ChartFiles } from './chart.js';
import { capabilitiesOf } from './cluster-api.js';
import type { ChangedValues } from './generated-values/derived.js';
import { keepGenerated, type Kept } from './generated-values/keep-generated.js';
import { identityIn } from './generated-values/places.js';
import { helmFindings } from './helm-errors.js';
import type { Helm } from './helm.js';
import { renderWithLookup } from './own-objects.js';
import { createRunChart, digestOfJson, type Run, type RunInput } from './run-chart.js';
import { declaredSecrets, landsIn, masked, SHORTEST_SECRET, textInSecrets, withSecretPaths } from './secret-values.js';
import { unknownValues, type Mentions } from './unknown-values.js';

/** A version, with what is worked out once for all its renders. */
export interface CompiledChart {
  digest: string;
  files: ChartFiles;
  helm: Helm;
  code: string;
  mentions(): Mentions;
  parameters(): Parameter;
  /** Where the publisher and the schema say that these values are secret. */
  markedIn(values: JsonObject): Path[];
  crdsIn(file: string): { manifests: Manifest[]; findings: Finding[] };
}

const UNSTEADY = /\b(rand[A-Z]\w*|gen[A-Z]\w*|uuidv4|now|htpasswd|bcrypt|encryptAES|shuffle|keys|values|tpl)\b/;

type ChartInput = RenderInput & { values: JsonObject };

/**
 * 1. Input that the release has had before gives the same objects, and Helm does not run.
 * 2. Helm renders, and `lookup` finds the release's own objects.
 * 3. It renders again, which shows what is generated, and the earlier texts go back into those places.
 * 4. The secrets among the values are found, to be masked wherever they stand.
 */
export async function renderChart(chart: CompiledChart, input: ChartInput): Promise<Rendering> {
  const { values, name = 'release-name', namespace = 'default', target, release } = input;
  const earlier = release?.regenerate ? undefined : release?.earlier;
  const marked = [...chart.markedIn(values), ...(release?.earlier?.secretPaths ?? [])];
  const runChart = createRunChart(chart.helm, chart.files, release?.helmRuns);

  // Helm installs `crds/` before it asks a cluster for its API versions.
  const inputWith = (crds: readonly string[]): RunInput => {
    const objects = target.parts.discovery ? crds.flatMap((file) => chart.crdsIn(file).manifests) : [];
    const coming = objects.flatMap(({ object }) => (isCrd(object) ? kindsFromCrd(object) : []));
    return { name, namespace, values, capabilities: capabilitiesOf(target, coming) };
  };
  const fingerprintWith = (crds: readonly string[]): string => {
    const { gitVersion, kinds } = inputWith(crds).capabilities;
    const named = kinds.filter(({ apiVersion }) => chart.code.includes(splitApiVersion(apiVersion).group));
    return digestOfJson([chart.digest, name, namespace, values, gitVersion, named.map((kind) => ({ ...kind }))]);
  };
  const crdsBefore = earlier?.crds.filter((file) => chart.files.has(file)) ?? [];
  if (earlier?.input === fingerprintWith(crdsBefore)) return finished(chart, input, earlier, { marked, warnings: [] });

  const changed = changedValues(earlier?.values ?? values, values);
  const served = earlier?.objects.map(({ object }) => object) ?? [];
  const usesClock = /\bnow\b/.test(chart.code + stringifyJson(values));
  const renderWith = (crds: readonly string[]): ReturnType<typeof renderWithLookup> =>
    renderWithLookup({
      run: (objects, isRepeat) => runChart(inputWith(crds), objects, isRepeat && usesClock),
      namespace,
      earlier: served,
      supplied: changed.now,
    });
  let rendering = await renderWith(crdsBefore);
  const { crds } = rendering.first;
  if (rendering.first.error === undefined && fingerprintWith(crds) !== fingerprintWith(crdsBefore))
    rendering = await renderWith(crds);
  const { first } = rendering;
  if (first.error !== undefined) return { manifests: [], findings: failure(first.error, values, marked, served) };
  if (hasErrors(first.findings)) return { manifests: [], findings: first.findings };

  const fresh = first.objects.map(({ object }) => object);
  const mayDiffer = release !== undefined && UNSTEADY.test(chart.code) && !equalJson(fresh, served);
  const kept = await keepGenerated(fresh, {
    earlier: { namespace, objects: served, generated: earlier ? generatedIn(earlier) : [] },
    changed,
    templateOf: (index) => textOf(chart.files.get(first.objects[index]?.file ?? '')),
    sample: async () => (mayDiffer ? objectsOf(await rendering.again()) : undefined),
  });
  const isInherited = earlier !== undefined && earlier.generated === undefined;
  const state = {
    input: fingerprintWith(crds),
    objects: first.objects.map(({ file }, index) => ({ file, object: kept.objects[index] ?? {} })),
    crds,
    generated: kept.generated,
    carried: isInherited ? inheritedSecrets(namespace, served, objectsOf(await rendering.alone()) ?? []) : undefined,
    // `lookup` may have put a password there that this render replaces.
    notes: first.notes && masked(kept.restored(first.notes), [], [...fresh, ...served]),
  };
  const taken =
    release?.asInstalled && earlier ? asInstalled(state, earlier, namespace) : { state, warnings: kept.warnings };
  return finished(chart, input, taken.state, { marked, warnings: taken.warnings });
}

function objectsOf({ error, objects }: Run): JsonObject[] | undefined {
  return error === undefined ? objects.map(({ object }) => object) : undefined;
}

function changedValues(before: JsonObject, now: JsonObject): ChangedValues {
  const keyOf = ({ path, text }: Leaf): string => `${formatPath(path)}=${text}`;
  const without = (leaves: Leaf[], others: Leaf[]): Leaf[] => {
    const keys = new Set(others.map(keyOf));
    return leaves.filter((leaf) => leaf.text !== '' && !keys.has(keyOf(leaf)));
  };
  const [old, fresh] = [leavesOf(before), leavesOf(now)];
  return { now: without(fresh, old), before: without(old, fresh) };
}

/** With no render at hand, any longer value may be one that lands in a Secret. Go also quotes the start of a value. */
function failure(
  printed: string,
  values: JsonObject,
  marked: readonly Path[],
  served: readonly JsonObject[],
): Finding[] {
  const longer = leavesOf(values).filter(({ text }) => text.length >= SHORTEST_SECRET);
  const secrets = [...longer, ...declaredSecrets(values, marked)].map(({ text }) => text);
  return helmFindings(printed.replace(/`[^`\n]*\.\.\.`/g, '`...`'), (text) => masked(text, secrets, served));
}

type Rendered = Omit<ChartState, 'values' | 'secretPaths'>;

/** Helm may have rendered an upgrade, at another revision. Its own objects stay until something changes, so no pod restarts. */
function asInstalled(
  state: Rendered,
  installed: ChartState,
  namespace: string,
): Pick<Kept, 'warnings'> & { state: Rendered } {
  const isHook = ({ object }: ChartState['objects'][number]): boolean =>
    stringifyJson(object.metadata ?? null).includes('"helm.sh/hook"');
  const ours = new Map(
    state.objects.filter((one) => !isHook(one)).map((one) => [identityIn(namespace, one.object), one]),
  );
  const theirs = installed.objects.filter((one) => !isHook(one));
  const differing = theirs.filter(({ object }) => !equalJson(object, ours.get(identityIn(namespace, object))?.object));
  const names = differing.slice(0, 10).map(({ object }) => describeRef(refOf(object)));
  const message =
    `The chart renders ${names.join(', ') || 'more objects'} otherwise than Helm last did. ` +
    "They stay as they are, and the release's next change brings the difference.";
  const isSame = differing.length === 0 && theirs.length === ours.size;
  return {
    state: { ...state, objects: [...theirs, ...state.objects.filter(isHook)] },
    warnings: isSame ? [] : [{ severity: 'warning', code: 'differs-from-helm', message }],
  };
}

function finished(
  chart: CompiledChart,
  { values, release }: ChartInput,
  state: Rendered,
  { marked, warnings }: { marked: readonly Path[]; warnings: Finding[] },
): Rendering {
  const objects = state.objects.map(({ object }) => object);
  const inSecrets = textInSecrets(objects);
  const earlier = release?.earlier;
  const earlierSecrets = new Set(
    earlier ? declaredSecrets(earlier.values, earlier.secretPaths).map(({ text }) => text) : [],
  );
  const found = leavesOf(values).filter(
    ({ text }) => landsIn(inSecrets, text) || (text.length >= SHORTEST_SECRET && earlierSecrets.has(text)),
  );
  const secretLeaves = [...declaredSecrets(values, marked), ...found];
  const paths = [...(earlier?.secretPaths ?? []), ...secretLeaves.map(({ path }) => path)];
  const known = new Set([
    ...secretLeaves.map(({ text }) => text),
    ...(state.generated ?? []).filter((text) => landsIn(inSecrets, text)),
  ]);
  const entries = new Set(inSecrets.split('\0'));
  const carried = [...new Set([...(state.carried ?? []), ...(earlier?.carried ?? []), ...earlierSecrets])].filter(
    (text) => !known.has(text) && (entries.has(text) || landsIn(inSecrets, text)),
  );
  const secrets = [...known, ...carried];

  const crds = state.crds.map((file) => ({ file, ...chart.crdsIn(file) }));
  const placed = [
    ...crds.flatMap(({ file, manifests }) => manifests.map(({ object }) => ({ file, object, shared: true }))),
    ...state.objects,
  ];
  const first = placed.length - objects.length;
  let output: string | undefined;
  const unknown =
    Object.keys(values).length === 0
      ? []
      : unknownValues(values, chart.parameters(), chart.mentions(), () => (output ??= stringifyJson(objects)));
  return {
    manifests: placed.map(({ file: _file, ...manifest }) => manifest),
    findings: [
      ...crds.flatMap(({ findings }) => findings),
      ...unknown,
      ...warnings.map((one) => (one.object === undefined ? one : { ...one, object: one.object + first })),
    ],
    chart: {
      ...state,
      carried: carried.length > 0 ? carried : undefined,
      values,
      secretPaths: [...new Map(paths.map((path) => [formatPath(path), path])).values()],
      notes: state.notes && masked(state.notes, secrets, objects),
    },
    review: (manifests, findings) => ({
      manifests: withSecretPaths(manifests, secrets),
      findings: findings.map((finding) => {
        const file = finding.file ?? placed[finding.object ?? -1]?.file;
        const message = finding.object === undefined ? finding.message : masked(finding.message, secrets, []);
        return { ...finding, message, ...(file && { file }) };
      }),
    }),
  };
}
