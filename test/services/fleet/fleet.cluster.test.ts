import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { startApiProxy, writeOf, type ApiProxy } from '../../support/api-proxy.js';
import { hasCluster, olderCluster, sharedCluster, uniqueName } from '../../support/cluster.js';
import type { TestCluster } from '../../support/connect-cluster.js';
import { expireHeartbeats, hasPostgres } from '../../support/database.js';
import { namespaceOn } from '../../support/delivery.js';
import { customKind } from '../../support/objects.js';
import { serviceOn, startService, type TestService } from '../../support/service.js';

const FIRST = `apiVersion: manifestry/v1
kind: Template
metadata: { name: NAME, version: 1.0.0 }
spec:
  parameters:
    type: object
    properties:
      count: { type: integer, default: 2 }
      env: { type: object, additionalProperties: { type: string }, default: {} }
      token: { type: string, writeOnly: true }
      server: { type: boolean, default: false }
  resources:
    - apiVersion: v1
      kind: ConfigMap
      metadata: { name: "\${release.name}" }
      data: { $merge: "\${values.env}", replicas: "n=\${values.count}" }
    - $if: \${has(values.token)}
      apiVersion: v1
      kind: Secret
      metadata: { name: "\${release.name}" }
      stringData: { token: "old-\${values.token}" }
    - $if: \${values.server}
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: "\${release.name}" }
      spec:
        replicas: \${values.count}
        selector: { matchLabels: { app: a } }
        template: { metadata: { labels: { app: a } }, spec: { containers: [{ name: a, image: a }] } }
`;
const SECOND = FIRST.replace('1.0.0', '2.0.0')
  .replaceAll('count', 'size')
  .replace('default: 2', 'default: 4, maximum: 5')
  .replace('old-', 'new-')
  .concat('  migrations: [{ from: ^1.0.0, rename: { count: size } }]\n');

describe.runIf(hasCluster() && hasCluster('1.30'))('a fleet of two clusters', () => {
  let service: TestService;
  let second: TestCluster;
  let proxy: ApiProxy;
  /** Also the name of the test's own template. */
  let namespace: string;
  let live: Record<'eu' | 'us', ReturnType<typeof namespaceOn>>;

  beforeAll(async () => {
    [service, second] = await Promise.all([startService(), olderCluster('1.30')]);
    proxy = await startApiProxy(second);
    await service.ok('PUT', '/v1/clusters/eu', {
      kubeconfig: sharedCluster().kubeconfig,
      labels: { env: 'prod', region: 'eu' },
    });
    await service.ok('PUT', '/v1/clusters/us', { kubeconfig: proxy.kubeconfig, labels: { env: 'prod', region: 'us' } });
  });
  afterAll(() => Promise.all([service.stop(), proxy.stop()]));
  beforeEach(async () => {
    namespace = uniqueName('fleet');
    live = { eu: namespaceOn(sharedCluster(), namespace), us: namespaceOn(second, namespace) };
    await Promise.all([live.eu.create(), live.us.create()]);
    for (const source of [FIRST, SECOND]) await service.ok('POST', '/v1/templates', source.replace('NAME', namespace));
    proxy.reset();
  });

  const desired = (name: string, more = {}) => ({ namespace, name, template: namespace, version: '1.0.0', ...more });
  /** Keys are `cluster/name`. */
  async function install(releases: Record<string, object>) {
    const syncs = Object.entries(releases).map(([key, values]) =>
      service.sync({ cluster: key.slice(0, 2), ...desired(key.slice(3), { values }) }),
    );
    expect((await Promise.all(syncs)).filter(({ state }) => state !== 'succeeded')).toEqual([]);
  }
  type Row = Record<string, string>;
  const byRelease = (rows: Row[], field: string) =>
    Object.fromEntries(rows.map((row) => [`${row.cluster}/${row.name}`, row[field]]));
  const versions = async () =>
    byRelease((await service.ok('GET', `/v1/releases?template=${namespace}`)).items, 'version');
  const tokenFor = (role: string, clusters: string[]) =>
    service
      .ok('POST', '/v1/tokens', { name: role, grants: [{ role, clusters, namespaces: [namespace] }] })
      .then(({ id, token }) => ({ id, token }));
  const impact = (body = {}, options = {}) =>
    service.ok('POST', `/v1/templates/${namespace}/impact`, { version: '2.0.0', ...body }, options);
  const upgrade = (more = {}) => ({ template: namespace, version: '2.0.0', ...more });
  const roll = (more = {}, options = {}) => service.ok('POST', '/v1/rollouts', upgrade(more), options);
  const ended = ({ id }: { id: string }) => service.ok('GET', `/v1/rollouts/${id}?wait=150`);
  const states = ({ releases }: { releases: Row[] }) => byRelease(releases, 'state');

  describe('a deploy', () => {
    it('reaches every cluster that matches, each with its own values', async () => {
      const values = { count: 1, env: { a: '1', b: '2' } };
      const body = desired('r', {
        selector: 'env=prod',
        values,
        clusterValues: { us: { count: null, env: { b: '3' } } },
      });
      const { syncs } = await service.ok('POST', '/v1/fleet/syncs', body);
      for (const { id } of syncs) await service.outcome(id);
      expect((await live.eu.get('configmaps', 'r')).data).toEqual({ a: '1', b: '2', replicas: 'n=1' });
      expect((await live.us.get('configmaps', 'r')).data).toEqual({ a: '1', b: '3', replicas: 'n=2' });

      const mutation = 'mutation($input: FleetDesiredInput!) { syncFleet(input: $input) { syncs { cluster } } }';
      const { syncFleet } = await service.graphql(mutation, { input: desired('q', { selector: 'region!=eu' }) });
      expect(syncFleet.syncs).toEqual([{ cluster: 'us' }]);
    });

    it('starts nowhere if it is refused anywhere', async () => {
      const grants = [
        { role: 'viewer', clusters: ['*'], namespaces: ['*'] },
        { role: 'deployer', clusters: ['eu'], namespaces: ['*'] },
      ];
      const { token } = await service.ok('POST', '/v1/tokens', { name: 'half', grants });
      for (const [more, status, detail, options] of [
        [{ clusterValues: { us: { count: 'many' } } }, 422, /"us".*count/],
        [{ clusterValues: { usa: {} } }, 422, /"usa".*"us"/],
        [{ selector: 'env=dev' }, 422, /No cluster/],
        [{ selector: '' }, 422, /empty/],
        [{}, 403, /"us"/, { token }],
      ] as const) {
        const answer = await service.call('POST', '/v1/fleet/syncs', desired('r', { selector: '*', ...more }), options);
        expect(answer.json).toMatchObject({ status, detail: expect.stringMatching(detail) });
      }
      expect((await service.ok('GET', `/v1/syncs?namespace=${namespace}`)).items).toEqual([]);
    });
  });

  describe('impact', () => {
    it('migrates values, groups diffs across clusters and masks secrets', async () => {
      await install({
        'eu/a': {},
        'us/b': {},
        'eu/sets': { count: 3 },
        'us/many': { count: 9 },
        'eu/secret': { count: 3, token: 'hunter2' },
      });
      const answer = await impact();
      expect(byRelease(answer.releases, 'outcome')).toEqual({
        'eu/a': 'changed',
        'eu/secret': 'changed',
        'eu/sets': 'unchanged',
        'us/b': 'changed',
        'us/many': 'broken',
      });
      expect(byRelease(answer.releases, 'group')).toEqual({ 'eu/a': 0, 'us/b': 0, 'eu/secret': 1 });
      expect(answer.releases.at(-1).findings).toMatchObject([{ path: expect.stringContaining('size') }]);
      expect(answer.groups).toMatchObject([
        {
          size: 2,
          example: { name: 'a' },
          objects: [{ fields: [{ path: 'data.replicas', before: 'n=2', after: 'n=4' }] }],
        },
        { size: 1, objects: [{ fields: [{ path: 'data.token', before: '(secret)', after: '(secret)' }] }] },
      ]);
    });

    it('shows only what the caller may see, or the selector matches', async () => {
      await install({ 'eu/a': {}, 'us/b': {} });
      expect(await impact({}, await tokenFor('viewer', ['us']))).toMatchObject({
        releases: [{ name: 'b' }],
        groups: [{ size: 1 }],
      });
      const query = `{ impact(template: "${namespace}", selector: "region=eu") { version releases { name outcome } } }`;
      expect((await service.graphql(query)).impact).toEqual({
        version: '2.0.0',
        releases: [{ name: 'a', outcome: 'CHANGED' }],
      });
    });

    it('warns where the last sync failed', async () => {
      await install({ 'us/a': {} });
      proxy.refuse(writeOf('a'), 403, 'denied', 1);
      await service.sync({ cluster: 'us', ...desired('a', { version: '2.0.0' }) });
      expect((await impact()).releases).toMatchObject([{ findings: [{ code: 'failed-revision' }] }]);
    });

    it('judges offline for a cluster that is down', async () => {
      await install({ 'eu/a': {}, 'us/b': {} });
      await proxy.goDown();
      onTestFinished(async () => void (await proxy.comeBack()));
      expect((await impact()).releases).toMatchObject([
        { outcome: 'changed', offline: false },
        { outcome: 'changed', offline: true },
      ]);
    });
  });

  describe('a rollout', () => {
    it('begins a batch only when the one before is healthy, and tells its progress', async () => {
      await install({ 'eu/a': { server: true }, 'eu/b': { token: 'kept' }, 'us/c': {} });
      const { id } = await roll({ batchSize: 2 });
      const seen: string[] = [];
      for await (const { data } of service.subscribe(
        `subscription { rollout(id: "${id}") { state releases { state } } }`,
      )) {
        const { state, releases } = data!.rollout as { state: string; releases: Row[] };
        seen.push(`${state}: ${releases.map((release) => release.state).join(' ')}`);
        if (seen.at(-1) !== 'RUNNING: RUNNING SUCCEEDED PENDING') continue;
        await expect.poll(async () => (await live.eu.get('deployments', 'a')).spec.replicas).toBe(4);
        expect((await live.us.get('configmaps', 'c')).data.replicas).toBe('n=2');
        await live.eu.rollOut('a');
      }
      expect(seen.at(-1)).toBe('SUCCEEDED: SUCCEEDED SUCCEEDED SUCCEEDED');
      expect((await live.us.get('configmaps', 'c')).data.replicas).toBe('n=4');
      expect((await live.eu.get('secrets', 'b')).data.token).toBe(btoa('new-kept'));
      expect((await service.call('POST', '/v1/rollouts', upgrade())).json.code).toBe('nothing-to-roll-out');
    });

    it('warns of a gate that passed although no controller had reported', async () => {
      const { crd, object } = customKind();
      const definition = crd();
      Object.assign(definition.spec.versions[0], { subresources: { status: {} } });
      await service.sync({ cluster: 'eu', namespace, name: 'kind', manifests: JSON.stringify(definition) });
      await service.ok('POST', '/v1/kinds', JSON.stringify(definition));
      await install({ 'eu/a': {} });
      const source = SECOND.replace('NAME', namespace).replace('2.0.0', '2.1.0');
      const widget = JSON.stringify(object('w'));
      await service.ok('POST', '/v1/templates', source.replace('  resources:\n', `  resources:\n    - ${widget}\n`));

      const rollout = await ended(await roll({ version: '2.1.0' }));
      expect(rollout).toMatchObject({
        state: 'succeeded',
        findings: [{ code: 'no-controller', message: expect.stringContaining(`eu/${namespace}/a`) }],
      });
      const { findings } = await service.ok('GET', `/v1/syncs/${rollout.releases[0].syncId}`);
      expect(findings).toMatchObject([{ severity: 'warning', code: 'no-controller' }]);
    });

    it('stops at the first failure, and rolls back all that it changed if asked to', async () => {
      await install({ 'eu/a': {}, 'us/b': { server: true }, 'us/c': {} });
      const rollout = await ended(await roll({ timeoutSeconds: 1, rollbackOnFailure: true }));
      expect([rollout.state, states(rollout)]).toEqual([
        'failed',
        { 'eu/a': 'succeeded', 'us/b': 'failed', 'us/c': 'skipped' },
      ]);
      expect(rollout.releases[1].message).toContain('Deployment');

      const rollback = await ended({ id: rollout.revertedBy });
      expect(rollback).toMatchObject({
        state: 'succeeded',
        reverts: rollout.id,
        releases: [{ name: 'b' }, { name: 'a' }],
      });
      expect(Object.values(await versions())).toEqual(['1.0.0', '1.0.0', '1.0.0']);
      expect((await live.us.get('deployments', 'b')).spec.replicas).toBe(2);
    });

    it('stops if a batch does not stay healthy through the pause', async () => {
      await install({ 'eu/a': { server: true, count: 1 }, 'us/b': {} });
      await live.eu.rollOut('a');
      const { id } = await roll({ pauseSeconds: 5 });
      await expect.poll(async () => states(await service.ok('GET', `/v1/rollouts/${id}`))['eu/a']).toBe('succeeded');
      await live.eu.rollOut('a', { readyReplicas: 0, availableReplicas: 0 });
      expect(states(await ended({ id }))).toEqual({ 'eu/a': 'failed', 'us/b': 'skipped' });
    });

    describe('with a cluster that is overloaded', () => {
      const waitingFor = (id: string) => async () => (await service.ok('GET', `/v1/rollouts/${id}`)).waitingFor;
      /** The header keeps the client from trying again by itself. */
      const overload = () => proxy.refuse(() => true, 503, 'It is overloaded.', Infinity, { 'retry-after': '60' });
      async function resumedIntoOverload(more = {}) {
        const { id } = await roll({ stages: [{ manual: true, batchSize: 2 }], ...more });
        await expect.poll(waitingFor(id)).toBe('resume');
        overload();
        await service.ok('POST', `/v1/rollouts/${id}/resume`);
        return { id };
      }

      it('begins a batch once it answers, without a release that was uninstalled meanwhile', async () => {
        await install({ 'eu/a': {}, 'us/b': {} });
        const rollout = await resumedIntoOverload();
        await expect.poll(waitingFor(rollout.id)).toBe('cluster');
        expect((await service.ok('GET', `/v1/rollouts/${rollout.id}`)).findings).toMatchObject([
          { code: 'cluster-unavailable', message: expect.stringMatching(/60 s for the cluster "us".*overloaded/) },
        ]);
        await service.outcome((await service.ok('DELETE', `/v1/releases/eu/${namespace}/a`)).id);
        proxy.reset();
        const done = await ended(rollout);
        expect([states(done), done.findings]).toEqual([{ 'eu/a': 'skipped', 'us/b': 'succeeded' }, []]);
      });

      it('can be cancelled meanwhile, and fails once its time is up', async () => {
        await install({ 'us/a': {} });
        const { id } = await resumedIntoOverload();
        await expect.poll(waitingFor(id)).toBe('cluster');
        await service.ok('POST', `/v1/rollouts/${id}/cancel`);
        expect(await ended({ id })).toMatchObject({ state: 'cancelled', releases: [{ state: 'skipped' }] });

        proxy.reset();
        expect((await ended(await resumedIntoOverload({ timeoutSeconds: 2 }))).releases).toMatchObject([
          { state: 'failed', message: expect.stringContaining('It is overloaded.') },
        ]);
      });

      it('does not give up while it is paused', async () => {
        await install({ 'us/a': {} });
        const { id } = await resumedIntoOverload();
        await expect.poll(waitingFor(id)).toBe('cluster');
        await service.ok('POST', `/v1/rollouts/${id}/pause`);
        await expect.poll(waitingFor(id)).toBe('resume');
        expect((await service.ok('GET', `/v1/rollouts/${id}`)).findings).toEqual([]);
        proxy.reset();
        await service.ok('POST', `/v1/rollouts/${id}/resume`);
        expect(await ended({ id })).toMatchObject({ state: 'succeeded', findings: [] });
      });

      it('syncs an earlier batch although another namespace of that cluster is protected', async () => {
        await install({ 'eu/a': {}, 'us/b': {} });
        await service.ok('PUT', `/v1/protections/${namespace}`, { clusters: ['us'], namespaces: ['other'] });
        onTestFinished(() => service.ok('DELETE', `/v1/protections/${namespace}`));
        const rollout = await resumedIntoOverload({ stages: [{ manual: true }] });
        await expect.poll(versions).toEqual({ 'eu/a': '2.0.0', 'us/b': '1.0.0' });
        await service.ok('POST', `/v1/rollouts/${rollout.id}/cancel`);
      });

      it('does not take it for a relapse after a soak', async () => {
        await install({ 'us/a': {} });
        const { id } = await roll({ stages: [{ soakSeconds: 5 }], rollbackOnFailure: true });
        await expect.poll(waitingFor(id)).toBe('soak');
        overload();
        await expect.poll(waitingFor(id)).toBe('cluster');
        proxy.reset();
        expect((await ended({ id })).state).toBe('succeeded');
      });
    });

    it('is refused if it would break a release, unless told to leave that out', async () => {
      await install({ 'eu/a': {}, 'us/many': { count: 9 } });
      const { json } = await service.call('POST', '/v1/rollouts', upgrade());
      expect(json).toMatchObject({
        code: 'broken-releases',
        findings: [{ message: expect.stringContaining(`us/${namespace}/many`) }],
      });
      expect((await service.call('POST', '/v1/rollouts', upgrade({ batchSize: 0 }))).json.detail).toMatch(/batchSize/);
      expect(states(await ended(await roll({ skipBroken: true })))).toEqual({ 'eu/a': 'succeeded' });
    });

    it('can be cancelled, and rolled back where nothing has changed since', async () => {
      await install({ 'eu/a': {}, 'eu/b': {}, 'us/c': { server: true }, 'us/d': {} });
      const { id } = await roll();
      await expect.poll(async () => (await live.us.get('deployments', 'c')).spec.replicas).toBe(4);
      expect((await service.call('POST', '/v1/rollouts', upgrade())).json.code).toBe('rollout-in-progress');
      expect((await service.call('POST', `/v1/rollouts/${id}/rollback`)).status).toBe(409);
      await service.ok('POST', `/v1/rollouts/${id}/cancel`);
      const rollout = await ended({ id });
      expect([rollout.state, ...Object.values(states(rollout))]).toEqual([
        'cancelled',
        'succeeded',
        'succeeded',
        'cancelled',
        'skipped',
      ]);

      const { items } = await service.ok('GET', `/v1/audit?subject=${namespace}`);
      const audited = items.map(({ action, result }: Row) => `${action} ${result}`);
      expect(audited).toEqual(
        expect.arrayContaining(['rollout.start succeeded', 'rollout.cancel succeeded', 'rollout.finish cancelled']),
      );

      await service.sync({ cluster: 'eu', ...desired('b', { version: '2.0.0', values: { size: 5 } }) });
      const rollback = await ended(await service.ok('POST', `/v1/rollouts/${id}/rollback`));
      expect(states(rollback)).toEqual({ 'us/c': 'succeeded', 'eu/b': 'skipped', 'eu/a': 'succeeded' });
      expect(await versions()).toEqual({ 'eu/a': '1.0.0', 'eu/b': '2.0.0', 'us/c': '1.0.0', 'us/d': '1.0.0' });
      const again = await ended(await service.ok('POST', `/v1/rollouts/${id}/rollback`));
      expect(byRelease(again.releases, 'message')['eu/a']).toBe('It is rolled back already.');
    });

    it('says so if its rollback undid nothing, and that can be forced', async () => {
      await install({ 'eu/a': {}, 'eu/b': {} });
      const { id } = await ended(await roll());
      await service.sync({ cluster: 'eu', ...desired('a', { version: '2.0.0', values: { size: 5 } }) });
      await live.eu.edit('configmaps', 'b', { data: { replicas: 'edited' } });
      const undo = async (body?: object) => ended(await service.ok('POST', `/v1/rollouts/${id}/rollback`, body));
      const idle = await undo();
      expect([idle.state, states(idle)]).toEqual(['failed', { 'eu/a': 'skipped', 'eu/b': 'failed' }]);
      expect(idle.message).toContain('Nothing was undone');
      expect((await undo({ force: true })).state).toBe('succeeded');
      expect(await versions()).toEqual({ 'eu/a': '1.0.0', 'eu/b': '1.0.0' });
    });

    it('takes a release down only to a version that is named, and then warns', async () => {
      await service.ok('POST', '/v1/templates', SECOND.replace('NAME', namespace).replace('2.0.0', '3.0.0-rc.1'));
      await install({ 'eu/a': {} });
      await service.sync({ cluster: 'eu', ...desired('b', { version: '3.0.0-rc.1' }) });
      const warned = (message: string) => [
        { severity: 'warning', code: 'downgrade', message: expect.stringContaining(message) },
      ];
      expect((await impact({ version: undefined })).releases[1]).toMatchObject({
        outcome: 'unchanged',
        findings: warned('stays'),
      });
      expect(states(await ended(await roll({ version: undefined })))).toEqual({ 'eu/a': 'succeeded' });
      expect((await service.call('POST', '/v1/rollouts', upgrade({ skipNewer: true }))).json.code).toBe(
        'nothing-to-roll-out',
      );

      expect((await impact()).releases[1].findings).toMatchObject(warned('down from 3.0.0-rc.1 to 2.0.0'));
      expect((await ended(await roll())).findings).toMatchObject(warned('/b goes down'));
      expect(await versions()).toEqual({ 'eu/a': '2.0.0', 'eu/b': '2.0.0' });
    });

    it('leaves a release that has overtaken it', async () => {
      await install({ 'us/a': {}, 'us/b': {} });
      await service.ok('POST', '/v1/templates', SECOND.replace('NAME', namespace).replace('2.0.0', '2.1.0'));
      const atFirst = proxy.hold(writeOf('a'));
      const rollout = await roll();
      const goOn = await atFirst;
      await service.sync({ cluster: 'us', ...desired('b', { version: '2.1.0' }) });
      await goOn();
      expect(states(await ended(rollout))).toEqual({ 'us/a': 'succeeded', 'us/b': 'skipped' });
      expect(await versions()).toEqual({ 'us/a': '2.0.0', 'us/b': '2.1.0' });
    });

    it('leaves an uninstalled release gone, and ends with the token that started it', async () => {
      await install({ 'us/a': {}, 'us/b': {}, 'us/c': {}, 'us/d': {} });
      const deployer = await tokenFor('deployer', ['us']);
      const [atFirst, atThird] = [proxy.hold(writeOf('a')), proxy.hold(writeOf('c'))];
      const rollout = await roll({}, deployer);
      const goOn = await atFirst;
      await service.outcome((await service.ok('DELETE', `/v1/releases/us/${namespace}/b`)).id);
      await goOn();
      const finish = await atThird;
      await service.ok('DELETE', `/v1/tokens/${deployer.id}`);
      await finish();
      expect(await ended(rollout)).toMatchObject({ state: 'failed', message: expect.stringContaining('revoked') });
      expect(await versions()).toEqual({ 'us/a': '2.0.0', 'us/c': '2.0.0', 'us/d': '1.0.0' });
    });

    it('is seen in part by those who see part of it, and changed by none of them', async () => {
      await install({ 'eu/a': {}, 'us/b': {} });
      const [partial, viewer, stranger] = [
        await tokenFor('deployer', ['us']),
        await tokenFor('viewer', ['*']),
        await tokenFor('admin', ['asia']),
      ];
      expect((await service.call('POST', '/v1/rollouts', upgrade(), viewer)).status).toBe(403);
      const { id } = await ended(await roll({ batchSize: 2 }));
      expect(states(await service.ok('GET', `/v1/rollouts/${id}`, undefined, partial))).toEqual({
        'us/b': 'succeeded',
      });
      for (const caller of [partial, viewer]) {
        expect((await service.ok('GET', '/v1/rollouts?state=succeeded', undefined, caller)).items).toMatchObject([
          { id },
        ]);
        for (const verb of ['cancel', 'rollback'])
          expect((await service.call('POST', `/v1/rollouts/${id}/${verb}`, undefined, caller)).status).toBe(403);
      }
      expect((await service.call('GET', `/v1/rollouts/${id}`, undefined, stranger)).status).toBe(404);
      expect(await service.graphql('{ rollouts { totalCount } }', {}, stranger)).toEqual({
        rollouts: { totalCount: 0 },
      });
    });

    it.runIf(hasPostgres())(
      'is finished by another replica when its own is killed, with one sync for each release',
      async () => {
        await install({ 'eu/a': {}, 'us/b': {}, 'us/c': {} });
        const held = proxy.hold(writeOf('b'));
        const { id } = await roll();
        await held;
        await service.kill();
        await expireHeartbeats(service.storage.url!);
        const replica = await serviceOn(service.storage);
        onTestFinished(() => replica.stop().then(service.start));
        await replica.start();

        expect((await replica.ok('GET', `/v1/rollouts/${id}?wait=150`)).state).toBe('succeeded');
        expect((await replica.ok('GET', `/v1/syncs?namespace=${namespace}`)).items).toHaveLength(6);
        expect((await live.us.get('configmaps', 'c')).data.replicas).toBe('n=4');
      },
    );
  });
});
