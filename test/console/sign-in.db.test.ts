import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browserFor, hasChromium } from '../support/browser.js';
import { PERSON, startOidcProvider } from '../support/oidc-provider.js';
import { freePort } from '../support/processes.js';
import { startService, type TestService } from '../support/service.js';

describe.runIf(hasChromium())('signing in to the console', () => {
  let service: TestService;
  let provider: Awaited<ReturnType<typeof startOidcProvider>>;
  const { open, visit } = browserFor(() => service.url);
  beforeAll(async () => {
    const port = await freePort();
    provider = await startOidcProvider(undefined, `http://127.0.0.1:${port}`);
    service = await startService(undefined, {
      PORT: `${port}`,
      MANIFESTRY_OIDC_ISSUER: provider.issuer,
      MANIFESTRY_OIDC_AUDIENCE: 'console',
      MANIFESTRY_OIDC_CLIENT_ID: 'console',
      MANIFESTRY_OIDC_GRANTS: '{ developers: [{ role: viewer }] }',
    });
  });
  afterAll(() => Promise.all([service?.stop(), provider?.stop()]));

  test('by OIDC leads to the page that was asked for, with the grants of the groups', async () => {
    const user = await visit('/editor/template?a=b');
    await user.click('single sign-on');
    await user.sees(`${PERSON.email} viewer`);
    expect(user.page.url()).toBe(`${service.url}/editor/template?a=b`);
    await user.sees(/needs the role author.*An admin can grant it/);
  });

  test('takes no answer that it did not ask for', async () => {
    await (await visit('/signed-in?code=a&state=b')).sees('did not begin in this tab');
  });

  test('refuses a wrong token', async () => {
    const user = await visit('/');
    await user.fill('Token', 'wrong');
    await user.page.keyboard.press('Enter');
    await user.sees(/token/, '[role=alert]');
  });

  test('ends when the token is revoked, and at a sign-out leaves no token behind', async () => {
    const { id, token } = await service.ok('POST', '/v1/tokens', { name: 'brief', grants: [{ role: 'viewer' }] });
    const revoked = await open('/activity', { token });
    await service.ok('DELETE', `/v1/tokens/${id}`);
    await revoked.sees(/token/, '.sign-in [role=alert]');

    const admin = await open('/');
    await admin.click('Sign out');
    expect(await admin.page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain('token');
  });

  test('needs no token for the page, which forbids inline code and leaves the API its own answers', async () => {
    const asBrowser = { token: null, headers: { accept: 'text/html' } };
    const { status, headers } = await service.call('GET', '/templates/core.v1.pod', undefined, asBrowser);
    expect(status).toBe(200);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';(?!.*unsafe)/);
    for (const path of ['/v1/absent', '/assets/absent.js', '/assets/..%2f..%2fmain.js'])
      expect((await service.call('GET', path, undefined, asBrowser)).status, path).toBe(401);
  });
});
