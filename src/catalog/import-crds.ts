import { recordAudit } from '../access/audit.js';
import { authorize, EVERYWHERE, type Caller } from '../access/caller.js';
import type { Database, Tx } from '../db/database.js';
import { hasErrors, toFinding, type Finding, type Manifest } from '../manifest/finding.js';
import { refOf } from '../manifest/identity.js';
import { canonicalJson, stringifyJson } from '../manifest/json-text.js';
import { textAt } from '../manifest/path.js';
import { readManifests } from '../manifest/read-manifests.js';
import { withoutServerFields } from '../manifest/server-fields.js';
import { invalidBecause, Refusal } from '../refusal.js';
import type { Kind } from '../schema/kind.js';
import { kindsFromCrd } from '../schema/kinds-from-crd.js';
import type { Targets } from '../schema/targets.js';
import { validateManifests } from '../validate/validate-manifests.js';
import type { Announcer } from '../webhooks/events.js';
import { kindEntry, type KindEntry } from './kinds.js';
import { storeStockVersion } from './stock-versions.js';
import { digestOf } from './versions.js';

export interface CrdImport {
  /** Whether any CRD was new, or differed from the stored one. */
  changed: boolean;
  /** With the version that each one's stock template has now. */
  kinds: { kind: KindEntry; templateVersion: string }[];
  /** Warnings. */
  findings: Finding[];
}

export type ImportCrds = (caller: Caller, file: Uint8Array | string) => Promise<CrdImport>;

/** All the CRDs of a file are stored, with their stock templates, or none. */
export function createImportCrds(database: Database, bundled: Targets, announcer: Announcer): ImportCrds {
  return async (caller, file) => {
    authorize(caller, 'admin', EVERYWHERE);
    const { manifests, findings } = checkedCrds(file, bundled);
    const crds = manifests.map(({ object }) => withoutServerFields(object));

    return database.change(['kinds', 'templates'], async (tx) => {
      const result: CrdImport = { changed: false, kinds: [], findings };
      for (const crd of crds) {
        const { name } = refOf(crd);
        const group = textAt(crd, ['spec', 'group']) ?? '';
        const kind = textAt(crd, ['spec', 'names', 'kind']) ?? '';
        await refuseTakenKind(tx, bundled, { name, group, kind });

        const digest = digestOf(canonicalJson(crd));
        if ((await tx.crd.count({ where: { name, digest } })) === 0) {
          const data = { group, kind, source: stringifyJson(crd), digest, importedAt: new Date() };
          await tx.crd.upsert({ where: { name }, create: { name, ...data }, update: data, select: { name: true } });
          await recordAudit(tx, caller, { action: 'kind.import', subject: name, details: { digest } });
          result.changed = true;
        }
        for (const served of kindsFromCrd(crd)) {
          const templateVersion = await storeStockVersion(tx, announcer, served, caller.name);
          result.kinds.push({ kind: kindEntry(served), templateVersion });
        }
      }
      return result;
    });
  };
}

function checkedCrds(file: Uint8Array | string, bundled: Targets): { manifests: Manifest[]; findings: Finding[] } {
  const { manifests, findings: reading } = readManifests(file);
  if (hasErrors(reading)) throw invalidBecause('unreadable-file', "The file can't be read", reading, 'unreadable');
  if (manifests.length === 0)
    throw new Refusal('invalid', 'invalid-crd', 'The file holds no CustomResourceDefinition.');

  const names = new Set<string>();
  const strays = manifests.flatMap(({ object, locate }, index) => {
    const { kind, name } = refOf(object);
    const repeated = names.size === names.add(name).size;
    if (kind !== 'CustomResourceDefinition') {
      const message = `Only CustomResourceDefinitions can be imported, and this is of the kind ${JSON.stringify(kind)}.`;
      return toFinding({ severity: 'error', code: 'not-supported', message, path: ['kind'] }, locate, index);
    }
    const message = `The file defines ${name} twice.`;
    return repeated
      ? toFinding({ severity: 'error', code: 'duplicate', message, path: ['metadata', 'name'] }, locate, index)
      : [];
  });
  const findings = [...reading, ...(strays.length > 0 ? strays : validateManifests(manifests, bundled.get()))];
  if (hasErrors(findings)) throw invalidBecause('invalid-crd', 'Nothing was imported, because of an error', findings);
  return { manifests, findings };
}

/** A server would store such a CRD and never serve it. Case is ignored, as in the names of stock templates. */
async function refuseTakenKind(
  tx: Tx,
  bundled: Targets,
  crd: { name: string; group: string; kind: string },
): Promise<void> {
  const { name, group, kind } = crd;
  const isBuiltIn = (known: Kind): boolean =>
    !known.custom && known.group === group && known.kind.toLowerCase() === kind.toLowerCase();
  const other = await tx.crd.findFirst({
    where: { group, kind: { equals: kind, mode: 'insensitive' }, name: { not: name } },
    select: { name: true },
  });
  const definer = bundled.get().kinds().some(isBuiltIn) ? 'Kubernetes itself' : other?.name;
  if (definer !== undefined) {
    throw new Refusal(
      'conflict',
      'kind-exists',
      `${name} defines the kind ${kind} in ${group}, which ${definer} already defines.`,
    );
  }
}
