import { useState, type ReactNode } from 'react';
import type { Json } from '../../core/json/index.js';
import { writeYaml } from '../../core/yaml/index.js';
import type { ChangeFragment, FieldChangeFragment } from '../api/generated/operations.js';
import { counted, ObjectName, State, Tag } from './labels.js';

type Change = ChangeFragment & { offline?: boolean; hook?: string | null; object?: Json; outcome?: string };

/** Up to this many, all are open at first. */
const FEW = 12;

export function Changes({ of, folded = false }: { of: readonly Change[]; folded?: boolean }): ReactNode {
  const changed = of.filter(({ action, outcome }) => action !== 'UNCHANGED' || outcome === 'FAILED');
  return (
    <div className="changes">
      {changed.map((change) => (
        <OneChange
          key={[change.apiVersion, change.kind, change.namespace, change.name, change.hook].join(' ')}
          change={change}
          startsOpen={!folded && changed.length <= FEW}
        />
      ))}
      {changed.length < of.length && (
        <p className="muted">{counted(of.length - changed.length, 'object')} unchanged.</p>
      )}
    </div>
  );
}

function OneChange({ change, startsOpen }: { change: Change; startsOpen: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const heading = (
    <>
      <State of={change.action} />
      <ObjectName of={change} />
      {change.hook && <Tag>{change.hook.toLowerCase().replace('_', '-')} hook</Tag>}
      {change.restartsPods && <Tag>restarts pods</Tag>}
      {change.offline && !change.outcome && <Tag>validated, not yet dry-run</Tag>}
      <span className="end">{change.outcome && <State of={change.outcome} />}</span>
    </>
  );
  if (!change.object && change.fields.length === 0) return <div className="change bare row">{heading}</div>;
  return (
    <details className="change" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="row">{heading}</summary>
      {isOpen && <DiffLines lines={change.object ? signed('+', change.object) : change.fields.flatMap(linesOf)} />}
    </details>
  );
}

function linesOf({ path, before, after, manager, unified }: FieldChangeFragment): string[] {
  const lines = unified?.split('\n').slice(0, -1) ?? [...signed('-', before), ...signed('+', after)];
  return [`@ ${path}${manager ? `, set by ${manager}` : ''}`, ...lines];
}

function signed(sign: string, value: Json): string[] {
  return value === null
    ? []
    : writeYaml(value)
        .trimEnd()
        .split('\n')
        .map((line) => `${sign} ${line}`);
}

const LINE_CLASSES: [RegExp, string][] = [
  [/^(@|--- |\+\+\+ )/, 'place'],
  [/^\+/, 'added'],
  [/^-/, 'removed'],
];

export function DiffLines({ lines }: { lines: string[] }): ReactNode {
  return (
    <pre className="diff">
      {lines.map((line, index) => (
        <span key={index} className={LINE_CLASSES.find(([start]) => start.test(line))?.[1]}>
          {line}
          {'\n'}
        </span>
      ))}
    </pre>
  );
}

/** Such as "2 to create, 1 to update". */
export function countActions(changes: readonly Change[]): string {
  const counts = new Map<string, number>();
  for (const { action } of changes) if (action !== 'UNCHANGED') counts.set(action, (counts.get(action) ?? 0) + 1);
  return [...counts].map(([action, count]) => `${count} to ${action.toLowerCase()}`).join(', ') || 'No object changes';
}
