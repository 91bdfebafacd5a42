import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { ReleaseKey } from '../../../core/manifest/index.js';
import { ReleaseDocument, ReleaseStatusDocument, type ReleaseQuery } from '../../api/generated/operations.js';
import { current, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { to, toValues } from '../../app/links.js';
import { Changes } from '../../ui/changes.js';
import { labelPairs, Origin, State, Tags, Time } from '../../ui/labels.js';
import { Page, Panel } from '../../ui/page.js';
import { Empty, Loaded, Notice } from '../../ui/states.js';
import { hasEnded } from '../delivery/progress.js';
import { Restore, Uninstall, Upgrade } from './actions.js';
import { History } from './history.js';
import { HooksAndNotes } from './hooks.js';
import { ObjectTree } from './object-tree.js';

const PARENT: [string, string] = ['Fleet', '/fleet'];
const REFRESH = { refreshMs: 3000 };

export function ReleasePage(): ReactNode {
  const { cluster = '', namespace = '', name = '' } = useParams();
  const key = { cluster, namespace, name };
  const found = useRead(ReleaseDocument, key, REFRESH);
  if (found.data?.release)
    return (
      <Loaded query={found}>
        {({ release }) => release && <Release key={JSON.stringify(key)} of={key} {...release} />}
      </Loaded>
    );
  return (
    <Page title={name} parent={PARENT}>
      <Loaded query={found}>
        {() => <Empty title="There is no such release">It may have been uninstalled.</Empty>}
      </Loaded>
    </Page>
  );
}

function Release({ of: key, ...release }: { of: ReleaseKey } & NonNullable<ReleaseQuery['release']>): ReactNode {
  const { template, version, revision, updatedAt, labels, images, owner, commit, lastSync } = release;
  const status = useRead(ReleaseStatusDocument, key, REFRESH);
  const mayPlan = useCaller().mayDeliver('planner', template, key);
  const { health, drift = [] } = current(status)?.release ?? {};
  const about = (
    <>
      In <Link to={to`/clusters/${key.cluster}`}>{key.cluster}</Link>, namespace {key.namespace}. Revision {revision},
      of <Origin template={template} version={version} />, <Time of={updatedAt} />.
    </>
  );
  const actions = (
    <>
      {mayPlan && <Uninstall of={key} />}
      {template && revision > 0 && (
        <Link className="button" to={toValues(key, template, version)}>
          {mayPlan ? 'Change values' : 'See its values'}
        </Link>
      )}
      {mayPlan && template && version && revision > 0 && (
        <Upgrade of={key} template={template} version={version} latest={release.latestVersion} />
      )}
    </>
  );
  const badges = (
    <>
      {health && <State of={health} />} {drift.length > 0 && <State of="DRIFTED" />}
    </>
  );
  const tags = [...labelPairs(labels), ...images];
  return (
    <Page title={key.name} parent={PARENT} badges={badges} about={about} actions={actions}>
      {tags.length > 0 && <Tags of={tags} />}
      {owner && (
        <Notice tone="plain">
          The files of {owner} declare this release{commit && `, at ${commit}`}. Their next sync undoes a change that is
          made here.
        </Notice>
      )}
      {lastSync && lastSync.state !== 'SUCCEEDED' && (
        <Notice tone={hasEnded(lastSync) ? 'warn' : 'busy'}>
          Its <Link to={to`/syncs/${lastSync.id}`}>latest {lastSync.operation.toLowerCase()}</Link> is{' '}
          <State of={lastSync.state} />
        </Notice>
      )}
      <Panel title="Objects">
        <Loaded query={status}>
          {(live) =>
            live.release && <ObjectTree of={key} health={live.release.health} objects={live.release.objects} />
          }
        </Loaded>
      </Panel>
      {drift.length > 0 && (
        <Panel
          title="Drift: what it would take to restore the release"
          actions={mayPlan && <Restore of={key} revision={revision} isDrift />}
        >
          <div className="padded">
            <Changes of={drift} />
          </div>
        </Panel>
      )}
      {revision > 0 && <HooksAndNotes of={key} revision={revision} mayTest={mayPlan} />}
      <History of={key} current={revision} syncState={lastSync?.state} mayRestore={mayPlan} />
    </Page>
  );
}
