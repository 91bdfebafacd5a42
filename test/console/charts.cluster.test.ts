import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browserFor, hasChromium } from '../support/browser.js';
import { chartArchive, objectTemplate, SHOP } from '../support/charts.js';
import { hasCluster, sharedCluster, uniqueName } from '../support/cluster.js';
import { namespaceOn } from '../support/delivery.js';
import { helmProgram } from '../support/programs.js';
import { startService, type TestService } from '../support/service.js';

const thousand = Array.from({ length: 1000 }, (_, n) => `# Tunes part ${n}.\nsetting${n}: ${n}\n`).join('');
const ARCHIVE = chartArchive({
  ...SHOP,
  'values.yaml': `${SHOP['values.yaml'] as string}${thousand}connection: ""\n`,
  'templates/connection.yaml': objectTemplate(
    'Secret',
    'stringData: { url: {{ .Values.connection | quote }} }',
    'connection',
  ),
});

describe.runIf(hasChromium() && hasCluster() && helmProgram())('Helm charts in the console', () => {
  const namespace = uniqueName('charts');
  const folder = mkdtempSync(join(tmpdir(), 'console-charts-'));
  let service: TestService;
  const { open } = browserFor(() => service.url);
  const password = async () => (await namespaceOn(sharedCluster(), namespace).get('secrets', 'old')).data.password;
  beforeAll(async () => {
    service = await startService();
    await service.ok('PUT', '/v1/clusters/dev', { kubeconfig: sharedCluster().kubeconfig });
    writeFileSync(join(folder, 'shop.tgz'), ARCHIVE);
    writeFileSync(join(folder, 'kubeconfig'), sharedCluster().kubeconfig, { mode: 0o600 });
    const install = [
      'install',
      'old',
      'shop.tgz',
      '--kubeconfig=kubeconfig',
      `--namespace=${namespace}`,
      '--create-namespace',
      '--set=greeting=hi',
    ];
    execFileSync(helmProgram()!, install, { cwd: folder, env: { HOME: folder } });
  });
  afterAll(async () => {
    await service?.stop();
    rmSync(folder, { recursive: true });
  });

  test("uploads a chart, and takes Helm's release over with its password", async () => {
    const before = await password();
    const user = await open('/clusters/dev');
    await user.sees(`old ${namespace} shop 1.0.0 not in the catalog`);
    await user.isAccessible('cluster');
    await user.click('Upload a chart');
    await user.field('Chart archive').setInputFiles(join(folder, 'shop.tgz'));
    await user.click('Publish');
    await user.sees('Published shop 1.0.0.', 'dialog');
    await user.isAccessible('upload');
    await user.click('Close');

    await user.click(`Take over ${namespace}/old`);
    await user.click('Show the plan');
    await user.click('Confirm and sync');
    await user.follow('Open the release');
    await user.sees("The chart's notes Welcome to old");
    expect(await password()).toBe(before);
  });

  test('finds one of a thousand values, shows only what is changed, and links no value that ends up in a Secret', async () => {
    const user = await open(`/releases/dev/${namespace}/old`);
    await user.follow('Change values');
    await user.sees(/Show more of 90\d fields/);
    await user.fill('Search values', 'tunes 777');
    await user.fill('setting777', '1');
    await user.fill('Search values', 'connection');
    await user.fill('connection', 'hunter2');
    await expect.poll(() => user.page.url()).toMatch(/setting777.*omitted.*connection/);
    expect(user.page.url()).not.toContain('hunter2');

    await user.field('Search values').clear();
    await user.page.getByLabel('Only what is changed').check();
    await user.sees('greeting setting777 connection', '.field label');
    await user.isAccessible('chart-form');
    await user.click('YAML');
    await user.sees('greeting: hi setting777: 1', '[aria-label=Values]');
  });

  test('sets a value that has no default, marks a bad name, and keeps the link current while the render fails', async () => {
    const user = await open('/templates/shop');
    await user.fill('Release name', 'My App');
    await expect.poll(() => user.field('Release name').getAttribute('aria-invalid')).toBe('true');
    await user.fill('greeting', 'unjudged');
    await user.fill('Search values', 'extra.size');
    await user.fill('extra.size', '31');
    await expect.poll(() => user.page.url()).toMatch(/31.*omitted.*greeting/);
    await user.field('Release name').clear();
    await expect.poll(() => user.page.url()).toContain('unjudged');

    await user.click('YAML');
    await user.fill('Values', 'connection: 4815\nconection: hunter2\nreplicas: 42');
    await expect.poll(() => user.page.url()).toContain('%3A42');
    expect(new URL(user.page.url()).hash).not.toMatch(/4815|hunter2/);
  });
});
