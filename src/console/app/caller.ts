import { createContext, use } from 'react';
import { allowsSource, can, EVERYWHERE, type Grant, type Role, type Scope } from '../../core/grants/index.js';
import type { MeQuery } from '../api/generated/operations.js';

interface Place {
  cluster?: string;
  namespace?: string;
}

/** The console offers only what these allow. The service decides again, by the same rules. */
export interface Caller {
  id: string;
  name: string;
  roles: Role[];
  may: (role: Role, scope?: Scope) => boolean;
  /** Within the limits on what is deployed. A template of null means plain manifests. */
  mayDeliver: (role: 'planner' | 'deployer', template: string | null, place?: Place) => boolean;
  /** Over everything, as tokens, webhooks, CRDs and rules need. */
  isAdmin: boolean;
}

export function callerOf({ id, name, grants: given }: MeQuery['me']): Caller {
  const grants = given.map((grant): Grant => ({
    ...grant,
    role: grant.role.toLowerCase() as Role,
    onlyTemplates: grant.onlyTemplates ?? undefined,
    allowManifests: grant.allowManifests ?? undefined,
    allowOverlays: grant.allowOverlays ?? undefined,
  }));
  return {
    id,
    name,
    roles: [...new Set(grants.map(({ role }) => role))],
    may: (role, scope) => can({ grants }, role, scope),
    mayDeliver: (role, template, { cluster, namespace } = {}) =>
      can({ grants: grants.filter((grant) => allowsSource(grant, template ?? undefined)) }, role, {
        cluster,
        namespace,
      }),
    isAdmin: can({ grants }, 'admin', EVERYWHERE),
  };
}

export const CallerContext = createContext(callerOf({ id: '', name: '', grants: [] }));

export function useCaller(): Caller {
  return use(CallerContext);
}
