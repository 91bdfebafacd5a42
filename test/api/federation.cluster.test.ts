import { readFileSync } from 'node:fs';
import { composeServices } from '@apollo/composition';
import { buildSchema, parse, validateSchema } from 'graphql';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasCluster, sharedCluster, uniqueName } from '../support/cluster.js';
import { workerTemplate } from '../support/samples.js';
import { startService, type TestService } from '../support/service.js';

const TEAMS = `
  extend schema @link(url: "https://specs.apollo.dev/federation/v2.3", import: ["@key", "@shareable"])
  type Query { teams: TeamConnection! }
  type TeamConnection { nodes: [Team!]!, pageInfo: PageInfo! }
  type PageInfo @shareable { hasNextPage: Boolean!, hasPreviousPage: Boolean!, startCursor: String, endCursor: String }
  type Team { name: String!, favourite: Template, releases: [Release!]! }
  type Template @key(fields: "name", resolvable: false) { name: String! }
  type Release @key(fields: "cluster namespace name") { cluster: String!, namespace: String!, name: String!, team: Team }`;

const ENTITIES = `query($representations: [_Any!]!) { _entities(representations: $representations) {
  ... on Template { owner } ... on TemplateVersion { status } ... on Cluster { labels } ... on Release { revision }
  ... on Plan { applicable } ... on Sync { state } ... on Rollout { template } } }`;

test('schema.graphql needs no knowledge of federation', () => {
  expect(validateSchema(buildSchema(readFileSync('schema.graphql', 'utf8')))).toEqual([]);
});

describe.runIf(hasCluster())('the subgraph', () => {
  const key = { cluster: 'c', namespace: uniqueName('graph'), name: 'a' };
  let service: TestService;
  let representations: object[];
  beforeAll(async () => {
    service = await startService();
    await service.ok('POST', '/v1/templates', workerTemplate());
    await service.ok('PUT', '/v1/clusters/c', { kubeconfig: sharedCluster().kubeconfig, labels: { env: 'test' } });
    const sync = await service.sync({ ...key, template: 'worker', values: { image: 'app:1' } });
    await service.ok('POST', '/v1/templates', workerTemplate({ version: '1.1.0' }));
    const rollout = await service.ok('POST', '/v1/rollouts', { template: 'worker', waitHealthy: false });
    representations = [
      { __typename: 'Template', name: 'worker' },
      { __typename: 'TemplateVersion', name: 'worker', version: '1.0.0' },
      { __typename: 'Cluster', name: 'c' },
      { __typename: 'Release', ...key },
      { __typename: 'Plan', id: sync.planId },
      { __typename: 'Sync', id: sync.id },
      { __typename: 'Rollout', id: rollout.id },
    ];
  });
  afterAll(() => service.stop());

  const resolve = (representations: unknown[], token?: string) =>
    service.ok('POST', '/graphql', { query: ENTITIES, variables: { representations } }, { token });

  test('composes with another that refers to its entities and extends one', async () => {
    const { _service } = await service.graphql('{ _service { sdl } }');
    const { errors, schema } = composeServices([
      { name: 'manifestry', url: service.url, typeDefs: parse(_service.sdl) },
      { name: 'teams', url: 'http://teams.example.com', typeDefs: parse(TEAMS) },
    ]);
    expect(errors).toBeUndefined();
    const { Release } = schema!.toAPISchema().toGraphQLJSSchema().getTypeMap();
    expect(Object.keys(Release.getFields())).toEqual(expect.arrayContaining(['health', 'team']));
  });

  test('resolves each entity by its key, and one that is missing to null', async () => {
    expect(await resolve([...representations, { __typename: 'Template', name: 'none' }])).toEqual({
      data: {
        _entities: [
          { owner: 'platform' },
          { status: 'ACTIVE' },
          { labels: { env: 'test' } },
          { revision: expect.any(Number) },
          { applicable: true },
          { state: 'SUCCEEDED' },
          { template: 'worker' },
          null,
        ],
      },
    });
  });

  test("resolves nothing beyond the caller's grants", async () => {
    const grants = [{ role: 'viewer', clusters: ['elsewhere'], namespaces: ['*'] }];
    const { token } = await service.ok('POST', '/v1/tokens', { name: 'stranger', grants });
    const { data, errors } = await resolve(representations, token);
    expect(data._entities).toEqual([{ owner: 'platform' }, { status: 'ACTIVE' }, null, null, null, null, null]);
    expect(errors.map(({ extensions }) => extensions.status)).toEqual([403, 403, 403, 403]);
  });

  test.each([
    [{ __typename: 'Token', id: 'a' }],
    [{ __typename: 'Template', name: { not: '' } }],
    [{ __typename: 'Sync' }],
    [1],
  ])('refuses the representation %j', async (representation) => {
    expect((await resolve([representation])).errors).toMatchObject([{ extensions: { status: 422 } }]);
  });
});
