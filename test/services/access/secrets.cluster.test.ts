import { createHash, randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ADMIN_TOKEN } from '../../support/api-client.js';
import { hasCluster, sharedCluster, uniqueName } from '../../support/cluster.js';
import { hasPostgres } from '../../support/database.js';
import { freePort } from '../../support/free-port.js';
import { workerTemplate } from '../../support/samples.js';
import { helmProgram } from '../../support/programs.js';
import { ENCRYPTION_KEY, serviceOn, startService, type TestService } from '../../support/service.js';
import { query } from '../../support/start-postgres.js';
import { OPERATIONS } from './operations/all.js';
import { attempt, type Requests, type Way } from './operations/operation.js';
import { EVENTS, setStage, type Stage } from './operations/stage.js';

const SECRET = `planted${randomBytes(12).toString('hex')}`;
const base64 = (text: string) => Buffer.from(text).toString('base64');
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

/** Base64 spells a text in three ways, by what comes before it. A column of bytes is read as hex. */
const spellings = (text: string) =>
  [text, ...['', 'x', 'xx'].map((before) => base64(before + text).slice(4, -4))].flatMap((spelling) => [
    spelling,
    Buffer.from(spelling).toString('hex'),
  ]);

const secretManifest = (name: string, fields: object, annotations = {}) =>
  JSON.stringify({ apiVersion: 'v1', kind: 'Secret', metadata: { name, annotations }, ...fields });

describe.runIf(hasCluster() && helmProgram() && hasPostgres())('a planted secret', () => {
  const answers: string[] = [];
  const hidden = [SECRET, ADMIN_TOKEN, ENCRYPTION_KEY];
  const variables = { MANIFESTRY_LOG_LEVEL: 'debug', MANIFESTRY_DRIFT_SECONDS: '1' };
  let service: TestService;
  let stage: Stage;

  beforeAll(async () => {
    service = await startService('Postgres', variables);
    stage = await setStage(service, SECRET);
    hidden.push(parse(stage.kubeconfig).users[0].user.token);
  });
  afterAll(async () => {
    stage?.receiver.stop();
    await service?.stop();
  });

  function expectNoSecret(place: string, text: string) {
    for (const spelling of [...hidden.flatMap(spellings), sha256(SECRET)]) {
      const at = text.indexOf(spelling);
      expect(at < 0 ? '' : text.slice(Math.max(0, at - 300), at + 100), place).toBe('');
    }
  }

  async function ask(method: string, path: string, body?: unknown, headers?: Record<string, string>) {
    const answer = await service.call(method, path, body, { headers });
    answers.push(answer.text, JSON.stringify([...answer.headers]));
    return answer;
  }

  async function askBothWays(requests: Requests) {
    for (const way of (['rest', 'graphql'] as Way[]).filter((way) => requests[way]))
      answers.push((await attempt(service, requests, way)).text);
  }

  /** Plans and syncs it, reads all that there is to read of it, and gives the sync's state or the refusal's status. */
  async function deploy(name: string, content: object) {
    const key = { cluster: stage.cluster, namespace: stage.namespace, name };
    const input = { ...key, ...content };
    await askBothWays({ rest: ['POST /v1/plans', input], graphql: ['mutation planRelease', { input }] });
    const started = await ask('POST', '/v1/syncs', input, { 'idempotency-key': uniqueName('key') });
    if (started.status !== 202) return started.status;
    const { json: sync } = await ask('GET', `/v1/syncs/${started.json.id}?wait=150`);
    await askBothWays({ rest: [`GET /v1/backstage/syncs/${sync.id}`], graphql: ['query release', key] });
    return sync.state;
  }

  test('is in no answer of any operation', async () => {
    for (const [, [, makeRequests]] of OPERATIONS) await askBothWays(await makeRequests(stage));
    expect(answers.join()).toContain(`${stage.template}-token`);
    expectNoSecret('an answer', answers.splice(0).join('\n'));
  });

  test('is in no answer when a release changes, drifts, conflicts or is refused', async () => {
    const { cluster, namespace } = stage;
    const template = uniqueName('hashed');
    const hashing = `template:
          metadata: { labels: { app: "\${release.name}" }, annotations: { sum: "\${sha256(values.?token.orValue(''))}" } }`;
    const source = workerTemplate({ name: template }).replace(/template:\n.*/, () => hashing);
    await service.ok('POST', '/v1/templates', source.replace('writeOnly: true', 'writeOnly: true, maxLength: 40'));
    const withToken = (token: unknown, more = {}) => deploy('t', { template, values: { image: 'a', token }, ...more });
    const plain = (fields: object, more = {}) => deploy('m', { manifests: secretManifest('m', fields), ...more });
    const edit = (name: string, patch: object) =>
      sharedCluster().request(
        'PATCH',
        `/api/v1/namespaces/${namespace}/secrets/${name}`,
        patch,
        'application/merge-patch+json',
      );

    expect(await withToken(SECRET)).toBe('succeeded');
    expect(await withToken(`${SECRET}2`)).toBe('succeeded');
    expect(await withToken(SECRET.repeat(2))).toBe(422);
    expect(await withToken([SECRET])).toBe(422);
    expect(await withToken(SECRET, { keepValues: ['token.'] })).toBe(422);
    const overlay = JSON.parse(secretManifest('t-token', { stringData: { more: SECRET } }));
    expect(await withToken(SECRET, { overlays: [overlay] })).toBe('succeeded');
    expect(await withToken(SECRET, { overlays: [{ ...overlay, data: { odd: `${SECRET}!` } }] })).toBe(422);
    expect(await deploy('t', { template, values: { image: 'a' } })).toBe('failed');

    await edit('t-token', { stringData: { token: `${SECRET}3` } });
    await expect
      .poll(async () => (await ask('GET', `/v1/releases/${cluster}/${namespace}/t`)).json.drift)
      .toHaveLength(1);
    await expect.poll(() => stage.receiver.received.some(({ body }) => body.includes('release.drifted'))).toBe(true);
    expect(await withToken(SECRET)).toBe('failed');

    await sharedCluster().kubectl(
      ['apply', '-n', namespace, '-f-'],
      secretManifest('m', { stringData: { a: SECRET } }),
    );
    expect(await plain({ stringData: { a: SECRET } })).toBe('failed');
    expect(await plain({ immutable: true, data: { a: base64(SECRET) } }, { adopt: true })).toBe('succeeded');
    expect(await plain({ immutable: true, stringData: { a: `${SECRET}2` } })).toBe('failed');
    expect(await plain({ data: { a: `${SECRET}!` } })).toBe(422);
    expect(await plain({ data: SECRET })).toBe(422);
    expect(await plain({ type: 'kubernetes.io/dockerconfigjson', stringData: { '.dockerconfigjson': SECRET } })).toBe(
      422,
    );
    expect(await deploy('m', { manifests: `kind: Secret\nstringData: { a: "${SECRET}` })).toBe(422);
    await askBothWays({
      rest: [`GET /v1/clusters/${cluster}/objects?apiVersion=apps/v1&kind=Deployment&namespace=${namespace}`],
      graphql: ['query liveObjects', { cluster, namespace, apiVersion: 'v1', kind: 'Secret' }],
    });
    expectNoSecret('an answer', answers.splice(0).join('\n'));
  });

  test('is in no answer to a comparison, or to a request that is wrong', async () => {
    const [before, after] = [SECRET, `${SECRET}2`].map((a) => secretManifest('s', { stringData: { a } }));
    const values = (token: unknown) => ({ values: { image: 'a', token } });
    const render = `/v1/templates/${stage.template}/render`;
    const refused = stage.kubeconfig.replace(/token: .*/, `token: ${SECRET}`);
    const closed = `http://127.0.0.1:${await freePort()}`;
    const statuses = [
      await ask('POST', '/v1/diff', { before, after }),
      await ask('POST', `/v1/templates/${stage.template}/diff`, { before: values(SECRET), after: values('other') }),
      await ask('POST', '/v1/validate?format=sarif', secretManifest('s', { data: { a: [SECRET] } })),
      await ask('POST', render, values({ [SECRET.length]: SECRET })),
      await ask('POST', render, `values: { token: ${SECRET} ] }`),
      await ask('POST', render, `{"values": {"token": ${SECRET}}}`, { 'content-type': 'application/json' }),
      await ask('POST', render, { values: SECRET }),
      await ask('PUT', '/v1/clusters/second', { kubeconfig: refused }),
      await ask('PUT', '/v1/clusters/second', { kubeconfig: `users: [{ user: { token: "${SECRET} }]` }),
      await ask('PUT', '/v1/clusters/second', { kubeconfig: [SECRET] }),
      await ask('GET', '/v1/me', undefined, { authorization: `Bearer ${SECRET}` }),
      await ask('POST', '/v1/webhooks', { name: 'n', url: `ftp://user:${SECRET}@127.0.0.1/`, events: EVENTS }),
      await ask('POST', '/graphql', {
        query: 'query($i: RenderInput!) { render(input: $i) { valid } }',
        variables: { i: values(SECRET) },
      }),
      await ask('POST', '/graphql', { query: `{ validate(input: { manifests: ["${SECRET}"] }) { valid } }` }),
      await ask('POST', '/graphql', { query: `{ render(input: { values: { token "${SECRET}" } }) { valid } }` }),
      await ask('POST', '/graphql', { query: `{ render(input: "${SECRET}") { valid } }` }),
    ].map(({ status }) => status);
    expect(statuses).toEqual([200, 200, 200, 422, 400, 400, 422, 409, 422, 422, 401, 422, 400, 400, 400, 400]);

    const failing = await service.ok('POST', '/v1/webhooks', { name: 'n', url: `${closed}/${SECRET}`, events: EVENTS });
    const token = await service.ok('POST', '/v1/tokens', { name: 'n', grants: [{ role: 'viewer' }] });
    hidden.push(failing.secret, token.token);
    await stage.newRelease();
    const attempts = async () => (await ask('GET', `/v1/webhooks/${failing.id}/deliveries`)).json.items.at(-1).attempts;
    await expect.poll(attempts).not.toEqual([]);
    for (const list of ['webhooks', 'tokens', 'audit?limit=500']) await ask('GET', `/v1/${list}`);
    expectNoSecret('an answer', answers.splice(0).join('\n'));
  });

  test('is in no log line, event or table', async () => {
    expect(service.output()).toContain('/v1/syncs');
    expectNoSecret('the log', service.output());
    expect(new Set(stage.receiver.received.map(({ body }) => JSON.parse(body).type))).toEqual(new Set(EVENTS));
    expectNoSecret('an event', JSON.stringify(stage.receiver.received));

    const { url } = service.storage;
    const tables = await query(url, `SELECT relid::regclass::text AS name FROM pg_stat_user_tables`);
    expect(tables.map(({ name }) => name)).toEqual(expect.arrayContaining(['revisions', 'pgboss.job']));
    for (const { name } of tables)
      expectNoSecret(`the table ${name}`, JSON.stringify(await query(url, `SELECT t::text FROM ${name} t`)));
  });

  test('is still there for its release once the key has been changed and the old one removed', async () => {
    const key = { ...variables, MANIFESTRY_ENCRYPTION_KEY: randomBytes(32).toString('base64') };
    await service.kill('SIGTERM');
    const both = await serviceOn(service.storage, { ...key, MANIFESTRY_DECRYPTION_KEYS: ENCRYPTION_KEY });
    await both.start();
    await both.ok('POST', '/v1/encryption/reseal').finally(both.stop);

    const renewed = await serviceOn(service.storage, key);
    await renewed.start();
    try {
      const path = `/api/v1/namespaces/${stage.namespace}/secrets/${stage.template}-token`;
      expect((await sharedCluster().request('DELETE', path)).status).toBe(200);
      expect((await renewed.sync({ ...stage.desired, values: { image: 'a' }, keepValues: ['token'] })).state).toBe(
        'succeeded',
      );
      expect((await sharedCluster().request('GET', path)).json().data.token).toBe(base64(SECRET));
      await renewed.ok('GET', `/v1/plans/${stage.plan}`);
      await renewed.ok('GET', `/v1/syncs/${stage.sync}`);
    } finally {
      await renewed.stop();
    }
  });
});
