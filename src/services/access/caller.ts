import { can, EVERY, type Grant, type Role, type Scope } from '../../core/grants/index.js';
import { Refusal } from '../../infra/errors/index.js';

export interface Caller {
  /** Stable, so that a job can look the caller up again when it runs. */
  id: string;
  name: string;
  grants: readonly Grant[];
  /** For a token: the name of the caller who made it. */
  createdBy?: string;
}

export function adminCaller(id: string, name: string): Caller {
  return { id, name, grants: [{ role: 'admin', clusters: [EVERY], namespaces: [EVERY], templates: [EVERY] }] };
}

/** Who does what the service does by itself, such as seeding. */
export const SERVICE: Caller = adminCaller('manifestry', 'manifestry');

export function authorize(caller: Caller, role: Role, scope: Scope = {}): void {
  if (can(caller, role, scope)) return;
  const parts = Object.entries(scope)
    .filter(([, name]) => name !== undefined)
    .map(([part, name]) => (name === EVERY ? `every ${part}` : `the ${part} ${JSON.stringify(name)}`));
  const over = parts.length === 0 ? '' : ` over ${parts.join(' and ')}`;
  throw new Refusal(
    'forbidden',
    'forbidden',
    `This needs the role ${role}${over}, which ${JSON.stringify(caller.name)} lacks.`,
  );
}
