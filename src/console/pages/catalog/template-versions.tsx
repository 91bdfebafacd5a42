import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CompareVersionsDocument, type VersionFragment } from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { query, to, useParameter } from '../../app/links.js';
import { SideBySide } from '../../code/side-by-side.js';
import { Select } from '../../ui/inputs.js';
import { State, Time } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Loaded, Notice } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { useSource } from './template-source.js';

interface VersionsProps {
  template: string;
  stock: boolean;
  /** Newest first. */
  versions: VersionFragment[];
}

export function TemplateVersions(props: VersionsProps): ReactNode {
  const { template, versions } = props;
  return (
    <>
      {versions.length > 1 && <Comparison {...props} />}
      <Panel title="All versions">
        <Table
          rows={versions}
          keyOf={({ version }) => version}
          columns={{
            Version: ({ version }) => <Link to={to`/templates/${template}` + query({ version })}>{version}</Link>,
            Status: ({ status, statusMessage }) => (
              <>
                <State of={status} /> {statusMessage}
              </>
            ),
            Published: ({ publishedAt }) => <Time of={publishedAt} />,
            By: ({ publishedBy }) => publishedBy,
            Digest: ({ digest }) => <code title={digest}>{digest.slice(0, 19)}</code>,
          }}
        />
      </Panel>
      {versions.length === 1 && (
        <Empty title="There is nothing to compare yet">
          Once a second version is published, any two can be compared here.
        </Empty>
      )}
    </>
  );
}

function Comparison({ template, stock, versions }: VersionsProps): ReactNode {
  const numbers = versions.map(({ version }) => version);
  const [from, setFrom] = useParameter('from', numbers[1]);
  const [until, setUntil] = useParameter('to', numbers[0]);
  const before = useSource({ template, stock, version: from });
  const after = useSource({ template, stock, version: until });
  const compared = useRead(CompareVersionsDocument, {
    input: { template, before: { version: from }, after: { version: until } },
  });
  const breaking = compared.data?.compareVersions.parameters?.breaking ?? [];
  const choice = (
    <>
      <Select label="From" value={from} onChange={setFrom} options={numbers} />
      <Select label="To" value={until} onChange={setUntil} options={numbers} />
    </>
  );
  return (
    <Panel title="Compare" actions={choice}>
      {breaking.length > 0 && (
        <Notice tone="warn">This breaks callers: {breaking.map(({ message }) => message).join(' ')}</Notice>
      )}
      <Loaded query={before}>
        {(old) => <Loaded query={after}>{(now) => <SideBySide before={old} after={now} />}</Loaded>}
      </Loaded>
    </Panel>
  );
}
