import type { ReactNode } from 'react';
import type { Tone } from './states.js';

const STATES: Partial<Record<Tone, string[]>> = {
  good: ['HEALTHY', 'SUCCEEDED', 'DONE', 'ACTIVE', 'CREATE'],
  busy: ['PROGRESSING', 'RUNNING', 'QUEUED'],
  warn: ['CHANGED', 'UPDATE', 'DEPRECATED', 'CANCELLED', 'WARNING', 'DRIFTED'],
  bad: ['FAILED', 'MISSING', 'BROKEN', 'WITHDRAWN', 'DELETE', 'RECREATE', 'ERROR', 'UNREACHABLE'],
};

/** A value of one of the API's enums, in its colour. */
export function State({ of, title }: { of: string; title?: string }): ReactNode {
  const [tone = 'plain'] = Object.entries(STATES).find(([, states]) => states.includes(of)) ?? [];
  return (
    <span className={`badge ${tone}`} title={title}>
      {of.toLowerCase()}
    </span>
  );
}

export function Tag({ children }: { children: ReactNode }): ReactNode {
  return <span className="tag">{children}</span>;
}

export function Time({ of }: { of: string }): ReactNode {
  return (
    <time dateTime={of}>{new Date(of).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}</time>
  );
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function ObjectName({ of }: { of: { kind: string; namespace?: string | null; name: string } }): ReactNode {
  return (
    <span className="object-name">
      <strong>{of.kind}</strong> {of.namespace && <span className="muted">{of.namespace}/</span>}
      {of.name}
    </span>
  );
}
