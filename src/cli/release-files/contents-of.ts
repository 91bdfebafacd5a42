import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Finding } from '../../core/findings/index.js';
import {
  cloneJson,
  formatPath,
  getField,
  parsePath,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../core/json/index.js';
import { MASK, soundsSecret } from '../../core/manifest/index.js';
import { secretPathsOf, type Parameter } from '../../core/template/index.js';
import { readDocuments } from '../../core/yaml/index.js';
import { EXIT, Failure } from '../failure.js';
import { assign } from '../input/edit-values.js';
import { readFile, readFiles, type InputFile } from '../input/files.js';
import { readWholeFiles, type ManifestFiles } from '../input/manifest-files.js';
import { textIn, valueLayering } from '../input/values.js';
import type { FileFinding } from '../output/findings.js';
import { PLACEHOLDER, type DeclaredRelease } from './read-releases.js';

/** What the placeholders of a Release stand for. Offline it may be known only in part. */
export interface Destination {
  name?: string;
  labels: Record<string, string>;
}

/** A placeholder stands for what the destination does not have. */
export class UnfilledPlaceholder extends Failure {}

export interface ReleaseValues {
  values: Json;
  keepValues: string[];
  /** The secrets that have no source here and are not kept, each with the mistake that this is for a sync. */
  lacking: { path: Path; finding: FileFinding }[];
  /** Where the value was written, if that is not in `values`. */
  originOf: (path: Path) => Pick<FileFinding, 'file' | 'line' | 'column'> | undefined;
}

const failure = (finding: FileFinding, Kind = Failure): Failure => new Kind(finding.message, EXIT.negative, [finding]);

function filled(release: DeclaredRelease, text: string, at: Path, { name, labels }: Destination): string {
  return text.replace(PLACEHOLDER, (placeholder, inner: string) => {
    const label = /^cluster\.labels\.(.+)$/.exec(inner)?.[1];
    if (inner !== 'cluster.name' && label === undefined)
      throw failure(
        release.findingAt(at, `${placeholder} is unknown. Use \${cluster.name} or \${cluster.labels.KEY}.`),
      );
    const value = label === undefined ? name : getField(labels, label);
    if (typeof value === 'string') return value;
    throw failure(
      release.findingAt(
        at,
        `${name === undefined ? 'No cluster is named, so there is' : `The cluster ${name} has`} nothing for ${placeholder}.`,
      ),
      UnfilledPlaceholder,
    );
  });
}

function pathFor(release: DeclaredRelease, text: string, at: Path, destination: Destination): string {
  const path = filled(release, text, at, destination);
  return isAbsolute(path) ? path : join(dirname(release.file), path);
}

/** The files in order, then `values`, the cluster's own, and the secrets. */
export async function valuesOf(
  release: DeclaredRelease,
  destination: Destination,
  schema: JsonObject,
): Promise<ReleaseValues> {
  const { valuesFiles = [], values: inline = {}, clusterValues = {}, secrets = {}, keepValues = [] } = release.spec;
  const { root, isChart, layersIn, laidOver } = await valueLayering(schema);
  const isSecret = (path: Path): boolean => path.some((_, end) => parameterAt(root[0], path.slice(0, end + 1))?.secret);

  const files: InputFile[] = [];
  for (const [index, entry] of valuesFiles.entries()) {
    const { path: named, optional } = typeof entry === 'string' ? { path: entry, optional: false } : entry;
    const at = ['spec', 'valuesFiles', index];
    let path: string;
    try {
      path = pathFor(release, named, at, destination);
    } catch (error) {
      if (optional && error instanceof UnfilledPlaceholder) continue;
      throw error;
    }
    if (existsSync(path)) files.push(await readFile(path));
    else if (!optional) throw failure(release.findingAt(at, `There is no file ${path}.`));
  }
  const written = [
    [['values'], inline] as const,
    ...Object.entries(clusterValues).map(([name, own]) => [['clusterValues', name], own] as const),
  ];
  for (const [at, own] of written) {
    const inClear = secretPathsOf(own, root[0]).find(
      (path) => isSecret(path) && ![MASK, '', null].includes(valueAt(own, path) as string),
    );
    if (inClear) {
      const message =
        'It is a secret, which may not stand in a Release. Name its source under "secrets", or keep it with "keepValues".';
      throw failure(release.findingAt(['spec', ...at, ...inClear], message));
    }
  }
  const ofCluster = getField(clusterValues, destination.name ?? '') ?? {};
  let values = [...files.flatMap(layersIn), cloneJson(inline), cloneJson(ofCluster)].reduce(laidOver, {});

  const originOf: ReleaseValues['originOf'] = (path) => {
    if (valueAt(ofCluster, path) !== undefined) {
      const { file, line, column } = release.findingAt(['spec', 'clusterValues', destination.name ?? '', ...path], '');
      return { file, line, column };
    }
    if (valueAt(inline, path) !== undefined) return undefined;
    const documents = files.flatMap(({ name, bytes }) =>
      readDocuments(bytes).map((document) => ({ name, ...document })),
    );
    const last = documents.findLast(({ value }) => valueAt(value, path) !== undefined);
    return last && { file: last.name, ...last.locate(path) };
  };

  const kept = new Set(keepValues.map((text) => (text === '*' ? text : formatPath(parsePath(text) ?? [text]))));
  const lacking: ReleaseValues['lacking'] = [];
  for (const [key, { env, file = '' }] of Object.entries(secrets)) {
    const [path, at] = [parsePath(key) ?? [], ['spec', 'secrets', key]];
    if (!isSecret(path) && !(isChart && soundsSecret(path)))
      throw failure(
        release.findingAt(at, 'It is no secret parameter of the template, so a plan would show its value.'),
      );
    const source = env === undefined ? pathFor(release, file, at, destination) : filled(release, env, at, destination);
    // CI systems give a secret that they withhold as an empty variable.
    const secret =
      env === undefined
        ? existsSync(source)
          ? textIn(await readFile(source))
          : undefined
        : process.env[source] || undefined;
    if (secret !== undefined) {
      values = assign(values, path, secret);
      kept.delete(formatPath(path));
    } else if (!kept.has(formatPath(path)) && !kept.has('*')) {
      const cause = env === undefined ? `There is no file ${source}.` : `The variable ${source} is not set.`;
      lacking.push({
        path,
        finding: release.findingAt(at, `${cause} To keep the stored secret then, name it in "keepValues" too.`),
      });
    }
  }
  return { values, keepValues: [...kept], lacking, originOf };
}

function parameterAt(root: Parameter | undefined, path: Path): Parameter | undefined {
  return path.reduce(
    (parameter, step) => (typeof step === 'number' ? parameter?.parts.items : parameter?.member(step)),
    root,
  );
}

/** Nothing for a release of a template. */
export async function manifestsOf(
  release: DeclaredRelease,
  destination: Destination,
): Promise<ManifestFiles | undefined> {
  const { manifests, manifestFiles } = release.spec;
  if (manifests !== undefined)
    return readWholeFiles([{ name: `${release.file} (spec.manifests)`, bytes: Buffer.from(manifests) }]);
  const paths = manifestFiles?.map((named, index) => {
    const at = ['spec', 'manifestFiles', index];
    const path = pathFor(release, named, at, destination);
    if (!existsSync(path)) throw failure(release.findingAt(at, `There is no file or folder ${path}.`));
    return path;
  });
  return paths && readWholeFiles(await readFiles(paths, { recursive: true }));
}

/** Points the findings of a render or a plan into the Release, or into the files of its values or manifests. */
export function placeFindings(
  release: DeclaredRelease,
  manifests: ManifestFiles | undefined,
  findings: readonly Finding[],
  originOf?: ReleaseValues['originOf'],
): FileFinding[] {
  return findings.flatMap((finding) => {
    const { severity, code, message, path, object, policy } = finding;
    if (release.spec.manifestFiles && manifests && object !== undefined) return manifests.relocated([finding]);
    const inValues = object === undefined && !manifests && path !== undefined ? parsePath(path) : undefined;
    const at =
      inValues?.[0] === 'overlays' && release.spec.overlays
        ? inValues
        : inValues
          ? ['values', ...inValues]
          : [manifests ? 'manifests' : 'template'];
    return release.findingAt(['spec', ...at], message, {
      severity,
      code,
      path,
      ...(policy && { policy }),
      ...(inValues?.length && originOf?.(inValues)),
    });
  });
}

/** Those of a failure, or else its message at the Release. */
export function findingsOfFailure(release: DeclaredRelease, { message, findings }: Failure): FileFinding[] {
  return findings.length > 0 ? [...findings] : [release.findingAt(['metadata', 'name'], message, { path: undefined })];
}
