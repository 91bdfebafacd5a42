import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import {
  CreateTokenDocument,
  RevokeTokenDocument,
  TokensDocument,
  type GrantFragment,
  type GrantInput,
  type Role,
} from '../../api/generated/operations.js';
import { useAction, usePages } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { query } from '../../app/links.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { Findings } from '../../ui/findings.js';
import { Select, TextInput, wordsIn } from '../../ui/inputs.js';
import { State, Tag, Time } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Rows } from '../../ui/rows.js';
import { SecretOnce } from '../../ui/secret-once.js';
import { Empty, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';

const ROLES: [Role, string][] = [
  ['VIEWER', 'viewer: reads'],
  ['AUTHOR', 'author: publishes'],
  ['PLANNER', 'planner: makes plans'],
  ['DEPLOYER', 'deployer: syncs'],
  ['APPROVER', 'approver: approves'],
  ['ADMIN', 'admin: everything'],
];
const NEW_GRANT = { role: 'VIEWER' as Role, clusters: '*', namespaces: '*', templates: '' };

const delivers = (role: Role): boolean => role === 'DEPLOYER' || role === 'PLANNER';

export function TokensPage(): ReactNode {
  const { id: own, isAdmin } = useCaller();
  const [now] = useState(Date.now);
  const add = isAdmin && (
    <DialogButton label="New token" className="primary">
      {(close) => <TokenForm onDone={close} />}
    </DialogButton>
  );
  return (
    <Page title="Tokens" about="For programs, and for people who have no identity provider." actions={add}>
      <div className="panel">
        <Paged pages={usePages(TokensDocument, {}, ({ tokens }) => tokens)} empty={<Empty title="No tokens yet" />}>
          {(tokens) => (
            <Table
              rows={tokens}
              keyOf={({ id }) => id}
              columns={{
                Token: ({ id, name }) => (
                  <>
                    <Link to={`/audit${query({ caller: id })}`} title="What it has done">
                      {name}
                    </Link>{' '}
                    {id === own && <Tag>yours</Tag>}
                  </>
                ),
                Grants: ({ grants }) => grants.map((grant, index) => <p key={index}>{describeGrant(grant)}</p>),
                Made: ({ createdAt, createdBy }) => (
                  <>
                    <Time of={createdAt} /> {createdBy && <small>by {createdBy}</small>}
                  </>
                ),
                Expires: ({ expiresAt }) =>
                  expiresAt === null ? (
                    'never'
                  ) : Date.parse(expiresAt) < now ? (
                    <State of="EXPIRED" />
                  ) : (
                    <Time of={expiresAt} />
                  ),
                Action: ({ id, name }) => (
                  <ConfirmButton verb="Revoke" name={name} operation={RevokeTokenDocument} variables={{ id }}>
                    It stops working at once, and the syncs that it has queued fail.{' '}
                    {id === own && 'You are signed in with it.'}
                  </ConfirmButton>
                ),
              }}
            />
          )}
        </Paged>
      </div>
    </Page>
  );
}

function describeGrant({
  role,
  clusters,
  namespaces,
  templates,
  onlyTemplates,
  allowManifests,
  allowOverlays,
}: GrantFragment): string {
  const isPlaced = clusters.length > 0 && namespaces.length > 0;
  return [
    `${role.toLowerCase()} ${isPlaced ? `in the clusters ${clusters.join(' ')}, namespaces ${namespaces.join(' ')}` : 'in no cluster'}`,
    role === 'AUTHOR' && `of the templates ${templates.join(' ')}`,
    onlyTemplates && `only of ${onlyTemplates.join(' ')}`,
    allowManifests !== null && `${allowManifests ? 'with' : 'without'} manifests`,
    allowOverlays !== null && `${allowOverlays ? 'with' : 'without'} overlays`,
  ]
    .filter(Boolean)
    .join(', ');
}

function grantOf({ role, clusters, namespaces, templates }: typeof NEW_GRANT): GrantInput {
  const named = templates.trim() === '' ? undefined : wordsIn(templates);
  return {
    role,
    clusters: wordsIn(clusters),
    namespaces: wordsIn(namespaces),
    templates: role === 'AUTHOR' ? named : undefined,
    onlyTemplates: delivers(role) ? named : undefined,
  };
}

function TokenForm({ onDone }: { onDone: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [expires, setExpires] = useState('');
  const [grants, setGrants] = useState([NEW_GRANT]);
  const create = useAction(CreateTokenDocument);
  if (create.data) {
    return (
      <>
        <Findings of={create.data.createToken.findings} />
        <SecretOnce noun="token" secret={create.data.createToken.secret} onDone={onDone} />
      </>
    );
  }
  const submit = (): void =>
    create.mutate({
      input: { name, grants: grants.map(grantOf), expiresAt: expires ? new Date(expires).toISOString() : undefined },
    });
  return (
    <ActionForm action={create} verb="Make the token" disabled={grants.length === 0} onSubmit={submit}>
      <div className="pair">
        <TextInput label="Name" value={name} onChange={setName} required />
        <TextInput
          label="Expires"
          type="datetime-local"
          max="9999-12-31T23:59"
          hint="Never, if left empty."
          value={expires}
          onChange={setExpires}
        />
      </div>
      <Rows noun="grant" hint="In a name, * stands for any text." rows={grants} blank={NEW_GRANT} onChange={setGrants}>
        {(grant, edit) => (
          <div className="pair">
            <Select label="Role" value={grant.role} onChange={(role) => edit({ role: role as Role })} options={ROLES} />
            <TextInput label="Clusters" value={grant.clusters} onChange={(clusters) => edit({ clusters })} />
            <TextInput label="Namespaces" value={grant.namespaces} onChange={(namespaces) => edit({ namespaces })} />
            {(grant.role === 'AUTHOR' || delivers(grant.role)) && (
              <TextInput
                label="Only the templates"
                placeholder="any"
                value={grant.templates}
                onChange={(templates) => edit({ templates })}
              />
            )}
          </div>
        )}
      </Rows>
    </ActionForm>
  );
}
