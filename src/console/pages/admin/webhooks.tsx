import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { WebhooksDocument } from '../../api/generated/operations.js';
import { usePages } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { to } from '../../app/links.js';
import { DialogButton } from '../../ui/dialog.js';
import { State, Tags } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { WebhookForm } from './webhook-form.js';

export function WebhooksPage(): ReactNode {
  const add = useCaller().isAdmin && (
    <DialogButton label="New webhook" className="primary">
      {(close) => <WebhookForm onDone={close} />}
    </DialogButton>
  );
  return (
    <Page
      title="Webhooks"
      about="Signed requests that tell other systems of syncs, health, drift and approvals."
      actions={add}
    >
      <div className="panel">
        <Paged
          pages={usePages(WebhooksDocument, {}, ({ webhooks }) => webhooks)}
          empty={<Empty title="No webhooks yet" />}
        >
          {(webhooks) => (
            <Table
              rows={webhooks}
              keyOf={({ id }) => id}
              columns={{
                Webhook: ({ id, name }) => <Link to={to`/webhooks/${id}`}>{name}</Link>,
                Receiver: ({ origin }) => <code>{origin}</code>,
                Events: ({ events }) => <Tags of={events} />,
                State: ({ enabled }) => <State of={enabled ? 'ENABLED' : 'DISABLED'} />,
              }}
            />
          )}
        </Paged>
      </div>
    </Page>
  );
}
