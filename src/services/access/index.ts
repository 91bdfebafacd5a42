// Callers and their grants, tokens, OIDC, the audit log and the keyring.
export { createAuditLog, type AuditLog } from './audit-log.js';
export { auditRefusals } from './audit-refusals.js';
export { AUDIT_ACTIONS, AUDIT_RESULTS, recordAudit, type AuditAction, type AuditEntry } from './audit.js';
export { can, covers, EVERY, EVERYWHERE, grantsWith, type Grant } from '../../core/grants/index.js';
export { adminCaller, authorize, SERVICE, type Caller } from './caller.js';
export { createCallers, type Callers } from './callers.js';
export { createEncryption, type Encryption } from './encryption.js';
export type { Keyring } from './keyring.js';
export { groupGrants, issuerSchema, issuerUrl } from './oidc/issuer.js';
export { createOidc, type OidcSettings } from './oidc/oidc.js';
export { RELAYED_ENDPOINTS } from './oidc/relay.js';
export { createSignOn, type SignOn, type SignOnSettings } from './oidc/sign-on.js';
export { keysAtHand, openKeyring, parseKey, type KeySource } from './open-keyring.js';
export { createTokens, grantSchema, newTokenSchema, patterns, type Token, type Tokens } from './tokens.js';
export { likePattern, visibleRows } from './visible-rows.js';
