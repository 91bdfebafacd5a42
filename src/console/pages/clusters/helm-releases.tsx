import { useState, type ReactNode } from 'react';
import { request } from '../../api/client.js';
import { HelmReleasesDocument, PlanReleaseDocument, type HelmReleasesQuery } from '../../api/generated/operations.js';
import { usePages } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { DialogButton } from '../../ui/dialog.js';
import { TextInput } from '../../ui/inputs.js';
import { Tag } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Notice, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { UploadChart } from '../catalog/upload-chart.js';
import { PlanSteps } from '../delivery/plan-steps.js';

type HelmRelease = HelmReleasesQuery['helmReleases']['nodes'][number];

export function HelmReleases({ cluster }: { cluster: string }): ReactNode {
  const { mayDeliver } = useCaller();
  const pages = usePages(HelmReleasesDocument, { cluster }, ({ helmReleases }) => helmReleases);
  return (
    <Panel title="Helm's releases" actions={<UploadChart />}>
      <Paged pages={pages} empty={<Empty title="Helm manages nothing here that you can see" />}>
        {(releases) => (
          <Table
            rows={releases}
            keyOf={({ namespace, name }) => `${namespace}/${name}`}
            columns={{
              Release: ({ name }) => name,
              Namespace: ({ namespace }) => namespace,
              Chart: ({ chart, version, inCatalog }) => (
                <>
                  {chart} <code>{version}</code> {!inCatalog && <Tag>not in the catalog</Tag>}
                </>
              ),
              Status: ({ status, revision }) => `${status}, revision ${revision}`,
              Action: (release) =>
                release.status === 'deployed' &&
                mayDeliver('planner', release.chart ?? '', { cluster, namespace: release.namespace }) && (
                  <DialogButton label="Take over" title={`Take over ${release.namespace}/${release.name}`}>
                    {() => <TakeOver cluster={cluster} {...release} />}
                  </DialogButton>
                ),
            }}
          />
        )}
      </Paged>
    </Panel>
  );
}

function TakeOver({
  cluster,
  namespace,
  name,
  chart,
  version,
  inCatalog,
}: HelmRelease & { cluster: string }): ReactNode {
  const [template, setTemplate] = useState(chart ?? '');
  return (
    <PlanSteps
      switches={['waitHealthy', 'force', 'adopt']}
      makePlan={(options) =>
        request(PlanReleaseDocument, { input: { cluster, namespace, name, template, fromHelm: true, ...options } })
      }
    >
      <p>
        It keeps its values and its generated passwords, and runs no hook. Afterwards Helm no longer has this release.
      </p>
      {!inCatalog && (
        <Notice tone="warn">
          The catalog has no {chart} {version}. Upload that chart first, or give the name that it has there.
        </Notice>
      )}
      <TextInput label="Chart in the catalog" value={template} onChange={setTemplate} required />
    </PlanSteps>
  );
}
