import { useState, type ReactNode } from 'react';
import { describeRelease, type ReleaseKey } from '../../../core/manifest/index.js';
import { request } from '../../api/client.js';
import {
  ClustersDocument,
  PlanReleaseDocument,
  ReleaseDocument,
  type DesiredInput,
} from '../../api/generated/operations.js';
import { usePages } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { Select, TextInput } from '../../ui/inputs.js';
import { Loaded, Notice } from '../../ui/states.js';
import { RegisterCluster } from '../clusters/cluster-forms.js';
import { PlanSteps, SYNC_SWITCHES } from './plan-steps.js';

interface DeployProps {
  content: Omit<DesiredInput, keyof ReleaseKey>;
  /** Whose stored values the content sets out from. It is then deployed nowhere else. */
  release?: { key: ReleaseKey; isUnchanged: (now: { id: string; revision: number }) => boolean };
  suggested?: Partial<ReleaseKey>;
  onStarted?: (syncId: string) => void;
}

/** For a dialog. */
export function Deploy({ release, ...props }: DeployProps): ReactNode {
  if (!release) return <DeployAnywhere {...props} />;
  const { key, isUnchanged } = release;
  const moved = new Error(
    'The release has been synced since you opened its values. Close this, and keep both changes.',
  );
  return (
    <PlanSteps
      switches={SYNC_SWITCHES}
      onStarted={props.onStarted}
      makePlan={async (options) => {
        // Before, so that no such plan waits for an approver, and after, for a sync in between.
        const now = (await request(ReleaseDocument, key)).release;
        if (!now || !isUnchanged(now)) throw moved;
        const answer = await request(PlanReleaseDocument, { input: { ...props.content, ...options, ...key } });
        if ((answer.planned.plan?.baseRevision ?? now.revision) !== now.revision) throw moved;
        return answer;
      }}
    >
      <p>To {describeRelease(key)}.</p>
    </PlanSteps>
  );
}

function DeployAnywhere({ content, suggested = {}, onStarted }: DeployProps): ReactNode {
  const { may, mayDeliver } = useCaller();
  const pages = usePages(ClustersDocument, {}, ({ clusters }) => clusters);
  const [picked, setCluster] = useState(suggested.cluster);
  const [namespace, setNamespace] = useState(suggested.namespace || 'default');
  const [name, setName] = useState(suggested.name ?? '');
  const mayPlanIn = (place: Partial<ReleaseKey>): boolean => mayDeliver('planner', content.template ?? null, place);
  return (
    <Loaded query={pages}>
      {({ nodes }) => {
        const names = nodes.map((one) => one.name).filter((cluster) => mayPlanIn({ cluster }));
        const cluster = picked || names[0];
        if (cluster === undefined) {
          return (
            <>
              <Notice tone="plain">There is no cluster yet that you may deploy to.</Notice>
              {may('admin', { namespace: '*' }) && <RegisterCluster />}
            </>
          );
        }
        return (
          <PlanSteps
            switches={SYNC_SWITCHES}
            onStarted={onStarted}
            makePlan={(options) =>
              request(PlanReleaseDocument, { input: { ...content, ...options, cluster, namespace, name } })
            }
          >
            <div className="pair">
              <Select label="Cluster" value={cluster} onChange={setCluster} options={names} autoFocus />
              <TextInput
                label="Namespace"
                value={namespace}
                onChange={setNamespace}
                required
                problem={mayPlanIn({ cluster, namespace }) ? undefined : 'Your grants do not cover it.'}
              />
              <TextInput label="Release name" value={name} onChange={setName} required />
            </div>
          </PlanSteps>
        );
      }}
    </Loaded>
  );
}
