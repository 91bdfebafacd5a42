import type { Finding } from '../../../core/findings/index.js';
import { describeRelease, type ReleaseKey } from '../../../core/manifest/index.js';
import { Refusal } from '../../../infra/errors/index.js';
import type { DesiredState } from './desired-state.js';
import type { Release } from './release.js';

/** Refuses a request in the name of one owner to another's release. One that names no owner is a change by hand. */
export function ownershipOf(
  release: Release | undefined,
  { owner, adopt }: { owner?: string; adopt?: boolean } & Partial<ReleaseKey>,
): DesiredState['owner'] {
  if (owner === undefined) return undefined;
  if (release?.owner !== undefined && release.owner !== owner && !adopt) {
    const message = `The release ${describeRelease(release)} belongs to the owner ${JSON.stringify(release.owner)}. Set adopt to take it over.`;
    throw new Refusal('conflict', 'release-owned', message);
  }
  return { before: release?.owner, after: owner || undefined };
}

export function ownedWarning(release: Release | undefined): Finding[] {
  if (release?.owner === undefined) return [];
  const owner = JSON.stringify(release.owner);
  const message = `The release ${describeRelease(release)} is declared in the files of ${owner}, whose next sync will undo this change.`;
  return [{ severity: 'warning', code: 'owned-release', message }];
}
