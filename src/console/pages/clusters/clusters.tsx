import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ClustersDocument, ClusterStatusDocument, ReleasesByClusterDocument } from '../../api/generated/operations.js';
import { current, TYPING, usePages, useRead } from '../../api/hooks.js';
import { query, to, useParameter } from '../../app/links.js';
import { Search } from '../../ui/inputs.js';
import { counted, labelPairs, State, Tags } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { AddCluster } from './cluster-forms.js';

export function ClustersPage(): ReactNode {
  const [selector, setSelector] = useParameter('selector');
  const pages = usePages(ClustersDocument, { selector: selector || undefined }, ({ clusters }) => clusters, TYPING);
  const counts = useRead(ReleasesByClusterDocument, {}).data?.releases.counts.byCluster;
  const countIn = ({ name }: { name: string }): number => counts?.find(({ cluster }) => cluster === name)?.count ?? 0;
  return (
    <Page
      title="Clusters"
      about="Open one to take over Helm's releases, or to check a newer Kubernetes."
      actions={<AddCluster />}
    >
      <Search label="Labels, such as env=prod" value={selector} onChange={setSelector} />
      <div className="panel">
        <Paged pages={pages} empty={<Empty title={selector ? 'No cluster matches' : 'No clusters yet'} />}>
          {(clusters) => (
            <Table
              rows={clusters}
              keyOf={({ name }) => name}
              sortBy={{ Cluster: ({ name }) => name, Kubernetes: (one) => one.kubernetesVersion }}
              columns={{
                Cluster: ({ name }) => <Link to={to`/clusters/${name}`}>{name}</Link>,
                Connection: ({ name }) => <Connection name={name} />,
                Labels: ({ labels }) => <Tags of={labelPairs(labels)} />,
                Kubernetes: ({ kubernetesVersion }) => kubernetesVersion,
                Server: ({ server }) => <code>{server}</code>,
                Releases: (one) =>
                  counts && (
                    <Link to={`/fleet${query({ cluster: one.name })}`}>{counted(countIn(one), 'release')}</Link>
                  ),
              }}
            />
          )}
        </Paged>
      </div>
    </Page>
  );
}

/** Each row asks by itself, so that a cluster that hangs does not hold up the list. */
function Connection({ name }: { name: string }): ReactNode {
  const answer = useRead(ClusterStatusDocument, { name }, { refreshMs: 60_000 });
  const status = current(answer)?.cluster?.status;
  if (status) return <State of={status.reachable ? 'REACHABLE' : 'UNREACHABLE'} title={status.message ?? undefined} />;
  return answer.error ? <State of="UNKNOWN" title={answer.error.message} /> : <span className="muted">Asking…</span>;
}
