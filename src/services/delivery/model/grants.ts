import { allowsSource } from '../../../core/grants/index.js';
import { equalJson } from '../../../core/json/index.js';
import type { ObjectRef, ReleaseKey } from '../../../core/manifest/index.js';
import { Refusal } from '../../../infra/errors/index.js';
import { authorize, can, EVERY, type Caller, type Grant } from '../../access/index.js';
import { authorizeObject, type Cluster } from '../../clusters/index.js';
import type { Release } from './release.js';
import type { Source } from './desired-state.js';

export function authorizeReading(caller: Caller, { cluster, namespace }: ReleaseKey): void {
  authorize(caller, 'viewer', { cluster, namespace });
}

/** A release may hold objects beyond its own namespace, which those who may read it may not all see. */
export function maySee(caller: Caller, cluster: string, { namespace }: { namespace?: string }): boolean {
  return can(caller, 'viewer', { cluster, namespace: namespace ?? EVERY });
}

/** Without what only such objects have, unless the caller sees the whole cluster. */
export function releaseFor(caller: Caller, { elsewhere = [], ...release }: Release): Release {
  if (elsewhere.length === 0 || maySee(caller, release.cluster, {})) return release;
  const isOwn = (name: string): boolean => !elsewhere.includes(name);
  return { ...release, images: release.images.filter(isOwn), kinds: release.kinds.filter(isOwn) };
}

export function authorizeRelease(caller: Caller, { cluster, namespace }: ReleaseKey): void {
  authorize(caller, 'deployer', { cluster, namespace });
}

/** The refs must have a namespace exactly if their kind has one. */
export function authorizeObjects(caller: Caller, cluster: Cluster, refs: Iterable<ObjectRef>): void {
  for (const ref of refs) authorizeObject(caller, cluster, ref, ref.namespace !== undefined);
}

/** For making a plan, which writes nothing: within a planner's grants any object may be tried, RBAC too. */
export function asPlanner(caller: Caller, { cluster, namespace }: Partial<ReleaseKey> = {}): Caller {
  authorize(caller, 'planner', { cluster, namespace });
  return {
    ...caller,
    grants: caller.grants.map((grant) => (grant.role === 'planner' ? { ...grant, role: 'admin' } : grant)),
  };
}

export function hasLimits({ grants }: Caller): boolean {
  return grants.some(
    (grant) => grant.onlyTemplates !== undefined || grant.allowManifests === false || grant.allowOverlays === false,
  );
}

type Origin = { source?: Pick<Source, 'template' | 'overlays'> };

/** The caller with only those grants whose limits allow both what the release holds and what it is to get. */
export function withinLimits(caller: Caller, key: ReleaseKey, wanted: Origin, current: Origin | undefined): Caller {
  const overlays = wanted.source?.overlays ?? [];
  const bringsOverlays = overlays.length > 0 && !equalJson(overlays, current?.source?.overlays);
  function excessOver(grant: Grant): string | undefined {
    const { onlyTemplates, allowOverlays = !onlyTemplates } = grant;
    for (const { source } of current ? [wanted, current] : [wanted])
      if (!allowsSource(grant, source?.template)) return source ? `the template ${source.template}` : 'plain manifests';
    return bringsOverlays && !allowOverlays ? 'overlays' : undefined;
  }
  const grants = caller.grants.map((grant): Grant => (excessOver(grant) ? { ...grant, role: 'viewer' } : grant));
  const place = { cluster: key.cluster, namespace: key.namespace };
  const limiting = caller.grants.find((grant) => can({ ...caller, grants: [grant] }, 'deployer', place));
  if (!limiting || can({ ...caller, grants }, 'deployer', place)) return { ...caller, grants };
  throw new Refusal(
    'forbidden',
    'forbidden',
    `The grants of ${JSON.stringify(caller.name)} do not allow ${excessOver(limiting)} here.`,
  );
}
