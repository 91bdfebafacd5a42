import { adminCaller, type Caller } from '../../../access/caller.js';
import type { Change } from '../../../diff/change.js';
import { diffObject } from '../../../diff/diff-object.js';
import type { Manifest } from '../../../manifest/finding.js';
import { identityOf, refOf } from '../../../manifest/identity.js';
import { equalJson } from '../../../manifest/json.js';
import type { Target } from '../../../schema/target.js';
import { releaseKeyOf } from '../../request.js';
import { maySee } from '../../visibility.js';
import type { FleetDependencies } from '../dependencies.js';
import type { Impact, ReleaseImpact, Upgrade } from '../fleet.js';
import { groupDiffs } from './group-diffs.js';
import { rehearse, selectReleases } from './rehearse.js';

/** Impact says what the version does, not who may sync it. */
const ANY_SYNCER = adminCaller('impact', 'impact');

export async function impact(dependencies: FleetDependencies, caller: Caller, upgrade: Upgrade): Promise<Impact> {
  const version = await dependencies.templates.load(upgrade.template, upgrade.version);
  const selected = await selectReleases(dependencies, caller, { ...upgrade, template: version.name });
  const releases: ReleaseImpact[] = [];
  const diffs: { release: ReleaseImpact; objects: Change[] }[] = [];

  for await (const rehearsal of rehearse(dependencies, ANY_SYNCER, version, selected)) {
    const { before, after, target, offline } = rehearsal;
    const changes = after ? changesBetween(before, after, target) : [];
    const release: ReleaseImpact = {
      ...releaseKeyOf(rehearsal.release),
      version: rehearsal.release.version ?? '',
      outcome: !after ? 'broken' : changes.length > 0 ? 'changed' : 'unchanged',
      offline,
      findings: rehearsal.findings,
    };
    releases.push(release);
    const visible = (change: Change): boolean => maySee(caller, release.cluster, change);
    if (changes.length > 0) diffs.push({ release, objects: changes.filter(visible) });
  }

  const groups = groupDiffs(diffs).map((members, index) => {
    for (const { release } of members) release.group = index;
    const [{ release, objects }] = members;
    return { size: members.length, example: releaseKeyOf(release), objects };
  });
  return { template: version.name, version: version.version, releases, groups };
}

/** Without the unified text, and without a closer look at the many objects that are written the same. */
function changesBetween(before: readonly Manifest[], after: readonly Manifest[], target: Target): Change[] {
  const byIdentity = (manifests: readonly Manifest[]): Map<string, Manifest> =>
    new Map(manifests.map((manifest) => [identityOf(refOf(manifest.object)), manifest]));
  const [old, now] = [byIdentity(before), byIdentity(after)];
  return [...new Set([...now.keys(), ...old.keys()])]
    .filter((identity) => !equalJson(old.get(identity)?.object, now.get(identity)?.object))
    .map((identity) => diffObject(old.get(identity), now.get(identity), target))
    .filter(({ action }) => action !== 'unchanged');
}
