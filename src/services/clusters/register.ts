import { checkDnsSubdomain } from '../../core/validate/index.js';
import type { Tx } from '../../infra/db/index.js';
import { Refusal } from '../../infra/errors/index.js';
import {
  createClient,
  EndpointError,
  KubeError,
  openTransport,
  readKubeconfig,
  writeKubeconfig,
  type Endpoint,
} from '../../infra/kube/index.js';
import { authorize, EVERY, EVERYWHERE, recordAudit, type Caller } from '../access/index.js';
import { clusterOf, kubeconfigContext } from './cluster-row.js';
import type { Cluster } from './cluster.js';
import type { ClusterSettings, Registration } from './clusters.js';
import { endpointOf, type ClusterDependencies } from './dependencies.js';
import { identify } from './identify.js';
import { describeFailure } from './unreachable.js';
import { faultOfLabels } from './labels.js';

export async function register(
  dependencies: ClusterDependencies,
  caller: Caller,
  name: string,
  registration: Registration,
): Promise<{ cluster: Cluster; created: boolean }> {
  const { database, keyring } = dependencies;
  authorize(caller, 'admin', { cluster: name, namespace: EVERY });
  checkRegistration(name, registration);
  const { context, labels = {}, impersonate = null } = registration;

  try {
    const kubeconfig =
      registration.kubeconfig === undefined ? undefined : readKubeconfig(registration.kubeconfig, context);
    // These act with the service's own identity, which no single cluster's admin holds.
    if (!kubeconfig || kubeconfig.user.exec) authorize(caller, 'admin', EVERYWHERE);
    const endpoint = await endpointOf(kubeconfig, dependencies);
    const identity = await reach(endpoint);
    const sealed = kubeconfig ? keyring.seal(writeKubeconfig(kubeconfig), kubeconfigContext(name)) : null;
    const data = { ...identity, server: endpoint.server, kubeconfig: sealed, labels, impersonate };

    return await database.transaction(async (tx) => {
      const [made] = await tx.cluster.createManyAndReturn({ data: { name, ...data }, skipDuplicates: true });
      const [changed] = made ? [] : await tx.cluster.updateManyAndReturn({ where: { name, uid: identity.uid }, data });
      const row = made ?? changed;
      if (!row) throw await conflictOf(tx, name, identity.uid);
      const details = { ...identity, server: endpoint.server, labels, impersonate, created: made !== undefined };
      await recordAudit(tx, caller, { action: 'cluster.register', subject: name, cluster: name, details });
      return { cluster: clusterOf(row), created: made !== undefined };
    });
  } catch (error) {
    throw error instanceof EndpointError ? new Refusal('invalid', 'invalid-kubeconfig', error.message) : error;
  }
}

function refuse(subject: string, fault: string | undefined): void {
  if (fault) throw new Refusal('invalid', 'invalid-request', `${subject} ${fault}`);
}

function checkRegistration(name: string, { kubeconfig, context, inCluster, ...settings }: Registration): void {
  refuse("Not a valid cluster's name.", checkDnsSubdomain(name));
  if ((kubeconfig !== undefined) === (inCluster === true))
    refuse('A cluster takes', 'either "kubeconfig" or "inCluster".');
  if (inCluster && context !== undefined) refuse('"context" picks', 'from a kubeconfig, and there is none.');
  checkSettings(settings);
}

export function checkSettings({ labels = {}, impersonate }: ClusterSettings): void {
  if (impersonate !== undefined)
    refuse('"impersonate" is not the name of a ServiceAccount.', checkDnsSubdomain(impersonate));
  const fault = faultOfLabels(labels);
  if (fault) throw new Refusal('invalid', 'invalid-request', fault);
}

/** A cluster that is out of reach here is a fault of the request, which named it. */
async function reach(endpoint: Endpoint): ReturnType<typeof identify> {
  const transport = openTransport(endpoint);
  try {
    return await identify(createClient(transport));
  } catch (error) {
    if (!(error instanceof KubeError)) throw error;
    const cause = describeFailure(error);
    throw new Refusal('invalid', 'cluster-unreachable', `The cluster at ${endpoint.server} can't be reached. ${cause}`);
  } finally {
    void transport.close();
  }
}

async function conflictOf(tx: Tx, name: string, uid: string): Promise<Refusal> {
  const twin = await tx.cluster.findUnique({ where: { uid }, select: { name: true } });
  if (twin) {
    return new Refusal(
      'conflict',
      'cluster-registered',
      `This cluster is registered already, as ${JSON.stringify(twin.name)}.`,
    );
  }
  const message = `The name ${JSON.stringify(name)} belongs to another cluster: the UID of kube-system differs.`;
  return new Refusal('conflict', 'cluster-repointed', `${message} Remove that one first, or choose another name.`);
}
