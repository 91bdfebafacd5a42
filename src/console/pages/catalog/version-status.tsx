import { useState, type ReactNode } from 'react';
import { SetVersionStatusDocument, type VersionFragment, type VersionStatus } from '../../api/generated/operations.js';
import { useAction } from '../../api/hooks.js';
import { ActionForm } from '../../ui/dialog.js';
import { Select, TextInput } from '../../ui/inputs.js';

/** For a `Select`. */
export function versionOption({ version, status }: VersionFragment): [string, string] {
  return [version, status === 'ACTIVE' ? version : `${version} (${status.toLowerCase()})`];
}

const STATUSES: [VersionStatus, string][] = [
  ['ACTIVE', 'active'],
  ['DEPRECATED', 'deprecated: each use gets a warning'],
  ['WITHDRAWN', 'withdrawn: no release can move to it'],
];

export function StatusForm({
  template,
  of,
  onDone,
}: {
  template: string;
  of: VersionFragment;
  onDone: () => void;
}): ReactNode {
  const [status, setStatus] = useState(of.status);
  const [message, setMessage] = useState(of.statusMessage ?? '');
  const save = useAction(SetVersionStatusDocument, onDone);
  const input = { template, version: of.version, status, message: (status !== 'ACTIVE' && message) || undefined };
  return (
    <ActionForm action={save} verb="Save" onSubmit={() => save.mutate({ input })}>
      <Select label="Status" value={status} onChange={(next) => setStatus(next as VersionStatus)} options={STATUSES} />
      {status !== 'ACTIVE' && (
        <TextInput label="Message" hint="For those who use it." value={message} onChange={setMessage} />
      )}
    </ActionForm>
  );
}
