import { describe, expect, onTestFinished, test } from 'vitest';
import { proxyForTest } from '../support/api-proxy.js';
import { browserFor, hasChromium } from '../support/browser.js';
import { olderCluster, sharedCluster } from '../support/cluster.js';
import { asFile, configMap, deployment, hook } from '../support/objects.js';
import { appTemplate, hasTwoClusters, useTwoClusters } from '../support/two-clusters.js';

describe.runIf(hasChromium() && hasTwoClusters())('a fleet in the console', () => {
  const on = useTwoClusters();
  const { open } = browserFor(() => on.service.url);

  test('counts filter, searches stay in the address, changes show by themselves, and the matrix shows what is behind', async () => {
    const long = 'a-very-long-name'.repeat(8);
    await on.install('staging/shop', { server: true, tag: '7' }, { labels: { team: 'shop' } });
    await on.install(`prod/${long}`, {}, { labels: { team: 'blog' } });
    await on.service.ok('POST', '/v1/templates', appTemplate(on.namespace, '1.1.0'));
    await on.install('prod/shop', {}, { labels: { team: 'shop' } });

    const user = await open('/', await on.caller('viewer'));
    const names = () => expect.poll(async () => (await user.text('tbody td:first-child')).replace(long, 'long'));
    await user.sees('3 all 2 healthy 1 progressing 0 failed 0 missing 0 unknown 0 drifted 2 behind', '.counts');
    await user.isAccessible('fleet');
    await user.click('progressing');
    await names().toBe('shop');
    await on.live.staging.rollOut('shop');
    await user.sees(/3 healthy 0 progressing.*No release matches/);
    await user.click('Clear the filters');

    await user.fill('Name', 'LONG');
    await names().toBe('long');
    await user.field('Name').clear();
    await user.fill('Labels, such as team=shop', 'team=shop');
    await names().toBe('shop shop');
    await user.fill('Image, such as nginx or nginx:1.27', 'a:7');
    await names().toBe('shop');
    await user.page.reload();
    await user.sees(/1 all.*shop healthy staging/);

    await user.page.goto('/fleet?drifted=false&health=well');
    await user.sees('no filter health=well or drifted=false');
    await names().toBe('long shop shop');

    await user.page.goto('/fleet?view=versions');
    await user.sees(`prod staging ${on.namespace} latest 1.1.0, 2 behind 1.0.0 behind 1.1.0 1.0.0 behind`, '.matrix');
    await user.isAccessible('matrix');
    await user.follow('1.1.0');
    await user.sees(/1 all.*shop healthy prod/);
    await user.follow('shop');
    await user.sees('Revision 1');
    expect(await user.text('main')).not.toMatch(/Uninstall|Upgrade|Change values|Roll back/);
  });

  test('a release is a tree down to its pods, with the reason, events and hooks', async () => {
    const { staging } = on.live;
    const manifests = asFile([
      deployment('web'),
      configMap('settings'),
      hook('pre-install', configMap('setup')),
      hook('test', configMap('smoke')),
    ]);
    await on.service.sync({ cluster: 'staging', namespace: on.namespace, name: 'web', manifests });

    const ownedBy = ({
      apiVersion,
      kind,
      metadata: { name, uid },
    }: {
      apiVersion: string;
      kind: string;
      metadata: { name: string; uid: string };
    }) => [{ apiVersion, kind, name, uid, controller: true }];
    const web = await staging.get('deployments', 'web');
    const { selector, template } = web.spec;
    const { labels } = template.metadata;
    const set = await staging.add('replicasets', {
      metadata: { name: 'web-1', labels, ownerReferences: ownedBy(web) },
      spec: { replicas: 1, selector, template },
    });
    await staging.add('serviceaccounts', { metadata: { name: 'default' } });
    const pod = await staging.add('pods', {
      metadata: { name: 'web-1-a', labels, ownerReferences: ownedBy(set) },
      spec: template.spec,
    });
    const { name, image } = template.spec.containers[0];
    const waiting = { reason: 'ImagePullBackOff', message: 'Back-off pulling image' };
    await staging.setStatus('pods', 'web-1-a', {
      containerStatuses: [{ name, image, imageID: '', ready: false, restartCount: 0, state: { waiting } }],
    });
    const involvedObject = { kind: 'Pod', namespace: on.namespace, name: 'web-1-a', uid: pod.metadata.uid };
    await staging.add('events', {
      metadata: { name: 'e' },
      involvedObject,
      type: 'Warning',
      reason: 'Failed',
      message: 'manifest unknown',
      count: 3,
    });

    const user = await open(`/releases/staging/${on.namespace}/web`);
    await user.sees(
      /Release progressing web .*Deployment progressing web ReplicaSet \w+ web-1 Pod \w+ web-1-a/,
      '.object-tree',
    );
    await user.sees(/is progressing.*ImagePullBackOff/, '.notice');
    await user.button('web-1-a').press('Enter');
    await user.sees('Failed warning manifest unknown 3', '.details');
    await user.sees(/setup pre-install done.*smoke test not in the last five syncs/);
    await user.isAccessible('release');

    await user.click('Run the tests');
    await user.click('Show the plan');
    await user.click('Confirm and test');
    await user.sees('Test of web succeeded');
  });

  test('a rollout is previewed, gated by health in staging, approved from the inbox, and ends in production', async () => {
    for (const cluster of ['staging', 'prod'] as const) {
      await on.install(`${cluster}/shop`, { server: true });
      await on.live[cluster].rollOut('shop');
    }
    await on.service.ok(
      'POST',
      '/v1/templates',
      appTemplate(on.namespace, '1.1.0').replace("default: '1'", "default: '2'"),
    );
    await on.protect();
    const imageIn = async (cluster: 'staging' | 'prod') =>
      (await on.live[cluster].get('deployments', 'shop')).spec.template.spec.containers[0].image;

    const user = await open(`/templates/${on.namespace}/impact`, await on.caller('deployer'));
    await user.sees('0 broken 2 changed');
    await user.isAccessible('impact');
    await user.click('Roll out 1.1.0');
    for (const [index, env] of ['staging', 'prod'].entries()) {
      await user.click('Add a stage');
      await user.field('Name').nth(index).fill(env);
      await user.field('Clusters').nth(index).fill(`env=${env}`);
    }
    await user.isAccessible('rollout-form');
    await user.click('Show the preview');
    await user.sees(
      /Nothing is written yet.*staging env=staging 1 release.*prod env=prod needs 1 approval.*- a:1 \+ a:2/,
      'dialog',
    );
    await user.isAccessible('rollout-preview');
    await user.click('Start the rollout');
    await user.sees(/staging running.*prod pending/, '.pipeline');
    await expect.poll(() => imageIn('staging')).toBe('a:2');
    await on.live.staging.rollOut('shop');
    await user.sees(/staging succeeded.*prod waiting/, '.pipeline');
    expect(await user.text('button')).not.toContain('Approve');

    const approver = await open('/approvals', await on.caller('approver', { clusters: ['prod'] }));
    await approver.sees(`${on.namespace} 1.1.0 prod 0 of 1 approval`);
    await approver.isAccessible('approvals');
    await approver.follow(`${on.namespace} 1.1.0`);
    await approver.sees(/waits for approval of 1 plan.*- a:1 \+ a:2/);
    await approver.sees('staging env=staging No release that your grants let you see', '.pipeline');
    await approver.isAccessible('rollout');
    expect(await imageIn('prod')).toBe('a:1');
    await approver.click('Approve');
    await approver.click('Approve');
    await expect.poll(() => imageIn('prod')).toBe('a:2');
    await user.sees(/prod running/, '.pipeline');
    await on.live.prod.rollOut('shop');
    await user.sees(/1.1.0 succeeded.*2 of 2 releases done/);
  });

  test('a manual stage begins by hand, and a rollout is taken back once', async () => {
    for (const cluster of ['staging', 'prod']) await on.install(`${cluster}/shop`);
    const stages = [{ selector: 'env=staging' }, { selector: 'env=prod', manual: true }];
    const { id } = await on.service.ok('POST', '/v1/rollouts', {
      template: on.namespace,
      values: { tag: '2' },
      stages,
    });
    const user = await open(`/rollouts/${id}`);
    await user.sees(/Stage 1 succeeded.*Stage 2 paused/, '.pipeline');
    await user.click('Begin this stage');
    await user.click('Roll back');
    await user.click('Confirm and roll back');
    await user.sees(/Rollback from .* succeeded/, 'header');
    expect((await on.dataOf('prod/shop')).tag).toBe('1');
    await user.follow('See the rollout that it takes back.');
    await user.sees('See its rollback.');
    expect(await user.text('main')).not.toContain('Roll back');
  });

  test('a rollout starts only as it was previewed', async () => {
    await on.install('staging/shop');
    await on.service.ok('POST', '/v1/templates', appTemplate(on.namespace, '1.1.0'));
    const user = await open(`/templates/${on.namespace}/impact`);
    await user.click('Roll out 1.1.0');
    const release = await user.holdBack('RolloutPreview');
    await user.click('Show the preview');
    await expect.poll(() => user.field('Releases at once').isDisabled()).toBe(true);
    release();
    await user.sees('1 release in 1 batch', 'dialog');
    await on.install('prod/shop', {}, { version: '1.0.0' });
    await user.click('Start the rollout');
    await user.sees('The releases have changed since the preview', 'dialog');
  });

  test('a rollback that fails shows on the page of its rollout, which offers another', async () => {
    await on.install('staging/shop');
    const { id } = await on.service.ok('POST', '/v1/rollouts', { template: on.namespace, values: { tag: '2' } });
    await on.service.ok('GET', `/v1/rollouts/${id}?wait=150`);
    await on.protect({ clusters: ['staging'] });
    const rollback = await on.service.ok('POST', `/v1/rollouts/${id}/rollback`);
    const user = await open(`/rollouts/${id}`);
    await user.sees('See its rollback.');
    await on.service.ok('POST', `/v1/rollouts/${rollback.id}/cancel`);
    await user.sees(/Roll back again.*Its rollback has been cancelled/);
  });

  test("a planner's plan is approved by a second person of the same name, and confirmed by a third", async () => {
    await on.protect();
    const sam = (role: string) =>
      on.service.ok('POST', '/v1/tokens', {
        name: 'sam',
        grants: [{ role, clusters: ['*'], namespaces: [on.namespace] }],
      });
    const planner = await open(`/templates/${on.namespace}?name=new&namespace=${on.namespace}`, await sam('planner'));
    await planner.click('Plan');
    await planner.click('Show the plan');
    await planner.sees('waits for approval', 'dialog');
    expect(await planner.text('dialog')).not.toContain('Confirm');

    const approver = await open('/approvals', await sam('approver'));
    await approver.follow(`prod/${on.namespace}/new`);
    await approver.sees('0 of 1 approval, as');
    await approver.isAccessible('plan');
    await approver.click('Approve');
    await approver.fill('Comment', 'As discussed');
    await approver.click('Approve');
    await planner.sees(/1 of 1 approval.*As discussed/);
    await approver.sees(/1 of 1 approval[^:]*Reject/);

    const deployer = await open(approver.page.url(), await on.caller('deployer'));
    await deployer.click('Confirm and sync');
    await deployer.sees('Sync of new succeeded');
  });

  test('the list of clusters marks one that is away', async () => {
    const proxy = await proxyForTest(await olderCluster('1.24'));
    await on.service.ok('PUT', '/v1/clusters/away', { kubeconfig: proxy.kubeconfig });
    onTestFinished(() => on.service.ok('DELETE', '/v1/clusters/away'));
    proxy.goDown();
    await (await open('/clusters')).sees(/away unreachable.*prod reachable/);
  });

  test("a cluster is edited and checked for an upgrade, keeps its settings when it is added again, and isn't removed while in use", async () => {
    await on.install('staging/kept');
    const settings = async () => on.service.ok('GET', '/v1/clusters/staging');
    const user = await open('/clusters');
    await user.sees(/prod reachable env=prod.*staging reachable env=staging/);
    await user.isAccessible('clusters');
    await user.follow('staging');
    await user.fill('Kubernetes', '1.34');
    await user.click('Check');
    await user.sees(/Kubernetes 1.34 would break 0 of \d+ release/);
    await user.click('Edit staging');
    await user.fill('Labels', 'env=staging, region=eu');
    await user.fill('Impersonate', 'deployer');
    await user.click('Save');
    await user.sees('Syncs act as the ServiceAccount deployer');
    await user.click('Remove staging');
    await user.click('Remove');
    await user.sees('still has releases', 'dialog');
    await user.click('Close');

    await user.follow('Clusters');
    await user.click('Add a cluster');
    await user.fill('Cluster name', 'staging');
    await user.field('Or choose a file').setInputFiles({
      name: 'config',
      mimeType: 'text/plain',
      buffer: Buffer.from(`\ufeff${sharedCluster().kubeconfig}`, 'utf16le'),
    });
    await user.sees('staging is registered already');
    const before = await settings();
    await user.click('Replace its credentials');
    await expect.poll(async () => (await settings()).updatedAt).not.toBe(before.updatedAt);
    expect(await settings()).toMatchObject({ labels: { env: 'staging', region: 'eu' }, impersonate: 'deployer' });
    await on.service.ok('PATCH', '/v1/clusters/staging', { impersonate: '' });
  });
});
