import { authorize, type Caller } from '../access/caller.js';
import { diffManifests, type Diff } from '../diff/diff-manifests.js';
import { unifiedText } from '../diff/unified-text.js';
import { hasErrors, type Finding, type Manifest } from '../manifest/finding.js';
import { isObject, type Json, type JsonObject } from '../manifest/json.js';
import { formatPath } from '../manifest/path.js';
import { writeYaml } from '../manifest/write-yaml.js';
import { invalidBecause } from '../refusal.js';
import type { Target } from '../schema/target.js';
import { breakingChanges } from '../template/parameters/breaking-changes.js';
import { renderTemplate } from '../template/render-template.js';
import type { ChooseTarget, TargetChoice } from './choose-target.js';
import type { LoadedVersion, TemplateLoader } from './template-loader.js';

interface Placement extends TargetChoice {
  template: string;
  name?: string;
  namespace?: string;
}

export interface RenderSide {
  /** Exact, a SemVer range or a digest; by default the latest. */
  version?: string;
  values?: Json;
  overlays?: readonly Json[];
}

export type RenderRequest = Placement & RenderSide;

export interface Render {
  version: string;
  digest: string;
  /** Not masked: they go to the caller who sent the values. */
  objects: JsonObject[];
  /** Warnings. */
  findings: Finding[];
}

/** Values and overlays that `after` leaves out are those of `before`, the values migrated. */
export interface CompareRequest extends Placement {
  before?: RenderSide;
  after?: RenderSide;
}

export interface Comparison {
  before: { version: string; digest: string };
  after: { version: string; digest: string };
  /** A unified diff. */
  source: string;
  parameters: { unified: string; breaking: { path: string; message: string }[] };
  /** Only if values were given. */
  output?: Diff;
}

export interface Renders {
  /** Invalid values or output are refused, with findings. */
  render(caller: Caller, request: RenderRequest): Promise<Render>;
  compare(caller: Caller, request: CompareRequest): Promise<Comparison>;
}

export function createRenders(loader: TemplateLoader, chooseTarget: ChooseTarget): Renders {
  return {
    async render(caller, request) {
      authorize(caller, 'viewer');
      const loaded = await loader.load(request.template, request.version);
      const { manifests, findings } = validRender(
        loaded,
        request,
        await chooseTarget(caller, request, loaded.template.kinds),
      );
      return {
        version: loaded.version,
        digest: loaded.digest,
        objects: manifests.map(({ object }) => object),
        findings,
      };
    },

    async compare(caller, { before: from = {}, after: to = {}, ...request }) {
      authorize(caller, 'viewer');
      // Looking at a withdrawn version is no new use of it.
      const load = ({ version }: RenderSide): Promise<LoadedVersion> =>
        loader.load(request.template, version, { inUse: version });
      const [before, after] = await Promise.all([load(from), load(to)]);
      const labels = { before: before.version, after: after.version };
      const parametersOf = ({ template }: LoadedVersion): string => writeYaml(template.parameters);
      const breaking = breakingChanges(before.template.parameters, after.template.parameters);
      const comparison = {
        before: { version: before.version, digest: before.digest },
        after: { version: after.version, digest: after.digest },
        source: unifiedText(await loader.source(before), await loader.source(after), labels),
        parameters: {
          unified: unifiedText(parametersOf(before), parametersOf(after), labels),
          breaking: breaking.map(({ path, message }) => ({ path: formatPath(path), message })),
        },
      };
      if (from.values === undefined && to.values === undefined) return comparison;

      const target = await chooseTarget(caller, request, [...before.template.kinds, ...after.template.kinds]);
      const { values = {}, overlays } = from;
      const afterSide = {
        values: to.values ?? (isObject(values) ? after.template.migrate(values, before.version) : values),
        overlays: to.overlays ?? overlays,
      };
      const rendered = validRender(before, { ...request, values, overlays }, target, 'before');
      const renderedAfter = validRender(after, { ...request, ...afterSide }, target, 'after');
      return { ...comparison, output: diffManifests(rendered.manifests, renderedAfter.manifests, target) };
    },
  };
}

function validRender(
  loaded: LoadedVersion,
  request: RenderRequest,
  target: Target,
  side?: string,
): { manifests: Manifest[]; findings: Finding[] } {
  const { values = {}, name, namespace, overlays } = request;
  const rendering = renderTemplate(loaded.template, { values, name, namespace, overlays, target });
  const findings = loaded.findings.concat(rendering.findings);
  if (hasErrors(findings)) {
    throw invalidBecause(
      'invalid-render',
      `${loaded.name} ${loaded.version} does not render${side ? ` for "${side}"` : ''}`,
      findings,
    );
  }
  return { manifests: rendering.manifests, findings };
}
