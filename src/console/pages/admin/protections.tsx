import { useState, type ReactNode } from 'react';
import { writeYaml } from '../../../core/yaml/index.js';
import { request } from '../../api/client.js';
import {
  OneProtectionDocument,
  ProtectionsDocument,
  RemoveProtectionDocument,
  SetProtectionDocument,
  type ProtectionInput,
} from '../../api/generated/operations.js';
import { current, TYPING, usePages, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { TextInput, wordsIn } from '../../ui/inputs.js';
import { Tags, Updated } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { useSave } from '../../ui/use-save.js';

export function ProtectionsPage(): ReactNode {
  const { isAdmin } = useCaller();
  const add = isAdmin && (
    <DialogButton label="New protection" className="primary">
      {(close) => <ProtectionForm onDone={close} />}
    </DialogButton>
  );
  return (
    <Page
      title="Protections"
      about="Places where only a stored plan may run, once enough other people have approved it."
      actions={add}
    >
      <div className="panel">
        <Paged
          pages={usePages(ProtectionsDocument, {}, ({ protections }) => protections)}
          empty={<Empty title="Nothing is protected" />}
        >
          {(protections) => (
            <Table
              rows={protections}
              keyOf={({ name }) => name}
              columns={{
                Protection: ({ name }) => name,
                Clusters: ({ clusters }) => <Tags of={clusters} />,
                Namespaces: ({ namespaces }) => <Tags of={namespaces} />,
                Approvals: ({ approvals }) => approvals,
                Updated: (protection) => <Updated {...protection} />,
                Actions:
                  isAdmin &&
                  ((protection) => (
                    <div className="row">
                      <DialogButton label="Edit" title={`Edit ${protection.name}`}>
                        {(close) => <ProtectionForm protection={protection} onDone={close} />}
                      </DialogButton>
                      <ConfirmButton
                        verb="Remove"
                        name={protection.name}
                        operation={RemoveProtectionDocument}
                        variables={{ name: protection.name }}
                      >
                        Syncs there then need no approval, unless another protection covers them.
                      </ConfirmButton>
                    </div>
                  )),
              }}
            />
          )}
        </Paged>
      </div>
    </Page>
  );
}

const textOf = ({ clusters, namespaces, approvals }: Omit<ProtectionInput, 'name'>): string =>
  writeYaml({ clusters, namespaces, approvals: approvals ?? null });

function ProtectionForm({ protection, onDone }: { protection?: ProtectionInput; onDone: () => void }): ReactNode {
  const [name, setName] = useState(protection?.name ?? '');
  const [clusters, setClusters] = useState(protection?.clusters.join(', ') ?? '');
  const [namespaces, setNamespaces] = useState(protection?.namespaces.join(', ') ?? '*');
  const [approvals, setApprovals] = useState(String(protection?.approvals ?? 1));
  const [opened] = useState(protection && textOf(protection));
  async function read(): Promise<string | undefined> {
    const found = (await request(OneProtectionDocument, { name })).protection;
    return found ? textOf(found) : undefined;
  }
  const { save, conflict } = useSave(SetProtectionDocument, { opened, read }, onDone);
  // Saving replaces the one of that name.
  const namesake = useRead(OneProtectionDocument, { name }, { ...TYPING, enabled: !protection && name !== '' });
  const isTaken = Boolean(current(namesake)?.protection);
  const input = { name, clusters: wordsIn(clusters), namespaces: wordsIn(namespaces), approvals: Number(approvals) };
  return (
    <ActionForm
      action={save}
      verb="Save"
      disabled={!protection && (isTaken || (!current(namesake) && !namesake.error))}
      onSubmit={() => save.mutate({ input })}
    >
      {!protection && (
        <TextInput
          label="Name"
          value={name}
          onChange={setName}
          required
          problem={isTaken ? 'There is a protection of this name. Edit that one.' : undefined}
        />
      )}
      <div className="pair">
        <TextInput
          label="Clusters"
          placeholder="prod-*"
          hint="* stands for any text."
          value={clusters}
          onChange={setClusters}
          required
        />
        <TextInput label="Namespaces" value={namespaces} onChange={setNamespaces} required />
        <TextInput
          label="Approvals"
          type="number"
          min={0}
          hint="With 0, a stored plan suffices."
          value={approvals}
          onChange={setApprovals}
          required
        />
      </div>
      {conflict}
    </ActionForm>
  );
}
