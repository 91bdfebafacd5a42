import { diffChartFiles } from '../../../core/chart/index.js';
import { diffManifests, unifiedText, type Diff } from '../../../core/diff/index.js';
import { hasErrors, type Finding } from '../../../core/findings/index.js';
import { formatPath, isObject, valueAt, type Json, type JsonObject } from '../../../core/json/index.js';
import { kindsOf, type KindName } from '../../../core/manifest/index.js';
import { rulesWith, type PolicyContext } from '../../../core/policy/index.js';
import {
  addedValues,
  breakingChanges,
  pipeline,
  withInputs,
  type ReleaseInput,
  type Rendering,
} from '../../../core/template/index.js';
import { writeYaml, writeYamlStream } from '../../../core/yaml/index.js';
import { invalidBecause } from '../../../infra/errors/index.js';
import { unpackChart } from '../../../infra/helm/index.js';
import { task, type Task, type Work } from '../../../infra/workers/index.js';
import { compileStored, type StoredTemplate } from '../engines.js';

export interface Comparison {
  before: { version: string; digest: string };
  after: { version: string; digest: string };
  /** A unified diff. */
  source: string;
  parameters: {
    unified: string;
    breaking: { path: string; message: string }[];
    added: string[];
    removed: string[];
    moves: { from: string; to?: string }[];
  };
  /** Only if values were given. */
  output?: Diff;
}

export interface Order {
  stored: StoredTemplate;
  values?: Json;
  overlays?: readonly Json[];
  name?: string;
  namespace?: string;
  /** That the version is deprecated. */
  warnings: Finding[];
  policies?: PolicyContext;
}

export interface Rendered {
  /** Not masked: they go to the caller who sent the values. */
  objects: JsonObject[];
  /** Warnings. */
  findings: Finding[];
  /** A chart's NOTES.txt, with secrets masked. */
  notes?: string;
  /** Of the values that a release would store as secrets. */
  secretPaths: string[];
}

export const RENDER: Task<Order, Rendered, KindName[]> = task('Rendering', function* (order) {
  const { manifests, findings, chart } = yield* validRender(order);
  const { stored, values = {} } = order;
  const secrets =
    chart?.secretPaths.filter((path) => valueAt(values, path) !== undefined) ??
    compileStored(stored).secretPaths(values);
  return {
    objects: manifests.map(({ object }) => object),
    findings,
    notes: chart?.notes,
    secretPaths: secrets.map(formatPath),
  };
});

export const RENDER_YAML: Task<Order, string, KindName[]> = task('Rendering as YAML', function* (order) {
  const { manifests } = yield* validRender(order);
  return writeYamlStream(manifests.map(({ object }) => object));
});

export const COMPARE: Task<{ from: Order; to: Order }, Comparison, KindName[]> = task(
  'Comparing two versions',
  function* ({ from, to }) {
    const [before, after] = [compileStored(from.stored), compileStored(to.stored)];
    const labels = { before: from.stored.version, after: to.stored.version };
    const [oldParameters, parameters] = [before.parameters, after.parameters];
    const [oldFiles, files] = [from, to].map(({ stored: { chart } }) => chart && unpackChart(chart.archive));
    // Without a schema a chart refuses no values, whatever their defaults suggest.
    const breaking = files?.has('values.schema.json') === false ? [] : breakingChanges(oldParameters, parameters);
    const comparison = {
      before: { version: labels.before, digest: from.stored.digest },
      after: { version: labels.after, digest: to.stored.digest },
      source:
        oldFiles && files
          ? diffChartFiles(oldFiles, files, labels)
          : unifiedText(from.stored.source, to.stored.source, labels),
      parameters: {
        unified: unifiedText(writeYaml(oldParameters), writeYaml(parameters), labels),
        breaking: breaking.map(({ path, message }) => ({ path: formatPath(path), message })),
        added: addedValues(oldParameters, parameters),
        removed: addedValues(parameters, oldParameters),
        moves: (after.moves?.(labels.before) ?? []).map((move) => ({
          from: formatPath(move.from),
          to: move.to && formatPath(move.to),
        })),
      },
    };
    if (from.values === undefined && to.values === undefined) return comparison;

    const { values = {}, overlays } = from;
    const carried = {
      values: to.values ?? (isObject(values) ? after.migrate(values, labels.before) : values),
      overlays: to.overlays ?? overlays,
    };
    const old = yield* validRender(from, 'before', {});
    const now = yield* validRender({ ...to, ...carried }, 'after', { earlier: old.chart });
    const target = yield kindsOf(old.manifests.concat(now.manifests));
    return { ...comparison, output: diffManifests(old.manifests, now.manifests, target) };
  },
);

function* validRender(order: Order, side?: string, release?: ReleaseInput): Work<Rendering, KindName[]> {
  const { stored, warnings, values = {}, name, namespace, overlays } = order;
  const source = { template: compileStored(stored), values, name, namespace, release };
  const rendering = yield* pipeline(source, { overlays, rules: rulesWith(order.policies) });
  const findings = warnings.concat(withInputs(rendering.findings, rendering.manifests, source));
  if (!hasErrors(findings)) return { ...rendering, findings };
  const summary = `${stored.name} ${stored.version} does not render${side ? ` for "${side}"` : ''}`;
  throw invalidBecause('invalid-render', summary, findings);
}
