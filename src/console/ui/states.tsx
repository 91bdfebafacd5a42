import type { ReactNode } from 'react';
import { ApiError } from '../api/client.js';
import type { Answer, Pages } from '../api/hooks.js';
import { inConsoleWords } from './switches.js';

export type Tone = 'good' | 'warn' | 'bad' | 'busy' | 'plain';

export function Notice({ tone, action, children }: { tone: Tone; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <div>{children}</div>
      {action && <div className="row">{action}</div>}
    </div>
  );
}

export function Empty({
  title,
  children,
  action,
}: {
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action && <div className="row">{action}</div>}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <p className="loading" role="status">
      Loading…
    </p>
  );
}

export function Failed({
  error,
  retry,
  children,
}: {
  error: Error | null;
  retry?: () => unknown;
  children?: ReactNode;
}): ReactNode {
  if (!error) return null;
  const status = error instanceof ApiError ? error.status : 0;
  const mayPass = status === 0 || status >= 429;
  return (
    <Notice
      tone="bad"
      action={
        retry &&
        mayPass && (
          <button type="button" onClick={() => void retry()}>
            Try again
          </button>
        )
      }
    >
      {inConsoleWords(error.message)}{' '}
      {status === 403 && /needs the role/.test(error.message) && 'An admin can grant it.'} {children}
    </Notice>
  );
}

/** Every answer is shown this way. A stale one is dimmed, and what was loaded stays beside a later error, which says so. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Answer<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const { data, error, isStale } = query;
  return (
    <>
      <Failed error={error} retry={() => query.refetch()}>
        {data !== undefined && 'What is shown is from before.'}
      </Failed>
      {data === undefined ? (
        !error && <Loading />
      ) : (
        <div className="answer" aria-busy={isStale}>
          {children(data)}
        </div>
      )}
    </>
  );
}

export function Paged<Node>({
  pages,
  empty,
  children,
}: {
  pages: Pages<Node>;
  empty: ReactNode;
  children: (nodes: Node[]) => ReactNode;
}): ReactNode {
  return (
    <Loaded query={pages}>
      {({ nodes, totalCount }) => (
        <>
          {nodes.length === 0 ? empty : children(nodes)}
          {pages.more && (
            <p className="more row">
              <span className="muted">
                {nodes.length} of {totalCount}
              </span>
              <button onClick={pages.more}>Show more</button>
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}
