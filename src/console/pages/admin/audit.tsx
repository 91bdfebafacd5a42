import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isObject, textAt, type Json } from '../../../core/json/index.js';
import { writeYaml } from '../../../core/yaml/index.js';
import { AuditEventsDocument, type AuditResult } from '../../api/generated/operations.js';
import { TYPING, usePages } from '../../api/hooks.js';
import { to, useParameters } from '../../app/links.js';
import { Select, TextInput } from '../../ui/inputs.js';
import { State, Time } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';

const RESULTS: AuditResult[] = ['SUCCEEDED', 'FAILED', 'CANCELLED', 'DENIED', 'REFUSED'];
const PAGES = { sync: 'syncs', plan: 'plans', rollout: 'rollouts' };

const instantOf = (local: string): string | undefined =>
  Number.isNaN(Date.parse(local)) ? undefined : new Date(local).toISOString();

export function AuditPage(): ReactNode {
  const [get, set] = useParameters();
  const bound = (name: string): { value: string; onChange: (value: string) => void } => ({
    value: get(name),
    onChange: (value) => set({ [name]: value }),
  });
  const filter = {
    callerId: get('caller') || undefined,
    action: get('action').trim() || undefined,
    subject: get('subject') || undefined,
    cluster: get('cluster').trim() || undefined,
    result: RESULTS.find((result) => result.toLowerCase() === get('result')),
    since: instantOf(get('since')),
    until: instantOf(get('until')),
  };
  const pages = usePages(AuditEventsDocument, filter, ({ auditEvents }) => auditEvents, {
    ...TYPING,
    refreshMs: 10_000,
  });
  const only = (name: string, value: string, text = value): ReactNode => (
    <button className="link" title={`Show only the events of ${value}`} onClick={() => set({ [name]: value })}>
      {text}
    </button>
  );
  return (
    <Page
      title="Audit log"
      about="Every change, and every attempt at one that was denied or refused. Choose a caller, an action or a subject to see only those."
    >
      <div className="filters">
        <TextInput label="Action" type="search" placeholder="sync.start" {...bound('action')} />
        <TextInput label="Subject" type="search" {...bound('subject')} />
        <TextInput label="Cluster" type="search" {...bound('cluster')} />
        <Select
          label="Result"
          options={[['', 'any'], ...RESULTS.map((result) => result.toLowerCase())]}
          {...bound('result')}
        />
        <TextInput label="Since" type="datetime-local" {...bound('since')} />
        <TextInput label="Until" type="datetime-local" {...bound('until')} />
      </div>
      {filter.callerId && (
        <p>
          Only what{' '}
          {pages.data?.nodes.find(({ callerId }) => callerId === filter.callerId)?.callerName ?? filter.callerId} has
          done. <button onClick={() => set({ caller: '' })}>Show all callers</button>
        </p>
      )}
      <div className="panel">
        <Paged pages={pages} empty={<Empty title="No event matches" />}>
          {(events) => (
            <Table
              rows={events}
              keyOf={({ id }) => id}
              columns={{
                When: ({ at }) => <Time of={at} />,
                Caller: ({ callerId, callerName }) => only('caller', callerId, callerName),
                Action: ({ action }) => only('action', action),
                // The subject of a token or a webhook is its id.
                Subject: ({ action, subject, details }) =>
                  subject &&
                  only('subject', subject, /^(token|webhook)\./.test(action) ? textAt(details, ['name']) : subject),
                Place: ({ cluster, namespace }) => [cluster, namespace].filter(Boolean).join('/'),
                Result: ({ result }) => <State of={result} />,
                Details: ({ details }) => <Details of={details} />,
              }}
            />
          )}
        </Paged>
      </div>
    </Page>
  );
}

function Details({ of: details }: { of: Json }): ReactNode {
  if (!isObject(details) || Object.keys(details).length === 0) return null;
  return (
    <details>
      <summary>Show</summary>
      <pre className="notes">{writeYaml(details)}</pre>
      <p className="row">
        {Object.entries(PAGES).map(([noun, page]) => {
          const id = textAt(details, [noun]);
          return (
            id && (
              <Link key={noun} to={to`/${page}/${id}`}>
                Its {noun}
              </Link>
            )
          );
        })}
      </p>
    </details>
  );
}
