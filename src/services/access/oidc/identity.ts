import { hash } from 'node:crypto';
import type { JWTPayload } from 'jose';
import { storable } from '../../../infra/db/index.js';
import { matches, type Grant } from '../../../core/grants/index.js';
import type { Issuer } from './issuer.js';

export const OIDC_ID_PREFIX = 'oidc:';

/** What a token says of its bearer, as far as grants depend on it. */
export interface Identity {
  id: string;
  name: string;
  groups: string[];
  /** Those that the issuer's rules name. */
  claims: Record<string, string[]>;
}

/**
 * A CI system gives one `sub` to runs with different rights, as GitHub does to all branches in an environment. If they
 * were one caller, each run would change the grants of the others' jobs. So the single values that rules ask about are
 * part of the id. Lists are memberships, which change while the caller stays the same.
 */
export function identityIn(payload: JWTPayload, { issuer, groupsClaim, rules }: Issuer): Identity {
  const names = [...new Set(rules.flatMap(({ claims }) => Object.keys(claims)))].sort();
  // Some providers let people type in any address.
  const isUnproven = (name: string): boolean => name === 'email' && String(payload.email_verified) === 'false';
  const asked = names.filter((name) => !isUnproven(name)).map((name) => [name, claimAt(payload, name)] as const);
  const distinguishing = asked.filter(([name, value]) => isSingle(value) && name !== 'sub' && name !== groupsClaim);
  const name = [payload.email, payload.preferred_username, payload.sub].find((claim) => typeof claim === 'string');
  return {
    id: OIDC_ID_PREFIX + hash('sha256', JSON.stringify([issuer, payload.sub, ...distinguishing])).slice(0, 32),
    name: storable(name ?? ''),
    groups: [claimAt(payload, groupsClaim)]
      .flat()
      .filter((group) => typeof group === 'string')
      .map(storable),
    claims: Object.fromEntries(
      asked.map(([name, value]) => [name, [value].flat().filter(isSingle).map(String).map(storable)]),
    ),
  };
}

export function grantsOf({ groups, claims }: Pick<Identity, 'groups' | 'claims'>, issuer: Issuer): Grant[] {
  const holds = ([name, patterns]: [string, string[]]): boolean =>
    Object.hasOwn(claims, name) && patterns.some((pattern) => claims[name]?.some((value) => matches(pattern, value)));
  return [
    ...groups.flatMap((group) => issuer.groups.get(group) ?? []),
    ...issuer.rules.flatMap((rule) => (Object.entries(rule.claims).every(holds) ? rule.grants : [])),
  ];
}

function isSingle(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

/** A dot may be a step or part of a name, as in `kubernetes.io.namespace` and in claims that are named by URLs. */
function claimAt(value: unknown, path: string): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  for (let end = path.length; end > 0; end = path.lastIndexOf('.', end - 1)) {
    const key = path.slice(0, end);
    if (!Object.hasOwn(value, key)) continue;
    const member: unknown = Reflect.get(value, key);
    const found = end === path.length ? member : claimAt(member, path.slice(end + 1));
    if (found != null) return found;
  }
  return undefined;
}
