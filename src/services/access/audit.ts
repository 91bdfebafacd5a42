import { batchedInsert, storable, type Tx } from '../../infra/db/index.js';
import type { Caller } from './caller.js';

export const AUDIT_ACTIONS = [
  'template.publish',
  'template.set-status',
  'kind.import',
  'cluster.register',
  'cluster.update',
  'cluster.remove',
  'health-rule.set',
  'health-rule.remove',
  'policy.set',
  'policy.remove',
  'protection.set',
  'protection.remove',
  'plan.create',
  'plan.approve',
  'plan.reject',
  'plan.override',
  'sync.start',
  'sync.cancel',
  'sync.finish',
  'rollout.start',
  'rollout.pause',
  'rollout.resume',
  'rollout.approve',
  'rollout.reject',
  'rollout.override',
  'rollout.cancel',
  'rollout.finish',
  'token.create',
  'token.revoke',
  'webhook.create',
  'webhook.update',
  'webhook.remove',
  'webhook.redeliver',
  'encryption.reseal',
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

/** `denied`: the caller's grants did not cover it. `refused`: it was invalid, or in conflict. */
export const AUDIT_RESULTS = ['succeeded', 'failed', 'cancelled', 'denied', 'refused'] as const;
export type AuditResult = (typeof AUDIT_RESULTS)[number];

export interface AuditEntry {
  action: AuditAction;
  /** By default `succeeded`. */
  result?: AuditResult;
  /** The name of the template, CRD, cluster or release, or else the id of what was acted on. */
  subject: string;
  cluster?: string;
  namespace?: string;
  /** Ids, versions and options. Never values or messages, which may hold secrets. */
  details?: Record<string, unknown>;
}

/** A refused request can name anything. */
const LONGEST_NAME = 320;

const insert = batchedInsert('audit_events');

/** Call it in the transaction that makes the change, so that both are stored or neither is. */
export async function recordAudit(tx: Tx, caller: Pick<Caller, 'id' | 'name'>, entry: AuditEntry): Promise<void> {
  const { action, result = 'succeeded', subject, cluster, namespace, details = {} } = entry;
  const name = (text: string): string => storable(text.slice(0, LONGEST_NAME));
  await insert(tx, {
    at: new Date(),
    caller_id: caller.id,
    caller_name: caller.name,
    action,
    result,
    subject: name(subject),
    cluster: cluster && name(cluster),
    namespace: namespace && name(namespace),
    details: JSON.stringify(details),
  });
}
