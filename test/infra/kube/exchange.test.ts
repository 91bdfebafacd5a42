import type { ServerResponse } from 'node:http';
import { describe, expect, it } from 'vitest';
import { kubeClient, kubeconfigOf } from '../../support/clusters.js';
import { freePort } from '../../support/free-port.js';
import { answerJson, loopbackServer } from './loopback.js';
import { CONFIG_MAPS, configMap } from './objects.js';

type Turn = (response: ServerResponse) => void;
const status =
  (code: number, message: string, headers = {}): Turn =>
  (response) =>
    answerJson(response, code, { kind: 'Status', message }, headers);
const ok: Turn = (response) => answerJson(response, 200, { done: true });
const hangUp: Turn = (response) => response.destroy();
const silence: Turn = () => undefined;

/** The last turn repeats. */
async function serverThat(...turns: Turn[]) {
  const times: number[] = [];
  const { url } = await loopbackServer((_, response) =>
    (turns[times.push(performance.now()) - 1] ?? turns.at(-1)!)(response),
  );
  return { client: kubeClient(kubeconfigOf({ server: url })), times };
}

describe('a request', () => {
  it('waits for Retry-After and is tried again (S15)', async () => {
    const { client, times } = await serverThat(status(429, 'busy', { 'retry-after': '1' }), ok);
    expect(await client.read('/x')).toEqual({ done: true });
    expect(times[1]! - times[0]!).toBeGreaterThan(990);
  });

  it('is not tried again once its permit is withdrawn', async () => {
    const { client, times } = await serverThat(hangUp, ok);
    const permit = () => (times.length === 0 ? Promise.resolve() : Promise.reject(new Error('No longer ours.')));
    await expect(client.read('/x', { permit })).rejects.toThrow('No longer ours.');
    expect(times).toHaveLength(1);
  });

  it('is given up after a bounded number of tries', async () => {
    const { client, times } = await serverThat(status(429, 'busy', { 'retry-after': '0' }));
    await expect(client.read('/x')).rejects.toMatchObject({ reason: 'unavailable', retryable: true });
    expect(times).toHaveLength(5);
  });

  it('is given up at once, rather than tried early, if Retry-After is far off', async () => {
    const { client, times } = await serverThat(status(429, 'busy', { 'retry-after': '3600' }));
    await expect(client.read('/x')).rejects.toMatchObject({ retryAfterMs: 3_600_000 });
    expect(times).toHaveLength(1);
  });

  it.each([
    ['a broken connection', hangUp],
    ["a proxy's page", ((response) => response.writeHead(502).end('<html>')) as Turn],
    ['a fault of etcd', status(500, 'etcdserver: leader changed')],
  ])('is tried again after %s', async (_, fault) => {
    expect(await (await serverThat(fault, ok)).client.read('/x')).toEqual({ done: true });
  });

  it('is not repeated if it may have created an object', async () => {
    const { client, times } = await serverThat(hangUp, ok);
    await expect(client.create(CONFIG_MAPS, configMap('n', 'a'))).rejects.toMatchObject({ reason: 'unreachable' });
    expect(times).toHaveLength(1);
  });

  it('follows no redirect, and takes no page for an answer', async () => {
    const redirect: Turn = (response) => response.writeHead(302, { location: '/login' }).end();
    const { client, times } = await serverThat(redirect, (response) => response.end('<html>'));
    await expect(client.read('/x')).rejects.toMatchObject({ reason: 'misconfigured' });
    await expect(client.read('/x')).rejects.toThrow("not a Kubernetes API server's");
    expect(times).toHaveLength(2);
  });

  it.each([
    ['says nothing', silence],
    ['stops halfway', ((response) => void response.writeHead(200).write('{')) as Turn],
  ])('times out if the server %s', async (_, turn) => {
    const { client } = await serverThat(turn);
    await expect(client.read('/x', { timeoutMs: 200 })).rejects.toMatchObject({
      reason: 'unreachable',
      message: 'The server did not answer within 0.2 s.',
    });
  });

  it.each([
    ['an answer', silence],
    ['its next try', status(429, 'busy', { 'retry-after': '20' })],
  ])("rejects with the signal's reason while it waits for %s", async (_, turn) => {
    const { client, times } = await serverThat(turn);
    const [controller, reason] = [new AbortController(), new Error('enough')];
    const reading = client.read('/x', { signal: controller.signal });
    await expect.poll(() => times.length).toBe(1);
    controller.abort(reason);
    await expect(reading).rejects.toBe(reason);
  });

  it('names the cause if nothing listens', async () => {
    const client = kubeClient(kubeconfigOf({ server: `https://127.0.0.1:${await freePort()}` }));
    await expect(client.read('/x', { attempts: 1 })).rejects.toThrow(/ECONNREFUSED/);
  });

  it.each(['', '.', '..', 'a/status', '%2e'])('is never sent for the name %j', async (name) => {
    const { client, times } = await serverThat(ok);
    await expect(client.delete(CONFIG_MAPS, { namespace: 'n', name })).rejects.toMatchObject({ reason: 'refused' });
    await expect(client.delete(CONFIG_MAPS, { namespace: name, name: 'a' })).rejects.toMatchObject({
      reason: 'refused',
    });
    expect(times).toEqual([]);
  });
});
