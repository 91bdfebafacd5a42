import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { ReleaseKey } from '../../../core/manifest/index.js';
import { RevisionDiffDocument, RevisionsDocument } from '../../api/generated/operations.js';
import { usePages, useRead } from '../../api/hooks.js';
import { to, useParameter } from '../../app/links.js';
import { DiffLines } from '../../ui/changes.js';
import { Dialog } from '../../ui/dialog.js';
import { Origin, State, Tag, Time } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Loaded, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { Restore } from './actions.js';

export function History({
  of: key,
  current,
  syncState,
  mayRestore,
}: {
  of: ReleaseKey;
  current: number;
  /** Of the latest sync, whose end may bring a revision. */
  syncState: string | undefined;
  mayRestore: boolean;
}): ReactNode {
  const pages = usePages(RevisionsDocument, key, ({ release }) => release?.revisions);
  const { refetch } = pages;
  useEffect(() => void refetch(), [current, syncState, refetch]);
  const [compared, setCompared] = useParameter('diff');
  return (
    <Panel title="History">
      <Paged pages={pages} empty={<Empty title="The first sync has not ended yet" />}>
        {(revisions) => (
          <Table
            rows={revisions}
            keyOf={({ number }) => number}
            columns={{
              Revision: ({ number }) => (
                <>
                  {number} {number === current && <Tag>current</Tag>}
                </>
              ),
              State: ({ state }) => <State of={state} />,
              Operation: ({ operation, restores, syncId }) => (
                <Link to={to`/syncs/${syncId}`}>{restores ? `rollback to ${restores}` : operation.toLowerCase()}</Link>
              ),
              Template: (revision) => <Origin {...revision} />,
              Created: ({ createdAt }) => <Time of={createdAt} />,
              By: ({ createdBy }) => createdBy,
              Actions: ({ number }) => (
                <div className="row">
                  <button aria-label={`Changes of revision ${number}`} onClick={() => setCompared(String(number))}>
                    Changes
                  </button>
                  {mayRestore && number !== current && <Restore of={key} revision={number} />}
                </div>
              ),
            }}
          />
        )}
      </Paged>
      {compared && (
        <Dialog title={`What revision ${compared} changed`} onClose={() => setCompared('')}>
          <RevisionDiff of={key} revision={Number(compared)} />
        </Dialog>
      )}
    </Panel>
  );
}

function RevisionDiff({ of: key, revision }: { of: ReleaseKey; revision: number }): ReactNode {
  return (
    <Loaded query={useRead(RevisionDiffDocument, { ...key, to: revision })}>
      {({ release }) =>
        release?.diff.unified ? (
          <DiffLines lines={release.diff.unified.trimEnd().split('\n')} />
        ) : (
          <Empty title="Its objects are those of the revision before" />
        )
      }
    </Loaded>
  );
}
