import { pageOf } from '../../infra/db/index.js';
import { Refusal } from '../../infra/errors/index.js';
import { KubeError, matchesSelector } from '../../infra/kube/index.js';
import { authorize, can, EVERY, recordAudit, type Caller } from '../access/index.js';
import { clusterNotFound, clusterOf } from './cluster-row.js';
import type { Cluster } from './cluster.js';
import type { Clusters, ClusterStatus } from './clusters.js';
import type { Connection } from './connection.js';
import { createConnections } from './connections.js';
import type { ClusterDependencies } from './dependencies.js';
import { dryRun } from './dry-run.js';
import { readVersion } from './identify.js';
import { liveObjects, watchObjects } from './live-objects.js';
import { register } from './register.js';
import { readSelector } from './selector.js';
import { askCluster, describeFailure } from './unreachable.js';
import { update } from './update.js';

export function createClusters(dependencies: ClusterDependencies): Clusters {
  const { database } = dependencies;
  const connections = createConnections(dependencies);

  async function withCluster<T>(
    caller: Caller,
    name: string,
    work: (connection: Connection) => Promise<T>,
  ): Promise<T> {
    authorize(caller, 'viewer', { cluster: name });
    return askCluster(name, work(await connections.connect(name)));
  }

  async function matching(caller: Caller, text: string | undefined): Promise<Cluster[]> {
    const selector = readSelector(text);
    const rows = await database.client.cluster.findMany({ omit: { kubeconfig: true } });
    return rows
      .map(clusterOf)
      .filter(({ name, labels }) => can(caller, 'viewer', { cluster: name }) && matchesSelector(selector, labels))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  return {
    register: (caller, name, registration) => register(dependencies, caller, name, registration),
    update: (caller, name, settings) => update(database, caller, name, settings),
    get: (caller, name) => withCluster(caller, name, ({ cluster }) => Promise.resolve(cluster)),
    list: async (caller, { selector }, page) => pageOf(await matching(caller, selector), page, ({ name }) => name),
    matching,

    async remove(caller, name) {
      authorize(caller, 'admin', { cluster: name, namespace: EVERY });
      await database.transaction(async (tx) => {
        // The lock keeps a first release from arriving between the count and the delete.
        const locked = await tx.$queryRaw<unknown[]>`SELECT 1 FROM clusters WHERE name = ${name} FOR UPDATE`;
        if (locked.length === 0) throw clusterNotFound(name);
        const releases = await tx.release.count({ where: { cluster: name } });
        if (releases > 0) {
          const message = `The cluster ${JSON.stringify(name)} still has releases (${releases}).`;
          throw new Refusal('conflict', 'cluster-in-use', `${message} Uninstall or orphan them first.`);
        }
        await tx.cluster.delete({ where: { name } });
        await recordAudit(tx, caller, { action: 'cluster.remove', subject: name, cluster: name });
      });
      await connections.refresh();
    },

    status: (caller, name) => withCluster(caller, name, statusOf),
    target: (caller, name, kinds) => withCluster(caller, name, (connection) => connection.target(kinds)),
    dryRun: (caller, name, request) => withCluster(caller, name, (connection) => dryRun(caller, connection, request)),
    liveObjects: (caller, query, page) =>
      withCluster(caller, query.cluster, (connection) => liveObjects(database, caller, connection, query, page)),
    watchObjects: (caller, query) =>
      withCluster(caller, query.cluster, (connection) => watchObjects(database, caller, connection, query)),

    connect: (name) => connections.connect(name),
    close: () => connections.close(),
  };
}

async function statusOf(connection: Connection): Promise<ClusterStatus> {
  try {
    await connection.confirm();
    return { reachable: true, kubernetesVersion: (await readVersion(connection.client)).text };
  } catch (error) {
    if (!(error instanceof KubeError)) throw error;
    return { reachable: false, message: describeFailure(error) };
  }
}
