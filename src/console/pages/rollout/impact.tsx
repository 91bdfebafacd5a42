import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { describeRelease } from '../../../core/manifest/index.js';
import { ImpactDocument, type ImpactFragment } from '../../api/generated/operations.js';
import { current, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { toRelease, useParameter } from '../../app/links.js';
import { Changes } from '../../ui/changes.js';
import { DialogButton } from '../../ui/dialog.js';
import { Findings } from '../../ui/findings.js';
import { Search } from '../../ui/inputs.js';
import { counted, State, Tag } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Loaded } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { StartRollout } from './start-rollout.js';

const OUTCOMES = ['BROKEN', 'CHANGED', 'UNCHANGED'] as const;
const DIFFS_AT_ONCE = 10;

export function Impact({ template, version }: { template: string; version: string }): ReactNode {
  const [selector, setSelector] = useParameter('selector');
  const [labels, setLabels] = useParameter('labels');
  const upgrade = { template, version, selector: selector || undefined, labelSelector: labels || undefined };
  const found = useRead(ImpactDocument, upgrade, { pauseMs: 500 });
  const impact = current(found)?.impact;
  return (
    <>
      <div className="row searches">
        <Search label="Only in clusters that match, such as env=prod" value={selector} onChange={setSelector} />
        <Search label="Only releases that match, such as team=shop" value={labels} onChange={setLabels} />
        {useCaller().mayDeliver('planner', template) && (
          <DialogButton label={`Roll out ${version}`} className="primary end" disabled={!impact?.releases.length}>
            {() => <StartRollout upgrade={upgrade} changes={found.data && <Diffs {...found.data.impact} />} />}
          </DialogButton>
        )}
      </div>
      <Loaded query={found}>
        {({ impact: shown }) =>
          shown.releases.length > 0 ? (
            <>
              <Diffs {...shown} />
              <Outcomes {...shown} />
            </>
          ) : selector || labels ? (
            <Empty title="No release of this template matches" />
          ) : (
            <Empty title="No release uses this template">
              Once some do, this shows what a version would do to each.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Diffs({ version, releases, groups }: ImpactFragment): ReactNode {
  const [limit, setLimit] = useState(DIFFS_AT_ONCE);
  return (
    <>
      <ul className="figures" aria-label={`Impact of ${version}`}>
        {OUTCOMES.map((outcome) => (
          <li key={outcome} className="card">
            <strong>{releases.filter((release) => release.outcome === outcome).length}</strong> <State of={outcome} />
          </li>
        ))}
      </ul>
      {groups.slice(0, limit).map(({ size, example, objects }, index) => (
        <Panel
          key={index}
          title={`Diff ${index + 1}, of ${counted(size, 'release')}`}
          actions={<small>as in {describeRelease(example)}</small>}
        >
          <div className="padded">
            <Changes of={objects} folded={index >= 3} />
          </div>
        </Panel>
      ))}
      {groups.length > limit && (
        <button type="button" onClick={() => setLimit(limit + DIFFS_AT_ONCE)}>
          Show more of {groups.length - limit} diffs
        </button>
      )}
    </>
  );
}

function Outcomes({ releases }: ImpactFragment): ReactNode {
  return (
    <Panel title="Releases">
      <Table
        rows={OUTCOMES.flatMap((outcome) => releases.filter((release) => release.outcome === outcome))}
        keyOf={describeRelease}
        sortBy={{ Release: describeRelease, 'Now at': ({ version }) => version, Outcome: ({ outcome }) => outcome }}
        columns={{
          Release: (release) => <Link to={toRelease(release)}>{describeRelease(release)}</Link>,
          'Now at': (release) => <code>{release.version}</code>,
          Outcome: ({ outcome }) => <State of={outcome} />,
          Details: ({ group, offline, findings }) => (
            <>
              {group !== null && `Diff ${group + 1}`} {offline && <Tag>judged without its cluster</Tag>}
              <Findings of={findings} />
            </>
          ),
        }}
      />
    </Panel>
  );
}
