import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasCluster, sharedCluster, uniqueName } from '../support/cluster.js';
import { describeOnBothDatabases } from '../support/database.js';
import { workerTemplate } from '../support/samples.js';
import { startService, type TestService } from '../support/service.js';

const image = 'example.com/worker:1';

describe.runIf(hasCluster())('the main job', () => {
  describeOnBothDatabases('from a template to a cluster', (engine) => {
    let service: TestService;
    beforeAll(async () => {
      service = await startService(engine);
      await service.ok('POST', '/v1/templates', workerTemplate());
      await service.ok('PUT', '/v1/clusters/c', { kubeconfig: sharedCluster().kubeconfig, labels: { env: 'test' } });
    });
    afterAll(() => service.stop());

    const live = (namespace: string) =>
      sharedCluster().kubectl(['get', 'deployments,configmaps', '-n', namespace, '-o', 'name']);

    test('over REST: plan, sync, prune, compare, roll back and uninstall', async () => {
      const key = { cluster: 'c', namespace: uniqueName('rest'), name: 'a' };
      const release = `/v1/releases/c/${key.namespace}/a`;
      const plan = await service.ok('POST', '/v1/plans', {
        ...key,
        template: 'worker',
        values: { image, extra: true },
      });
      expect(await service.ok('GET', `/v1/plans/${plan.id}`)).toMatchObject({
        applicable: true,
        objects: plan.objects,
      });
      expect(await live(key.namespace)).toBe('');

      expect(await service.sync({ plan: plan.id })).toMatchObject({ state: 'succeeded', revision: 1 });
      expect(await live(key.namespace)).toBe('deployment.apps/a\nconfigmap/a-extra\n');
      await service.sync({ ...key, template: 'worker', values: { image, count: 3 } });
      expect(await live(key.namespace)).toBe('deployment.apps/a\n');

      expect(await service.ok('GET', release)).toMatchObject({
        version: '1.0.0',
        revision: 2,
        health: 'progressing',
        drift: [],
      });
      expect((await service.ok('GET', `${release}/diff`)).unified).toContain('+  replicas: 3');
      expect((await service.ok('GET', `${release}/revisions`)).items).toMatchObject([{ number: 2 }, { number: 1 }]);
      expect((await service.ok('GET', `${release}/revisions/1`)).values).toEqual({ image, extra: true });
      expect((await service.ok('GET', `/v1/releases?namespace=${key.namespace}`)).items).toMatchObject([key]);
      const objects = await service.ok(
        'GET',
        `/v1/clusters/c/objects?apiVersion=apps/v1&kind=Deployment&namespace=${key.namespace}`,
      );
      expect(objects.items).toMatchObject([{ name: 'a', object: { spec: { replicas: 3 } } }]);

      expect(await service.ok('POST', '/v1/plans', { operation: 'rollback', ...key })).toMatchObject({
        applicable: true,
      });
      expect(await service.outcome((await service.ok('POST', `${release}/rollback`)).id)).toMatchObject({
        state: 'succeeded',
        revision: 3,
      });
      expect(await live(key.namespace)).toContain('configmap/a-extra');
      expect((await service.call('DELETE', '/v1/clusters/c')).status).toBe(409);

      expect((await service.outcome((await service.ok('DELETE', release)).id)).state).toBe('succeeded');
      expect([await live(key.namespace), (await service.call('GET', release)).status]).toEqual(['', 404]);
      expect((await service.ok('GET', `/v1/syncs?namespace=${key.namespace}&state=succeeded`)).items).toHaveLength(4);
    });

    test('over GraphQL: sync plain manifests, and follow the sync and the live objects', async () => {
      const namespace = uniqueName('graphql');
      const events = service.subscribe(
        `subscription { liveObjects(cluster: "c", apiVersion: "v1", kind: "ConfigMap", namespace: "${namespace}") { type object { name } } }`,
      );
      expect((await events.next()).value.data.liveObjects).toEqual({ type: 'SYNCED', object: null });

      const input = {
        cluster: 'c',
        namespace,
        name: 'a',
        manifests: 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: plain }\n',
      };
      const { planRelease } = await service.graphql(
        'mutation($input: DesiredInput!) { planRelease(input: $input) { plan { id } } }',
        { input },
      );
      const { syncPlan } = await service.graphql(
        'mutation($id: ID!) { syncPlan(id: $id) { sync { id } } }',
        planRelease.plan,
      );
      const progress = [];
      for await (const { data } of service.subscribe(
        'subscription($id: ID!) { sync(id: $id) { state objects { name action outcome } } }',
        syncPlan.sync,
      )) {
        progress.push(data?.sync);
      }
      expect(progress.at(-1)).toEqual({
        state: 'SUCCEEDED',
        objects: expect.arrayContaining([{ name: 'plain', action: 'CREATE', outcome: 'DONE' }]),
      });
      expect((await events.next()).value.data.liveObjects).toEqual({ type: 'ADDED', object: { name: 'plain' } });
      await events.return?.();

      const { releases } = await service.graphql(
        `{ releases(namespace: "${namespace}") { nodes { health drift { name } revisions { nodes { state objects } } } } }`,
      );
      expect(releases.nodes).toMatchObject([
        {
          health: 'HEALTHY',
          drift: [],
          revisions: { nodes: [{ state: 'SUCCEEDED', objects: [{ kind: 'ConfigMap' }] }] },
        },
      ]);
    });

    test("a cluster's dry run finds what no offline check can", async () => {
      const pod =
        'apiVersion: v1\nkind: Pod\nmetadata: { name: p }\nspec: { priorityClassName: absent, containers: [{ name: a, image: a }] }\n';
      expect((await service.ok('POST', '/v1/validate?cluster=c', pod)).valid).toBe(true);
      expect(await service.ok('POST', '/v1/validate?cluster=c&dryRun', pod)).toMatchObject({
        valid: false,
        findings: [{ code: 'server-refused' }],
      });
      expect((await service.ok('GET', '/v1/clusters?selector=env=test')).items).toMatchObject([{ name: 'c' }]);
      expect(await service.ok('GET', '/v1/clusters/c/status')).toMatchObject({ reachable: true });
    });
  });
});
