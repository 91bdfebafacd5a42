import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { ClusterStatusDocument, OneClusterDocument, RemoveClusterDocument } from '../../api/generated/operations.js';
import { current, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { query } from '../../app/links.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { DialogButton } from '../../ui/dialog.js';
import { counted, labelPairs, State, Tags } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Loaded, Notice } from '../../ui/states.js';
import { EditCluster, RegisterCluster } from './cluster-forms.js';
import { HelmReleases } from './helm-releases.js';
import { UpgradeCheck } from './upgrade-check.js';

export function ClusterPage(): ReactNode {
  const { name = '' } = useParams();
  const navigate = useNavigate();
  const found = useRead(OneClusterDocument, { name });
  const status = current(useRead(ClusterStatusDocument, { name }, { refreshMs: 15_000 }))?.cluster?.status;
  const known = found.data?.cluster;
  const actions = useCaller().may('admin', { cluster: name, namespace: '*' }) && known && (
    <>
      <ConfirmButton
        verb="Remove"
        name={name}
        operation={RemoveClusterDocument}
        variables={{ name }}
        onDone={() => navigate('/clusters')}
      >
        The service forgets this cluster and its credentials. Nothing in the cluster changes.
      </ConfirmButton>
      <DialogButton label="Replace the credentials">
        {(close) => <RegisterCluster name={name} onDone={close} />}
      </DialogButton>
      <DialogButton label="Edit" title={`Edit ${name}`}>
        {(close) => <EditCluster cluster={known} onDone={close} />}
      </DialogButton>
    </>
  );
  const about = known && (
    <>
      Kubernetes {status?.kubernetesVersion ?? known.kubernetesVersion} at {known.server}, with{' '}
      <Link to={`/fleet${query({ cluster: name })}`}>{counted(known.releases.totalCount, 'release')}</Link>.{' '}
      {known.impersonate && `Syncs act as the ServiceAccount ${known.impersonate}.`}
    </>
  );
  return (
    <Page
      title={name}
      parent={['Clusters', '/clusters']}
      badges={status && <State of={status.reachable ? 'REACHABLE' : 'UNREACHABLE'} />}
      about={about}
      actions={actions}
    >
      <Loaded query={found}>
        {({ cluster }) =>
          cluster ? (
            <>
              <Tags of={labelPairs(cluster.labels)} />
              {status?.message && <Notice tone="bad">{status.message}</Notice>}
              <HelmReleases cluster={name} />
              <UpgradeCheck key={name} cluster={name} now={status?.kubernetesVersion ?? cluster.kubernetesVersion} />
            </>
          ) : (
            <Empty title="There is no such cluster" />
          )
        }
      </Loaded>
    </Page>
  );
}
