import { mergeValues } from '../../../core/chart/index.js';
import type { Finding } from '../../../core/findings/index.js';
import {
  cloneJson,
  equalJson,
  formatPath,
  isObject,
  mergePatch,
  parsePath,
  setField,
  valueAt,
  type Json,
  type Path,
} from '../../../core/json/index.js';
import { MASK } from '../../../core/manifest/index.js';
import type { Template } from '../../../core/template/index.js';
import { Refusal } from '../../../infra/errors/index.js';
import type { Desired, Source } from '../model/index.js';
import { followItems } from './follow-items.js';

export const KEEP_ALL = '*';

interface KeptValues {
  values: Json;
  /** Paths of stored secrets that `values` no longer has. */
  droppedSecrets: string[];
  warnings: Finding[];
}

/**
 * The values as sent, with the stored ones at the paths in `keepValues`, or laid over all stored ones. Those paths are the
 * new version's.
 */
export function keepValues(
  desired: Pick<Desired, 'values' | 'keepValues' | 'keepValuesFrom' | 'keepOverlays'>,
  template: Template,
  stored: Source | undefined,
): KeptValues {
  const old = stored && migrated(stored, template);
  const sent = desired.values ?? {};
  const isChart = template.engine === 'helm';
  // A chart's value that was secret once stays so.
  const lasting = isChart ? (stored?.chart?.secretPaths ?? stored?.secretPaths ?? []) : [];
  const secretsIn = (values: Json): Path[] => [...template.secretPaths(values), ...lasting];
  const oldSecrets = [...(stored?.secretPaths ?? []), ...(old === undefined ? [] : template.secretPaths(old))].filter(
    (path) => valueAt(old, path) !== undefined,
  );
  const paths = (desired.keepValues ?? []).map(keptPath);
  const keepsAll = paths.some((path) => path.length === 0);
  const kept = keptPlaces(desired, paths, {
    old,
    oldSecrets,
    secrets: secretsIn(sent),
    masked: template.secretPaths(sent),
  });

  let values: Json = cloneJson(keepsAll ? laidOver(old, sent, isChart) : sent);
  const warnings: Finding[] = [];
  const unkept = [...(keepsAll ? ['values'] : []), ...(desired.keepOverlays ? ['overlays'] : [])];
  if (!stored && unkept.length > 0) {
    const message = `There are no stored ${unkept.join(' or ')} to keep: the release is new, or holds plain manifests.`;
    warnings.push({ severity: 'warning', code: 'nothing-to-keep', message });
  }
  for (const { path, from } of kept) {
    const value = valueAt(old, from);
    if (value !== undefined) values = withValueAt(values, path, cloneJson(value), path);
    else {
      const message = `The release has no stored value at ${formatPath(from)}.`;
      warnings.push({ severity: 'warning', code: 'nothing-to-keep', message, path: formatPath(path) });
    }
  }

  const secrets = secretsIn(values);
  const dropped = oldSecrets.filter((secret) => {
    // Another secret that moves into its place does not replace it, as a new one would.
    const isOusted = kept.some(({ path, from }) => startsWith(secret, path) && !startsWith(secret, from));
    const carriers = keepsAll && !isOusted ? [...kept, { path: [], from: [] }] : kept;
    const places = carriers.flatMap(({ path, from }) =>
      startsWith(secret, from) ? [[...path, ...secret.slice(from.length)]] : startsWith(from, secret) ? [path] : [],
    );
    const filled = places.filter((place) => valueAt(values, place) !== undefined);
    // Only in its own place, or a refusal would tell whether a guess is right.
    const isResent = (place: Path): boolean =>
      startsWith(place, secret) && equalJson(valueAt(sent, place), valueAt(values, place));
    const isExposed = (place: Path): boolean => !secrets.some((one) => startsWith(place, one)) && !isResent(place);
    const exposed = filled.find(isExposed);
    if (exposed) {
      const { name, version } = template.metadata;
      const [what, where] = [formatPath(secret), formatPath(exposed)];
      throw refusal(
        `The stored secret ${what} can't be kept: ${what === where ? 'it' : where} is no secret parameter of ${name} ${version}.`,
      );
    }
    return filled.length === 0 && (isOusted || valueAt(values, secret) === undefined);
  });
  return { values, droppedSecrets: [...new Set(dropped.map(formatPath))], warnings };
}

/** Where stored values go, and from where. A mask in `values` must be one of those places. */
function keptPlaces(
  { values: sent = {}, keepValuesFrom = {} }: Pick<Desired, 'values' | 'keepValuesFrom'>,
  paths: readonly Path[],
  known: { old: Json | undefined; oldSecrets: Path[]; secrets: Path[]; masked: Path[] },
): { path: Path; from: Path }[] {
  const moved = Object.entries(keepValuesFrom).map(([path, from]) => ({ path: keptPath(path), from: keptPath(from) }));
  for (const { path, from } of moved) {
    if (path.length === 0 || from.length === 0) throw refusal('keepValuesFrom takes paths, and no "*".');
    if (valueAt(known.old, from) === undefined)
      throw refusal(`The release has no stored value at ${formatPath(from)}.`);
  }
  const follow = followItems(sent, known.old, {
    sent: [...known.secrets, ...paths.filter((path) => path.length > 0)],
    stored: known.oldSecrets,
  });
  const followed = (path: Path): { path: Path; from: Path } => {
    const from = follow(path);
    if (from) return { path, from };
    throw refusal(
      `The list around ${formatPath(path)} has changed, so it is not clear which stored item that is. Say so in keepValuesFrom.`,
    );
  };
  const masks = known.masked
    .filter((path) => valueAt(sent, path) === MASK && !moved.some((move) => startsWith(path, move.path)))
    .map(followed);
  for (const { path, from } of masks) {
    const isStored = valueAt(known.old, from) !== undefined;
    if (isStored && paths.some((kept) => startsWith(path, kept))) continue;
    const advice = isStored
      ? 'Name it in keepValues instead.'
      : 'The release has none stored, so give the secret itself.';
    throw refusal(`${formatPath(path)} holds the mask that stands for a secret. ${advice}`);
  }
  const named = paths.filter((path) => path.length > 0);
  // Below a path that is kept whole, nothing of what was sent counts.
  const loose = masks.filter(({ path }) => !named.some((kept) => startsWith(path, kept)));
  return [...named.map(followed), ...loose, ...moved];
}

/** In a chart a null stays, as in Helm, since it removes the default too. */
function laidOver(old: Json | undefined, sent: Json, isChart: boolean): Json {
  return isChart && isObject(sent) ? mergeValues(isObject(old) ? old : {}, sent) : mergePatch(old, sent);
}

function migrated({ template: name, version, values }: Source, template: Template): Json {
  const { metadata } = template;
  return name === metadata.name && version !== metadata.version && isObject(values)
    ? template.migrate(values, version)
    : values;
}

function startsWith(path: Path, start: Path): boolean {
  return start.every((step, index) => path[index] === step);
}

/** Changes `parent` in place, and adds the maps that the path needs. */
function withValueAt(parent: Json | undefined, [step, ...rest]: Path, value: Json, whole: Path): Json {
  if (step === undefined) return value;
  const container = parent ?? (typeof step === 'string' ? {} : []);
  const child = withValueAt(valueAt(container, [step]), rest, value, whole);
  if (typeof step === 'string' && isObject(container)) setField(container, step, child);
  else if (typeof step === 'number' && Array.isArray(container) && step <= container.length) container[step] = child;
  else throw refusal(`The values have no place for ${formatPath(whole)}, which keepValues names.`);
  return container;
}

function keptPath(text: string): Path {
  const path = text === KEEP_ALL ? [] : parsePath(text);
  if (path) return path;
  throw refusal(`keepValues has ${JSON.stringify(text)}, which is not a path such as db.password or env["a.b"].`);
}

function refusal(message: string): Refusal {
  return new Refusal('invalid', 'invalid-keep-values', message);
}

/** What a release loses by turning to plain manifests. */
export function storedSecrets(stored: Source | undefined): string[] {
  return stored?.secretPaths.map(formatPath) ?? [];
}
