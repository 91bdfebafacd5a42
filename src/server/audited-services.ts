import type { Services } from '../api/index.js';
import { ruleName } from '../core/health/index.js';
import type { ReleaseKey } from '../core/manifest/index.js';
import type { Database } from '../infra/db/index.js';
import { auditRefusals, type AuditEntry } from '../services/access/index.js';
import { REVIEW_VERBS } from '../services/delivery/index.js';

const about = ({ cluster, namespace, name }: ReleaseKey): Omit<AuditEntry, 'action'> => ({
  cluster,
  namespace,
  subject: name,
});

/** A file names its own subject, so a refused one has none. */
export function withAuditedRefusals(database: Database, services: Services): Services {
  return {
    ...services,
    tokens: auditRefusals(database, services.tokens, {
      create: ([{ name }]) => ({ action: 'token.create', subject: name }),
      revoke: ([id]) => ({ action: 'token.revoke', subject: id }),
    }),
    encryption: auditRefusals(database, services.encryption, {
      reseal: () => ({ action: 'encryption.reseal', subject: '' }),
    }),
    kinds: auditRefusals(database, services.kinds, {
      import: () => ({ action: 'kind.import', subject: '' }),
      importFromCluster: ([cluster]) => ({ action: 'kind.import', subject: '', cluster }),
    }),
    templates: auditRefusals(database, services.templates, {
      publish: ([, options]) => (options?.checkOnly ? undefined : { action: 'template.publish', subject: '' }),
      publishChart: ([, options]) =>
        options?.checkOnly ? undefined : { action: 'template.publish', subject: options?.name ?? '' },
      setStatus: ([name]) => ({ action: 'template.set-status', subject: name }),
    }),
    clusters: auditRefusals(database, services.clusters, {
      register: ([name]) => ({ action: 'cluster.register', subject: name, cluster: name }),
      update: ([name]) => ({ action: 'cluster.update', subject: name, cluster: name }),
      remove: ([name]) => ({ action: 'cluster.remove', subject: name, cluster: name }),
    }),
    healthRules: auditRefusals(database, services.healthRules, {
      set: () => ({ action: 'health-rule.set', subject: '' }),
      remove: ([key]) => ({ action: 'health-rule.remove', subject: ruleName(key) }),
    }),
    plans: auditRefusals(database, services.plans, {
      create: ([request]) => ({ action: 'plan.create', ...about(request) }),
      review: ([id, { decision }]) => ({ action: `plan.${REVIEW_VERBS[decision]}`, subject: id }),
    }),
    policies: auditRefusals(database, services.policies, {
      set: () => ({ action: 'policy.set', subject: '' }),
      remove: ([name]) => ({ action: 'policy.remove', subject: name }),
    }),
    protections: auditRefusals(database, services.protections, {
      set: ([name]) => ({ action: 'protection.set', subject: name }),
      remove: ([name]) => ({ action: 'protection.remove', subject: name }),
    }),
    syncs: auditRefusals(database, services.syncs, {
      start: ([request]) => ({
        action: 'sync.start',
        ...('plan' in request ? { subject: request.plan } : about(request)),
      }),
      cancel: ([id]) => ({ action: 'sync.cancel', subject: id }),
    }),
    backstage: auditRefusals(database, services.backstage, {
      sync: ([submission]) => ({ action: 'sync.start', ...about(submission) }),
    }),
    fleet: auditRefusals(database, services.fleet, {
      deploy: ([{ namespace, name }]) => ({ action: 'sync.start', namespace, subject: name }),
    }),
    webhooks: auditRefusals(database, services.webhooks, {
      create: ([{ name }]) => ({ action: 'webhook.create', subject: name }),
      update: ([id]) => ({ action: 'webhook.update', subject: id }),
      rotateSecret: ([id]) => ({ action: 'webhook.update', subject: id }),
      remove: ([id]) => ({ action: 'webhook.remove', subject: id }),
      redeliver: ([id]) => ({ action: 'webhook.redeliver', subject: id }),
    }),
    rollouts: auditRefusals(database, services.rollouts, {
      start: ([{ template }]) => ({ action: 'rollout.start', subject: template }),
      rollback: ([id]) => ({ action: 'rollout.start', subject: id }),
      setPaused: ([id, paused]) => ({ action: paused ? 'rollout.pause' : 'rollout.resume', subject: id }),
      review: ([id, { decision }]) => ({ action: `rollout.${REVIEW_VERBS[decision]}`, subject: id }),
      cancel: ([id]) => ({ action: 'rollout.cancel', subject: id }),
    }),
  };
}
