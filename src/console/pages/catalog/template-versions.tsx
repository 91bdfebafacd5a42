import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  CompareVersionsDocument,
  type CompareVersionsQuery,
  type Engine,
  type VersionFragment,
} from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { query, to, useParameter } from '../../app/links.js';
import { SideBySide } from '../../code/side-by-side.js';
import { DialogButton } from '../../ui/dialog.js';
import { Findings } from '../../ui/findings.js';
import { Select } from '../../ui/inputs.js';
import { State, Time } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Loaded, Notice } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { useSource } from './template-source.js';
import { StatusForm } from './version-status.js';

interface VersionsProps {
  template: string;
  engine: Engine;
  /** Newest first. */
  versions: VersionFragment[];
}

export function TemplateVersions(props: VersionsProps): ReactNode {
  const { template, versions, engine } = props;
  const mayChange = useCaller().may(engine === 'STOCK' ? 'admin' : 'author', { template });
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
            Action:
              mayChange &&
              ((one) => (
                <DialogButton label="Change the status" title={`Change the status of ${one.version}`}>
                  {(close) => <StatusForm template={template} of={one} onDone={close} />}
                </DialogButton>
              )),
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

function Comparison({ template, engine, versions }: VersionsProps): ReactNode {
  const numbers = versions.map(({ version }) => version);
  const [from, setFrom] = useParameter('from', numbers[1]);
  const [until, setUntil] = useParameter('to', numbers[0]);
  const before = useSource({ template, engine, version: from });
  const after = useSource({ template, engine, version: until });
  const compared = useRead(CompareVersionsDocument, {
    input: { template, before: { version: from }, after: { version: until } },
  });
  const choice = (
    <>
      <Select label="From" value={from} onChange={setFrom} options={numbers} />
      <Select label="To" value={until} onChange={setUntil} options={numbers} />
    </>
  );
  return (
    <Panel title="Compare" actions={choice}>
      <Loaded query={compared}>{({ compareVersions }) => <Consequences {...compareVersions} />}</Loaded>
      <Loaded query={before}>
        {(old) => <Loaded query={after}>{(now) => <SideBySide before={old} after={now} />}</Loaded>}
      </Loaded>
    </Panel>
  );
}

function Consequences({ parameters, findings }: CompareVersionsQuery['compareVersions']): ReactNode {
  if (!parameters) return <Findings of={findings} />;
  const { breaking, moves } = parameters;
  const migration = moves.map((move) => (move.to === null ? `drops ${move.from}` : `moves ${move.from} to ${move.to}`));
  return (
    <Notice tone={breaking.length > 0 ? 'warn' : 'plain'}>
      {breaking.length > 0
        ? `This breaks callers: ${breaking.map(({ message }) => message).join(' ')}`
        : 'No change to the parameters breaks a caller.'}{' '}
      {migration.length > 0 && `For stored values, its migration ${migration.join(', ')}.`}
    </Notice>
  );
}
