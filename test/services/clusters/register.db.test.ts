import { randomBytes, randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { createKeyring } from '../../../src/services/access/keyring.js';
import type { Clusters } from '../../../src/services/clusters/clusters.js';
import { answerJson, loopbackServer } from '../../infra/kube/loopback.js';
import { kubeconfigOf, testClusters } from '../../support/clusters.js';
import { admin, openTestDatabase } from '../../support/database.js';
import { freePort } from '../../support/free-port.js';
import { callerWith } from './registered.js';

/** Registering reads two documents, so many clusters can be had from a server that has only those. */
async function tinyCluster(token = 'first-token') {
  const state = { uid: randomUUID(), token };
  const { url } = await loopbackServer(({ url: path, headers }, response) => {
    if (headers.authorization !== `Bearer ${state.token}`) answerJson(response, 401, {});
    else
      answerJson(
        response,
        200,
        path === '/version' ? { gitVersion: 'v1.33.2-eks-1' } : { metadata: { uid: state.uid } },
      );
  });
  return { state, url, kubeconfig: () => kubeconfigOf({ server: url }, { token: state.token }) };
}

describe('registering clusters', () => {
  const keyring = createKeyring(randomBytes(32));
  let database: Awaited<ReturnType<typeof openTestDatabase>>;
  let clusters: Clusters;
  beforeAll(async () => {
    database = await openTestDatabase();
    clusters = testClusters({ database, keyring });
  });
  beforeEach(async () => {
    await database.client.release.deleteMany();
    await database.client.cluster.deleteMany();
  });
  afterAll(() => clusters.close().then(database.close));

  const register = async (name: string, labels = {}) =>
    clusters.register(admin, name, { kubeconfig: (await tinyCluster()).kubeconfig(), labels });

  it('changes only the settings that are given, and the identity only for an admin over everything', async () => {
    const { kubeconfig } = await tinyCluster();
    await clusters.register(admin, 'a', { kubeconfig: kubeconfig(), labels: { env: 'dev' }, impersonate: 'syncer' });
    const own = { ...admin, grants: [{ ...admin.grants[0]!, clusters: ['a'] }] };
    expect(await clusters.update(own, 'a', { labels: { env: 'prod' } })).toMatchObject({
      labels: { env: 'prod' },
      impersonate: 'syncer',
    });
    await expect(clusters.update(own, 'a', { impersonate: '' })).rejects.toMatchObject({ code: 'forbidden' });
    await expect(clusters.update(admin, 'a', { labels: { 'not a key': '' } })).rejects.toMatchObject({
      code: 'invalid-request',
    });
    await expect(clusters.update(admin, 'b', {})).rejects.toMatchObject({ code: 'cluster-not-found' });

    await clusters.update(admin, 'a', { impersonate: '' });
    expect(await clusters.get(admin, 'a')).toMatchObject({ labels: { env: 'prod' }, impersonate: undefined });
    expect(await clusters.status(admin, 'a')).toMatchObject({ reachable: true });
  });

  it('creates, then replaces, and never shows or plainly stores the kubeconfig', async () => {
    const { kubeconfig, state, url } = await tinyCluster();
    const first = await clusters.register(admin, 'a', { kubeconfig: kubeconfig(), labels: { env: 'dev', old: '' } });
    const second = await clusters.register(admin, 'a', { kubeconfig: kubeconfig(), labels: { env: 'prod' } });
    expect([first.created, second.created]).toEqual([true, false]);
    const cluster = await clusters.get(admin, 'a');
    expect(cluster).toMatchObject({ uid: state.uid, server: url, kubernetesVersion: 'v1.33.2-eks-1' });
    expect(cluster.labels).toEqual({ env: 'prod' });
    expect(JSON.stringify([first, cluster, await database.client.cluster.findMany()])).not.toContain('first-token');
  });

  it('stores nothing if the request is wrong or the cluster does not let us in', async () => {
    const { kubeconfig, url } = await tinyCluster();
    const website = await loopbackServer((_, response) => response.end('<html>'));
    for (const [name, registration, message] of [
      ['A b', { kubeconfig: kubeconfig() }, /name/],
      ['a', {}, /either/],
      ['a', { inCluster: true }, /not run in a pod/],
      ['a', { kubeconfig: '{' }, /well-formed/],
      ['a', { kubeconfig: kubeconfig(), labels: { 'a b': '' } }, /label key/],
      ['a', { kubeconfig: kubeconfig(), labels: { a: 'b c' } }, /no valid value/],
      ['a', { kubeconfig: kubeconfig(), impersonate: 'a:b' }, /ServiceAccount/],
      ['a', { kubeconfig: kubeconfigOf({ server: url }, { token: 'wrong' }) }, /does not accept the credentials/],
      ['a', { kubeconfig: kubeconfigOf({ server: website.url }) }, /not a Kubernetes API server/],
      ['a', { kubeconfig: kubeconfigOf({ server: `https://127.0.0.1:${await freePort()}` }) }, /ECONNREFUSED/],
    ] as const) {
      await expect(clusters.register(admin, name, registration)).rejects.toMatchObject({
        reason: 'invalid',
        message: expect.stringMatching(message),
      });
    }
    expect(await database.client.cluster.count()).toBe(0);
  });

  it('lets one of two names for a cluster win, however they race', async () => {
    const { kubeconfig } = await tinyCluster();
    const results = await Promise.allSettled(
      ['a', 'b'].map((name) => clusters.register(admin, name, { kubeconfig: kubeconfig() })),
    );
    expect(results.map((result) => (result.status === 'rejected' ? result.reason.code : 'made')).sort()).toEqual([
      'cluster-registered',
      'made',
    ]);
  });

  it('does not point a name at another cluster, and notices another at its address', async () => {
    const { kubeconfig, state } = await tinyCluster();
    await clusters.register(admin, 'a', { kubeconfig: kubeconfig() });
    await expect(register('a')).rejects.toMatchObject({ reason: 'conflict', code: 'cluster-repointed' });
    expect((await clusters.status(admin, 'a')).reachable).toBe(true);
    state.uid = randomUUID();
    expect(await clusters.status(admin, 'a')).toMatchObject({
      reachable: false,
      message: expect.stringContaining('UID'),
    });
  });

  it('removes a cluster only when it has no releases', async () => {
    await register('a');
    await database.client.release.create({ data: { id: 'r', cluster: 'a', namespace: 'n', name: 'r' } });
    await expect(clusters.remove(admin, 'a')).rejects.toMatchObject({ reason: 'conflict', code: 'cluster-in-use' });
    await database.client.release.deleteMany();
    await clusters.remove(admin, 'a');
    expect(await database.client.auditEvent.count({ where: { action: 'cluster.remove' } })).toBe(1);
    await expect(clusters.get(admin, 'a')).rejects.toMatchObject({ code: 'cluster-not-found' });
    await expect(clusters.remove(admin, 'a')).rejects.toMatchObject({ code: 'cluster-not-found' });
  });

  it('lists by selector and grants, in pages', async () => {
    for (const name of ['eu-2', 'us-1', 'eu-1']) await register(name, { env: 'prod', constructor: 'x' });
    await register('eu-dev', { env: 'dev' });
    const viewer = callerWith('viewer', ['team'], ['eu-*']);
    const first = await clusters.list(viewer, { selector: 'env in (prod),constructor' }, { limit: 1 });
    const second = await clusters.list(viewer, { selector: 'env in (prod),constructor' }, { after: first.next });
    expect([...first.items, ...second.items].map(({ name }) => name)).toEqual(['eu-1', 'eu-2']);
    expect(await first.totalCount()).toBe(2);
    await expect(clusters.get(viewer, 'us-1')).rejects.toMatchObject({ reason: 'forbidden' });
    await expect(clusters.list(viewer, { selector: 'env in prod' }, {})).rejects.toMatchObject({
      code: 'invalid-selector',
    });
  });

  it("is for admins of the whole cluster, and with the service's own identity for admins of all", async () => {
    const { kubeconfig } = await tinyCluster();
    const local = callerWith('admin', ['*'], ['a']);
    for (const caller of [
      callerWith('deployer', ['*']),
      callerWith('admin', ['team']),
      callerWith('admin', ['*'], ['b']),
    ]) {
      await expect(clusters.register(caller, 'a', { kubeconfig: kubeconfig() })).rejects.toMatchObject({
        reason: 'forbidden',
      });
      await expect(clusters.remove(caller, 'a')).rejects.toMatchObject({ reason: 'forbidden' });
    }
    await expect(clusters.register(local, 'a', { inCluster: true })).rejects.toMatchObject({ reason: 'forbidden' });
    expect((await clusters.register(local, 'a', { kubeconfig: kubeconfig() })).created).toBe(true);
  });

  it("reaches another replica's open connections with new credentials and with a removal", async () => {
    const replica = testClusters({ database, keyring });
    onTestFinished(() => replica.close());
    const { kubeconfig, state } = await tinyCluster();
    await clusters.register(admin, 'a', { kubeconfig: kubeconfig() });
    const { client, closed } = await replica.connect('a');
    await client.read('/version');

    state.token = 'second-token';
    await clusters.register(admin, 'a', { kubeconfig: kubeconfig() });
    expect((await replica.status(admin, 'a')).reachable).toBe(true);
    expect(await client.read('/version')).toHaveProperty('gitVersion');
    await clusters.remove(admin, 'a');
    await expect.poll(() => closed.aborted).toBe(true);
  });

  it('stops running an exec plugin that the operator no longer allows', async () => {
    const output = JSON.stringify({ kind: 'ExecCredential', status: { token: 'first-token' } });
    const exec = { apiVersion: 'client.authentication.k8s.io/v1', command: 'echo', args: [output] };
    const earlier = testClusters({ database, keyring, exec: { commands: ['echo'], environment: process.env } });
    onTestFinished(() => earlier.close());
    await earlier.register(admin, 'a', { kubeconfig: kubeconfigOf({ server: (await tinyCluster()).url }, { exec }) });
    expect((await earlier.status(admin, 'a')).reachable).toBe(true);
    expect((await clusters.status(admin, 'a')).message).toMatch(/not in MANIFESTRY_EXEC_COMMANDS/);
  });
});
