import type { ReactNode } from 'react';
import type { SyncState } from '../../api/generated/operations.js';

export function hasEnded(job: { state: SyncState } | null): boolean {
  return job?.state !== 'QUEUED' && job?.state !== 'RUNNING';
}

export function Progress({
  done,
  total,
  noun,
  state,
}: {
  done: number;
  total: number;
  noun: string;
  state: SyncState;
}): ReactNode {
  return (
    <div className={`progress ${state.toLowerCase()}`} role="status">
      <progress
        max={Math.max(total, 1)}
        value={total === 0 && !hasEnded({ state }) ? undefined : done}
        aria-label="Progress"
      />
      <span className="muted">
        {total === 0 && !hasEnded({ state }) ? 'Planning…' : `${done} of ${total} ${noun} done`}
      </span>
    </div>
  );
}
