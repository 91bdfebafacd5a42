import { useState, type ReactNode } from 'react';
import { RegisterClusterDocument } from '../../api/generated/operations.js';
import { useAction } from '../../api/hooks.js';
import { Form, TextArea, TextInput } from '../../ui/inputs.js';
import { Failed } from '../../ui/states.js';

export function ClusterForm({ onDone }: { onDone?: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [labelText, setLabelText] = useState('');
  const [kubeconfig, setKubeconfig] = useState('');
  const register = useAction(RegisterClusterDocument, onDone);
  const pairs = labelText
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((pair) => pair.split('='));
  const labels = Object.fromEntries(pairs.map(([key = '', ...value]) => [key, value.join('=')]));
  return (
    <Form className="stack" onSubmit={() => register.mutate({ input: { name, kubeconfig, labels } })}>
      <div className="pair">
        <TextInput label="Cluster name" placeholder="dev" value={name} onChange={setName} required />
        <TextInput label="Labels" placeholder="env=dev, region=eu" value={labelText} onChange={setLabelText} />
      </div>
      <TextArea
        label="Kubeconfig"
        hint="Paste what “kubectl config view --minify --flatten” prints. It is stored encrypted, and never shown again."
        value={kubeconfig}
        onChange={setKubeconfig}
        required
      />
      <Failed error={register.error} />
      <footer className="row">
        <button className="primary" disabled={register.isPending}>
          {register.isPending ? 'Asking the cluster…' : 'Register'}
        </button>
      </footer>
    </Form>
  );
}
