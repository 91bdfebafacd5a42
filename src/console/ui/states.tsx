import type { ReactNode } from 'react';
import { ApiError } from '../api/client.js';
import type { Pages } from '../api/hooks.js';

export type Tone = 'good' | 'warn' | 'bad' | 'busy' | 'plain';

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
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

export function Failed({ error, retry }: { error: Error | null; retry?: () => unknown }): ReactNode {
  if (!error) return null;
  const status = error instanceof ApiError ? error.status : 0;
  return (
    <Notice tone="bad">
      <span>
        {error.message} {status === 403 && 'An admin can grant it.'}
      </span>
      {retry && (status === 0 || status >= 429) && <button onClick={() => void retry()}>Try again</button>}
    </Notice>
  );
}

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch(): unknown;
}

/** What was loaded stays beside a later error. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  return (
    <>
      <Failed error={query.error} retry={() => query.refetch()} />
      {query.data === undefined ? !query.error && <Loading /> : children(query.data)}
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
