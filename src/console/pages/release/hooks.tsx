import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isObject, textAt } from '../../../core/json/index.js';
import { describeRef, refOf, type ObjectRef, type ReleaseKey } from '../../../core/manifest/index.js';
import { HookRunsDocument, RevisionObjectsDocument } from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { to } from '../../app/links.js';
import { wordsIn } from '../../ui/inputs.js';
import { ObjectName, State, Tags, Time } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Failed } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { RunTests } from './actions.js';

type Hook = ObjectRef & { events: string[] };

/** Most releases have neither, and then nothing is shown. */
export function HooksAndNotes({
  of: key,
  revision,
  mayTest,
}: {
  of: ReleaseKey;
  revision: number;
  mayTest: boolean;
}): ReactNode {
  const { data, error, refetch } = useRead(RevisionObjectsDocument, { ...key, number: revision });
  const { objects = [], notes } = data?.release?.revisionByNumber ?? {};
  const hooks = objects.filter(isObject).flatMap((object): Hook[] => {
    const events = ['manifestry/hook', 'helm.sh/hook']
      .map((name) => textAt(object, ['metadata', 'annotations', name]))
      .find(Boolean);
    return events ? [{ ...refOf(object), events: wordsIn(events) }] : [];
  });
  const hasTests = hooks.some(({ events }) => events.some((event) => event.startsWith('test')));
  return (
    <>
      <Failed error={error} retry={refetch} />
      {hooks.length > 0 && (
        <Panel title="Hooks" actions={mayTest && hasTests && <RunTests of={key} />}>
          <Hooks of={key} hooks={hooks} />
        </Panel>
      )}
      {notes && (
        <Panel title="The chart's notes">
          <pre className="notes">{notes}</pre>
        </Panel>
      )}
    </>
  );
}

function Hooks({ of: key, hooks }: { of: ReleaseKey; hooks: Hook[] }): ReactNode {
  const { data, error, refetch } = useRead(HookRunsDocument, key, { refreshMs: 10_000 });
  const runs = data?.release?.syncs.nodes.flatMap(({ objects, ...sync }) =>
    objects.filter(({ hook }) => hook).map((run) => ({ ...run, ...sync })),
  );
  return (
    <>
      <Failed error={error} retry={refetch} />
      <Table
        rows={hooks}
        keyOf={(hook) => `${describeRef(hook)} ${hook.events.join()}`}
        columns={{
          Hook: (hook) => <ObjectName of={hook} />,
          'Runs at': ({ events }) => <Tags of={events} />,
          'Last run': ({ kind, name }) => {
            const run = runs?.find((one) => one.kind === kind && one.name === name);
            if (!run) return runs && <span className="muted">not in the last five syncs</span>;
            return (
              <>
                <State of={run.outcome} />{' '}
                <Link to={to`/syncs/${run.id}`}>
                  <Time of={run.createdAt} />
                </Link>
              </>
            );
          },
        }}
      />
    </>
  );
}
