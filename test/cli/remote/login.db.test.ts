import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { answerJson, loopbackServer } from '../../infra/kube/loopback.js';
import { ADMIN_TOKEN } from '../../support/api-client.js';
import { commandLine } from '../../support/command-line.js';
import { startProxy } from '../../support/forward-proxy.js';
import { CLIENT_SECRET, PERSON, startOidcProvider } from '../../support/oidc-provider.js';
import { freePort } from '../../support/free-port.js';
import { startService, type TestService } from '../../support/service.js';

type Provider = Awaited<ReturnType<typeof startOidcProvider>>;

/** Follows redirects with cookies, which is all that the provider asks of a browser. */
async function browse(address: string) {
  const cookies: string[] = [];
  for (let url: string | undefined = address; url;) {
    const { headers } = await fetch(url, { redirect: 'manual', headers: { cookie: cookies.join('; ') } });
    cookies.unshift(...headers.getSetCookie().map((cookie) => cookie.split(';')[0]!));
    url = headers.has('location') ? new URL(headers.get('location')!, url).href : undefined;
  }
}

describe('signing in from the command line', () => {
  let service: TestService;
  let people: Provider;
  let ci: Provider;
  let port: number;
  const cli = commandLine(() => ({ MANIFESTRY_URL: service.url }));
  const logins = join(cli.folder, '.config/manifestry/logins');
  const loginFile = () => join(logins, readdirSync(logins)[0]!);
  const person = `${PERSON.email}: viewer in no cluster`;

  beforeAll(async () => {
    port = await freePort();
    const redirects = [`http://127.0.0.1:${port}/signed-in`];
    people = await startOidcProvider(undefined, undefined, {
      algorithm: 'PS256',
      authentication: 'client_secret_post',
      redirects,
    });
    ci = await startOidcProvider();
    const own = await freePort();
    const rules = [{ claims: { repository: 'acme/shop' }, grants: [{ role: 'author' }] }];
    service = await startService(undefined, {
      PORT: `${own}`,
      MANIFESTRY_OIDC_ISSUER: people.issuer,
      MANIFESTRY_OIDC_AUDIENCE: 'console',
      MANIFESTRY_OIDC_GRANTS: '{ developers: [{ role: viewer }] }',
      MANIFESTRY_OIDC_CLIENT_ID: 'console',
      MANIFESTRY_OIDC_CLIENT_SECRET: CLIENT_SECRET,
      MANIFESTRY_OIDC_SCOPE: 'openid profile email offline_access',
      MANIFESTRY_OIDC_ISSUERS: JSON.stringify([{ issuer: ci.issuer, audience: `http://127.0.0.1:${own}`, rules }]),
    });
  });
  afterAll(() => Promise.all([service?.stop(), people?.stop(), ci?.stop()]));

  async function printed({ printed }: ReturnType<typeof cli.start>, pattern: RegExp) {
    await expect.poll(() => printed.err).toMatch(pattern);
    return pattern.exec(printed.err)![1]!;
  }
  const makeDue = () =>
    writeFileSync(loginFile(), readFileSync(loginFile(), 'utf8').replace(/"dueAt":[\d.]+/, '"dueAt":0'));

  test('a person logs in with a browser, is renewed once for commands that run together, and logs out', async () => {
    const login = cli.start(`login --no-browser --port ${port}`);
    const address = await printed(login, /^(http.*)\n/m);
    expect((await fetch(`http://127.0.0.1:${port}/signed-in?code=a&state=b`)).status).toBe(400);
    await browse(address);
    expect(await login.ended).toMatchObject({ code: 0, out: `Logged in to ${service.url} as ${person}.\n` });
    expect(statSync(loginFile()).mode & 0o777).toBe(0o600);

    makeDue();
    expect(await Promise.all([cli.ok('whoami'), cli.ok('whoami')])).toEqual([`${person}\n`, `${person}\n`]);
    expect(people.state.renewals).toBe(1);
    const elsewhere = await cli.run(`whoami --server ${service.url}/other`);
    expect(elsewhere).toMatchObject({ code: 4, err: expect.stringContaining('manifestry login') });

    expect(await cli.run('logout')).toMatchObject({ code: 0, err: '' });
    expect([readdirSync(logins), people.state.revocations]).toEqual([[], 1]);
  });

  test('a person logs in with a device code, and is told when the login has ended', async () => {
    const login = cli.start('login --device');
    await people.confirmDevice(await printed(login, /the code (\S+):/));
    expect(await login.ended).toMatchObject({ code: 0, out: expect.stringContaining(person) });

    const stored = JSON.parse(readFileSync(loginFile(), 'utf8'));
    const token = await ci.token({}, { audience: service.url, seconds: -120 });
    writeFileSync(loginFile(), JSON.stringify({ ...stored, token }));
    expect(await cli.ok('whoami'), 'an expired token is renewed').toContain(person);
    writeFileSync(loginFile(), JSON.stringify({ ...stored, token }));
    expect(await cli.run('whoami')).toMatchObject({ code: 4, err: expect.stringContaining('login has expired') });
    await cli.ok('logout');
  });

  test('a token from standard input is kept, if the service takes it', async () => {
    const env = { XDG_CONFIG_HOME: join(cli.folder, 'other') };
    expect((await cli.run('login --token -', { input: 'wrong', env })).code).toBe(4);
    await cli.ok('login --token -', { input: `${ADMIN_TOKEN}\n`, env });
    expect(await cli.ok('whoami', { env })).toBe('admin: admin in */*\n');
  });

  test('a job of GitHub Actions needs no token, and another CI system may give a file', async () => {
    const claims = { sub: 'run', repository: 'acme/shop' };
    const { url } = await loopbackServer(async ({ url, headers }, response) => {
      const audience = new URL(url!, service.url).searchParams.get('audience')!;
      if (headers.authorization !== 'Bearer of-the-job') return answerJson(response, 401, {});
      answerJson(response, 200, { value: await ci.token(claims, { audience }) });
    });
    const env = {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'of-the-job',
    };
    expect(await cli.ok('whoami', { env })).toMatch(/^run \(.*\): author/);
    const other = await cli.run('whoami', { env: { ...env, MANIFESTRY_TOKEN_AUDIENCE: 'urn:other' } });
    expect(other).toMatchObject({ code: 4, err: expect.stringContaining('"aud" claim is "urn:other"') });

    cli.write({ jwt: await ci.token(claims, { audience: service.url }) });
    expect(await cli.ok('whoami', { env: { MANIFESTRY_TOKEN_FILE: 'jwt' } })).toContain('author');
  });

  test('commands go through HTTP_PROXY, and name it when it refuses', async () => {
    const proxy = await startProxy();
    const server = service.url.replace('127.0.0.1', 'manifestry.test');
    const env = {
      MANIFESTRY_URL: server,
      MANIFESTRY_TOKEN: ADMIN_TOKEN,
      HTTP_PROXY: proxy.url.replace('//', '//me:hunter2@'),
    };
    expect(await cli.ok('token create a --role viewer', { env })).toMatch(/^mfy_/);
    expect(proxy.requests).toEqual([[`POST ${server}/v1/tokens`, `Basic ${btoa('me:hunter2')}`]]);
    proxy.state.answer = 407;
    const { code, err } = await cli.run('whoami', { env });
    expect([code, err]).toEqual([3, expect.stringMatching(/^(?!.*hunter2).*407.*through the proxy/)]);
  });

  test.each([
    'grant_type=client_credentials',
    'grant_type=password&username=a&password=b',
    'grant_type=authorization_code&code=a&redirect_uri=https://a.test/signed-in',
    '',
  ])('the relay does not lend the secret to "%s"', async (body) => {
    const answer = await fetch(`${service.url}/sign-on/token`, { method: 'POST', body });
    expect([answer.status, await answer.json()]).toMatchObject([
      400,
      { error_description: expect.stringContaining('not passed on') },
    ]);
  });

  test('a token with 400 groups is taken, and a longer one is told the limit', async () => {
    const me = async (count: number) => {
      const groups = Array.from(
        { length: count },
        (_, index) => `CN=team-${index},OU=Groups,DC=corp,DC=example,DC=com`,
      );
      const token = await ci.token({ repository: 'acme/shop', groups }, { audience: service.url });
      const answer = await fetch(`${service.url}/v1/me`, { headers: { authorization: `Bearer ${token}` } });
      return [answer.status, await answer.json()];
    };
    expect(await me(400)).toMatchObject([200, { grants: [{ role: 'author' }] }]);
    expect(await me(4000)).toMatchObject([431, { code: 'limit-exceeded', detail: expect.stringContaining('128 KiB') }]);
  });
});
