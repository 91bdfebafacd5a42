import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse, parseAllDocuments } from 'yaml';
import { startApiProxy, type ApiProxy } from '../../../support/api-proxy.js';
import { hasCluster, sharedCluster, uniqueName } from '../../../support/cluster.js';
import { hasPostgres } from '../../../support/database.js';
import { namespaceOn } from '../../../support/delivery.js';
import { asFile, configMap, deployment } from '../../../support/objects.js';
import { workerTemplate } from '../../../support/samples.js';
import { serviceOn, startService, type TestService } from '../../../support/service.js';
import { query } from '../../../support/start-postgres.js';

describe.runIf(hasCluster())('questions about the fleet', () => {
  const team = uniqueName('team');
  const [shop, blog] = [`${team}-shop`, `${team}-blog`];
  let service: TestService;
  let proxy: ApiProxy;
  let shopViewer: { token: string };

  const live = (namespace: string) => namespaceOn(sharedCluster(), namespace);
  const names = async (filter: string, options?: object) =>
    (await service.ok('GET', `/v1/releases?${filter}`, undefined, options)).items.map(({ name }) => name).sort();
  async function deploy(name: string, more: object) {
    const sync = await service.sync({ cluster: 'c', namespace: shop, name, ...more });
    expect(sync.state, JSON.stringify(sync.findings)).toBe('succeeded');
  }
  const plain = (name: string) => ({ manifests: asFile([configMap(name)]) });
  const worker = (version: string, image: string) => ({ template: 'worker', version, values: { image } });

  beforeAll(async () => {
    [service, proxy] = await Promise.all([startService(), startApiProxy(sharedCluster())]);
    await service.ok('PUT', '/v1/clusters/c', { kubeconfig: proxy.kubeconfig });
    for (const version of ['1.2.0', '1.10.0']) await service.ok('POST', '/v1/templates', workerTemplate({ version }));
    await deploy('cart', { ...worker('1.2.0', 'example.test/cart:7'), labels: { team: 'shop', tier: '1' } });
    await deploy('web', { ...worker('1.10.0', 'nginx:1.27'), labels: { team: 'shop', tier: '2' } });
    await deploy('posts', { ...plain('posts'), namespace: blog, labels: { team: 'blog' } });
    await deploy('flags', plain('flags'));
    await live(shop).rollOut('web');
    await live(blog).remove('configmaps', 'posts');
    await vi.waitUntil(
      async () => `${await names('health=healthy,missing')} ${await names('drifted=true')}` === 'flags,posts,web posts',
      60_000,
    );
    const grants = [{ role: 'viewer', clusters: ['c'], namespaces: [shop] }];
    shopViewer = await service.ok('POST', '/v1/tokens', { name: 'shop', grants });
  });
  afterAll(() => Promise.all([service.stop(), proxy.stop()]));

  test.each([
    [{ labelSelector: 'team=shop' }, ['cart', 'web']],
    [{ labelSelector: 'team!=shop' }, ['flags', 'posts']],
    [{ labelSelector: 'team in (shop,blog),!tier' }, ['posts']],
    [{ labelSelector: 'tier>1' }, ['web']],
    [{ health: 'missing,progressing' }, ['cart', 'posts']],
    [{ drifted: 'true' }, ['posts']],
    [{ drifted: 'false' }, ['cart', 'flags', 'web']],
    [{ outdated: 'true' }, ['cart']],
    [{ outdated: 'false' }, ['flags', 'posts', 'web']],
    [{ image: 'example.test/cart' }, ['cart']],
    [{ image: 'example.test/cart:8' }, []],
    [{ image: 'docker.io/library/nginx:1.27' }, ['web']],
    [{ kind: 'configmap' }, ['flags', 'posts']],
    [{ name: '*s' }, ['flags', 'posts']],
    [{ name: '_e%*' }, []],
    [{ namespace: 'team-*-blog' }, ['posts']],
    [{ version: '>=1.3.0' }, ['web']],
    [{ version: '1.2.0' }, ['cart']],
    [{ template: 'worker', labelSelector: 'team=shop', health: 'healthy' }, ['web']],
    [{ image: "a'); --" }, []],
  ])('the filter %o gives %o, and counts them', async (filter, found) => {
    const search = `${new URLSearchParams(filter)}`;
    expect(await names(search)).toEqual(found);
    expect((await service.ok('GET', `/v1/release-counts?${search}`)).total).toBe(found.length);
  });

  test.each(['health=fine', 'labelSelector=a%3D%3D%3Db', 'drifted=maybe', 'image=%00'])(
    'the filter %s is refused',
    async (filter) => {
      expect([400, 422]).toContain((await service.call('GET', `/v1/releases?${filter}`)).status);
    },
  );

  test("one query gives a team's page and its neighbours, without asking the cluster", async () => {
    proxy.reset();
    const { releases } = await service.graphql(`{ releases(labelSelector: "team=shop", first: 1) {
      totalCount counts { drifted byHealth { health count } byTemplate { template count } byCluster { cluster count } }
      nodes { name labels health drifted images kinds latestVersion targetCluster { releases(first: 1) { totalCount } }
        lastSync { state release { name } }
        templateVersion { version releases(first: 1) { totalCount } template { releases(first: 1) { totalCount } } } } } }`);
    expect(releases).toEqual({
      totalCount: 2,
      counts: {
        drifted: 0,
        byHealth: [
          { health: 'HEALTHY', count: 1 },
          { health: 'PROGRESSING', count: 1 },
        ],
        byTemplate: [{ template: 'worker', count: 2 }],
        byCluster: [{ cluster: 'c', count: 2 }],
      },
      nodes: [
        {
          ...{ name: 'cart', labels: { team: 'shop', tier: '1' }, health: 'PROGRESSING', drifted: false },
          ...{ images: ['example.test/cart:7'], kinds: ['Deployment'], latestVersion: '1.10.0' },
          targetCluster: { releases: { totalCount: 4 } },
          lastSync: { state: 'SUCCEEDED', release: { name: 'cart' } },
          templateVersion: { version: '1.2.0', releases: { totalCount: 1 }, template: { releases: { totalCount: 2 } } },
        },
      ],
    });
    expect(proxy.seen.filter(({ path }) => path.includes(shop))).toEqual([]);
  });

  test('versions are counted by template and cluster, within the filter', async () => {
    const common = { template: 'worker', cluster: 'c', count: 1, latestVersion: '1.10.0' };
    const behind = { ...common, version: '1.2.0', unwell: 1, outdated: true };
    const { items } = await service.ok('GET', '/v1/release-versions');
    expect(new Set(items)).toEqual(new Set([behind, { ...common, version: '1.10.0', unwell: 0, outdated: false }]));
    expect((await service.ok('GET', '/v1/release-versions?name=cart')).items).toEqual([behind]);
  });

  test('grants bound lists, counts and links', async () => {
    expect(await names('', shopViewer)).toEqual(['cart', 'flags', 'web']);
    expect(await service.ok('GET', '/v1/release-counts', undefined, shopViewer)).toMatchObject({
      total: 3,
      drifted: 0,
    });
    const linked = '{ cluster(name: "c") { releases(labelSelector: "team=blog") { totalCount counts { total } } } }';
    expect((await service.graphql(linked, {}, shopViewer)).cluster.releases).toEqual({
      totalCount: 0,
      counts: { total: 0 },
    });
  });

  test("the gauges and Backstage's entities have the stored status", async () => {
    const { text } = await service.call('GET', '/metrics');
    expect(text).toContain('manifestry_release_health{state="healthy"} 2\n');
    expect(text).toContain('manifestry_drifted_releases 1\n');
    const entities = parseAllDocuments((await service.call('GET', '/v1/backstage/entities.yaml')).text);
    const posts = entities.map((one) => parse(`${one}`).metadata).find(({ labels }) => labels?.team === 'blog');
    expect(posts.annotations).toMatchObject({ 'manifestry/health': 'missing', 'manifestry/drifted': 'true' });
  });

  test('a release is found by its template during its first sync, and no upgrade takes it yet', async () => {
    await service.ok('POST', '/v1/templates', workerTemplate({ name: 'slow' }));
    const desired = { cluster: 'c', namespace: blog, name: 'slow', template: 'slow', values: { image: 'a:1' } };
    const { id } = await service.ok('POST', '/v1/syncs', { ...desired, waitHealthy: true });
    await expect.poll(() => names('template=slow&health=progressing')).toEqual(['slow']);
    expect((await service.ok('POST', '/v1/templates/slow/impact', {})).releases).toEqual([]);
    await service.ok('POST', `/v1/syncs/${id}/cancel`);
    await service.outcome((await service.ok('DELETE', `/v1/releases/c/${blog}/slow`)).id);
  });

  test('labels stay when they are left out, are shown in a plan, and must be valid', async () => {
    const desired = { cluster: 'c', namespace: shop, name: 'tagged', ...plain('tagged') };
    const labels = async () => (await service.ok('GET', `/v1/releases/c/${shop}/tagged`)).labels;
    await deploy('tagged', { ...desired, labels: { a: '1' } });
    await deploy('tagged', desired);
    expect(await labels()).toEqual({ a: '1' });
    const plan = await service.ok('POST', '/v1/plans', { ...desired, labels: { b: '2' } });
    expect(plan.labels).toEqual({ before: { a: '1' }, after: { b: '2' } });
    expect(await labels()).toEqual({ a: '1' });
    await service.sync({ plan: plan.id });
    expect(await labels()).toEqual({ b: '2' });
    const refused = await service.call('POST', '/v1/syncs', { ...desired, labels: { 'not valid': 'x' } });
    expect([refused.status, refused.text]).toEqual([422, expect.stringContaining('not valid')]);
    await deploy('tagged', { ...desired, labels: {} });
    expect(await labels()).toEqual({});
  });

  test('a plan goes stale when the labels change, since it did not show what it would do to them', async () => {
    await deploy('relabelled', { ...plain('relabelled'), labels: { a: '1' } });
    const plan = await service.ok('POST', '/v1/plans', {
      cluster: 'c',
      namespace: shop,
      name: 'relabelled',
      ...plain('relabelled'),
      labels: { a: '1' },
    });
    await deploy('relabelled', { ...plain('relabelled'), labels: { a: '2' } });
    expect((await service.sync({ plan: plan.id })).findings).toMatchObject([{ code: 'stale-plan' }]);
  });

  test("the images and kinds of objects beyond a viewer's grants are neither shown nor found", async () => {
    const far = deployment('far', { container: { image: 'hidden:9' }, metadata: { namespace: blog } });
    await deploy('spread', { manifests: asFile([configMap('spread'), far]) });
    const listed = async (options?: object) =>
      (await service.ok('GET', '/v1/releases?name=spread', undefined, options)).items;
    expect(await listed()).toMatchObject([{ images: ['hidden:9'], kinds: ['ConfigMap', 'Deployment'] }]);
    expect(await listed(shopViewer)).toMatchObject([{ images: [], kinds: ['ConfigMap'] }]);
    expect(JSON.stringify(await listed(shopViewer))).not.toContain('hidden');
    for (const filter of ['image=hidden', 'kind=Deployment&name=spread'])
      expect([await names(filter), await names(filter, shopViewer)]).toEqual([['spread'], []]);
  });

  test('a subscription over HTTP is refused, and told the way', async () => {
    const answer = await service.call('POST', '/graphql', { query: 'subscription { releases { type } }' });
    expect([answer.status, answer.text]).toEqual([400, expect.stringContaining('WebSocket')]);
  });

  test('a subscription gives what matches and then its changes, within the grants, from any replica', async () => {
    const other = hasPostgres() ? await serviceOn(service.storage) : undefined;
    onTestFinished(() => other?.stop());
    await other?.start();
    const events = (other ?? service).subscribe(
      'subscription { releases(labelSelector: "live") { type release { name health } } }',
      {},
      shopViewer.token,
    );
    onTestFinished(() => void events.return!());
    const seen: string[] = [];
    async function until(last: RegExp) {
      while (!last.test(seen.at(-1) ?? '')) {
        const { type, release } = (await events.next()).value.data.releases;
        seen.push([type, release?.name, release?.health].filter(Boolean).join(' '));
      }
    }
    await until(/^SYNCED$/);
    await deploy('hidden', { ...plain('hidden'), namespace: blog, labels: { live: 'a' } });
    await deploy('shown', { ...plain('shown'), labels: { live: 'a' } });
    await expect.poll(() => names('labelSelector=live&health=healthy')).toEqual(['hidden', 'shown']);
    await live(shop).remove('configmaps', 'shown');
    await until(/ shown MISSING$/);
    await service.outcome((await service.ok('DELETE', `/v1/releases/c/${shop}/shown`)).id);
    await until(/^DELETED shown/);
    expect(seen[1]).toMatch(/^ADDED shown/);
    expect(seen.join()).not.toContain('hidden');
  });

  test.runIf(hasPostgres())('another replica takes the watch over from one that is killed', async () => {
    const other = await serviceOn(service.storage);
    onTestFinished(() => other.stop());
    const holder = async () => (await query(service.storage.url, 'SELECT holder FROM cluster_leases'))[0]?.holder;
    const first = await holder();
    await other.start();
    await service.kill();
    await live(shop).remove('configmaps', 'flags');
    const listed = async () => (await other.ok('GET', '/v1/releases?name=flags')).items[0].health;
    await expect.poll(listed).toBe('missing');
    expect([first, await holder()]).toEqual([expect.any(String), expect.not.stringContaining(first)]);
  });
});
