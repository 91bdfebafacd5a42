import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browserFor, hasChromium } from '../support/browser.js';
import { hasCluster, sharedCluster, uniqueName } from '../support/cluster.js';
import { asFile, configMap } from '../support/objects.js';
import { workerTemplate } from '../support/samples.js';
import { startService, type TestService } from '../support/service.js';

describe.runIf(hasChromium() && hasCluster())('delivery in the console', () => {
  const namespace = uniqueName('console');
  const release = `/releases/dev/${namespace}/w`;
  let service: TestService;
  const { open } = browserFor(() => service.url);
  const live = (jsonPath: string, object = 'deployment/w') =>
    sharedCluster().kubectl(['get', '-n', namespace, object, '--ignore-not-found', `-ojsonpath={${jsonPath}}`]);
  beforeAll(async () => {
    service = await startService();
    await service.ok('POST', '/v1/templates', workerTemplate());
  });
  afterAll(() => service?.stop());

  test('registers a first cluster, shows the plan, and syncs only once it is confirmed', async () => {
    const user = await open(`/templates/worker?name=w&namespace=${namespace}`);
    await user.fill('image', 'a:1');
    await user.fill('token', 'hunter2');
    await user.click('Deploy');
    await user.fill('Cluster name', 'dev');
    await user.fill('Kubeconfig', sharedCluster().kubeconfig);
    await user.click('Register');
    await user.click('Show the plan');
    await user.sees(/3 to create.*image: a:1/, 'dialog');
    expect(await user.page.locator('dialog').innerText()).not.toMatch(/hunter2|aHVudGVyMg/);
    expect(await live('.kind')).toBe('');

    await user.isAccessible('plan-dialog');
    await user.click('Confirm and sync');
    await user.sees(/Sync of w succeeded.*3 of 3 objects done/);
    await user.isAccessible('sync');
    await user.follow('Open the release');
    await user.sees(`Deployment ${namespace}/w is progressing`);
  });

  test('changes a value without knowing the secret, by a plan that a colleague confirms', async () => {
    const user = await open(release);
    await user.follow('Change values');
    await user.fill('image', 'a:2');
    await user.click('Deploy');
    await user.click('Show the plan');
    await user.follow('Link to this plan');
    await user.sees('Plan to sync w');

    const colleague = await open(user.page.url());
    await colleague.sees('- a:1', '.diff .removed');
    await colleague.sees('restarts pods');
    await colleague.click('Confirm and sync');
    await colleague.sees('succeeded', 'header');
    expect(await live('.data.token', 'secret/w-token')).toBe('aHVudGVyMg==');

    await user.sees('This plan has been used. See its sync.');
    expect(await user.text('main')).not.toMatch(/Nothing is written|Confirm/);
  });

  test('shows history, and rolls back', async () => {
    const user = await open(release);
    await user.click('Changes of revision 2');
    await user.sees('image: a:2', '.diff .added');
    await user.page.keyboard.press('Escape');
    await user.click('Roll back to revision 1');
    await user.click('Show the plan');
    await user.click('Confirm and roll back');
    await user.sees('Rollback of w succeeded');
    expect(await live('..image')).toBe('a:1');
  });

  test('shows drift in the fleet, and restores the release at the first try', async () => {
    await sharedCluster().kubectl(['scale', '-n', namespace, 'deployment/w', '--replicas=7']);
    const user = await open('/fleet');
    await user.sees(`w progressing drifted dev ${namespace} worker 1.0.0`);
    await user.follow('w');
    await user.sees(/spec.replicas, set by kubectl.* - 7 \+ 2/);
    await user.click('Restore');
    await user.click('Show the plan');
    await user.sees('Made with Force');
    await user.click('Confirm and roll back');
    await user.sees('succeeded', 'header');
    expect(await live('.spec.replicas')).toBe('2');
  });

  test("words a refused plan's advice as its checkboxes do, and follows it at a click", async () => {
    await sharedCluster().kubectl(['scale', '-n', namespace, 'deployment/w', '--replicas=8']);
    const user = await open(release);
    await user.click('Upgrade');
    await user.click('Show the plan');
    await user.sees(/This plan can't be applied.*Tick “Force” to take the field over/, 'dialog');
    await user.click('Plan again with “Force”');
    await user.click('Confirm and sync');
    await user.sees('succeeded', 'header');
    expect(await live('.spec.replicas')).toBe('2');
  });

  test('shows the impact of a version, and follows its rollout until the release is healthy', async () => {
    await service.ok(
      'POST',
      '/v1/templates',
      workerTemplate({ version: '1.1.0' }).replace('default: 30', 'default: 60'),
    );
    const user = await open('/templates/worker/impact');
    await user.sees(/0 broken 1 changed 0 unchanged.*terminationGracePeriodSeconds - 30 \+ 60/);
    await user.click('Roll out 1.1.0');
    await user.click('Show the preview');
    await user.click('Start the rollout');
    await user.sees('Rollout of worker 1.1.0 running');

    await expect.poll(() => live('..terminationGracePeriodSeconds')).toBe('60');
    // With the page's polling cut off, only the subscription can bring the news.
    await user.page.route('/graphql', (route) => route.abort());
    const counts = { replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2 };
    const conditions = [
      { type: 'Available', status: 'True' },
      { type: 'Progressing', status: 'True', reason: 'NewReplicaSetAvailable' },
    ];
    const status = { ...counts, conditions, observedGeneration: Number(await live('.metadata.generation')) };
    const path = `/apis/apps/v1/namespaces/${namespace}/deployments/w/status`;
    await sharedCluster().request('PATCH', path, { status }, 'application/merge-patch+json');
    await user.sees(/worker 1.1.0 succeeded.*1 of 1 releases done/);
  });

  test('deploys pasted manifests by keyboard alone, and uninstalls them', async () => {
    const user = await open('/editor/manifests');
    const { keyboard } = user.page;
    await user.fill('Manifests', asFile([configMap('pasted')]));
    const tabTo = async (label: string, key = 'Tab') => {
      for (
        let presses = 0;
        !(await user.page.evaluate(`document.activeElement.textContent.startsWith('${label}')`));
        presses++
      ) {
        expect(presses).toBeLessThan(30);
        await keyboard.press(key);
      }
      await keyboard.press('Enter');
    };
    await tabTo('Deploy', 'Shift+Tab');
    await user.field('Cluster').waitFor();
    for (const text of [namespace, 'pasted']) await keyboard.press('Tab').then(() => keyboard.type(text));
    await keyboard.press('Enter');
    await user.sees('1 to create');
    await tabTo('Confirm and sync');
    await user.follow('Open the release');

    await user.click('Uninstall');
    await user.click('Show the plan');
    await user.click('Confirm and uninstall');
    await user.sees('Uninstall of pasted succeeded');
    await user.follow('Activity');
    await user.sees(/worker 1.1.0 succeeded.*pasted uninstall succeeded/);
    await user.isAccessible('activity');
    expect(await live('.kind', 'configmap/pasted')).toBe('');
  });
});
