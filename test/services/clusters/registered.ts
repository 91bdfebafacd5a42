import { afterAll, beforeAll } from 'vitest';
import type { Role } from '../../../src/core/grants/index.js';
import type { Caller } from '../../../src/services/access/caller.js';
import type { Clusters } from '../../../src/services/clusters/clusters.js';
import { readManifests } from '../../../src/core/manifest/read-manifests.js';
import { sharedCluster } from '../../support/cluster.js';
import { testClusters } from '../../support/clusters.js';
import type { TestCluster } from '../../support/connect-cluster.js';
import { admin, openTestDatabase } from '../../support/database.js';
import { asFile } from '../../support/objects.js';

/** Gives a function that registers the cluster anew as `c`, and returns the service. */
export function useClusters(cluster: () => TestCluster = sharedCluster) {
  let database: Awaited<ReturnType<typeof openTestDatabase>>;
  let clusters: Clusters;
  beforeAll(async () => {
    database = await openTestDatabase();
    clusters = testClusters({ database });
  });
  afterAll(() => clusters.close().then(database.close));
  return async function register(registration = {}) {
    await clusters.remove(admin, 'c').catch(() => undefined);
    await clusters.register(admin, 'c', { kubeconfig: cluster().kubeconfig, ...registration });
    return clusters;
  };
}

export function callerWith(role: Role, namespaces: string[], clusters = ['*']): Caller {
  return { id: role, name: role, grants: [{ role, clusters, namespaces, templates: [] }] };
}

export const manifestsOf = (...objects: object[]) => readManifests(asFile(objects)).manifests;
