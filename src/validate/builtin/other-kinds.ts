import { RBAC_RULES } from './access/rbac.js';
import type { RuleTable } from './shared/kind-rules.js';

/** The rules of the built-in kinds that hold no pod. */
export const OTHER_KINDS: RuleTable = { ...RBAC_RULES };
