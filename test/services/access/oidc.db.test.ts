import { hash } from 'node:crypto';
import { decodeJwt, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src/infra/db/open-database.js';
import { createFetch } from '../../../src/infra/network/fetch.js';
import { readProxies } from '../../../src/infra/network/proxies.js';
import type { Grant } from '../../../src/core/grants/index.js';
import { issuerSchema } from '../../../src/services/access/oidc/issuer.js';
import { createOidc, type Oidc } from '../../../src/services/access/oidc/oidc.js';
import { hasPostgres, openTestDatabase, quietLog } from '../../support/database.js';
import { startProxy } from '../../support/forward-proxy.js';
import { AUDIENCE, startOidcProvider } from '../../support/oidc-provider.js';
import { freePort } from '../../support/free-port.js';

const grant = (namespace: string): Grant => ({
  role: 'deployer',
  clusters: ['*'],
  namespaces: [namespace],
  templates: [],
});
const groups = { shop: [grant('shop')], bank: [grant('bank')] };
const fetch = createFetch(() => undefined);

describe('OIDC', () => {
  let database: Awaited<ReturnType<typeof openTestDatabase>>;
  let provider: Awaited<ReturnType<typeof startOidcProvider>>;
  let oidc: Oidc;
  const oidcFor = (
    issuer: string,
    groupsClaim = 'groups',
    others: object[] = [],
    on: Parameters<typeof createOidc>[0] = database,
  ) => {
    const issuers = [{ issuer, audience: AUDIENCE, groupsClaim, groups }, ...others];
    return createOidc(on, { issuers: issuers.map((one) => issuerSchema.parse(one)), mainIssuer: issuer }, fetch);
  };

  beforeAll(async () => {
    [database, provider] = await Promise.all([openTestDatabase(), startOidcProvider()]);
    oidc = oidcFor(provider.issuer);
  });
  afterAll(() => Promise.all([database.close(), provider.stop()]));

  test("a token's groups become grants, and other groups give none", async () => {
    const caller = await oidc.authenticate(
      await provider.token({ email: 'dev@example.com', groups: ['shop', 'constructor', 7] }),
    );
    expect(caller).toEqual({ id: expect.stringMatching(/^oidc:/), name: 'dev@example.com', grants: [grant('shop')] });
    expect((await oidc.authenticate(await provider.token({}))).grants).toEqual([]);
  });

  test.each([
    ['realm_access.roles', { realm_access: { roles: ['bank'] } }],
    ['https://example.com/groups', { 'https://example.com/groups': 'bank' }],
  ])('the groups may be in the claim %s', async (claim, claims) => {
    expect((await oidcFor(provider.issuer, claim).authenticate(await provider.token(claims))).grants).toEqual([
      grant('bank'),
    ]);
  });

  test("a later job has the grants of the person's newest token, even if an older one is used after it", async () => {
    const now = Math.floor(Date.now() / 1000);
    const older = await provider.token({ sub: 'mover', groups: ['shop'], iat: now - 60 });
    const { id } = await oidc.authenticate(await provider.token({ sub: 'mover', groups: ['bank'], iat: now - 30 }));
    await oidc.authenticate(older);
    expect((await oidcFor(provider.issuer).caller(id))?.grants).toEqual([grant('bank')]);
  });

  test.each([1e14, -1e14])('takes a token that claims to be issued at %d', async (iat) => {
    expect((await oidc.authenticate(await provider.token({ sub: 'odd', groups: ['shop'], iat }))).grants).toEqual([
      grant('shop'),
    ]);
  });

  test('refuses a token that has expired, is meant for another, or is not signed by the issuer', async () => {
    const other = await startOidcProvider();
    onTestFinished(other.stop);
    const good = await provider.token({ groups: ['shop'] });
    const claims = { ...decodeJwt(good), groups: ['bank'] };
    const tokens = {
      expired: await provider.token({}, { seconds: -120 }),
      endless: await provider.token({ exp: undefined }),
      forAnother: await provider.token({}, { audience: 'https://other.example.com' }),
      ofAnotherIssuer: await provider.token({ iss: other.issuer }),
      signedByAnother: await other.token({ iss: provider.issuer }),
      altered: good.replace(/\..*\./, `.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.`),
      unsigned: new UnsecuredJWT(claims).encode(),
      symmetric: await new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.alloc(32)),
    };
    for (const [name, token] of Object.entries(tokens)) {
      await expect(oidc.authenticate(token), name).rejects.toMatchObject({
        reason: 'unauthenticated',
        code: name === 'expired' ? 'expired-token' : 'invalid-token',
      });
    }
  });

  test('allows clocks to differ by a minute, and names them past that', async () => {
    const now = Math.floor(Date.now() / 1000);
    for (const claims of [{ exp: now - 20 }, { nbf: now + 50, iat: now + 50 }])
      expect((await oidc.authenticate(await provider.token({ groups: ['shop'], ...claims }))).grants).toHaveLength(1);
    for (const claims of [{ exp: now - 70 }, { nbf: now + 300 }, { nbf: 1e300 }])
      await expect(oidc.authenticate(await provider.token(claims))).rejects.toThrow(/clock says 20.*clocks .* 60 s/);
  });

  test.each([{ _claim_names: { groups: 'src1' } }, { hasgroups: true }])('explains the overage %j', async (claims) => {
    const token = await provider.token({ ...claims, roles: ['shop'] });
    await expect(oidc.authenticate(token)).rejects.toMatchObject({ reason: 'forbidden', code: 'groups-overage' });
    expect((await oidcFor(provider.issuer, 'roles').authenticate(token)).grants).toEqual([grant('shop')]);
  });

  test('a caller whom version 0.1.0 stored keeps their id and their grants', async () => {
    const id = `oidc:${hash('sha256', JSON.stringify([provider.issuer, 'old'])).slice(0, 32)}`;
    await database.client.identity.create({ data: { id, name: 'old', groups: ['bank'], issuedAt: new Date(0) } });
    expect((await oidc.caller(id))?.grants).toEqual([grant('bank')]);
    expect(await oidc.authenticate(await provider.token({ sub: 'old' }))).toMatchObject({ id });
  });

  test.runIf(hasPostgres())('a read-only database lets a new caller in, and stores them once it can', async () => {
    const demoted = await openDatabase(database.storage, quietLog);
    onTestFinished(() => demoted.close());
    const onDemoted = oidcFor(provider.issuer, 'groups', [], demoted);
    const token = await provider.token({ sub: 'reader', groups: ['shop'] });
    const idle = await Promise.all(Array.from({ length: demoted.pool.totalCount }, () => demoted.pool.connect()));
    for (const connection of idle)
      await connection.query('SET default_transaction_read_only = on').then(() => connection.release());

    const { id, grants } = await onDemoted.authenticate(token);
    expect([grants, await oidc.caller(id)]).toEqual([[grant('shop')], undefined]);
    await expect.poll(() => onDemoted.authenticate(token).then(() => oidc.caller(id))).toMatchObject({ grants });
  });

  describe('with a CI system as a second issuer', () => {
    let ci: typeof provider;
    let both: Oidc;
    const rules = [
      { claims: { repository: 'acme/shop', ref: ['refs/heads/main', 'refs/tags/v*'] }, grants: [grant('live')] },
      { claims: { repository: 'acme/*', ref: '*' }, grants: [grant('preview')] },
      { claims: { 'kubernetes.io.namespace': 'ci', attempt: 1 }, grants: [grant('pods')] },
      { claims: { email: '*@example.com' }, grants: [grant('staff')] },
      { claims: { teams: 'ops' }, grants: [grant('ops')] },
    ];
    const run = async (claims: object) => both.authenticate(await ci.token(claims, { audience: 'urn:ci' }));
    beforeAll(async () => {
      ci = await startOidcProvider(undefined, undefined, { algorithm: 'ES256' });
      both = oidcFor(provider.issuer, 'groups', [{ issuer: ci.issuer, audience: 'urn:ci', rules }]);
    });
    afterAll(() => ci.stop());

    test.each([
      [{ repository: 'acme/shop', ref: 'refs/heads/main' }, ['live', 'preview']],
      [{ repository: 'acme/shop', ref: 'refs/tags/v1.2' }, ['live', 'preview']],
      [{ repository: 'acme/shop', ref: 'refs/heads/main-2' }, ['preview']],
      [{ 'kubernetes.io': { namespace: 'ci' }, attempt: '1' }, ['pods']],
      [{ email: 'a@example.com', email_verified: true }, ['staff']],
      [{ teams: ['web', 'ops'] }, ['ops']],
    ])('%j is granted %j', async (claims, namespaces) => {
      expect((await run(claims)).grants).toEqual(namespaces.map(grant));
    });

    test.each([
      { repository: 'acme-evil/shop', ref: 'refs/heads/main' },
      { repository: 'acme/shop' },
      { repository: '*', ref: '*' },
      { repository: { toString: 'acme/shop' }, ref: 'refs/heads/main' },
      { email: 'a@example.com', email_verified: false },
      { groups: ['shop'] },
    ])('%j is refused, and not stored', async (claims) => {
      const before = await database.client.identity.count();
      await expect(run({ sub: 'stranger', ...claims })).rejects.toMatchObject({ code: 'unmatched-token' });
      expect(await database.client.identity.count()).toBe(before);
    });

    test("takes neither the other issuer's audience nor its signature", async () => {
      const claims = { teams: ['ops'], groups: ['shop'] };
      await expect(both.authenticate(await ci.token(claims))).rejects.toThrow(`"aud" claim is "${AUDIENCE}"`);
      await expect(both.authenticate(await ci.token({ ...claims, iss: provider.issuer }))).rejects.toThrow(/keys/);
    });

    test('one subject at two issuers is two callers, also by name', async () => {
      const claims = { sub: 'same', groups: ['bank'], teams: ['ops'] };
      const [person, job] = [await both.authenticate(await provider.token(claims)), await run(claims)];
      expect([await both.caller(person.id), await both.caller(job.id)]).toMatchObject([
        { name: 'same', grants: [grant('bank')] },
        { name: `same (127.0.0.1:${ci.port})`, grants: [grant('ops')] },
      ]);
      expect(await oidc.caller(job.id), 'once its issuer is no longer trusted').toBeUndefined();
    });

    test('a run on another branch changes nothing for a job, though its subject is the same', async () => {
      const claims = { sub: 'repo:acme/shop:environment:prod', repository: 'acme/shop' };
      const main = await run({ ...claims, ref: 'refs/heads/main' });
      const topic = await run({ ...claims, ref: 'refs/heads/topic' });
      expect([await both.caller(main.id), await both.caller(topic.id)]).toEqual([main, topic]);
    });

    test('a job loses what a newer token has lost from a list', async () => {
      const { id } = await run({ sub: 'leaver', teams: ['ops'] });
      await expect(run({ sub: 'leaver', teams: ['web'] })).rejects.toThrow('teams is "web"');
      expect((await both.caller(id))?.grants).toEqual([]);
    });
  });

  test('the discovery document and the keys are fetched through a proxy', async () => {
    const { url, requests } = await startProxy();
    const { issuer } = provider;
    const issuers = [issuerSchema.parse({ issuer, audience: AUDIENCE, groups })];
    const behind = createOidc(database, { issuers }, createFetch(readProxies({ HTTP_PROXY: url })));
    expect((await behind.authenticate(await provider.token({ groups: ['shop'] }))).grants).toEqual([grant('shop')]);
    expect(requests.map(([line]) => line)).toEqual([
      `GET ${issuer}/.well-known/openid-configuration`,
      `GET ${issuer}/jwks`,
    ]);
  });

  test('an issuer that is down is an outage, which ends when it is back', async () => {
    const port = await freePort();
    const waiting = oidcFor(`http://127.0.0.1:${port}`);
    await expect(waiting.authenticate(await provider.token({ iss: `http://127.0.0.1:${port}` }))).rejects.toMatchObject(
      { code: 'issuer-unavailable' },
    );
    const late = await startOidcProvider(port);
    onTestFinished(late.stop);
    expect((await waiting.authenticate(await late.token({ groups: ['shop'] }))).grants).toEqual([grant('shop')]);
  });
});
