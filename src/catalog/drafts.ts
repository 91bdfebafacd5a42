import { authorize, type Caller } from '../access/caller.js';
import { hasErrors } from '../manifest/finding.js';
import { refOf } from '../manifest/identity.js';
import { readManifests } from '../manifest/read-manifests.js';
import { invalidBecause } from '../refusal.js';
import { templateFromManifests, type FirstTemplate } from '../template/from-manifests/from-manifests.js';
import type { ChooseTarget, TargetChoice } from './choose-target.js';

export interface DraftRequest extends TargetChoice {
  template: string;
  version?: string;
  manifests: Uint8Array | string;
}

/** A first template that renders these manifests. Nothing is stored. */
export type Draft = (caller: Caller, request: DraftRequest) => Promise<FirstTemplate>;

export function createDraft(chooseTarget: ChooseTarget): Draft {
  return async (caller, request) => {
    authorize(caller, 'viewer');
    const { manifests, findings: reading } = readManifests(request.manifests);
    if (hasErrors(reading)) throw invalidBecause('unreadable-file', "The file can't be read", reading, 'unreadable');

    const target = await chooseTarget(
      caller,
      request,
      manifests.map(({ object }) => refOf(object)),
    );
    const draft = templateFromManifests(manifests, { name: request.template, version: request.version }, target);
    const findings = reading.concat(draft.findings);
    if (hasErrors(findings)) throw invalidBecause('invalid-manifests', 'No template can be made', findings);
    return { ...draft, findings };
  };
}
