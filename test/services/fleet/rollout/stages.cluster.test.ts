import { describe, expect, test } from 'vitest';
import { appTemplate, hasTwoClusters, useTwoClusters } from '../../../support/two-clusters.js';

const [STAGING, PROD] = [{ selector: 'env=staging' }, { selector: 'env=prod' }];

describe.runIf(hasTwoClusters())('a rollout in stages', () => {
  const t = useTwoClusters();
  const request = (more = {}) => ({ template: t.namespace, values: { tag: '2' }, stages: [STAGING, PROD], ...more });
  const start = async (more = {}): Promise<string> => (await t.service.ok('POST', '/v1/rollouts', request(more))).id;
  const read = (id: string, wait = 0) => t.service.ok('GET', `/v1/rollouts/${id}?wait=${wait}`);
  const ended = (id: string) => read(id, 150);
  const act = (id: string, verb: string, body = {}, by?: { token: string }) =>
    t.service.call('POST', `/v1/rollouts/${id}/${verb}`, body, by);
  async function waiting(id: string, what: string) {
    await expect.poll(async () => (await read(id)).waitingFor).toBe(what);
    return read(id);
  }
  const tags = (...places: string[]) => Promise.all(places.map(async (place) => (await t.dataOf(place)).tag));

  test("carries a value, and keeps each release's version and other values", async () => {
    await t.install('prod/a', { size: 3, token: 'hunter2' });
    await t.service.ok('POST', '/v1/templates', appTemplate(t.namespace, '1.1.0'));
    await t.install('staging/a');
    await t.install('staging/done', { tag: '2' });

    const preview = await t.service.ok('POST', '/v1/rollout-preview', request(), await t.caller('planner'));
    expect(preview.releases).toMatchObject([
      { cluster: 'staging', name: 'a', stage: 1, batch: 1 },
      { cluster: 'prod', name: 'a', stage: 2, batch: 2 },
    ]);
    expect(await ended(await start())).toMatchObject({ state: 'succeeded', version: '1.1.0', keepsVersions: true });
    expect(await t.dataOf('prod/a')).toEqual({ tag: '2', size: 'n=3', version: '1.0.0' });
    expect((await t.live.prod.get('secrets', 'a')).data.token).toBe(btoa('hunter2'));
    expect((await t.service.call('POST', '/v1/rollouts', request())).json.code).toBe('nothing-to-roll-out');
  });

  test('is narrowed by labels and names, and reports what no stage matches', async () => {
    await t.install('staging/web-1', {}, { labels: { team: 'shop' } });
    await t.install('staging/web-2');
    await t.install('staging/db', {}, { labels: { team: 'shop' } });
    await t.install('prod/web-1', {}, { labels: { team: 'shop' } });
    const rollout = await ended(await start({ labelSelector: 'team=shop', names: ['web-*'], stages: [STAGING] }));
    expect(await tags('staging/web-1', 'staging/web-2', 'staging/db', 'prod/web-1')).toEqual(['2', '1', '1', '1']);
    expect(rollout.findings).toMatchObject([{ code: 'no-stage', message: expect.stringContaining('prod/') }]);
  });

  test('stands before a manual stage until it is resumed, also across a restart', async () => {
    for (const place of ['staging/a', 'prod/a']) await t.install(place);
    const id = await start({ stages: [STAGING, { ...PROD, manual: true }] });
    await waiting(id, 'resume');
    await t.service.kill('SIGTERM');
    await t.service.start();
    expect([(await read(id)).paused, await tags('staging/a', 'prod/a')]).toEqual([true, ['2', '1']]);
    await act(id, 'resume');
    expect([(await ended(id)).state, await tags('prod/a')]).toEqual(['succeeded', ['2']]);
    expect((await act(id, 'pause')).json.code).toBe('rollout-ended');
  });

  test('lets a batch end when it is paused, and begins no other', async () => {
    await t.install('staging/a', { server: true });
    await t.install('staging/b');
    const id = await start();
    await expect.poll(() => tags('staging/a')).toEqual(['2']);
    await act(id, 'pause');
    await expect.poll(async () => (await t.live.staging.get('deployments', 'a')).metadata.generation).toBe(2);
    await t.live.staging.rollOut('a');
    expect((await waiting(id, 'resume')).releases.map(({ state }) => state)).toEqual(['succeeded', 'pending']);
    await act(id, 'cancel');
    expect([(await ended(id)).state, await tags('staging/b')]).toEqual(['cancelled', ['1']]);
  });

  test('fails if a stage does not stay healthy while it soaks, and so does a second try', async () => {
    for (const place of ['staging/a', 'prod/a']) await t.install(place);
    const id = await start({ stages: [{ ...STAGING, soakSeconds: 4 }, PROD] });
    await waiting(id, 'soak');
    await t.live.staging.remove('configmaps', 'a');
    expect([(await ended(id)).state, await tags('prod/a')]).toEqual(['failed', ['1']]);

    const again = await ended(await start());
    expect([again.state, await tags('prod/a')]).toEqual(['failed', ['1']]);
    expect(again.findings).toMatchObject([{ code: 'not-healthy', message: expect.stringContaining('staging/') }]);
    await t.install('staging/a', { tag: '2' });
    expect([(await ended(await start())).state, await tags('prod/a')]).toEqual(['succeeded', ['2']]);
  });

  test('lets a stage that has the change already soak for the rest of its time', async () => {
    await t.install('prod/a');
    await t.install('staging/a', { tag: '2' });
    const id = await start({ stages: [{ ...STAGING, soakSeconds: 3600, manual: true }, PROD] });
    expect(await waiting(id, 'soak')).toMatchObject({ stage: 1, releases: [{ cluster: 'prod', state: 'pending' }] });
    await act(id, 'cancel');
    expect((await ended(id)).state).toBe('cancelled');
  });

  test("starts with a preview's digest only while the same releases match", async () => {
    await t.install('staging/a');
    const preview = () => t.service.ok('POST', '/v1/rollout-preview', request());
    const { digest } = await preview();
    await t.install('prod/b');
    expect((await t.service.call('POST', '/v1/rollouts', request({ digest }))).json.code).toBe('rollout-changed');
    expect((await ended(await start({ digest: (await preview()).digest }))).state).toBe('succeeded');
  });

  test('opens no later gate for a resume that names its stage', async () => {
    for (const place of ['staging/a', 'prod/a']) await t.install(place);
    const id = await start({ stages: [STAGING, PROD].map((stage) => ({ ...stage, manual: true })) });
    await waiting(id, 'resume');
    expect((await act(id, 'resume', { stage: 1 })).status).toBe(200);
    await expect.poll(() => read(id)).toMatchObject({ stage: 2, waitingFor: 'resume' });
    expect((await act(id, 'resume', { stage: 1 })).json).toMatchObject({ status: 409, code: 'rollout-changed' });
    expect([(await read(id)).paused, await tags('prod/a')]).toEqual([true, ['1']]);
    await act(id, 'cancel');
  });

  test('has not succeeded if it is cancelled during its last soak', async () => {
    await t.install('staging/a');
    const id = await start({ stages: [{ ...STAGING, soakSeconds: 3600 }] });
    await waiting(id, 'soak');
    await act(id, 'cancel');
    expect(await ended(id)).toMatchObject({ state: 'cancelled', releases: [{ state: 'succeeded' }] });
  });

  test('needs one resume for a pause and another for the gate after it, even of an empty stage', async () => {
    await t.install('staging/a', { server: true });
    await t.install('prod/a');
    const id = await start({ stages: [STAGING, { selector: 'env=canary', manual: true }, PROD] });
    await expect.poll(async () => (await t.live.staging.get('deployments', 'a')).metadata.generation).toBe(2);
    await act(id, 'pause');
    await t.live.staging.rollOut('a');
    expect((await waiting(id, 'resume')).stage).toBe(1);
    await act(id, 'resume');
    expect([(await waiting(id, 'resume')).stage, await tags('prod/a')]).toEqual([3, ['1']]);
    await act(id, 'resume');
    expect((await ended(id)).state).toBe('succeeded');
  });

  describe('with a protected stage', () => {
    test('waits for one approval, which covers its automatic rollback', async () => {
      await t.install('prod/a');
      await t.install('prod/b', { server: true });
      await t.protect();
      const approver = await t.caller('approver');
      const id = await start({ rollbackOnFailure: true, timeoutSeconds: 1 });
      const { approval, releases } = await waiting(id, 'approval');
      const plan = await t.service.ok('GET', `/v1/plans/${releases[0].planId}`, undefined, approver);
      expect(plan.objects[0].fields).toMatchObject([{ before: '1', after: '2' }]);
      expect((await t.service.ok('GET', '/v1/rollouts?waitingFor=me', undefined, approver)).items).toMatchObject([
        { id },
      ]);

      expect((await t.service.call('POST', '/v1/syncs', { plan: plan.id })).json.detail).toContain(
        `Only the rollout ${id}`,
      );
      expect((await act(id, 'approve')).json.code).toBe('own-plan');
      expect((await act(id, 'approve', { digest: 'other' }, approver)).status).toBe(409);
      expect((await act(id, 'approve', { digest: approval.digest }, approver)).status).toBe(200);
      const { state, revertedBy, releases: steps } = await ended(id);
      expect([state, ...steps.map((step) => step.state)]).toEqual(['failed', 'succeeded', 'failed']);
      expect([(await ended(revertedBy)).state, await tags('prod/a', 'prod/b')]).toEqual(['succeeded', ['1', '1']]);
    });

    test('needs another approval to be undone by hand, and ends with a rejection', async () => {
      await t.install('prod/a');
      await t.protect();
      const id = await start();
      await waiting(id, 'approval');
      await act(id, 'override', { reason: 'An outage' });
      expect((await ended(id)).state).toBe('succeeded');

      const undo = (await act(id, 'rollback')).json.id;
      await waiting(undo, 'approval');
      await act(undo, 'reject', { comment: 'It works' }, await t.caller('approver'));
      expect([(await ended(undo)).state, await tags('prod/a')]).toEqual(['cancelled', ['2']]);
    });

    test('tells an approver of another stage nothing of it', async () => {
      for (const place of ['staging/a', 'prod/a']) await t.install(place);
      await t.protect();
      const id = await start();
      await waiting(id, 'approval');
      const approver = await t.caller('approver', { clusters: ['staging'] });
      expect(await t.service.ok('GET', `/v1/rollouts/${id}`, undefined, approver)).not.toHaveProperty('approval');
      const { status, json } = await act(id, 'approve', {}, approver);
      expect([status, json.detail]).toEqual([403, expect.not.stringContaining('prod')]);
      await act(id, 'cancel');
    });

    test('fails if a release changes while its plan waits', async () => {
      await t.install('prod/a');
      await t.protect({ approvals: 1 });
      const id = await start();
      await waiting(id, 'approval');
      const other = await t.service.ok('POST', '/v1/plans', t.desired('prod/a', { values: { tag: '9' } }));
      await t.service.ok('POST', `/v1/plans/${other.id}/override`, { reason: 'An outage' });
      await t.service.sync({ plan: other.id });
      expect([(await ended(id)).state, await tags('prod/a')]).toEqual(['failed', ['9']]);
    });
  });
});
