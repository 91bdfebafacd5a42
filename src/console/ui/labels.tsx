import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isObject, textAt, type Json } from '../../core/json/index.js';
import { query, to } from '../app/links.js';
import type { Tone } from './states.js';

const STATES: Partial<Record<Tone, string[]>> = {
  good: ['HEALTHY', 'SUCCEEDED', 'DONE', 'ACTIVE', 'CREATE', 'APPROVED', 'REACHABLE', 'ENABLED'],
  busy: ['PROGRESSING', 'RUNNING', 'QUEUED', 'SOAKING'],
  warn: [
    'CHANGED',
    'UPDATE',
    'DEPRECATED',
    'CANCELLED',
    'WARNING',
    'DRIFTED',
    'BEHIND',
    'WAITING',
    'PAUSED',
    'STALE',
    'OVERRIDDEN',
    'REFUSED',
  ],
  bad: [
    'FAILED',
    'MISSING',
    'BROKEN',
    'WITHDRAWN',
    'DELETE',
    'RECREATE',
    'ERROR',
    'UNREACHABLE',
    'REJECTED',
    'DENIED',
    'EXPIRED',
  ],
};

export function toneOf(state: string): string {
  return Object.entries(STATES).find(([, states]) => states.includes(state))?.[0] ?? 'plain';
}

/** A value of one of the API's enums, in its colour. */
export function State({ of, title }: { of: string; title?: string }): ReactNode {
  return (
    <span className={`badge ${toneOf(of)}`} title={title}>
      {of.toLowerCase()}
    </span>
  );
}

export function Tag({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="tag" title={typeof children === 'string' ? children : undefined}>
      {children}
    </span>
  );
}

export function Tags({ of }: { of: readonly string[] }): ReactNode {
  return (
    <span className="tags">
      {of.map((text) => (
        <Tag key={text}>{text}</Tag>
      ))}
    </span>
  );
}

/** As `key=value`. */
export function labelPairs(labels: Json): string[] {
  return Object.keys(isObject(labels) ? labels : {}).map((key) => `${key}=${textAt(labels, [key])}`);
}

export function Time({ of }: { of: string }): ReactNode {
  return (
    <time dateTime={of}>{new Date(of).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}</time>
  );
}

export function Updated({ updatedAt, updatedBy }: { updatedAt: string; updatedBy: string }): ReactNode {
  return (
    <>
      <Time of={updatedAt} /> <small>by {updatedBy}</small>
    </>
  );
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function ObjectName({ of }: { of: { kind: string; namespace?: string | null; name: string } }): ReactNode {
  return (
    <span className="object-name">
      <strong>{of.kind}</strong> {of.namespace && <span className="muted">{of.namespace}/</span>}
      {of.name}
    </span>
  );
}

export function Origin({ template, version }: { template: string | null; version: string | null }): ReactNode {
  if (template === null) return <span className="muted">plain manifests</span>;
  return (
    <Link className="plain" to={to`/templates/${template}` + query({ version })}>
      {template} <code>{version}</code>
    </Link>
  );
}
