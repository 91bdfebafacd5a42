import { useState, type ReactNode } from 'react';
import { writeYaml } from '../../../core/yaml/index.js';
import { request } from '../../api/client.js';
import {
  CreateWebhookDocument,
  OneWebhookDocument,
  UpdateWebhookDocument,
  type WebhookFragment,
} from '../../api/generated/operations.js';
import { useAction } from '../../api/hooks.js';
import { ActionForm } from '../../ui/dialog.js';
import { Check, TextInput } from '../../ui/inputs.js';
import { SecretOnce } from '../../ui/secret-once.js';
import { useSave } from '../../ui/use-save.js';

const EVENTS = [
  'sync.finished',
  'release.health',
  'release.drifted',
  'release.drift-resolved',
  'template.published',
  'protection.changed',
  ...['plan', 'rollout'].flatMap((noun) =>
    ['awaiting-approval', 'approved', 'rejected', 'overridden'].map((what) => `${noun}.${what}`),
  ),
];

const textOf = ({ name, events, enabled }: WebhookFragment): string => writeYaml({ name, events, enabled });

/** Without a webhook, it makes one. */
export function WebhookForm({ webhook, onDone }: { webhook?: WebhookFragment; onDone: () => void }): ReactNode {
  const [name, setName] = useState(webhook?.name ?? '');
  const [url, setUrl] = useState('');
  const [events, setEvents] = useState(webhook?.events ?? ['sync.finished']);
  const [enabled, setEnabled] = useState(webhook?.enabled ?? true);
  const [opened] = useState(webhook && textOf(webhook));
  async function read(): Promise<string | undefined> {
    const found = webhook && (await request(OneWebhookDocument, { id: webhook.id })).webhook;
    return found ? textOf(found) : undefined;
  }
  const create = useAction(CreateWebhookDocument);
  const { save: update, conflict } = useSave(UpdateWebhookDocument, { opened, read }, onDone);
  if (create.data)
    return <SecretOnce noun="signing secret" secret={create.data.createWebhook.secret} onDone={onDone} />;
  const input = { name, events, enabled };
  return (
    <ActionForm
      action={webhook ? update : create}
      verb="Save"
      onSubmit={() =>
        webhook
          ? update.mutate({ id: webhook.id, input: { ...input, url: url || undefined } })
          : create.mutate({ input: { ...input, url } })
      }
    >
      <TextInput label="Name" value={name} onChange={setName} required />
      <TextInput
        label="URL"
        type="url"
        placeholder={webhook && `Stored, at ${webhook.origin}. Type to replace it.`}
        hint="It may hold a secret, so only its origin is shown again."
        value={url}
        onChange={setUrl}
        required={!webhook}
      />
      <fieldset className="filters">
        <legend>Events</legend>
        {EVENTS.map((event) => (
          <Check
            key={event}
            label={event}
            checked={events.includes(event)}
            onChange={(isOn) => setEvents(isOn ? [...events, event] : events.filter((one) => one !== event))}
          />
        ))}
      </fieldset>
      <Check label="Enabled" checked={enabled} onChange={setEnabled} />
      {conflict}
    </ActionForm>
  );
}
