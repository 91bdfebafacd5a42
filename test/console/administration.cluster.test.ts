import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { EVENT_TYPES } from '../../src/services/webhooks/index.js';
import { ADMIN_TOKEN } from '../support/api-client.js';
import { browserFor, hasChromium } from '../support/browser.js';
import { hasCluster, sharedCluster, uniqueName } from '../support/cluster.js';
import { asFile, boundPolicy, configMap, healthRule } from '../support/objects.js';
import { startService, type TestService } from '../support/service.js';
import { startReceiver, verified } from '../support/webhooks.js';

describe.runIf(hasChromium() && hasCluster())('administration in the console', () => {
  const namespace = uniqueName('admin');
  let service: TestService;
  const { open } = browserFor(() => service.url);
  const desired = (name: string) => ({ cluster: 'dev', namespace, name, manifests: asFile([configMap(name)]) });
  beforeAll(async () => {
    service = await startService();
    await service.ok('PUT', '/v1/clusters/dev', { kubeconfig: sharedCluster().kubeconfig });
    await service.sync(desired('first'));
  });
  afterAll(() => service?.stop());

  test('a token is made with its grants, shown once and revoked, and the audit log knows it by its name', async () => {
    const user = await open('/tokens');
    await user.click('New token');
    await user.fill('Name', 'pipeline');
    await user.field('Role').selectOption('DEPLOYER');
    await user.fill('Namespaces', 'team-*');
    await user.fill('Only the templates', 'web-service');
    await user.isAccessible('token-form');
    await user.page.evaluate("for (const _ of [1, 2]) document.querySelector('dialog form').requestSubmit()");
    await user.sees('Nothing shows it again');
    expect((await service.ok('GET', '/v1/tokens')).items.filter(({ name }) => name === 'pipeline')).toHaveLength(1);
    const token = await user.text('dialog pre');
    await user.click('Done');
    await user.sees('pipeline deployer in the clusters *, namespaces team-*, only of web-service');
    await user.isAccessible('tokens');
    expect((await service.call('POST', '/v1/syncs', desired('other'), { token })).status).toBe(403);

    await user.click('Revoke pipeline');
    await user.click('Revoke');
    await expect.poll(async () => (await service.call('GET', '/v1/me', undefined, { token })).status).toBe(401);
    await user.follow('Audit log');
    await user.sees(/token.revoke pipeline succeeded.*pipeline sync.start other .* denied.*token.create pipeline/);
    await user.isAccessible('audit');
    await user.field('Result').selectOption('denied');
    await expect.poll(() => user.page.locator('tbody tr').count()).toBe(1);
  });

  test('a webhook is made, shows its deliveries, sends one again and is removed', async () => {
    const receiver = await startReceiver();
    const user = await open('/webhooks');
    await user.click('New webhook');
    expect((await user.text('.filters label')).split(' ').sort()).toEqual([...EVENT_TYPES].sort());
    await user.fill('Name', 'chat');
    await user.fill('URL', receiver.origin);
    await user.click('Save');
    await user.sees('Nothing shows it again');
    const secret = await user.text('dialog pre');
    await user.click('Done');
    await user.sees('sync.finished enabled');
    await user.isAccessible('webhooks');
    await service.sync(desired('second'));
    await user.follow('chat');
    await user.sees('sync.finished succeeded 1 attempt');
    await user.isAccessible('webhook');
    await user.click('Send again');
    await expect.poll(() => receiver.received.length).toBe(2);
    expect(verified(secret, receiver.received[1]!)).toMatchObject({ data: { name: 'second' } });

    await user.click('Remove chat');
    await user.click('Remove');
    await user.sees('No webhooks yet');
    receiver.stop();
  });

  test('a protection holds once it is saved, and a new one does not replace it by mistake', async () => {
    const user = await open('/protections');
    await user.click('New protection');
    await user.fill('Name', 'production');
    await user.fill('Clusters', 'dev');
    await user.click('Save');
    await user.sees('production dev * 1');
    await user.isAccessible('protections');
    expect((await service.call('POST', '/v1/syncs', desired('third'))).status).toBe(403);

    await user.click('New protection');
    await user.fill('Name', 'production');
    await user.sees('There is a protection of this name');
    await user.page.keyboard.press('Escape');
    await expect.poll(() => user.page.evaluate('document.activeElement.ariaLabel')).toBe('New protection');
    await user.click('Remove production');
    await user.click('Remove');
    await user.sees('Nothing is protected');
  });

  test("another admin's change is shown, and replaced only on request", async () => {
    const protect = (approvals: number) =>
      service.ok('PUT', '/v1/protections/shared', { clusters: ['far'], namespaces: ['a'], approvals });
    const stored = () => service.ok('GET', '/v1/protections/shared');
    await protect(1);
    const user = await open('/protections');
    await user.click('Edit shared');
    await protect(2);
    await user.fill('Namespaces', 'b');
    await user.click('Save');
    await user.sees(/someone else has saved this meanwhile.*approvals: 2/, 'dialog');
    await user.isAccessible('protection-conflict');
    expect(await stored()).toMatchObject({ namespaces: ['a'], approvals: 2 });
    await user.field('Replace their change').check();
    await user.click('Save');
    await expect.poll(stored).toMatchObject({ namespaces: ['b'], approvals: 1 });
    await service.ok('DELETE', '/v1/protections/shared');

    const policy = (expression: string) => asFile(boundPolicy('joint', { validations: [{ expression }] }));
    await service.ok('POST', '/v1/policies', policy('1 == 1'));
    await user.follow('Policies');
    await user.click('Edit joint');
    await user.fill('Policies', policy('2 == 2'));
    await user.click('Close');
    await service.ok('POST', '/v1/policies', policy('3 == 3'));
    await user.follow('Protections');
    await user.follow('Policies');
    await user.click('Edit joint');
    expect(await user.field('Policies').inputValue()).toContain('2 == 2');
    await user.click('Save');
    await user.sees(/someone else has saved this meanwhile.*3 == 3/, 'dialog');
    await service.ok('DELETE', '/v1/policies/joint');
  });

  test('a policy is tried on the fleet before it is saved, and saves again as it is shown', async () => {
    const user = await open('/policies');
    await user.click('Add policies');
    await user.fill(
      'Policies',
      asFile(boundPolicy('no-first', { validations: [{ expression: "object.metadata.name != 'first'" }] })),
    );
    await user.click('Try it on the fleet');
    await user.sees(/It would refuse 1 of \d releases?.*\/first/, 'dialog');
    await user.isAccessible('policy-form');
    await user.click('Save');
    await user.sees('no-first all Deny');
    await user.isAccessible('policies');

    const stored = await service.ok('GET', '/v1/policies/no-first');
    await user.click('Edit no-first');
    await user.click('Save');
    await user.click('Remove no-first');
    expect(await service.ok('GET', '/v1/policies/no-first')).toEqual(stored);
    await user.click('Remove');
    await user.sees('No policies yet');
  });

  test("a health rule changes a release's health, until it is removed", async () => {
    const user = await open('/health-rules');
    await user.click('Add health rules');
    const rule = healthRule('ConfigMap', { health: 'failed', message: 'By the rule.' });
    await user.fill('Health rules', asFile([rule]));
    await user.click('Save');
    await user.sees(/^ConfigMap core/, 'tbody');
    await user.isAccessible('health-rules');
    await user.page.goto(`/releases/dev/${namespace}/first`);
    await user.sees('is failed. By the rule.');

    await user.follow('Health rules');
    await user.click('Edit the rule for ConfigMap');
    await user.click('Save');
    await user.click('Remove the rule for ConfigMap');
    await user.click('Remove');
    await expect.poll(async () => (await service.call('GET', '/v1/health-rules/core/ConfigMap')).status).toBe(404);
  });

  test('a long table has pages, and sorts over all of them', async () => {
    const rules = Array.from({ length: 60 }, (_, n) => healthRule(`Zone${n}.example.com`, { health: 'healthy' }));
    await service.ok('POST', '/v1/health-rules', asFile(rules));
    const user = await open('/health-rules?search=zone');
    await user.click('Kind');
    await user.sees(/^Zone0 Zone1 Zone2 .* Zone49$/, 'td:first-child');
    await user.click('Next');
    await user.sees(/^Zone50 .* Zone59$/, 'td:first-child');
  });

  test('every command of the REST reference runs in a shell as it is printed, and none is malformed', async () => {
    const user = await open('/reference/rest', { permissions: ['clipboard-read', 'clipboard-write'] });
    await user.sees('/v1/webhooks');
    await user.page.evaluate("document.querySelectorAll('.route').forEach((route) => (route.open = true))");
    await expect.poll(() => user.page.locator('.route:not(:has(.command))').count()).toBe(0);
    const commands = await user.page.locator('.command').allTextContents();
    await user.click('Copy');
    expect(await user.page.evaluate('navigator.clipboard.readText()')).toBe(commands[0]);

    // An id that the service has not made, and a cluster and an archive that are not here, are all that may be lacking.
    const own = await startService();
    const env = { PATH: process.env.PATH, MANIFESTRY_TOKEN: ADMIN_TOKEN, ID: 'absent', DELIVERY: 'absent' };
    const runnable = commands.filter((command) => !/@chart.tgz|inCluster/.test(command));
    const refused = [];
    for (const command of runnable) {
      const script = command.replace(service.url, own.url).replace('curl ', "curl -w '\\n%{http_code}' ");
      const { stdout } = await promisify(execFile)('sh', ['-c', script], { env, maxBuffer: 2 ** 26 });
      if (!/\n(20\d|404)$/.test(stdout) && !/"code":"(no-clusters|nothing-to-roll-out)"/.test(stdout))
        refused.push(`${command}: ${stdout}`);
    }
    await own.stop();
    expect([commands.length - runnable.length, refused]).toEqual([2, []]);
    expect(runnable.length).toBeGreaterThan(80);
  });
});
