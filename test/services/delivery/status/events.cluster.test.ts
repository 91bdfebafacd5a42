import { afterEach, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { createDelivery } from '../../../../src/services/delivery/create-delivery.js';
import { isWatch, writeOf } from '../../../support/api-proxy.js';
import { hasCluster } from '../../../support/cluster.js';
import { testClusters } from '../../../support/clusters.js';
import { admin } from '../../../support/database.js';
import { useDelivery } from '../../../support/delivery.js';
import { configMap, deployment, inWave } from '../../../support/objects.js';
import { startReceiver } from '../../../support/webhooks.js';

const RECHECK_SECONDS = 1;

describe.runIf(hasCluster())('the stored status and the events of releases', () => {
  const t = useDelivery();
  let webhook: string;
  beforeEach(async () => {
    const { origin: url, stop } = await startReceiver();
    const events = ['sync.finished', 'release.health', 'release.drifted', 'release.drift-resolved'];
    ({ id: webhook } = await t.webhooks.create(admin, { name: 'w', url, events }));
    return stop;
  });
  afterEach(async () => {
    await Promise.all(monitors.splice(0).map((stop) => stop()));
    await t.webhooks.remove(admin, webhook);
    await t.database.pool.query('DELETE FROM inventory; DELETE FROM releases');
  });

  const monitors: (() => Promise<void>)[] = [];
  function monitor({ statusMonitor } = t as Pick<typeof t, 'statusMonitor'>, seconds = RECHECK_SECONDS) {
    const stopping = new AbortController();
    const running = statusMonitor.run(seconds, stopping.signal);
    const stop = () => (stopping.abort(), running);
    monitors.push(stop);
    return stop;
  }

  async function announced(event = 'release.drifted') {
    const { items } = await t.webhooks.deliveries(admin, webhook, { event }, {});
    return items.map(({ payload }) => (payload as { data: { name: string } }).data).reverse();
  }
  const stored = (name = 'r') => t.releases.get(admin, { ...t.key, name });
  const becomes = (status: object, name = 'r') => expect.poll(() => stored(name)).toMatchObject(status);
  const setByHand = (k: string) => t.live.edit('configmaps', 'a', { data: { k } });

  /** The monitor looks in the order of the events, so it has seen all that came before this. */
  async function catchUp() {
    await t.synced([configMap('marker')], { name: 'marker' });
    await becomes({ health: 'healthy' }, 'marker');
    await t.live.remove('configmaps', 'marker');
    await becomes({ health: 'missing' }, 'marker');
  }
  const announcedOfOwn = async (event?: string) => (await announced(event)).filter(({ name }) => name === 'r');

  it('tell of each end of a sync once: success, failure, and a cancel before and after its start', async () => {
    const first = await t.synced([configMap('a')]);
    await t.live.add('configmaps', configMap('taken'));
    const failed = await t.sync([configMap('taken')]);
    const held = t.proxy.hold(({ path, dryRun }) => dryRun && path.endsWith('/b'));
    const running = await t.start([configMap('b')]);
    const goOn = await held;
    const queued = await t.start([configMap('c')]);
    for (const { id } of [queued, queued, running]) await t.syncs.cancel(admin, id);
    await goOn();
    await t.ended(running);
    const common = { ...t.key, operation: 'sync', revision: 1, createdBy: 'admin' };
    expect(await announced('sync.finished')).toEqual([
      { ...common, id: first.id, state: 'succeeded' },
      { ...common, id: failed.id, state: 'failed' },
      { ...common, id: queued.id, state: 'cancelled' },
      { ...common, id: running.id, state: 'cancelled' },
    ]);
  });

  it('follow a workload from progressing to healthy, failed and missing', async () => {
    monitor();
    await t.synced([deployment('web')]);
    await becomes({ health: 'progressing', drifted: false, observedAt: expect.any(Date) });
    await t.live.rollOut('web');
    await becomes({ health: 'healthy' });
    const stuck = { type: 'Progressing', status: 'False', reason: 'ProgressDeadlineExceeded' };
    await t.live.rollOut('web', { conditions: [stuck] });
    await becomes({ health: 'failed' });
    await t.live.remove('deployments', 'web');
    await becomes({ health: 'missing', drifted: true });
    const about = { ...t.key, revision: 1 };
    expect(await announced('release.health')).toEqual([
      { ...about, previous: 'progressing', health: 'healthy' },
      { ...about, previous: 'healthy', health: 'failed' },
      { ...about, previous: 'failed', health: 'missing' },
    ]);
  });

  it('tell of drift when it appears, changes and ends, once each however many replicas there are', async () => {
    const clusters = testClusters(t.dependencies);
    onTestFinished(() => clusters.close());
    monitor();
    if (!t.database.embedded) monitor(await createDelivery({ ...t.dependencies, clusters }));
    await t.synced([configMap('a'), configMap('b')]);
    await setByHand('by-hand');
    await becomes({ drifted: true });
    const a = { apiVersion: 'v1', kind: 'ConfigMap', namespace: t.key.namespace, name: 'a' };
    const edited = { ...a, missing: false, fields: [{ path: 'data.k', manager: 'someone' }] };
    expect(await announced()).toEqual([{ ...t.key, revision: 1, objectCount: 1, objects: [edited] }]);

    await t.live.remove('configmaps', 'b');
    await becomes({ health: 'missing' });
    await t.synced([configMap('a'), configMap('b')], { force: true });
    await becomes({ health: 'healthy', drifted: false });
    expect(await announced()).toMatchObject([{}, { objects: [edited, { name: 'b', missing: true }] }]);
    expect(await announced('release.drift-resolved')).toEqual([{ ...t.key, revision: expect.any(Number) }]);
  });

  it('tell of the same drift again once a sync has corrected it', async () => {
    monitor();
    for (const times of [1, 2]) {
      await t.synced([configMap('a')], { force: true });
      await setByHand('by-hand');
      await expect.poll(announced).toHaveLength(times);
    }
  });

  it('do not take a sync that has written, and not yet heard back, for drift', async () => {
    monitor();
    await t.synced([configMap('a')]);
    const held = t.proxy.hold(writeOf('a'));
    const sync = await t.start([configMap('a', { k: 'next' })]);
    const goOn = await held;
    await setByHand('next');
    await catchUp();
    await goOn();
    await t.ended(sync);
    await catchUp();
    expect(await announcedOfOwn()).toEqual([]);
    expect(await stored()).toMatchObject({ health: 'healthy', drifted: false });
  });

  it('are unknown while the cluster is away, with no change of drift, and show what happened meanwhile', async () => {
    monitor();
    await t.synced([configMap('a'), configMap('b')]);
    await setByHand('by-hand');
    await becomes({ health: 'healthy', drifted: true });
    t.proxy.goDown();
    onTestFinished(() => t.proxy.comeBack());
    await becomes({ health: 'unknown', drifted: true });
    t.proxy.comeBack();
    await becomes({ health: 'healthy', drifted: true });
    expect([(await announced()).length, await announced('release.drift-resolved')]).toEqual([1, []]);

    t.proxy.goDown();
    await becomes({ health: 'unknown' });
    await t.live.remove('configmaps', 'b');
    t.proxy.comeBack();
    await becomes({ health: 'missing' });
  });

  it('are unknown while the objects can be read but not watched', async () => {
    monitor();
    await t.synced([configMap('a')]);
    await becomes({ health: 'healthy' });
    t.proxy.refuse(isWatch, 403, 'No watching.');
    t.proxy.endWatches();
    await becomes({ health: 'unknown' });
    t.proxy.reset();
    await becomes({ health: 'healthy' });
  });

  it.each([null, 'another'])('follow an object whose label has become %s, which no watch shows', async (label) => {
    monitor(t, 3600);
    await t.synced([configMap('a')]);
    await t.live.edit('configmaps', 'a', { metadata: { labels: { 'manifestry/release': label } } });
    await becomes({ health: 'healthy', drifted: true });
    await t.live.remove('configmaps', 'a');
    await becomes({ health: 'missing' });
  });

  it('watch anew with new credentials, and stay as they are if those do', async () => {
    monitor(t, 3600);
    await t.synced([configMap('a')]);
    await becomes({ health: 'healthy' });
    t.proxy.reset();
    await t.clusters.register(admin, 'c', { kubeconfig: t.proxy.kubeconfig });
    await expect.poll(() => t.proxy.count(/configmaps.*watch=true/)).toBeGreaterThan(0);
    expect(await announced('release.health')).toMatchObject([{ health: 'healthy' }]);
  });

  it('keep the images of a revision that a failed sync may not have replaced', async () => {
    const next = deployment('web', { container: { image: 'app:2' }, metadata: inWave(1) });
    await t.synced([deployment('web')]);
    expect(
      (await t.sync([deployment('first', { container: { image: 'app:2' } }), next], { timeoutSeconds: 1 })).state,
    ).toBe('failed');
    expect((await stored()).images).toEqual(['app:1', 'app:2']);
    await t.synced([next]);
    expect((await stored()).images).toEqual(['app:2']);
  });

  it('cost no write while nothing changes, nor for a change that is not news', async () => {
    monitor();
    await t.synced([configMap('a')]);
    await catchUp();
    const version = async () => (await t.database.pool.query(`SELECT xmin::text FROM releases WHERE name = 'r'`)).rows;
    const before = await version();
    for (const n of [1, 2, 3]) await t.live.edit('configmaps', 'a', { metadata: { annotations: { theirs: `${n}` } } });
    await catchUp();
    expect(await version()).toEqual(before);
  });

  it('catch up on what happened while no replica ran, and on a release of 0.1.0', async () => {
    const stop = monitor();
    await t.synced([deployment('web'), configMap('a')]);
    await becomes({ health: 'progressing' });
    await stop();
    await t.live.remove('configmaps', 'a');
    await t.database.pool.query(
      `UPDATE releases SET described = DEFAULT, images = DEFAULT, image_keys = DEFAULT, kinds = DEFAULT, health = DEFAULT`,
    );
    expect(await stored()).toMatchObject({ health: 'unknown', images: [] });
    monitor();
    await becomes({ health: 'missing', drifted: true, images: ['app:1'], kinds: ['ConfigMap', 'Deployment'] });
    expect(await announced('release.health')).toEqual([]);
  });
});
