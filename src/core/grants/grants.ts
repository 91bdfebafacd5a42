export const ROLES = ['viewer', 'author', 'planner', 'deployer', 'approver', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** A role over name patterns, in which `*` stands for any text. */
export interface Grant {
  role: Role;
  clusters: string[];
  namespaces: string[];
  /** Those that an author may publish. */
  templates: string[];
  /** Those that a deployer or a planner may deploy. By default, any. */
  onlyTemplates?: string[];
  /** These two are true by default, unless `onlyTemplates` is set. */
  allowManifests?: boolean;
  allowOverlays?: boolean;
}

/** What a grant must cover. A part that is left out is not asked about. */
export interface Scope {
  cluster?: string;
  /** `EVERY` for a cluster-scoped object. */
  namespace?: string;
  template?: string;
}

/** As a name in a scope, only the pattern `*` covers it. */
export const EVERY = '*';

/** For what belongs to the installation as a whole, such as tokens and kinds. */
export const EVERYWHERE: Scope = { cluster: EVERY, namespace: EVERY };

/** Every role may do what a viewer may, a deployer what a planner may, and an admin what any role may. */
export function grantsWith(caller: { grants: readonly Grant[] }, role: Role): Grant[] {
  return caller.grants.filter(
    ({ role: own }) =>
      role === 'viewer' || own === role || own === 'admin' || (own === 'deployer' && role === 'planner'),
  );
}

export function can(caller: { grants: readonly Grant[] }, role: Role, scope: Scope = {}): boolean {
  return grantsWith(caller, role).some(
    (grant) =>
      covers(grant.clusters, scope.cluster) &&
      covers(grant.namespaces, scope.namespace) &&
      covers(grant.templates, scope.template),
  );
}

export function covers(patterns: readonly string[], name: string | undefined): boolean {
  if (name === undefined) return true;
  return name === EVERY ? patterns.includes(EVERY) : patterns.some((pattern) => matches(pattern, name));
}

export function matches(pattern: string, name: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return pattern === name;
  if (!name.startsWith(first)) return false;
  let position = first.length;
  for (const part of middle) {
    position = name.indexOf(part, position);
    if (position < 0) return false;
    position += part.length;
  }
  return name.length - last.length >= position && name.endsWith(last);
}

/** Whether a deployer's or a planner's limits allow this template, or without one plain manifests. */
export function allowsSource(
  { onlyTemplates, allowManifests = !onlyTemplates }: Grant,
  template: string | undefined,
): boolean {
  return template === undefined ? allowManifests : !onlyTemplates || covers(onlyTemplates, template);
}
