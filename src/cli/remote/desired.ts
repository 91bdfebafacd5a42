import { hasErrors, type Finding, type Manifest } from '../../core/findings/index.js';
import {
  cloneJson,
  equalJson,
  formatPath,
  isObject,
  mergePatch,
  patchBetween,
  textAt,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../core/json/index.js';
import { MASK, type ReleaseKey } from '../../core/manifest/index.js';
import { readDocument, writeYamlStream } from '../../core/yaml/index.js';
import type { Desired, Release, Revision } from '../../services/delivery/index.js';
import { EXIT, Failure } from '../failure.js';
import { namedFiles } from '../input/files.js';
import { labelsIn } from '../input/labels.js';
import { noObjects, readManifestFiles } from '../input/manifest-files.js';
import { hasValueFlags, isOfChart, readOverlays, readValues, type ValueFlags } from '../input/values.js';
import { printFindings, type FileFinding } from '../output/findings.js';
import { err } from '../output/terminal.js';
import { Refused, route, type Client, type Wire } from './client.js';
import { releaseKey, releasePath, type ReleaseFlags } from './release-key.js';

export interface DesiredFlags extends ReleaseFlags, ValueFlags {
  version?: string;
  reuseValues?: boolean;
  keep?: string[];
  keepFrom?: string[];
  selector?: string;
  fromHelm?: boolean;
  regenerate?: boolean;
  label?: string[];
  owner?: string;
  commit?: string;
}

export interface Wanted {
  /** With a selector, `cluster` is empty. */
  desired: Desired;
  /** Says in which of the user's files the server's findings are. */
  place(findings: readonly Finding[]): FileFinding[];
  /** The name comes from the objects' labels. */
  isNameGuessed?: boolean;
}

/** As in Helm, `-f` gives values to a template. Without a template it gives manifests, as in kubectl. */
export async function readDesired(
  client: Client,
  name: string | undefined,
  template: string | undefined,
  flags: DesiredFlags,
): Promise<Wanted> {
  const keyFor = (release: string, namespace = flags.namespace): Promise<ReleaseKey> =>
    releaseKey(client, release, { ...flags, namespace, ...(flags.selector !== undefined && { cluster: '' }) });
  const declared = { labels: flags.label && labelsIn(flags.label), owner: flags.owner, commit: flags.commit };
  const isOfTemplate =
    [
      template,
      flags.version,
      flags.reuseValues,
      flags.keep,
      flags.keepFrom,
      flags.overlay,
      flags.fromHelm,
      flags.regenerate,
    ].some(Boolean) || hasValueFlags(flags);
  if (isOfTemplate) {
    if (name === undefined) throw new Failure('Name the release, and for a new one its template.');
    return {
      desired: {
        ...(await (flags.fromHelm ? ofHelm : ofTemplate)(client, await keyFor(name), template, flags)),
        regenerate: flags.regenerate,
        keepValuesFrom: flags.keepFrom && Object.fromEntries(flags.keepFrom.map(movedSecret)),
        ...declared,
      },
      place: (findings) => [...findings],
    };
  }

  if (!flags.filename) throw new Failure('Name a template after the release, or manifests with -f.');
  const files = await namedFiles([], flags);
  const read = readManifestFiles(files);
  if (hasErrors(read.findings)) {
    const hint = read.manifests.length === 0 ? ' If these are values, name their template after the release.' : '';
    throw new Failure(`The manifests can't be read.${hint}`, EXIT.negative, read.findings);
  }
  if (read.manifests.length === 0) throw noObjects(files);
  printFindings(err, read.findings);
  const label = (key: string): string | undefined =>
    shared(read.manifests, ['metadata', 'labels', `app.kubernetes.io/${key}`]);
  const release = name ?? label('instance') ?? label('name');
  if (release === undefined)
    throw new Failure('Name the release: the objects share no app.kubernetes.io/instance or /name label.');
  const key = await keyFor(release, flags.namespace ?? shared(read.manifests, ['metadata', 'namespace']));
  const manifests = writeYamlStream(read.manifests.map(({ object }) => object));
  return {
    desired: { ...key, manifests, ...declared },
    place: (findings) => read.relocated(findings),
    isNameGuessed: name === undefined,
  };
}

function movedSecret(text: string): [path: string, stored: string] {
  const [, path, stored] = /^((?:[^="]|"[^"]*")+)=(.+)$/.exec(text) ?? [];
  if (path && stored) return [path, stored];
  throw new Failure('--keep-from takes two paths, such as users[0].password=users[1].password.');
}

/** The one text that the objects have at this path, if they don't disagree. */
function shared(manifests: readonly Manifest[], path: Path): string | undefined {
  const texts = new Set(manifests.flatMap(({ object }) => textAt(object, path) ?? []));
  return texts.size === 1 ? [...texts][0] : undefined;
}

/** Which chart it is the service tells from Helm's record, so values are read as Helm reads them for any. */
async function ofHelm(
  _client: Client,
  key: ReleaseKey,
  template: string | undefined,
  flags: DesiredFlags,
): Promise<Desired> {
  const values = await readValues(flags, () => ({ 'x-manifestry-engine': 'helm' }));
  return { ...key, fromHelm: true, template, version: flags.version, values, overlays: await readOverlays(flags) };
}

async function ofTemplate(
  client: Client,
  key: ReleaseKey,
  named: string | undefined,
  flags: DesiredFlags,
): Promise<Desired> {
  const release = key.cluster === '' ? undefined : await findRelease(client, key);
  const template = named ?? (release?.revision ? release.template : undefined);
  if (!template) throw new Failure(`Name a template after "${key.name}": there is no release to take one from.`);
  const overlays = await readOverlays(flags);
  const desired = { ...key, template, version: flags.version, overlays, keepOverlays: flags.reuseValues && !overlays };
  if (flags.reuseValues && !flags.filename && !hasValueFlags(flags)) return { ...desired, keepValues: ['*'] };
  if (flags.reuseValues && key.cluster === '')
    throw new Failure('With --selector, --reuse-values takes no new values. Name what should stay with --keep.');

  const version = flags.version ?? (release?.template === template ? release.version : undefined) ?? 'latest';
  let schema: Promise<JsonObject> | undefined;
  const schemaOf = (): Promise<JsonObject> =>
    (schema ??= client.get<JsonObject>(route`/v1/templates/${template}/versions/${version}/schema`));
  const stored =
    flags.reuseValues && release?.revision
      ? await client.get<Revision>(`${releasePath(key)}/revisions/${release.revision}`)
      : undefined;
  const values = await readValues(flags, schemaOf, cloneJson(stored?.values ?? {}));
  if (!stored) return { ...desired, values, keepValues: flags.keep };
  // Only the change, since the service migrates the stored values before it lays that over them.
  const patch = patchBetween(stored.values, values);
  // In a chart's values a null stays, as it is meant to.
  if (isOfChart(await schemaOf()) || equalJson(mergePatch(stored.values, patch), values))
    return { ...desired, values: patch, keepValues: ['*', ...(flags.keep ?? [])] };

  // A null in that change would remove its key. So all values go, and the stored secrets are named.
  const next = await client.get<{ version: string; source: string }>(
    route`/v1/templates/${template}/versions/${version}`,
  );
  if (next.version !== stored.version && valueAt(readDocument(next.source).value, ['spec', 'migrations']))
    throw new Failure(
      `--reuse-values can't set a null while it migrates the values to ${next.version}. Change the version first.`,
    );
  return { ...desired, values, keepValues: [...maskedPaths(values).map(formatPath), ...(flags.keep ?? [])] };
}

function maskedPaths(value: Json, path: Path = []): Path[] {
  if (value === MASK) return [path];
  const members = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return members.flatMap(([step, member]) => maskedPaths(member, [...path, step]));
}

function findRelease(client: Client, key: ReleaseKey): Promise<Wire<Release> | undefined> {
  // The list, since asking for the release itself would also start watching its objects.
  return client.list<Release>('/v1/releases', { ...key }).then(([release]) => release);
}

/** Runs a request, and points the findings of its refusal into the user's files. */
export async function placingFindings<T>({ place }: Pick<Wanted, 'place'>, request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (error) {
    throw error instanceof Refused ? new Failure(error.message, error.exitCode, place(error.findings)) : error;
  }
}
