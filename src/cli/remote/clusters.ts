import type { Cluster } from '../../services/clusters/index.js';
import { Failure } from '../failure.js';
import { flattenedKubeconfig } from '../input/kubeconfig.js';
import { labelsIn } from '../input/labels.js';
import { answer, type OutputFlag } from '../output/data.js';
import { withProgress } from '../output/progress.js';
import { printTable, shownLabels } from '../output/table.js';
import { out, printable } from '../output/terminal.js';
import { connect, route, type ServerFlags } from './client.js';

interface AddFlags extends ServerFlags, OutputFlag {
  kubeconfig?: string;
  context?: string;
  inCluster?: boolean;
  label?: string[];
  /** False for --no-impersonate. */
  impersonate?: string | false;
}

export async function addCluster(named: string | undefined, flags: AddFlags): Promise<void> {
  const client = connect(flags);
  const { inCluster } = flags;
  const local = inCluster ? undefined : await flattenedKubeconfig(flags);
  const name = named ?? local?.context;
  if (name === undefined) throw new Failure('With --in-cluster, name the cluster.');
  const given = flags.label && labelsIn(flags.label);
  // A PUT replaces everything, and new credentials must not cost a cluster its impersonation.
  const known = (await client.list<Cluster>('/v1/clusters', {})).find((cluster) => cluster.name === name);
  const impersonate = (flags.impersonate ?? known?.impersonate) || undefined;
  const body = { kubeconfig: local?.kubeconfig, inCluster, impersonate, labels: given ?? known?.labels };
  const { status, data } = await withProgress('Asking the cluster', () =>
    client.send<Cluster>('PUT', route`/v1/clusters/${name}`, { body }),
  );
  const how = status === 201 ? 'Registered' : 'Updated';
  answer(flags, data, () =>
    out.print(printable(`${how} the cluster ${data.name}: Kubernetes ${data.kubernetesVersion} at ${data.server}.`)),
  );
}

export async function updateCluster(
  name: string,
  flags: Omit<AddFlags, 'kubeconfig' | 'context' | 'inCluster'>,
): Promise<void> {
  const body = {
    labels: flags.label && labelsIn(flags.label),
    impersonate: flags.impersonate === false ? '' : flags.impersonate,
  };
  const { data } = await connect(flags).send<Cluster>('PATCH', route`/v1/clusters/${name}`, { body });
  answer(flags, data, () => out.print(printable(`Updated the cluster ${data.name}.`)));
}

export async function listClusters(flags: ServerFlags & OutputFlag & { selector?: string }): Promise<void> {
  const items = await connect(flags).list<Cluster>('/v1/clusters', { selector: flags.selector });
  answer(flags, { items }, () =>
    printTable(
      items,
      {
        NAME: ({ name }) => name,
        KUBERNETES: ({ kubernetesVersion }) => kubernetesVersion,
        SERVER: ({ server }) => server,
        IMPERSONATES: ({ impersonate }) => impersonate,
        LABELS: ({ labels }) => shownLabels(labels) || undefined,
      },
      'No clusters. "manifestry cluster add" registers one.',
    ),
  );
}

export async function removeCluster(name: string, flags: ServerFlags): Promise<void> {
  await connect(flags).send('DELETE', route`/v1/clusters/${name}`);
  out.print(`Removed the cluster ${name}.`);
}
