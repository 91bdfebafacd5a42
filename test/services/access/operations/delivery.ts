import { ANYONE, CLUSTER_READERS, DEPLOYERS, NAMESPACE_READERS, PLANNERS, type Operation } from './operation.js';

const entity = (__typename: string, key: object): [string, Record<string, unknown>] => [
  'query _entities',
  { representations: [{ __typename, ...key }] },
];

const reading = (requests: Operation[1]): Operation => [NAMESPACE_READERS, requests];
const planning = (requests: Operation[1]): Operation => [PLANNERS, requests];
const deploying = (requests: Operation[1]): Operation => [DEPLOYERS, requests];

export const DELIVERY: Record<string, Operation> = {
  'list releases': reading(({ template, namespace }) => ({
    rest: [`GET /v1/releases?template=${template}`],
    graphql: ['query releases', { template, first: 2 }],
    shows: namespace,
  })),
  'count releases': reading(({ template, cluster }) => ({
    rest: [`GET /v1/release-counts?template=${template}`],
    shows: cluster,
  })),
  "count releases' versions": reading(({ template, cluster }) => ({
    rest: [`GET /v1/release-versions?template=${template}`],
    shows: cluster,
  })),
  'follow releases': reading(({ template, namespace }) => ({
    graphql: ['subscription releases', { template }],
    shows: namespace,
  })),
  "read a release's tree": reading(({ path }) => ({ rest: [`GET ${path}/tree`] })),
  'check an upgrade': [
    CLUSTER_READERS,
    ({ cluster }) => ({ graphql: ['query upgradeCheck', { cluster, kubernetes: '1.34' }] }),
  ],
  'see a release in an upgrade check': reading(({ cluster, namespace }) => ({
    rest: [`POST /v1/clusters/${cluster}/upgrade-check`, { kubernetes: '1.34' }],
    shows: namespace,
  })),
  'read a release': reading(({ path, key }) => ({ rest: [`GET ${path}`], graphql: ['query release', key] })),
  'resolve a release for another subgraph': reading(({ key }) => ({ graphql: entity('Release', key) })),
  'list revisions': reading(({ path }) => ({ rest: [`GET ${path}/revisions`] })),
  'read a revision': reading(({ path }) => ({ rest: [`GET ${path}/revisions/1`] })),
  'compare revisions': reading(({ path }) => ({ rest: [`GET ${path}/diff?from=1&to=2`] })),
  'read a plan': reading(({ plan: id }) => ({ rest: [`GET /v1/plans/${id}`], graphql: ['query plan', { id }] })),
  'resolve a plan for another subgraph': reading(({ plan: id }) => ({ graphql: entity('Plan', { id }) })),
  'list syncs': reading(({ key: { name }, namespace }) => ({
    rest: [`GET /v1/syncs?name=${name}`],
    graphql: ['query syncs', { name, first: 2 }],
    shows: namespace,
  })),
  'read a sync': reading(({ sync: id }) => ({ rest: [`GET /v1/syncs/${id}`], graphql: ['query sync', { id }] })),
  'follow a sync': reading(({ sync: id }) => ({ graphql: ['subscription sync', { id }] })),
  'resolve a sync for another subgraph': reading(({ sync: id }) => ({ graphql: entity('Sync', { id }) })),
  "see a release in a version's impact": reading(({ template, namespace }) => ({
    rest: [`POST /v1/templates/${template}/impact`, { version: '1.0.0' }],
    graphql: ['query impact', { template, version: '1.0.0' }],
    shows: namespace,
  })),
  "follow a version's impact": [ANYONE, ({ template }) => ({ graphql: ['subscription impact', { template }] })],
  'list rollouts': reading(({ template, rollout }) => ({
    rest: [`GET /v1/rollouts?template=${template}`],
    graphql: ['query rollouts', { template, first: 2 }],
    shows: rollout,
  })),
  'read a rollout': reading(({ rollout: id }) => ({
    rest: [`GET /v1/rollouts/${id}`],
    graphql: ['query rollout', { id }],
  })),
  'follow a rollout': reading(({ rollout: id }) => ({ graphql: ['subscription rollout', { id }] })),
  'resolve a rollout for another subgraph': reading(({ rollout: id }) => ({ graphql: entity('Rollout', { id }) })),
  "list Backstage's entities": reading(({ template, namespace }) => ({
    rest: [`GET /v1/backstage/entities.yaml?template=${template}`],
    graphql: ['query backstageEntities', { template }],
    shows: namespace,
  })),
  "wait for a Backstage form's sync": reading(({ sync: id }) => ({ rest: [`GET /v1/backstage/syncs/${id}/progress`] })),
  "read a Backstage form's result": reading(({ sync: id }) => ({
    rest: [`GET /v1/backstage/syncs/${id}`],
    graphql: ['query backstageResult', { id }],
  })),

  plan: planning(({ desired: input }) => ({
    rest: ['POST /v1/plans', input],
    graphql: ['mutation planRelease', { input }],
  })),
  'plan a rollback': planning(({ key: input }) => ({
    rest: ['POST /v1/plans', { operation: 'rollback', ...input }],
    graphql: ['mutation planRollback', { input }],
  })),
  'plan an uninstall': planning(({ key: input }) => ({
    rest: ['POST /v1/plans', { operation: 'uninstall', ...input }],
    graphql: ['mutation planUninstall', { input }],
  })),
  'plan a test': planning(({ key: input }) => ({
    rest: ['POST /v1/plans', { operation: 'test', ...input }],
    graphql: ['mutation planTest', { input }],
  })),
  sync: deploying(async ({ newRelease }) => {
    const { desired: input } = await newRelease();
    return { rest: ['POST /v1/syncs', input], graphql: ['mutation syncRelease', { input }] };
  }),
  'sync a stored plan': deploying(async ({ newRelease, service }) => {
    const { id } = await service.ok('POST', '/v1/plans', (await newRelease()).desired);
    return { rest: ['POST /v1/syncs', { plan: id }], graphql: ['mutation syncPlan', { id }] };
  }),
  'sync a Backstage form': deploying(async ({ newRelease }) => {
    const { key, template } = await newRelease();
    const input = { ...key, template, version: '1.0.0', answers: { image: 'app:2' } };
    return { rest: ['POST /v1/backstage/syncs', input], graphql: ['mutation syncBackstageForm', { input }] };
  }),
  'sync a fleet': deploying(async ({ newRelease }) => {
    const input = { ...(await newRelease()).desired, cluster: undefined, selector: '*' };
    return { rest: ['POST /v1/fleet/syncs', input], graphql: ['mutation syncFleet', { input }], unseen: 422 };
  }),
  'cancel a sync': deploying(({ sync: id }) => ({
    rest: [`POST /v1/syncs/${id}/cancel`],
    graphql: ['mutation cancelSync', { id }],
  })),
  'roll back': deploying(async ({ newRelease }) => {
    const { path, key } = await newRelease();
    return {
      rest: [`POST ${path}/rollback`, { revision: 1 }],
      graphql: ['mutation rollbackRelease', { input: { ...key, revision: 1 } }],
    };
  }),
  uninstall: deploying(async ({ newRelease }) => {
    const { path, key: input } = await newRelease();
    return { rest: [`DELETE ${path}`], graphql: ['mutation uninstallRelease', { input }] };
  }),
  test: deploying(({ key: input }) => ({
    rest: [`POST /v1/releases/${input.cluster}/${input.namespace}/${input.name}/test`, {}],
    graphql: ['mutation testRelease', { input }],
  })),
  'start a rollout': deploying(async ({ newRelease }) => {
    const input = { template: (await newRelease()).template, waitHealthy: false };
    return { rest: ['POST /v1/rollouts', input], graphql: ['mutation startRollout', { input }], unseen: 409 };
  }),
  'preview a rollout': planning(({ template }) => {
    const input = { template, values: { image: 'app:2' }, stages: [{ name: 'all' }] };
    return { rest: ['POST /v1/rollout-preview', input], graphql: ['query rolloutPreview', { input }], unseen: 409 };
  }),
  'pause a rollout': deploying(({ rollout: id }) => ({
    rest: [`POST /v1/rollouts/${id}/pause`],
    graphql: ['mutation pauseRollout', { id }],
    ends: 409,
  })),
  'resume a rollout': deploying(({ rollout: id }) => ({
    rest: [`POST /v1/rollouts/${id}/resume`],
    graphql: ['mutation resumeRollout', { id }],
    ends: 409,
  })),
  'cancel a rollout': deploying(({ rollout: id }) => ({
    rest: [`POST /v1/rollouts/${id}/cancel`],
    graphql: ['mutation cancelRollout', { id }],
  })),
  'roll a rollout back': deploying(async ({ newRollout }) => {
    const { rollout: id } = await newRollout();
    return { rest: [`POST /v1/rollouts/${id}/rollback`], graphql: ['mutation rollbackRollout', { id }] };
  }),
};
