import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import {
  ImpactDocument,
  StartRolloutDocument,
  type ImpactQuery,
  type RolloutInput,
} from '../../api/generated/operations.js';
import { useAction, useRead, useSettled } from '../../api/hooks.js';
import { describeRelease, to, toRelease, useParameter } from '../../app/links.js';
import { Changes } from '../../ui/changes.js';
import { Dialog } from '../../ui/dialog.js';
import { Findings } from '../../ui/findings.js';
import { Form, Search, TextInput } from '../../ui/inputs.js';
import { counted, State, Tag } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Failed, Loaded } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { Switches, type Switched } from '../delivery/switches.js';

const OUTCOMES = ['BROKEN', 'CHANGED', 'UNCHANGED'] as const;

export function Impact({ template, version }: { template: string; version: string }): ReactNode {
  const [selector, setSelector] = useParameter('selector');
  const [isStarting, setStarting] = useState(false);
  const upgrade = useSettled({ template, version, selector: selector || undefined }, 500);
  const found = useRead(ImpactDocument, upgrade);
  return (
    <>
      <div className="row spread">
        <Search label="Only in clusters that match, such as env=prod" value={selector} onChange={setSelector} />
        <button className="primary" disabled={!found.data?.impact.releases.length} onClick={() => setStarting(true)}>
          Roll out {version}…
        </button>
      </div>
      <Loaded query={found}>
        {({ impact }) =>
          impact.releases.length === 0 ? (
            <Empty title="No release uses this template">
              Once some do, this shows what a version would do to each.
            </Empty>
          ) : (
            <Outcomes {...impact} />
          )
        }
      </Loaded>
      {isStarting && <RolloutDialog upgrade={upgrade} onClose={() => setStarting(false)} />}
    </>
  );
}

function Outcomes({ version, releases, groups }: ImpactQuery['impact']): ReactNode {
  const having = (outcome: string): typeof releases => releases.filter((release) => release.outcome === outcome);
  return (
    <>
      <ul className="figures" aria-label={`Impact of ${version}`}>
        {OUTCOMES.map((outcome) => (
          <li key={outcome} className="card">
            <strong>{having(outcome).length}</strong> <State of={outcome} />
          </li>
        ))}
      </ul>
      {groups.map(({ size, example, objects }, index) => (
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
      <Panel title="Releases">
        <Table
          rows={OUTCOMES.flatMap(having)}
          keyOf={describeRelease}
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
    </>
  );
}

const SWITCHES = ['waitHealthy', 'rollbackOnFailure', 'skipBroken', 'force', 'allowDestroy'] as const;

function RolloutDialog({ upgrade, onClose }: { upgrade: RolloutInput; onClose: () => void }): ReactNode {
  const [batchSize, setBatchSize] = useState('1');
  const [pause, setPause] = useState('0');
  const [options, setOptions] = useState<Switched<(typeof SWITCHES)[number]>>({ waitHealthy: true });
  const navigate = useNavigate();
  const start = useAction(
    StartRolloutDocument,
    ({ startRollout: { rollout } }) => rollout && navigate(to`/rollouts/${rollout.id}`),
  );
  const input = { ...upgrade, ...options, batchSize: Number(batchSize), pauseSeconds: Number(pause) };
  return (
    <Dialog title={`Roll out ${upgrade.template} ${upgrade.version}`} onClose={onClose}>
      <Form className="stack" onSubmit={() => start.mutate({ input })}>
        <div className="pair">
          <TextInput
            label="Releases at once"
            type="number"
            min={1}
            value={batchSize}
            onChange={setBatchSize}
            required
          />
          <TextInput label="Seconds between batches" type="number" min={0} value={pause} onChange={setPause} required />
        </div>
        <Switches names={[...SWITCHES]} value={options} onChange={setOptions} />
        <Failed error={start.error} />
        <Findings of={start.data?.startRollout.findings} />
        <footer className="row">
          <button className="primary" disabled={start.isPending}>
            Start the rollout
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
