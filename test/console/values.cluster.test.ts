import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { browserFor, hasChromium } from '../support/browser.js';
import { hasCluster, sharedCluster, uniqueName } from '../support/cluster.js';
import { namespaceOn } from '../support/delivery.js';
import { usersTemplate } from '../support/samples.js';
import { startService, type TestService } from '../support/service.js';

const USERS = [
  { name: 'ann', password: 'of-ann' },
  { name: 'bob', password: 'of-bob' },
];

describe.runIf(hasChromium() && hasCluster())("changing a release's values in the console", () => {
  let service: TestService;
  let namespace: string;
  const { open } = browserFor(() => service.url);
  const sync = (more: object) =>
    service.sync({ cluster: 'dev', namespace, name: 'r', template: 'users', version: '1.0.0', ...more });
  beforeAll(async () => {
    service = await startService();
    await service.ok('PUT', '/v1/clusters/dev', { kubeconfig: sharedCluster().kubeconfig });
    for (const version of ['1.0.0', '2.0.0'])
      await service.ok('POST', '/v1/templates', usersTemplate('users', version));
  });
  beforeEach(async () => {
    namespace = uniqueName('values');
    await sync({ values: { replicas: 6, apiKey: 'old-key', users: USERS } });
  });
  afterAll(() => service?.stop());

  async function live() {
    const [config, secret] = await Promise.all(
      ['configmaps', 'secrets'].map((plural) => namespaceOn(sharedCluster(), namespace).get(plural, 'r')),
    );
    return {
      ...config.data,
      ...Object.fromEntries(Object.entries<string>(secret.data).map(([key, value]) => [key, atob(value)])),
    };
  }
  const UNCHANGED = { image: 'a:1', replicas: 'n=6', key: 'old-key', users: 'ann=of-ann bob=of-bob' };

  async function changing() {
    const user = await open(`/releases/dev/${namespace}/r`);
    await user.follow('Change values');
    await user.sees('revision 1.');
    const confirm = () => user.click('Confirm and sync').then(() => user.sees('succeeded', 'header'));
    const plan = () => user.click('Deploy').then(() => user.click('Show the plan'));
    return { ...user, plan, confirm, deploy: () => plan().then(confirm) };
  }

  test('the second user keeps their password when the first is removed, also if renamed, and through YAML and a reload', async () => {
    const user = await changing();
    await user.isAccessible('release-values');
    await user.click('Remove users[0]');
    await user.fill('users[0].name', 'rob');
    await user.click('YAML');
    await user.page.locator('[aria-label=Values]').press('ControlOrMeta+End');
    await user.page.keyboard.insertText('image: a:2');
    await expect.poll(() => user.page.url()).toContain('a%3A2');
    await user.page.reload();
    await user.plan();
    await user.sees('The stored secret users[0].password is left out. Tick “Allow destroying” to drop it.');
    await user.click('Plan again with “Allow destroying”');
    await user.follow('Link to this plan');
    await user.sees(/Plan to sync r.*Made with Allow destroying This plan is allowed to destroy/);
    await user.confirm();
    expect(await live()).toEqual({ ...UNCHANGED, image: 'a:2', users: 'rob=of-bob' });
  });

  test('a stored secret is replaced by what is typed, kept if that is cleared, and removed on request', async () => {
    const user = await changing();
    await user.field('apiKey').click();
    await user.page.keyboard.type('newpass');
    await user.fill('users[0].password', 'second thoughts');
    await user.field('users[0].password').clear();
    await user.deploy();
    expect(await live()).toEqual({ ...UNCHANGED, key: 'newpass' });

    await user.follow('Open the release');
    await user.follow('Change values');
    await user.click('Remove the stored apiKey');
    await user.plan();
    await user.sees('The stored secret apiKey is left out');
  });

  test('values, secrets and edits migrate with the version, there and back, and outlast a reload and the Source tab', async () => {
    const user = await changing();
    await user.fill('replicas', '7');
    await user.field('Version').selectOption('2.0.0');
    await expect.poll(() => user.field('count').inputValue()).toBe('7');
    await user.field('Version').selectOption('1.0.0');
    await expect.poll(() => user.field('replicas').inputValue()).toBe('7');
    await user.field('Version').selectOption('2.0.0');
    await user.sees('carried from 1.0.0 to 2.0.0. You have changed count.');
    await user.follow('Source');
    await user.sees('Source of 2.0.0');
    await user.follow('Render');
    await expect.poll(() => user.page.url()).toContain('count');
    await user.page.reload();
    await user.deploy();
    expect(await live()).toEqual({ ...UNCHANGED, replicas: 'n=7' });
  });

  test('values and secrets also follow to an older version', async () => {
    await sync({ version: '2.0.0', keepValues: ['*'] });
    const user = await open(`/templates/users?cluster=dev&namespace=${namespace}&name=r`);
    await user.fill('count', '4');
    await user.field('Version').selectOption('1.0.0');
    await user.sees('carried from 2.0.0 to 1.0.0. You have changed replicas.');
    for (const name of ['Deploy', 'Show the plan', 'Confirm and sync']) await user.click(name);
    await user.sees('succeeded', 'header');
    expect(await live()).toEqual({ ...UNCHANGED, replicas: 'n=4' });
  });

  test('neither an open form nor its link takes a new release of the same name for its own', async () => {
    const user = await changing();
    await user.fill('replicas', '3');
    await expect.poll(() => user.page.url()).toContain('releaseId');
    const { id } = await service.ok('DELETE', `/v1/releases/dev/${namespace}/r`);
    await service.ok('GET', `/v1/syncs/${id}?wait=60`);
    await sync({ values: { users: USERS.toReversed() } });
    await user.sees('The release has been uninstalled and installed again since');
    expect(await user.button('Deploy').isDisabled()).toBe(true);
    await user.page.reload();
    await user.sees('This link is for an earlier release of this name');
    expect(await user.field('users[0].name').inputValue()).toBe('bob');
  });

  test('a reload keeps a stored text that only looks secret, and the note on one that was typed', async () => {
    await sync({ values: { replicas: 6, apiKey: 'old-key', users: [{ ...USERS[0], name: 'Basic ann' }, USERS[1]] } });
    const user = await open(`/templates/users?cluster=dev&namespace=${namespace}&name=r&version=1.0.0`);
    await user.fill('apiKey', 'typed');
    for (const replicas of ['7', '8']) {
      await user.fill('replicas', replicas);
      await expect.poll(() => user.page.url()).toContain(`replicas%22%3A${replicas}`);
      expect(user.page.url()).not.toContain('Basic');
      await user.page.reload();
      await user.sees('This one leaves out apiKey.');
    }
    // As while a change of version is under way.
    await user.page.goto(user.page.url().replace('version=1.0.0', 'version=2.0.0'));
    await user.sees(/You have changed count\..*This one leaves out key\./);
    expect(await user.field('users[0].name').inputValue()).toBe('Basic ann');
  });

  test('Back from a link returns to the untouched values', async () => {
    const user = await changing();
    await user.page.goto(`${user.page.url()}#${encodeURIComponent('{"replicas":0}')}`);
    await user.sees('You have changed replicas');
    await user.page.goBack();
    await expect.poll(() => user.field('replicas').inputValue()).toBe('6');
  });

  test('Upgrade migrates them too', async () => {
    const user = await open(`/releases/dev/${namespace}/r`);
    await user.click('Upgrade');
    await user.click('Show the plan');
    await user.click('Confirm and sync');
    await user.follow('Open the release');
    await user.sees('Revision 2, of users 2.0.0');
    expect(await live()).toEqual(UNCHANGED);
  });

  test("Upgrade never goes down behind someone else's", async () => {
    const template = uniqueName('users');
    for (const version of ['1.0.0', '2.0.0', '2.1.0'])
      await service.ok('POST', '/v1/templates', usersTemplate(template, version));
    await sync({ template, keepValues: ['*'] });
    const user = await open(`/releases/dev/${namespace}/r`);
    await user.click('Upgrade');
    await user.field('Version').selectOption('2.0.0');
    const release = await user.holdBack('PlanRelease');
    await user.click('Show the plan');
    await sync({ template, version: '2.1.0', keepValues: ['*'] });
    release();
    await user.sees(/It is at 2.1.0.*synced to another version|synced to another version.*It is at 2.1.0/, 'dialog');
    await user.click('Show the plan');
    await user.sees(`${template} 2.1.0`, 'dialog');
  });

  test("edits outlast a sync that someone else's has overtaken, and a secret that both may have set is named", async () => {
    const user = await changing();
    await user.fill('replicas', '5');
    await user.fill('apiKey', 'my-key');
    await user.plan();
    const release = await user.holdBack('SyncPlan');
    await user.click('Confirm and sync');
    await sync({ values: { apiKey: 'their-key' }, keepValues: ['*'] });
    release();
    await user.sees('failed', 'header');
    await user.page.goBack();
    await user.click('Keep both changes');
    await user.sees(/You have changed (replicas, apiKey|apiKey, replicas).*Your change to apiKey holds/);
  });

  test("restoring drift does not undo someone else's newer sync", async () => {
    await namespaceOn(sharedCluster(), namespace).edit('configmaps', 'r', { data: { image: 'by-hand' } });
    const user = await open(`/releases/dev/${namespace}/r`);
    await user.click('Restore revision 1');
    await user.holdBack('query Release');
    await sync({ values: { apiKey: 'rotated' }, keepValues: ['*'], force: true });
    await user.click('Show the plan');
    await user.sees('The release has been synced since revision 1', 'dialog');
  });

  test("a rollback's dialog outlasts someone else's sync", async () => {
    await sync({ values: { image: 'a:2' }, keepValues: ['*'] });
    const user = await open(`/releases/dev/${namespace}/r`);
    await user.click('Roll back to revision 1');
    await sync({ values: { image: 'a:3' }, keepValues: ['*'] });
    await user.sees('3 current', 'main');
    await user.sees('Show the plan', 'dialog');
  });

  test("an only edit that gives way to someone else's is announced too", async () => {
    const user = await changing();
    await user.fill('users[0].password', 'rotated');
    await sync({ values: { users: [...USERS, { name: 'eve', password: 'of-eve' }] }, keepValues: ['*'] });
    await user.click('Keep both changes');
    await user.sees(/revision 2.*Your change to users is undone/);
  });

  test("someone else's sync is announced, and never undone", async () => {
    const user = await changing();
    await user.fill('replicas', '3');
    await user.click('Deploy');
    await sync({ version: '2.0.0', values: { image: 'a:9' }, keepValues: ['*'] });
    await user.click('Show the plan');
    await user.sees('The release has been synced since you opened its values', 'dialog');
    await user.click('Close');
    await user.click('Keep both changes');
    await user.sees('revision 2. You have changed count.');
    await user.deploy();
    expect(await live()).toEqual({ ...UNCHANGED, image: 'a:9', replicas: 'n=3' });
  });
});
