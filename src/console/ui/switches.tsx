import type { ReactNode } from 'react';
import { Check } from './inputs.js';

/** By the API's name: a label and a hint. */
export const SWITCHES = {
  waitHealthy: ['Wait for health', 'Succeed only once all objects are healthy.'],
  force: ['Force', 'Take fields that another manager has set.'],
  adopt: ['Adopt', 'Take objects of another release, or of none.'],
  allowDestroy: [
    'Allow destroying',
    'Delete Namespaces, CRDs, volume claims and volumes, recreate objects, and drop stored secrets.',
  ],
  skipHooks: ['Skip hooks', 'Run no hook.'],
  orphan: ['Keep the objects', 'Only forget the release.'],
  rollbackOnFailure: ['Roll back on failure', 'Take back all that was changed if a release fails.'],
  skipBroken: ['Skip broken releases', 'Leave out those that this version would break.'],
} as const;

export type Switch = keyof typeof SWITCHES;
export type Switched<Name extends Switch> = Partial<Record<Name, boolean>>;

export function Switches<Name extends Switch>({
  names,
  value,
  onChange,
}: {
  names: readonly Name[];
  value: Switched<Name>;
  onChange: (value: Switched<Name>) => void;
}): ReactNode {
  return names.map((name) => (
    <Check
      key={name}
      label={SWITCHES[name][0]}
      hint={SWITCHES[name][1]}
      checked={value[name] ?? false}
      onChange={(checked) => onChange({ ...value, [name]: checked })}
    />
  ));
}

const ADVICE = /\b(Set|or|with|needs) (force|adopt|allowDestroy|skipBroken)\b/g;

/** The service's advice names the API's options, which here are checkboxes and buttons. */
export function inConsoleWords(message: string): string {
  return message
    .replace('Name it in keepValues, or set allowDestroy', 'Set allowDestroy')
    .replace('Set fromHelm to', "Use “Take over” on the cluster's page to")
    .replace(ADVICE, (_, verb: string, name: Switch) => `${verb === 'Set' ? 'Tick' : verb} “${SWITCHES[name][0]}”`);
}

/** Those that these messages ask for. */
export function advisedSwitches(messages: readonly string[]): Switch[] {
  const asked = messages.flatMap((message) => [...message.matchAll(/\b[Ss]et (force|adopt|allowDestroy)\b/g)]);
  return [...new Set(asked.map(([, name]) => name as Switch))];
}
