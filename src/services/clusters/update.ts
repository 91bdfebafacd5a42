import type { Database } from '../../infra/db/index.js';
import { authorize, EVERY, EVERYWHERE, recordAudit, type Caller } from '../access/index.js';
import { clusterNotFound, clusterOf } from './cluster-row.js';
import type { Cluster } from './cluster.js';
import type { ClusterSettings } from './clusters.js';
import { checkSettings } from './register.js';

export async function update(
  database: Database,
  caller: Caller,
  name: string,
  settings: ClusterSettings,
): Promise<Cluster> {
  authorize(caller, 'admin', { cluster: name, namespace: EVERY });
  const { labels, impersonate } = settings;
  checkSettings({ labels, impersonate: impersonate || undefined });
  return database.transaction(async (tx) => {
    const before = await tx.cluster.findUnique({ where: { name }, select: { impersonate: true } });
    const isOtherIdentity = before !== null && impersonate !== undefined && impersonate !== (before.impersonate ?? '');
    // The stored credentials may be the service's own, which no single cluster's admin holds.
    if (isOtherIdentity) authorize(caller, 'admin', EVERYWHERE);
    const data = { labels, ...(isOtherIdentity && { impersonate: impersonate || null }), updatedAt: new Date() };
    const [row] = await tx.cluster.updateManyAndReturn({ where: { name }, data });
    if (!row) throw clusterNotFound(name);
    const details = { labels: row.labels, impersonate: row.impersonate };
    await recordAudit(tx, caller, { action: 'cluster.update', subject: name, cluster: name, details });
    return clusterOf(row);
  });
}
