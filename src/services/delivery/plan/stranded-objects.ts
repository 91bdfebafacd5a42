// The server takes a CRD without a look at its stored objects. It then refuses every apply to one that holds a value of
// another type than the schema's, or that has a manager recorded at a version which is gone.
import type { Finding } from '../../../core/findings/index.js';
import {
  equalJson,
  formatPath,
  getField,
  isObject,
  textAt,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../core/json/index.js';
import { describeRef, identityOf, refOf, splitApiVersion } from '../../../core/manifest/index.js';
import { isCrd, kindsFromCrd, type Kind, type Schema } from '../../../core/schema/index.js';
import { validateValue } from '../../../core/validate/index.js';
import { isAboutObject } from '../../../infra/kube/index.js';
import {
  covers,
  managedEntries,
  otherManagerOf,
  ownFields,
  releaseIdOf,
  schemaAt,
  type ResourceReader,
} from '../live/index.js';
import type { DesiredState } from '../model/index.js';
import { findingOn, type DesiredObject } from './step.js';

interface Trouble {
  stored: JsonObject;
  /** Otherwise it only loses a field, or needs a new manifest. */
  strands: boolean;
  says: string;
}

/** For a CRD that changes. The release's own objects are rewritten after it, as far as the values are the release's. */
export async function strandedFindings(
  cluster: ResourceReader,
  desired: DesiredState,
  crd: DesiredObject,
): Promise<Finding[]> {
  const { live, manifest } = crd;
  if (!live || !isCrd(manifest.object)) return [];
  const [before, after] = [schemasOf(live), schemasOf(manifest.object)];
  const lost = new Set([...before.keys()].filter((version) => !after.has(version)));
  const served = kindsFromCrd(live);
  const next = new Map(kindsFromCrd(manifest.object).map((kind) => [kind.version, kind.schema]));
  const changed = served.filter(
    ({ version }) => next.has(version) && !equalJson(before.get(version), after.get(version)),
  );
  const unserved = new Set(served.map(({ version }) => version).filter((version) => !next.has(version)));
  const toRead = changed.length === 0 && lost.size + unserved.size > 0 ? served.slice(0, 1) : changed;
  if (toRead.length === 0) return [];
  const own = new Map(desired.manifests.map(({ object }) => [identityOf(refOf(object)), object]));

  function troublesOf(stored: JsonObject, kind: Kind): Trouble[] {
    const wanted = own.get(identityOf(refOf(stored)));
    if (!wanted && releaseIdOf(stored) === desired.releaseId) return [];
    const isRewritten = (path: Path): boolean => {
      if (!wanted) return false;
      const isSet = valueAt(wanted, path) !== undefined;
      if (otherManagerOf(stored, path) !== undefined)
        return isSet && path[0] !== 'status' && desired.options.force === true;
      return isSet || covers(ownFields(stored), stored, path);
    };
    const misfits = misfitsOf(stored, kind.schema, next.get(kind.version), []).filter(({ path }) => !isRewritten(path));
    const troubles = misfits.map(({ path, dropped }) => ({
      stored,
      strands: !dropped,
      says: dropped
        ? `has ${formatPath(path)}, which the new schema drops.`
        : `has a value at ${formatPath(path)} that does not fit its new type. ` +
          'Remove the value first, or let the field take both types until all objects are changed.',
    }));
    if (wanted) return troubles;
    const invalid = misfits.length > 0 ? undefined : newlyInvalidPath(stored, kind.schema, next.get(kind.version));
    if (invalid)
      troubles.push({
        stored,
        strands: false,
        says: `is no longer valid at ${invalid}, and must be mended with its next change.`,
      });
    for (const entry of managedEntries(stored)) {
      const version = versionOf(entry);
      const says = `has fields that ${JSON.stringify(entry.manager)} wrote as ${version}. Write it in a version that stays, and remove ${version} afterwards.`;
      if (lost.has(version) || unserved.has(version)) troubles.push({ stored, strands: lost.has(version), says });
    }
    return troubles;
  }

  let troubles: Trouble[] = [];
  try {
    for (const kind of toRead) {
      const { items } = await cluster.list({ ...kind, verbs: ['list'] }, {});
      troubles = troubles.concat(items.flatMap((stored) => troublesOf(stored, kind)));
    }
  } catch (error) {
    if (!isAboutObject(error)) throw error;
    return [
      findingOn(
        crd,
        'warning',
        'stranded-objects',
        `changes, and its stored objects can't be read to check that they still fit. ${error.message}`,
      ),
    ];
  }
  return [true, false].flatMap((strands) => {
    const found = troubles.filter((trouble) => trouble.strands === strands);
    const [first] = found;
    if (!first) return [];
    const count = new Set(found.map(({ stored }) => identityOf(refOf(stored)))).size;
    const objects = count === 1 ? 'a stored object' : `${count} stored objects`;
    const harm = strands ? `would leave ${objects} that can no longer be applied` : `no longer suits ${objects}`;
    return [
      findingOn(
        crd,
        strands ? 'error' : 'warning',
        'stranded-objects',
        `${harm}: ${describeRef(refOf(first.stored))} ${first.says}`,
      ),
    ];
  });
}

/** By version, served or not. */
function schemasOf(crd: JsonObject): Map<string | undefined, Json | undefined> {
  const versions = valueAt(crd, ['spec', 'versions']);
  return new Map(
    (Array.isArray(versions) ? versions : []).map((one) => [textAt(one, ['name']), getField(one, 'schema')]),
  );
}

function versionOf(entry: JsonObject): string {
  return splitApiVersion(textAt(entry, ['apiVersion']) ?? '').version;
}

/** Only the place, since a problem's message may quote the value. */
function newlyInvalidPath(stored: JsonObject, old: Schema, now: Schema | undefined): string | undefined {
  const invalidBy = (schema: Schema): string[] =>
    validateValue(stored, schema)
      .filter(({ severity }) => severity === 'error')
      .map(({ path }) => formatPath(path));
  const invalid = now ? invalidBy(now) : [];
  const before = new Set(invalid.length > 0 ? invalidBy(old) : []);
  return invalid.find((path) => !before.has(path));
}

/** The places at which a value fits the old schema and not the new one. */
function misfitsOf(
  value: Json,
  old: Schema | undefined,
  now: Schema | undefined,
  path: Path,
): { path: Path; dropped: boolean }[] {
  if (!now || value === null || !fits(value, old)) return [];
  if (!fits(value, now)) return [{ path, dropped: false }];
  const children: [Path[number], Json][] = Array.isArray(value)
    ? [...value.entries()]
    : isObject(value)
      ? Object.entries(value)
      : [];
  return children.flatMap(([step, child]) => {
    const field = schemaAt(now, step);
    if (!field && isObject(value) && !now.preserveUnknownFields) return [{ path: [...path, step], dropped: true }];
    return misfitsOf(child, schemaAt(old, step), field, [...path, step]);
  });
}

function fits(value: Json, schema: Schema | undefined): boolean {
  const isNumber = typeof value === 'number' || typeof value === 'bigint';
  if (schema?.intOrString) return isNumber || typeof value === 'string';
  switch (schema?.type) {
    case undefined:
      return true;
    case 'integer':
    case 'number':
      return isNumber;
    case 'object':
      return isObject(value);
    case 'array': {
      const hasKey = (item: Json, key: string): boolean =>
        (getField(item, key) ?? schema.items?.properties?.get(key)?.default) !== undefined;
      return (
        Array.isArray(value) && value.every((item) => (schema.listMapKeys ?? []).every((key) => hasKey(item, key)))
      );
    }
    default:
      return typeof value === schema?.type;
  }
}
