import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browserFor, hasChromium } from '../support/browser.js';
import { STYLE_LIBRARY, STYLED_TEMPLATE, widgetCrd, workerTemplate } from '../support/samples.js';
import { startService, type TestService } from '../support/service.js';

const RENDERED = '[aria-label="Rendered manifests"]';
const MARKUP = '<img src=x onerror=alert(1)>';

describe.runIf(hasChromium())('the console', () => {
  let service: TestService;
  const { open } = browserFor(() => service.url);
  beforeAll(async () => {
    service = await startService();
    await service.ok('POST', '/v1/templates', workerTemplate());
    await service.ok('POST', '/v1/templates', workerTemplate({ version: '2.0.0' }).replace(/count\b/g, 'replicas'));
  });
  afterAll(() => service?.stop());

  test('searches templates, and keeps the search in the address', async () => {
    const user = await open('/templates');
    await user.sees(/web-service.*worker/, '.cards');
    await user.isAccessible('templates');
    await user.field('Search templates').pressSequentially('podmigrationjob');
    await user.sees('No template matches');
    await user.click('Search all templates');
    await user.page.reload();
    await user.sees(/^scheduling.koordinator.sh.v1alpha1.podmigrationjob/, '.cards');
  });

  test("shows a kind's fields as a tree, and imports a CRD", async () => {
    const user = await open('/kinds?search=deployment');
    await user.follow('Deployment');
    await user.unfold('strategy');
    await user.isAccessible('kind');
    await user.sees('type string "Recreate" | "RollingUpdate"');

    await user.follow('Kinds');
    await user.sees('API version');
    await user.isAccessible('kinds');
    await user.click('Import CRDs');
    await user.fill(
      'CustomResourceDefinitions',
      widgetCrd({ properties: { size: { type: 'integer', description: MARKUP } } }),
    );
    await user.click('Import');
    await user.sees('Imported Widget.');
    await user.page.goto('/kinds/example.com/v1/Widget');
    await user.sees(`size integer ${MARKUP}`);
  });

  test('renders as values are typed, and shows a finding at its field', async () => {
    const user = await open('/templates/web-service');
    await user.sees('Still missing: team, image');
    await user.fill('team', 'shop');
    await user.fill('image.repository', 'nginx');
    await user.fill('image.tag', '2');
    await user.unfold('env');
    await user.click('Add to env');
    await user.fill('Key 1 of env', 'NOTE');
    await user.fill('env.NOTE', MARKUP);
    await user.sees('name: web-service', RENDERED);
    await user.click('YAML');
    await user.sees(`image: repository: nginx tag: "2" env: NOTE: "${MARKUP}"`, '[aria-label=Values]');

    await user.click('Form');
    await user.fill('replicas', '500');
    await user.sees('100', '.field:has([aria-label=replicas][aria-invalid=true]) .problem');
    await user.isAccessible('form');
  });

  test('makes a link with the values but no secret, exact to 64 bits', async () => {
    const user = await open('/templates/worker');
    await user.fill('image', 'a:1');
    await user.fill('token', 'hunter2');
    await user.fill('grace', '9007199254740993');
    await expect.poll(() => user.page.url()).toContain('9007199254740993');
    expect(user.page.url()).not.toContain('hunter2');

    const colleague = await open(user.page.url());
    await colleague.sees('terminationGracePeriodSeconds: 9007199254740993', RENDERED);
    expect(await colleague.field('token').inputValue()).toBe('');

    await user.click('YAML');
    await user.fill('Values', 'grace: 77\ntokn: hunter2');
    await expect.poll(() => user.page.url()).toContain('77');
    expect(user.page.url()).not.toContain('hunter2');
  });

  test("keeps a stock Secret's data out of the link, and tells unset from empty", async () => {
    const user = await open('/templates/core.v1.secret');
    await user.click('YAML');
    await user.fill(
      'Values',
      'type: Opaque\nstringData: { a: hunter2 }\ndtaa: { a: hunter2 }\nstring_data: { b: hunter2 }',
    );
    await expect.poll(() => user.page.url()).toContain('Opaque');
    expect(user.page.url()).not.toContain('hunter2');

    await user.click('Reset');
    await user.click('Form');
    await user.field('immutable').selectOption('false');
    await user.unfold('data');
    await user.click('Set data empty');
    await user.sees(/secret immutable: false data: \{\}$/, RENDERED);
  });

  test('compares any two versions side by side', async () => {
    const user = await open('/templates/worker/versions');
    await user.sees(/This breaks callers: .*count/);
    await user.sees('count: {', '[aria-label=Before] .cm-changedLine');
    await user.isAccessible('versions');
    await user.field('From').selectOption('2.0.0');
    await user.field('To').selectOption('1.0.0');
    await user.sees('count: {', '[aria-label=After] .cm-changedLine');
  });

  test('checks a template at its lines as it is written, and publishes it', async () => {
    const user = await open('/editor/template');
    await user.fill('Template', workerTemplate({ name: 'mine' }).replace('values.count', 'values.cuont'));
    await user.sees(/cuont/, '.cm-lintRange-error');
    await user.isAccessible('template-editor');
    await user.click('line 19');
    expect(await user.page.evaluate('document.activeElement.ariaLabel')).toBe('Template');
    expect(await user.page.getByRole('button', { name: 'Publish' }).isDisabled()).toBe(true);

    await user.fill('Template', workerTemplate({ name: 'mine' }));
    await user.click('Publish');
    await user.sees('mine', 'h1');
    await user.follow('Source');
    await user.follow('Edit a copy');
    await user.sees('name: mine', '[aria-label=Template]');
  });

  test('checks pasted manifests, and makes a template of them', async () => {
    const user = await open('/editor/manifests');
    const manifest = (field: string) => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n${field}: { a: b }`;
    await user.fill('Manifests', manifest('date'));
    await user.sees(/error date line 4 .*Did you mean "data"/, '.findings');
    await user.fill('Manifests', manifest('data'));
    await user.sees('These manifests are valid');
    await user.isAccessible('manifests-editor');
    await user.click('Make a template');
    await user.fill('Template name', 'pasted');
    await user.click('Open in the editor');
    await user.sees(/name: pasted.*It is well typed/);
  });

  test('runs GraphQL operations, and shows the schema and the REST routes', async () => {
    const user = await open('/reference/graphql');
    await user.fill('Operation', 'query($name: String!) { template(name: $name) { owner } }');
    await user.fill('Variables', 'name: worker');
    await user.page.keyboard.press('Control+Enter');
    await user.sees('"owner": "platform"', '[aria-label=Answer]');
    await user.isAccessible('explorer');
    await user.click('RenderInput!');
    await user.sees('Exact, a SemVer range or a digest');

    await user.follow('REST reference');
    await user.fill('Search routes', 'post render');
    await user.unfold('POST');
    await user.page.waitForURL(/route=/);
    await user.page.reload();
    await user.sees(/Body .* overlays list of any .* Answer 200/);
    await user.isAccessible('rest-reference');
  });

  test('follows the system into the dark, unless told otherwise', async () => {
    const user = await open('/', { colorScheme: 'dark' });
    const red = async () =>
      Number(/\d+/.exec(await user.page.evaluate('getComputedStyle(document.body).backgroundColor')));
    expect(await red()).toBeLessThan(50);
    await user.click('light');
    await user.page.reload();
    await user.sees('Fleet', 'h1');
    expect(await red()).toBeGreaterThan(200);
  });

  const NOTHING_THERE = [
    ['/nowhere', 'There is no such page'],
    ['/templates/absent', 'There is no such template'],
    ['/templates/worker?version=9.0.0', 'There is no version 9.0.0'],
    ['/templates/worker/impact', 'No release uses this template'],
    ['/kinds/core/v1/Absent', 'This kind is not known'],
    ['/fleet', 'No clusters yet'],
    ['/activity', 'No syncs yet'],
    ['/approvals', 'No plan waits for you'],
    ['/clusters', 'No clusters yet'],
    ['/clusters/absent', 'There is no such cluster'],
    ['/protections', 'Nothing is protected'],
    ['/policies', 'No policies yet'],
    ['/webhooks', 'No webhooks yet'],
    ['/webhooks/1', 'There is no such webhook'],
    ['/audit?action=none', 'No event matches'],
    ['/releases/a/b/c', 'There is no such release'],
    ['/plans/1', 'There is no such plan'],
    ['/syncs/1', 'There is no such sync'],
    ['/rollouts/1', 'There is no such rollout'],
  ];

  test('says what is the matter where there is nothing to show', async () => {
    const user = await open('/');
    for (const [path, text] of NOTHING_THERE) await user.go(path!).then(() => user.sees(text!));
  });

  test('says on every page when the service fails', async () => {
    const user = await open('/nowhere');
    await user.page.route('/graphql', (route) => route.fulfill({ status: 429, json: { detail: 'It is busy.' } }));
    for (const path of [
      '/templates',
      '/kinds',
      '/tokens',
      '/health-rules',
      ...NOTHING_THERE.slice(1).map(([path]) => path!),
    ]) {
      await user.go(path);
      await user.sees('It is busy. Try again', 'main [role=alert]');
    }
  });

  test("shows a template's imports and its dependants, and deprecates a version", async () => {
    for (const source of [STYLE_LIBRARY, STYLED_TEMPLATE, STYLE_LIBRARY.replace('1.0.0', '1.1.0')])
      await service.ok('POST', '/v1/templates', source);
    const user = await open('/templates/style/versions');
    await user.click('Change the status of 1.0.0');
    await user.field('Status').selectOption('DEPRECATED');
    await user.click('Save');
    await user.follow('Imports');
    await user.sees(/It imports nothing.*styled 1.0.0 1.0.0 style deprecated behind latest 1.1.0/);
    await user.follow('styled 1.0.0');
    await user.sees('styled', 'h1');
    await user.follow('Imports');
    await user.sees(/style 1.0.0 style deprecated behind.*No template imports this one/);
    await user.isAccessible('imports');
  });

  test('says when the service is away, and goes on when it is back', async () => {
    const user = await open('/activity');
    await user.follow('Templates');
    await user.sees('worker');
    await user.page.route('/graphql', (route) => route.abort());
    await user.fill('Search templates', 'gpu');
    await user.sees("The service can't be reached");
    await user.page.unroute('/graphql');
    await user.click('Try again');
    await user.sees(/^gpu-claim/, '.cards');
  });
});
