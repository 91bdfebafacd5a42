import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { isObject } from '../../../core/json/index.js';
import { request } from '../../api/client.js';
import {
  OneClusterDocument,
  RegisterClusterDocument,
  UpdateClusterDocument,
  type ClusterFragment,
} from '../../api/generated/operations.js';
import { TYPING, current, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { FileText } from '../../ui/file-input.js';
import { TextInput } from '../../ui/inputs.js';
import { labelPairs } from '../../ui/labels.js';
import { Notice } from '../../ui/states.js';
import { useSave } from '../../ui/use-save.js';

const LABELS = { label: 'Labels', placeholder: 'env=dev, region=eu' };

/** Separated by commas. Nothing, unless each has its equals sign. */
function labelsIn(text: string): Record<string, string> | undefined {
  const pairs = text
    .split(',')
    .filter((pair) => pair.trim() !== '')
    .map((pair) => pair.split('=').map((part) => part.trim()));
  return pairs.every((pair): pair is [string, string] => pair.length === 2) ? Object.fromEntries(pairs) : undefined;
}

const faultOfLabels = (text: string): string | undefined =>
  labelsIn(text) ? undefined : 'Write each as key=value, with commas between.';

export function AddCluster(): ReactNode {
  if (!useCaller().may('admin', { namespace: '*' })) return null;
  return (
    <DialogButton label="Add a cluster" className="primary">
      {(close) => <RegisterCluster onDone={close} />}
    </DialogButton>
  );
}

/** With a `name`, it replaces that cluster's credentials. */
export function RegisterCluster({ name: fixed, onDone }: { name?: string; onDone?: () => void }): ReactNode {
  const cache = useQueryClient();
  const [name, setName] = useState(fixed ?? '');
  const [labelText, setLabelText] = useState('');
  const [kubeconfig, setKubeconfig] = useState('');
  const isKnown = Boolean(current(useRead(OneClusterDocument, { name }, { ...TYPING, enabled: name !== '' }))?.cluster);
  const register = useMutation({
    gcTime: 0,
    async mutationFn() {
      // Registering replaces everything, and new credentials must not cost a cluster its labels or its impersonation.
      const { cluster } = await request(OneClusterDocument, { name });
      if (!cluster && fixed !== undefined) throw new Error(`The cluster ${name} has been removed.`);
      const labels = { ...(isObject(cluster?.labels) && cluster.labels), ...labelsIn(labelText) };
      await request(RegisterClusterDocument, {
        input: { name, kubeconfig, labels, impersonate: cluster?.impersonate },
      });
      void cache.invalidateQueries();
      onDone?.();
    },
  });
  return (
    <ActionForm
      action={register}
      disabled={!labelsIn(labelText)}
      verb={isKnown ? 'Replace its credentials' : 'Register'}
      onSubmit={() => register.mutate()}
    >
      {fixed === undefined && (
        <div className="pair">
          <TextInput label="Cluster name" placeholder="dev" value={name} onChange={setName} required autoFocus />
          <TextInput {...LABELS} problem={faultOfLabels(labelText)} value={labelText} onChange={setLabelText} />
        </div>
      )}
      {isKnown && <Notice tone="plain">{name} is registered already. Its labels and its impersonation stay.</Notice>}
      <FileText
        label="Kubeconfig"
        hint="Paste what “kubectl config view --minify --flatten” prints. It is stored encrypted, and never shown again."
        value={kubeconfig}
        onChange={setKubeconfig}
      />
    </ActionForm>
  );
}

export function EditCluster({ cluster, onDone }: { cluster: ClusterFragment; onDone: () => void }): ReactNode {
  const [before] = useState({ labels: labelPairs(cluster.labels).join(', '), impersonate: cluster.impersonate ?? '' });
  const [labels, setLabels] = useState(before.labels);
  const [impersonate, setImpersonate] = useState(before.impersonate);
  async function read(): Promise<string | undefined> {
    const found = (await request(OneClusterDocument, { name: cluster.name })).cluster;
    return found ? labelPairs(found.labels).join(', ') : undefined;
  }
  const stored = labels === before.labels ? undefined : { opened: before.labels, read };
  const { save: update, conflict } = useSave(UpdateClusterDocument, stored, onDone);
  // Only what is changed, so that another admin's change to the rest stays.
  const input = {
    ...(labels !== before.labels && { labels: labelsIn(labels) }),
    ...(impersonate !== before.impersonate && { impersonate }),
  };
  return (
    <ActionForm
      action={update}
      disabled={!labelsIn(labels)}
      verb="Save"
      onSubmit={() => update.mutate({ name: cluster.name, input })}
    >
      <TextInput
        {...LABELS}
        hint="Stages and policies choose clusters by them."
        problem={faultOfLabels(labels)}
        value={labels}
        onChange={setLabels}
      />
      <TextInput
        label="Impersonate"
        hint="Syncs act as the ServiceAccount of this name in the release's namespace. Only an admin over everything can change it."
        value={impersonate}
        onChange={setImpersonate}
        disabled={!useCaller().isAdmin}
      />
      {conflict}
    </ActionForm>
  );
}
