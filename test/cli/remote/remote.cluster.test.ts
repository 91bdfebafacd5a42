import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { ADMIN_TOKEN } from '../../support/api-client.js';
import { hasCluster, sharedCluster, uniqueName } from '../../support/cluster.js';
import { commandLine, hasTerminal } from '../../support/command-line.js';
import { asFile, configMap, healthRule, hook, job } from '../../support/objects.js';
import { freePort } from '../../support/free-port.js';
import { helmProgram } from '../../support/programs.js';
import { widgetCrd, workerTemplate } from '../../support/samples.js';
import { startService, type TestService } from '../../support/service.js';

describe.runIf(hasCluster())('the command line against a server', () => {
  const namespace = uniqueName('cli');
  let service: TestService;
  const cli = commandLine(() => ({
    MANIFESTRY_URL: service.url,
    MANIFESTRY_TOKEN: ADMIN_TOKEN,
    MANIFESTRY_NAMESPACE: namespace,
  }));
  const json = async (args: string) => JSON.parse(await cli.ok(`${args} -o json`));
  const live = (path: string) =>
    sharedCluster().request(
      'GET',
      `${path.startsWith('dep') ? '/apis/apps' : '/api'}/v1/namespaces/${namespace}/${path}`,
    );

  beforeAll(async () => {
    service = await startService();
    const { clusters, users } = parse(sharedCluster().kubeconfig);
    const kubeconfig = {
      'current-context': 'dev',
      contexts: [{ name: 'dev', context: { cluster: 'c', user: 'u' } }],
      clusters: [
        { name: 'c', cluster: { server: clusters[0].cluster.server, 'certificate-authority': 'certs/ca.crt' } },
      ],
      users: [
        { name: 'u', user: { tokenFile: 'token' } },
        { name: 'other', user: { 'client-key': 'absent' } },
      ],
    };
    cli.write({
      'kube/config': JSON.stringify(kubeconfig),
      'kube/certs/ca.crt': Buffer.from(clusters[0].cluster['certificate-authority-data'], 'base64'),
      'kube/token': `${users[0].user.token}\n`,
      'worker.yaml': workerTemplate(),
    });
  });
  afterAll(() => service?.stop());

  test('registers a context whose certificate and token are files', async () => {
    expect((await cli.run('status a')).err).toContain('manifestry cluster add');
    expect(await cli.ok('cluster add --kubeconfig kube/config --label env=test,tier=1')).toMatch(
      /^Registered the cluster dev/,
    );
    expect(await cli.ok('cluster list')).toMatch(
      /^NAME +KUBERNETES +SERVER +IMPERSONATES +LABELS\ndev +v1\.\S+ +https:\S+ +\S+ +env=test,tier=1\n$/,
    );
    expect((await cli.run('cluster add --kubeconfig kube/config --context deb')).err).toContain('Did you mean "dev"?');
  });

  test("keeps a cluster's labels and impersonation when its credentials are renewed", async () => {
    const add = (flags = '') => json(`cluster add --kubeconfig kube/config ${flags}`.trim());
    await add('--impersonate deployer');
    expect(await add()).toMatchObject({ impersonate: 'deployer', labels: { env: 'test' } });
    expect(await add('--no-impersonate')).not.toHaveProperty('impersonate');
  });

  test("changes a cluster's settings without its kubeconfig", async () => {
    expect(await json('cluster update dev --impersonate deployer')).toMatchObject({
      impersonate: 'deployer',
      labels: { env: 'test' },
    });
    expect(await json('cluster update dev --no-impersonate')).not.toHaveProperty('impersonate');
  });

  test.each(['sync a worker -l env=test -c dev', 'sync --plan 1 -n other'])(
    'refuses %s, which names two places',
    async (args) => {
      expect(await cli.run(args)).toMatchObject({ code: 2, err: expect.stringContaining('cannot be used with') });
    },
  );

  test('publishes what it can, and says where the rest is wrong', async () => {
    cli.write({ 'bad.yaml': workerTemplate({ name: 'bad' }).replace('values.count', 'values.cuont') });
    const { code, out, err } = await cli.run('publish bad.yaml worker.yaml');
    expect([code, out]).toEqual([1, 'worker 1.0.0 published\n']);
    expect(err).toMatch(/^bad.yaml:19:\d+: error: /);
    expect(await cli.ok('publish -f worker.yaml')).toBe('worker 1.0.0 is already published\n');
  });

  test('searches, shows and renders the catalog', async () => {
    expect(await cli.ok('search queue')).toMatch(/\nworker +1.0.0 +platform +A queue consumer\n/);
    expect(await cli.ok('search')).not.toContain('core.v1');
    expect(await cli.ok('show worker --source')).toBe(workerTemplate());
    expect(await cli.ok('render worker --version ^1 --set image=1')).toBe(
      await cli.ok('render worker.yaml --set image=1'),
    );
  });

  test('imports CRDs', async () => {
    expect(await cli.ok('kinds import -f -', { input: widgetCrd() })).toContain('example.com.v1.widget');
    expect((await json('kinds list --group example.com')).items).toMatchObject([{ kind: 'Widget' }]);
  });

  test('plans without writing, and syncs that plan', async () => {
    const plan = await cli.ok('plan w worker --set image=a:1,token=hunter2 -o wide');
    expect(plan).toContain(`+ create Deployment ${namespace}/w`);
    expect(plan).toContain('image: a:1');
    expect(plan).not.toMatch(/hunter2|aHVudGVyMg/);
    expect((await live('deployments/w')).status).toBe(404);

    const { out, err } = await cli.run(/manifestry (sync --plan \S+)/.exec(plan)![1]);
    expect(out).toBe(`The sync of dev/${namespace}/w succeeded: 3 objects changed, revision 1.\n`);
    expect(err).toContain(`Secret ${namespace}/w-token created\n`);
  });

  test('changes one value and keeps the others, secrets too', async () => {
    const plan = await cli.run('plan w --reuse-values --set image=a:2 --exit-code');
    expect(plan.code).toBe(1);
    expect(plan.out).toContain('(restarts pods)\n    spec.template.spec.containers[0].image: "a:1" -> "a:2"');
    expect(await json('sync w --reuse-values --set image=a:2')).toMatchObject({ state: 'succeeded', revision: 2 });
    expect((await live('secrets/w-token')).json().data.token).toBe('aHVudGVyMg==');
    await cli.ok('plan w --reuse-values --exit-code');
    await cli.ok('plan w --set image=a:2 --keep count --keep-from token=token --exit-code');
    expect((await cli.run('plan w --keep-from image=token')).err).toContain('image is no secret parameter');
  });

  test('shows history, and rolls back', async () => {
    expect(await cli.ok('history w --diff 2')).toMatch(/\n- +image: a:1\n\+ +image: a:2\n/);
    expect(await cli.ok('rollback w --dry-run')).toContain('"a:2" -> "a:1"');
    await cli.ok('rollback w');
    expect(await cli.ok('history w')).toMatch(/\n3 .* succeeded +rollback to 1 +worker 1.0.0 +admin\n$/);
  });

  test('shows health and drift', async () => {
    await sharedCluster().kubectl(['scale', '-n', namespace, 'deployment/w', '--replicas=7']);
    await expect.poll(() => cli.ok('status w')).toContain('spec.replicas: 7 -> 2 (set by kubectl');
    expect(await cli.ok('status')).toMatch(
      /\ndev +\S+ +w +worker +1.0.0 +3 +progressing +1 +Deployment \S+: 0 of 7 pods/,
    );
    expect((await cli.run('status --exit-code')).code).toBe(1);

    const conflict = await cli.run('sync w --reuse-values');
    expect([conflict.code, conflict.err]).toEqual([1, expect.stringContaining('kubectl')]);
    await cli.ok('sync w --reuse-values --force');
  });

  test('tells the impact of a version, rolls it out and takes it back', async () => {
    const next = workerTemplate({ version: '1.1.0' }).replace('default: 30', 'default: 60');
    await cli.ok('publish -', { input: next });
    expect(await cli.ok('impact worker')).toMatch(
      /terminationGracePeriodSeconds: 30 -> 60\n\nWith worker 1.1.0: 1 changed/,
    );
    expect(await cli.ok('status w --versions')).toMatch(/^TEMPLATE.*NEWER\nworker +1.0.0 +dev +1 +\d +1.1.0\n$/);
    expect(await json('status --versions --version ^2')).toEqual({ items: [] });
    const { id, state } = await json('rollout worker --no-wait');
    expect([state, (await json('status w')).version]).toEqual(['succeeded', '1.1.0']);
    await cli.ok(`rollout undo ${id}`);
    expect((await json('status w')).version).toBe('1.0.0');
    expect(await cli.ok('rollout list')).toContain('back from 1.1.0');
  });

  test('changes one value while a migration renames another', async () => {
    const renamed = workerTemplate({ version: '2.0.0' })
      .replace(/\bimage: \{/, 'picture: {')
      .replace('values.image', 'values.picture')
      .replace('[image]', '[picture]');
    await cli.ok('publish -', { input: `${renamed}  migrations: [{ from: ^1.0.0, rename: { image: picture } }]\n` });
    expect(await cli.ok('plan w --version 2.0.0 --reuse-values --set count=4')).toMatch(/spec.replicas: \d -> 4/);
    await service.ok('PUT', '/v1/templates/worker/versions/2.0.0/status', { status: 'withdrawn' });
  });

  test('sets a null beside stored values and secrets', async () => {
    const nullable = workerTemplate({ name: 'nullable' })
      .replace('grace: { type: integer', 'grace: { type: [integer, "null"]')
      .replace('${values.grace}', '"${values.grace == null ? 0 : values.grace}"');
    await cli.ok('publish -', { input: nullable });
    await cli.ok('sync n nullable --set image=a:1,count=3,token=hunter2');
    await cli.ok('sync n --reuse-values --set grace=null,count=null');
    expect((await live('deployments/n')).json().spec).toMatchObject({
      replicas: 2,
      template: { spec: { terminationGracePeriodSeconds: 0 } },
    });
    expect((await live('secrets/n-token')).json().data.token).toBe('aHVudGVyMg==');
    await cli.ok('uninstall n');
  });

  test('shows hooks, runs tests, and can skip hooks', async () => {
    const input = asFile([
      configMap('h'),
      hook('pre-install,test', configMap('check')),
      hook('pre-delete', job('bye')),
    ]);
    expect(await cli.ok('plan h -f -', { input })).toContain(
      `+ create ConfigMap ${namespace}/check (pre-install hook)`,
    );
    expect(await cli.ok('sync h -f -', { input })).toContain('1 object changed, 1 hook ran, revision 1.');
    expect(await cli.ok('test h')).toMatch(/The test of .* succeeded: 1 hook ran, revision 1/);
    expect(await cli.ok('uninstall h --no-hooks')).toContain('succeeded: 1 object changed.');
  });

  test('points findings into the right file of several', async () => {
    cli.write({
      'm/a.json': JSON.stringify(configMap('a')),
      'm/b.yaml': '# A comment.\napiVersion: v1\nkind: ConfigMap\nmetadata: { name: b }\n\ndata: { "a b": x }\n',
    });
    const { code, err } = await cli.run('sync m -f m');
    expect([code, err]).toEqual([1, expect.stringMatching(/^m\/b.yaml:6:\d+: error: data\["a b"]/)]);
  });

  test.runIf(helmProgram())(
    'validates and syncs what Helm prints, but deletes nothing under a name that it guessed',
    async () => {
      const chart = 'bench/web-service-chart';
      const helm = (values: string) =>
        execFileSync(helmProgram()!, [
          'template',
          'shop',
          chart,
          '-n',
          namespace,
          '-f',
          `${chart}/examples/${values}.yaml`,
        ]);
      await cli.ok('validate -f -', { input: helm('typical') });
      expect(await cli.ok('sync -f -', { input: helm('typical') })).toContain(`dev/${namespace}/shop succeeded`);
      const fewer = await cli.run('sync -f -', { input: helm('minimal') });
      expect([fewer.code, fewer.err]).toEqual([2, expect.stringContaining('manifestry sync shop -f')]);
      await cli.ok('sync shop -f -', { input: helm('minimal') });
    },
  );

  test('syncs to the clusters that a selector matches', async () => {
    const out = await cli.ok('sync fleet -f - -l env=test -o yaml', { input: asFile([configMap('fleet')]) });
    expect(parse(out).syncs).toMatchObject([{ cluster: 'dev', state: 'succeeded' }]);
  });

  test('cancels its sync at Ctrl-C', async () => {
    const { child, printed, ended } = cli.start('sync slow worker --set image=a --wait');
    await expect.poll(() => printed.err).toContain('slow created');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ code: 1, out: expect.stringContaining('was cancelled') });
  });

  test.runIf(hasTerminal)('shows the plan and asks first at a terminal', async () => {
    for (const [reply, status] of [
      ['n', 200],
      ['y', 404],
    ] as const) {
      const { child, printed, ended } = cli.atTerminal('uninstall w');
      await expect.poll(() => printed.out).toContain('[y/N]');
      expect(printed.out).toContain(`- delete Deployment ${namespace}/w`);
      child.stdin.write(`${reply}\n`);
      expect([(await ended).code, (await live('deployments/w')).status]).toEqual([reply === 'y' ? 0 : 1, status]);
    }
  });

  test('makes a token whose grants hold until it is revoked', async () => {
    const token = (await cli.ok('token create ci --role viewer --clusters dev --namespaces cli-* --ttl 1h')).trim();
    const as = { env: { MANIFESTRY_TOKEN: token } };
    expect([(await cli.run('status fleet', as)).code, (await cli.run('uninstall fleet', as)).code]).toEqual([0, 4]);
    await cli.ok(`token revoke ${(await json('token list')).items[0].id}`);
    expect((await cli.run('search', as)).code).toBe(4);
  });

  test("sets a health rule, which then decides on a release's health", async () => {
    const input = asFile([healthRule('ConfigMap', { health: 'failed', message: 'Ruled out.' })]);
    await cli.ok('sync ruled -f - -c dev', { input: asFile([configMap('ruled')]) });
    await cli.ok('health-rules set -f -', { input });
    expect(await json('status ruled -c dev')).toMatchObject({ health: 'failed', objects: [{ message: 'Ruled out.' }] });
    expect(parse(await cli.ok('health-rules show ConfigMap'))).toEqual(parse(input));
    expect(await cli.ok('health-rules list')).toMatch(
      /\nConfigMap +1 +admin .*\nWork.work.karmada.io +\d +\(bundled\)/s,
    );
    await cli.ok('health-rules remove ConfigMap');
    expect(await json('status ruled -c dev')).toMatchObject({ health: 'healthy' });
  });

  test('filters releases, follows them, shows a tree and checks an upgrade', async () => {
    await cli.ok('sync mine -f - -c dev --label team=cli --label tier=1', { input: asFile([configMap('mine')]) });
    await expect
      .poll(() => cli.ok('status -l team=cli --health healthy'))
      .toMatch(/^CLUSTER.*\ndev +\S+ +mine .*healthy +0\n$/);
    expect(await cli.ok('status mine -c dev --tree')).toContain('\nConfigMap mine healthy\n');
    expect((await cli.run('status mine -c dev --drifted')).code).toBe(2);
    expect(await cli.run('status -c dev --image none')).toMatchObject({ code: 0, err: 'No release matches.\n' });
    expect((await cli.run('status -c nowhere --exit-code')).code).toBe(1);

    const watch = cli.start('status -l team=cli --watch');
    onTestFinished(() => void watch.child.kill());
    await expect.poll(() => watch.printed.out).toContain('healthy');
    await sharedCluster().request('DELETE', `/api/v1/namespaces/${namespace}/configmaps/mine`);
    await expect.poll(() => watch.printed.out).toMatch(/missing +1 +ConfigMap \S*mine: The cluster does not have it/);

    const { releases } = await json('cluster upgrade-check dev --kubernetes 1.34');
    expect(releases).toContainEqual({ namespace, name: 'mine', outcome: 'unchanged', findings: [] });
  });

  test('tells a server that is away from a refusal and from wrong usage', async () => {
    const away = await cli.run(`search --server http://127.0.0.1:${await freePort()}`);
    expect([away.code, away.err]).toEqual([3, expect.stringContaining("can't be reached")]);
    expect((await cli.run('search', { env: { MANIFESTRY_TOKEN: '' } })).code).toBe(4);
    expect((await cli.run('history absent')).code).toBe(1);
    expect((await cli.run('history ..')).code).toBe(2);
    expect((await cli.run('sync --plan 1 --force')).code).toBe(2);
    expect((await cli.run('sync w -f -', { input: 'image: a' })).err).toContain('If these are values');
  });
});
