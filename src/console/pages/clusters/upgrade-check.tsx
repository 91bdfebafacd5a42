import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { UpgradeCheckDocument, type UpgradeCheckQuery } from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { toRelease, useParameter } from '../../app/links.js';
import { Findings } from '../../ui/findings.js';
import { faultOfVersion, Form, TextInput } from '../../ui/inputs.js';
import { counted, State } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Loaded, Notice } from '../../ui/states.js';
import { Table } from '../../ui/table.js';

const MEANINGS = {
  BROKEN: 'It would be refused.',
  CHANGED: 'Rendering it again for that version changes it, and it is then valid.',
  UNCHANGED: '',
};

export function UpgradeCheck({ cluster, now }: { cluster: string; now: string }): ReactNode {
  const [kubernetes, setKubernetes] = useParameter('kubernetes');
  const [typed, setTyped] = useState(kubernetes || `1.${Number(/\.(\d+)/.exec(now)?.[1]) + 1}`);
  const check = useRead(UpgradeCheckDocument, { cluster, kubernetes }, { enabled: kubernetes !== '' });
  const fault = faultOfVersion(typed);
  const form = (
    <Form className="row" onSubmit={() => (typed === kubernetes ? check.refetch() : setKubernetes(typed))}>
      <TextInput label="Kubernetes" className="version" value={typed} onChange={setTyped} required problem={fault} />
      <button disabled={fault !== undefined}>Check</button>
    </Form>
  );
  return (
    <Panel title="Upgrade check" actions={form}>
      {kubernetes === '' ? (
        <Empty title="What would a newer Kubernetes break?">
          The check judges every release here by that version, and changes nothing.
        </Empty>
      ) : (
        <Loaded query={check}>{({ upgradeCheck }) => <Outcomes cluster={cluster} {...upgradeCheck} />}</Loaded>
      )}
    </Panel>
  );
}

function Outcomes({
  cluster,
  kubernetes,
  offline,
  findings,
  releases,
}: UpgradeCheckQuery['upgradeCheck'] & { cluster: string }): ReactNode {
  const broken = releases.filter(({ outcome }) => outcome === 'BROKEN').length;
  const notable = releases.filter((release) => release.outcome !== 'UNCHANGED' || release.findings.length > 0);
  return (
    <>
      <Notice tone={broken > 0 ? 'bad' : findings.length > 0 ? 'warn' : 'good'}>
        Kubernetes {kubernetes} would break {broken} of {counted(releases.length, 'release')}.{' '}
        {offline && 'The cluster did not answer, so the imported CRDs stood in for its own.'}
      </Notice>
      <Findings of={findings} />
      {notable.length > 0 && (
        <Table
          rows={notable}
          keyOf={({ namespace, name }) => `${namespace}/${name}`}
          sortBy={{ Outcome: ({ outcome }) => outcome }}
          columns={{
            Release: ({ namespace, name }) => (
              <Link to={toRelease({ cluster, namespace, name })}>{`${namespace}/${name}`}</Link>
            ),
            Outcome: ({ outcome }) => <State of={outcome} />,
            Details: (release) => (
              <>
                {MEANINGS[release.outcome]} <Findings of={release.findings} />
              </>
            ),
          }}
        />
      )}
    </>
  );
}
