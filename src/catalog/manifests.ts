import { authorize, type Caller } from '../access/caller.js';
import type { Clusters } from '../clusters/clusters.js';
import { diffManifests, type Diff } from '../diff/diff-manifests.js';
import { hasErrors, type Finding, type Manifest } from '../manifest/finding.js';
import { identityOf, refOf } from '../manifest/identity.js';
import type { JsonObject } from '../manifest/json.js';
import { readManifests } from '../manifest/read-manifests.js';
import { invalidBecause, Refusal } from '../refusal.js';
import { validateManifests } from '../validate/validate-manifests.js';
import type { ChooseTarget, TargetChoice } from './choose-target.js';

export interface ValidateRequest extends TargetChoice {
  manifests: Uint8Array | string;
  /** The objects as they are now, for rules that compare with the old value. */
  previous?: string;
  /** Also asks the cluster, if the objects are valid offline. */
  dryRun?: boolean;
  /** In a dry run, for objects that name none. */
  namespace?: string;
}

export interface Verdict {
  valid: boolean;
  findings: Finding[];
  /** As read, before defaults, and not masked. */
  objects: JsonObject[];
}

export interface DiffRequest extends TargetChoice {
  before: string;
  after: string;
}

/** What can be asked about manifests that are not stored. */
export interface Manifests {
  validate(caller: Caller, request: ValidateRequest): Promise<Verdict>;
  diff(caller: Caller, request: DiffRequest): Promise<Diff>;
}

export function createManifests(chooseTarget: ChooseTarget, clusters: Pick<Clusters, 'dryRun'>): Manifests {
  return {
    async validate(caller, request) {
      authorize(caller, 'viewer');
      const { cluster, dryRun, previous = '' } = request;
      if (dryRun && cluster === undefined)
        throw new Refusal('invalid', 'invalid-target', 'A dry run needs a "cluster".');

      const { manifests, findings: reading } = readManifests(request.manifests);
      const objects = manifests.map(({ object }) => object);
      const target = await chooseTarget(caller, request, objects.map(refOf));
      const old = new Map(readable('previous', previous).map(({ object }) => [identityOf(refOf(object)), object]));
      let findings = reading.concat(
        validateManifests(manifests, target, { old: (object) => old.get(identityOf(refOf(object))) }),
      );
      if (dryRun && cluster !== undefined && !hasErrors(findings)) {
        findings = findings.concat(await clusters.dryRun(caller, cluster, manifests, request.namespace));
      }
      return { valid: !hasErrors(findings), findings, objects };
    },

    async diff(caller, request) {
      authorize(caller, 'viewer');
      const before = readable('before', request.before);
      const after = readable('after', request.after);
      const kinds = before.concat(after).map(({ object }) => refOf(object));
      return diffManifests(before, after, await chooseTarget(caller, request, kinds));
    },
  };
}

function readable(field: string, text: string): Manifest[] {
  const { manifests, findings } = readManifests(text);
  if (hasErrors(findings)) throw invalidBecause('unreadable-file', `The file in "${field}" can't be read`, findings);
  return manifests;
}
