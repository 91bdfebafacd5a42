import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { indentedJson } from '../../api/exact-json.js';
import { isUnanswered } from '../../api/client.js';
import {
  DeliveriesDocument,
  OneWebhookDocument,
  RedeliverDocument,
  RemoveWebhookDocument,
  RotateWebhookSecretDocument,
} from '../../api/generated/operations.js';
import { useAction, usePages, useRead } from '../../api/hooks.js';
import { useParameter } from '../../app/links.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { Segments } from '../../ui/inputs.js';
import { counted, State, Tags, Time } from '../../ui/labels.js';
import { Page, Panel } from '../../ui/page.js';
import { SecretOnce } from '../../ui/secret-once.js';
import { Empty, Failed, Loaded, Notice, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { WebhookForm } from './webhook-form.js';

export function WebhookPage(): ReactNode {
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const found = useRead(OneWebhookDocument, { id });
  const known = found.data?.webhook;
  const actions = known && (
    <>
      <ConfirmButton
        verb="Remove"
        name={known.name}
        operation={RemoveWebhookDocument}
        variables={{ id }}
        onDone={() => navigate('/webhooks')}
      >
        Its deliveries go with it, and those that are pending are not sent.
      </ConfirmButton>
      <DialogButton label="Rotate the secret">{(close) => <RotateSecret id={id} onDone={close} />}</DialogButton>
      <DialogButton label="Edit" title={`Edit ${known.name}`}>
        {(close) => <WebhookForm webhook={known} onDone={close} />}
      </DialogButton>
    </>
  );
  return (
    <Page
      title={known?.name ?? 'Webhook'}
      parent={['Webhooks', '/webhooks']}
      badges={known && <State of={known.enabled ? 'ENABLED' : 'DISABLED'} />}
      about={known && `To ${known.origin}.`}
      actions={actions}
    >
      <Loaded query={found}>
        {({ webhook }) =>
          webhook ? (
            <>
              <Tags of={webhook.events} />
              <Deliveries id={id} />
            </>
          ) : (
            <Empty title="There is no such webhook" />
          )
        }
      </Loaded>
    </Page>
  );
}

function RotateSecret({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  const rotate = useAction(RotateWebhookSecretDocument);
  if (rotate.data)
    return <SecretOnce noun="signing secret" secret={rotate.data.rotateWebhookSecret.secret} onDone={onDone} />;
  return (
    <ActionForm action={rotate} verb="Rotate" onSubmit={() => rotate.mutate({ id })}>
      <p>For a day, deliveries are signed with both the new secret and the one before.</p>
      {isUnanswered(rotate.error) && (
        <Notice tone="warn">
          It may have been rotated all the same. If so, rotating again ends your receiver's secret at once, so be ready
          to give it the new one.
        </Notice>
      )}
    </ActionForm>
  );
}

function Deliveries({ id }: { id: string }): ReactNode {
  const [show, setShow] = useParameter('show', 'all');
  const state = (['FAILED', 'PENDING'] as const).find((one) => one.toLowerCase() === show);
  const pages = usePages(DeliveriesDocument, { id, state }, ({ webhook }) => webhook?.deliveries, { refreshMs: 3000 });
  const redeliver = useAction(RedeliverDocument);
  return (
    <Panel
      title="Deliveries"
      actions={
        <Segments
          label="Show"
          value={show}
          onChange={setShow}
          options={{ all: 'All', pending: 'Pending', failed: 'Failed' }}
        />
      }
    >
      <Failed error={redeliver.error} />
      <Paged pages={pages} empty={<Empty title={state ? `No delivery is ${show}` : 'Nothing has been sent yet'} />}>
        {(deliveries) => (
          <Table
            rows={deliveries}
            keyOf={(delivery) => delivery.id}
            columns={{
              Created: ({ createdAt }) => <Time of={createdAt} />,
              Event: ({ event, payload }) => (
                <details>
                  <summary>{event}</summary>
                  <pre className="notes">{indentedJson(payload)}</pre>
                </details>
              ),
              State: (delivery) => <State of={delivery.state} />,
              Attempts: ({ attempts, nextAttemptAt }) => (
                <>
                  {counted(attempts.length, 'attempt')}.{' '}
                  {attempts.slice(-1).map(({ status, error }) => error ?? `The last was answered ${status}.`)}{' '}
                  {nextAttemptAt && (
                    <>
                      The next is due <Time of={nextAttemptAt} />.
                    </>
                  )}
                </>
              ),
              Action: (delivery) => (
                <button
                  disabled={redeliver.isPending}
                  onClick={({ detail }) => detail < 2 && redeliver.mutate({ id, delivery: delivery.id })}
                >
                  Send again
                </button>
              ),
            }}
          />
        )}
      </Paged>
    </Panel>
  );
}
