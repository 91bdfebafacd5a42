import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { browserFor, hasChromium } from '../support/browser.js';
import { CLIENT_SECRET, PERSON, startOidcProvider } from '../support/oidc-provider.js';
import { freePort } from '../support/free-port.js';
import { startService, type TestService } from '../support/service.js';

/** A provider, a service whose console signs in there, and Chromium. */
function stage(options: Parameters<typeof startOidcProvider>[2], variables = {}) {
  const on = {} as { service: TestService; provider: Awaited<ReturnType<typeof startOidcProvider>> };
  const browser = browserFor(() => on.service.url);
  beforeAll(async () => {
    const port = await freePort();
    on.provider = await startOidcProvider(undefined, `http://127.0.0.1:${port}`, options);
    on.service = await startService(undefined, {
      PORT: `${port}`,
      MANIFESTRY_OIDC_ISSUER: on.provider.issuer,
      MANIFESTRY_OIDC_AUDIENCE: 'console',
      MANIFESTRY_OIDC_CLIENT_ID: 'console',
      MANIFESTRY_OIDC_SCOPE: 'openid profile email offline_access',
      MANIFESTRY_OIDC_GRANTS: '{ developers: [{ role: viewer }] }',
      ...variables,
    });
  });
  afterEach(
    () => void Object.assign(on.provider.state, { person: PERSON, idTokenSeconds: 600, isDown: false, renewals: 0 }),
  );
  afterAll(() => Promise.all([on.service?.stop(), on.provider?.stop()]));
  return { on, ...browser };
}

type User = Awaited<ReturnType<ReturnType<typeof browserFor>['visit']>>;

async function signOn(user: User) {
  await user.click('single sign-on');
  await user.sees(`${PERSON.email} viewer`);
  return user;
}

/** As after a sleep that the token did not outlast. */
const spoilToken = ({ page }: User) => page.evaluate("sessionStorage.setItem('manifestry.token', 'spoilt')");

describe.runIf(hasChromium())('signing in to the console, at a provider that signs with ES256', () => {
  const { on, open, visit } = stage({ algorithm: 'ES256' });

  test('by OIDC leads to the page that was asked for, with the grants of the groups', async () => {
    const user = await visit('/editor/template?a=b');
    await user.click('single sign-on');
    await user.sees(`${PERSON.email} viewer`);
    expect(user.page.url()).toBe(`${on.service.url}/editor/template?a=b`);
    await user.sees(/needs the role author.*An admin can grant it/);
  });

  test('renews the token before it expires, in one of several tabs, and keeps what is typed', async () => {
    on.provider.state.idTokenSeconds = 2;
    const user = await visit('/editor/manifests');
    await user.page.getByLabel('Stay signed in').check();
    await signOn(user);
    await user.page.locator('.cm-content').first().click();
    await user.page.keyboard.insertText('# typed before');
    await user.page.evaluate("void open('/kinds')");
    const { state } = on.provider;
    const goal = state.renewals + 3;
    await expect.poll(() => state.renewals).toBeGreaterThanOrEqual(goal);
    await user.sees('# typed before');
    expect([user.page.context().pages().length, state.revocations]).toEqual([2, 0]);
  });

  test('renews a token that is refused, outlasts an outage of the provider, and ends when the provider says no', async () => {
    const user = await signOn(await visit('/activity'));
    await spoilToken(user);
    on.provider.state.isDown = true;
    await user.follow('Kinds');
    await user.sees("can't be renewed just now");
    on.provider.state.isDown = false;
    await user.follow('Templates');
    await user.sees('web-service');

    await user.page.evaluate(
      `sessionStorage['manifestry.renewal'] = sessionStorage['manifestry.renewal'].replace('"refreshToken":"', '$&x')`,
    );
    await spoilToken(user);
    await user.follow('Fleet');
    await user.sees(/token/, '.sign-in [role=alert]');
  });

  test('works with 400 groups, and in a browser whose clock is an hour ahead', async () => {
    const groups = Array.from({ length: 400 }, () => crypto.randomUUID());
    on.provider.state.person = { ...PERSON, groups: [...groups, 'developers'] };
    const user = await visit('/');
    await user.page.clock.setSystemTime(Date.now() + 3_600_000);
    await signOn(user);
    expect(on.provider.state.renewals).toBe(0);
  });

  test('explains a token whose groups were left out', async () => {
    on.provider.state.person = { email: PERSON.email, hasgroups: true };
    const user = await visit('/');
    await user.click('single sign-on');
    await user.sees('group overage', '[role=alert]');
  });

  test('shows a way out while the provider does not answer', async () => {
    const user = await visit('/');
    await user.page.route(`${on.provider.issuer}/token`, () => {});
    await user.click('single sign-on');
    await user.sees('Signing in… Start again');
    await user.follow('Start again');
    await user.field('Token').waitFor();
  });

  test('takes no answer that it did not ask for', async () => {
    await (await visit('/signed-in?code=a&state=b')).sees('did not begin in this tab');
  });

  test('refuses a wrong token', async () => {
    const user = await visit('/');
    await user.fill('Token', 'wrong');
    await user.isAccessible('sign-in');
    await user.page.keyboard.press('Enter');
    await user.sees(/token/, '[role=alert]');
  });

  test('ends when the token is revoked, and at a sign-out leaves no token behind', async () => {
    const { id, token } = await on.service.ok('POST', '/v1/tokens', { name: 'brief', grants: [{ role: 'viewer' }] });
    const revoked = await open('/activity', { token });
    await on.service.ok('DELETE', `/v1/tokens/${id}`);
    await revoked.sees(/token/, '.sign-in [role=alert]');

    const admin = await open('/');
    await admin.click('Sign out');
    expect(await admin.page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain('token');
  });

  test('needs no token for the page, which forbids inline code and leaves the API its own answers', async () => {
    const asBrowser = { token: null, headers: { accept: 'text/html' } };
    const { status, headers } = await on.service.call('GET', '/templates/core.v1.pod', undefined, asBrowser);
    expect(status).toBe(200);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';(?!.*unsafe)/);
    for (const path of ['/v1/absent', '/assets/absent.js', '/assets/..%2f..%2fmain.js'])
      expect((await on.service.call('GET', path, undefined, asBrowser)).status, path).toBe(401);
  });
});

describe.runIf(hasChromium())('signing in to the console, at a provider that demands a client secret', () => {
  const { on, visit } = stage(
    { algorithm: 'EdDSA', authentication: 'client_secret_basic' },
    { MANIFESTRY_OIDC_CLIENT_SECRET: CLIENT_SECRET },
  );

  test('works and renews, and the secret reaches neither the browser nor the log', async () => {
    const user = await visit('/activity');
    const seen = [decodeURIComponent(await user.page.content())];
    await user.page.route('**/sign-on/*', async (route) => {
      const response = await route.fetch();
      seen.push(await response.text());
      await route.fulfill({ response });
    });
    user.page.on('request', (request) =>
      seen.push(JSON.stringify([request.url(), request.headers(), request.postData()])),
    );
    await signOn(user);
    await spoilToken(user);
    await user.follow('Templates');
    await user.sees('web-service');
    expect(on.provider.state.renewals).toBe(1);

    const all = seen.join() + on.service.output();
    expect(all).toContain('grant_type=refresh_token');
    expect(all).not.toMatch(/the.{1,6}secret.{1,12}of.{1,6}the|"Basic /);
  });
});
