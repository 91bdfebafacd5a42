import { asFile, healthRule } from '../../../support/objects.js';
import {
  ADMINS,
  ANYONE,
  CLUSTER_ADMINS,
  CLUSTER_READERS,
  GLOBAL_ADMIN,
  NAMESPACE_READERS,
  type Operation,
} from './operation.js';

const global = (requests: Operation[1]): Operation => [GLOBAL_ADMIN, requests];
const SECRETS = { apiVersion: 'v1', kind: 'Secret' };
const RULE = asFile([healthRule('Widget.example.com', { health: 'healthy' })]);

export const ADMINISTRATION: Record<string, Operation> = {
  'read metrics': [ANYONE, () => ({ rest: ['GET /metrics'] })],
  'list clusters': [
    CLUSTER_READERS,
    ({ cluster }) => ({ rest: ['GET /v1/clusters'], graphql: ['query clusters', { first: 2 }], shows: cluster }),
  ],
  'read a cluster': [
    CLUSTER_READERS,
    ({ cluster: name }) => ({ rest: [`GET /v1/clusters/${name}`], graphql: ['query cluster', { name }] }),
  ],
  'resolve a cluster for another subgraph': [
    CLUSTER_READERS,
    ({ cluster: name }) => ({ graphql: ['query _entities', { representations: [{ __typename: 'Cluster', name }] }] }),
  ],
  "read a cluster's status": [CLUSTER_READERS, ({ cluster }) => ({ rest: [`GET /v1/clusters/${cluster}/status`] })],
  'register a cluster': [
    CLUSTER_ADMINS,
    ({ cluster: name, kubeconfig }) => ({
      rest: [`PUT /v1/clusters/${name}`, { kubeconfig }],
      graphql: ['mutation registerCluster', { input: { name, kubeconfig } }],
    }),
  ],
  "change a cluster's labels": [
    CLUSTER_ADMINS,
    ({ cluster: name }) => ({
      rest: [`PATCH /v1/clusters/${name}`, { labels: {} }],
      graphql: ['mutation updateCluster', { name, input: { labels: {} } }],
    }),
  ],
  'remove a cluster': [
    CLUSTER_ADMINS,
    ({ cluster: name }) => ({
      rest: [`DELETE /v1/clusters/${name}`],
      graphql: ['mutation removeCluster', { name }],
      ends: 409,
    }),
  ],
  "list a namespace's Helm releases": [
    NAMESPACE_READERS,
    ({ cluster, namespace }) => ({
      rest: [`GET /v1/clusters/${cluster}/helm-releases?namespace=${namespace}`],
      graphql: ['query helmReleases', { cluster, namespace, first: 2 }],
    }),
  ],
  "list a namespace's live objects": [
    NAMESPACE_READERS,
    ({ cluster, namespace }) => ({
      rest: [`GET /v1/clusters/${cluster}/objects?apiVersion=v1&kind=Secret&namespace=${namespace}`],
      graphql: ['query liveObjects', { ...SECRETS, cluster, namespace, first: 50 }],
    }),
  ],
  'see a live object among those of all namespaces': [
    NAMESPACE_READERS,
    ({ cluster, namespace, template }) => {
      const fieldSelector = `metadata.name=${template}-token`;
      return {
        rest: [`GET /v1/clusters/${cluster}/objects?apiVersion=v1&kind=Secret&fieldSelector=${fieldSelector}`],
        graphql: ['query liveObjects', { ...SECRETS, cluster, fieldSelector, first: 2 }],
        shows: namespace,
      };
    },
  ],
  'follow a live object among those of all namespaces': [
    NAMESPACE_READERS,
    ({ cluster, namespace, template }) => ({
      graphql: ['subscription liveObjects', { ...SECRETS, cluster, fieldSelector: `metadata.name=${template}-token` }],
      shows: namespace,
    }),
  ],
  'see a cluster-scoped live object': [
    CLUSTER_ADMINS,
    ({ cluster }) => {
      const fieldSelector = 'metadata.name=kube-system';
      return {
        rest: [`GET /v1/clusters/${cluster}/objects?apiVersion=v1&kind=Namespace&fieldSelector=${fieldSelector}`],
        graphql: ['query liveObjects', { apiVersion: 'v1', kind: 'Namespace', cluster, fieldSelector, first: 2 }],
        shows: 'kube-system',
      };
    },
  ],

  'list health rules': [
    ANYONE,
    () => ({ rest: ['GET /v1/health-rules'], graphql: ['query healthRules', { first: 2 }] }),
  ],
  'read a health rule': [
    ANYONE,
    () => ({
      rest: ['GET /v1/health-rules/work.karmada.io/Work'],
      graphql: ['query healthRule', { group: 'work.karmada.io', kind: 'Work' }],
    }),
  ],
  'set health rules': global(() => ({
    rest: ['POST /v1/health-rules', RULE],
    graphql: ['mutation setHealthRules', { input: { rules: RULE } }],
  })),
  'remove a health rule': global(async ({ service }) => {
    await service.ok('POST', '/v1/health-rules', RULE);
    return {
      rest: ['DELETE /v1/health-rules/example.com/Widget'],
      graphql: ['mutation removeHealthRule', { group: 'example.com', kind: 'Widget' }],
    };
  }),

  'ask who they are': [ANYONE, () => ({ rest: ['GET /v1/me'], graphql: ['query me'] })],
  "read the subgraph's schema": [ANYONE, () => ({ graphql: ['query _service'] })],
  "see a namespace's audit events": [
    ADMINS,
    ({ template, namespace }) => ({
      rest: [`GET /v1/audit?subject=${template}`],
      graphql: ['query auditEvents', { subject: template, first: 50 }],
      shows: namespace,
    }),
  ],
  'list tokens': global(() => ({ rest: ['GET /v1/tokens'], graphql: ['query tokens', { first: 2 }] })),
  'create a token': global(() => ({
    rest: ['POST /v1/tokens', { name: 'new', grants: [{ role: 'viewer' }] }],
    graphql: ['mutation createToken', { input: { name: 'new', grants: [{ role: 'VIEWER' }] } }],
  })),
  'revoke a token': global(async ({ service }) => {
    const { id } = await service.ok('POST', '/v1/tokens', { name: 'brief', grants: [{ role: 'viewer' }] });
    return { rest: [`DELETE /v1/tokens/${id}`], graphql: ['mutation revokeToken', { id }] };
  }),
  'list the keys in use': global(() => ({ rest: ['GET /v1/encryption'], graphql: ['query encryption'] })),
  reseal: global(() => ({ rest: ['POST /v1/encryption/reseal'], graphql: ['mutation reseal'] })),

  'list webhooks': global(() => ({ rest: ['GET /v1/webhooks'], graphql: ['query webhooks', { first: 2 }] })),
  'read a webhook': global(({ webhook: id }) => ({
    rest: [`GET /v1/webhooks/${id}`],
    graphql: ['query webhook', { id }],
  })),
  "list a webhook's deliveries": global(({ webhook }) => ({ rest: [`GET /v1/webhooks/${webhook}/deliveries`] })),
  'create a webhook': global(({ receiver }) => {
    const input = { name: 'new', url: receiver.origin, events: ['template.published'], enabled: false };
    return { rest: ['POST /v1/webhooks', input], graphql: ['mutation createWebhook', { input }] };
  }),
  'update a webhook': global(({ webhook: id }) => ({
    rest: [`PATCH /v1/webhooks/${id}`, { enabled: true }],
    graphql: ['mutation updateWebhook', { id, input: { enabled: true } }],
  })),
  "rotate a webhook's secret": global(({ webhook: id }) => ({
    rest: [`POST /v1/webhooks/${id}/rotate-secret`],
    graphql: ['mutation rotateWebhookSecret', { id }],
  })),
  'send a delivery again': global(({ webhook: id, delivery }) => ({
    rest: [`POST /v1/webhooks/${id}/deliveries/${delivery}/redeliver`],
    graphql: ['mutation redeliverWebhook', { id, delivery }],
  })),
  'remove a webhook': global(async ({ newWebhook }) => {
    const { id } = await newWebhook();
    return { rest: [`DELETE /v1/webhooks/${id}`], graphql: ['mutation removeWebhook', { id }] };
  }),
};
