import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browserFor, hasChromium } from '../support/browser.js';
import { workerTemplate } from '../support/samples.js';
import { startService, type TestService } from '../support/service.js';

const RENDERED = '[aria-label="Rendered manifests"]';
const PEM = '-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----\n';
const problemAt = (path: string) => `.field:has([aria-label='${path}'][aria-invalid=true]) .problem`;
const link = (path: string, values: object) => `${path}#${encodeURIComponent(JSON.stringify(values))}`;
const SERVICE = link('/templates/web-service', { team: 'shop', image: { repository: 'nginx', tag: '1' } });

const LOOSE = `apiVersion: manifestry/v1
kind: Template
metadata: { name: loose, version: 1.0.0 }
spec:
  parameters:
    type: object
    required: [settings]
    properties:
      settings: { type: object, properties: { note: { type: string } }, additionalProperties: true }
      volume: {}
  examples: [{ name: plain, values: { settings: {} } }]
  resources:
    - apiVersion: v1
      kind: ConfigMap
      metadata: { name: a }
      data: { note: "\${values.settings.?note}" }
`;

describe.runIf(hasChromium())("the console's forms and editors", () => {
  let service: TestService;
  const { open } = browserFor(() => service.url);
  const tokenOf = async (role: string): Promise<{ id: string; token: string }> =>
    service.ok('POST', '/v1/tokens', { name: role, grants: [{ role, clusters: ['*'], namespaces: ['*'] }] });
  beforeAll(async () => {
    service = await startService();
    for (const source of [workerTemplate(), LOOSE]) await service.ok('POST', '/v1/templates', source);
  });
  afterAll(() => service?.stop());

  describe('data', () => {
    test('a pasted Secret leaves no password in the address, alone or in a Work', async () => {
      const annotations = `{ kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"a":"hunter2"}}' }`;
      const secret = `{ apiVersion: v1, kind: Secret, metadata: { name: marker, annotations: ${annotations} }, stringData: { a: hunter2 } }`;
      const pasted = {
        'core.v1.secret': secret,
        'work.karmada.io.v1alpha1.work': `spec: { workload: { manifests: [${secret}] } }`,
      };
      const user = await open('/');
      for (const [template, values] of Object.entries(pasted)) {
        await user.page.goto(`/templates/${template}`);
        await user.click('YAML');
        await user.fill('Values', values);
        await expect.poll(() => user.page.url()).toContain('marker');
        expect(user.page.url()).not.toContain('hunter2');
      }
    });

    test('YAML is read as the service reads it, and nothing is claimed while it is unreadable', async () => {
      const user = await open('/templates/loose');
      await user.click('Set settings empty');
      await user.sees('kind: ConfigMap', RENDERED);
      for (const [text, says] of [
        ['defaultMode: 0400', 'A leading zero is octal to kubectl'],
        ['!Ref a', 'This tag is not known'],
      ] as const) {
        await user.fill('volume', text);
        await user.sees(says, problemAt('volume'));
        await user.sees("The values can't be read yet");
        for (const name of ['Copy', 'Deploy']) expect(await user.button(name).isDisabled()).toBe(true);
      }
      await user.fill('volume', 'defaultMode: 0o400');
      await user.click('YAML');
      await user.sees('defaultMode: 256', '[aria-label=Values]');
    });

    test('a pasted certificate keeps its line breaks', async () => {
      const user = await open('/templates/loose');
      await user.fill('settings.note', PEM);
      await user.sees('note: | -----BEGIN CERTIFICATE----- MIIB', RENDERED);
    });

    test("a link shows its sender's version and keys, says what it leaves out, and replaces an earlier link", async () => {
      await service.ok('POST', '/v1/templates', workerTemplate({ name: 'linked' }));
      const sender = await open('/templates/linked');
      await sender.fill('image', 'a:1');
      await sender.fill('token', 'hunter2');
      await expect.poll(() => sender.page.url()).toMatch(/version=1.0.0.*omitted/);
      await service.ok('POST', '/v1/templates', workerTemplate({ name: 'linked', version: '1.1.0' }));

      const user = await open(sender.page.url());
      await user.sees('This one leaves out token.');
      expect(await user.field('Version').inputValue()).toBe('1.0.0');
      await user.fill('count', '9');
      await user.page.goto(link('/templates/linked?version=1.0.0', { image: 'b:2' }));
      await user.sees(/replicas: 2 .*image: b:2/, RENDERED);
      await user.page.goto(link('/templates/linked?version=1.0.0', { image: 'c:3' }));
      await user.sees('image: c:3', RENDERED);
      await user.page.goBack();
      await user.sees('image: b:2', RENDERED);

      await user.page.goto('/templates/loose');
      await user.click('YAML');
      await user.fill('Values', 'settings: { colour: teal, dbPassword: hunter2 }');
      await expect.poll(() => user.page.url()).toContain('teal');
      expect(user.page.url()).not.toContain('hunter2');
      await user.page.reload();
      expect(await user.field('settings.colour').inputValue()).toBe('teal');
    });

    test("a template made from manifests comes with the import's warnings", async () => {
      const manifests = `apiVersion: apps/v1
kind: Deployment
metadata: { name: shop, namespace: shop }
spec:
  selector: { matchLabels: { app: shop } }
  template:
    metadata: { labels: { app: shop } }
    spec: { containers: [{ name: main, image: 'a:1', env: [{ name: DB, value: 'postgres://shop-db.shop.svc/db' }] }] }
---
{ apiVersion: v1, kind: Service, metadata: { name: shop-db, namespace: shop }, spec: { ports: [{ port: 5432 }] } }`;
      const { findings } = await service.ok('POST', '/v1/templates/made/draft', manifests);
      const user = await open('/editor/manifests');
      await user.fill('Manifests', manifests);
      await user.click('Make a template');
      await user.fill('Template name', 'made');
      await user.click('Open in the editor');
      await user.sees(`Check these before you publish ${findings[0].message}`);
    });
  });

  describe('findings', () => {
    test('reach the field that caused them, once', async () => {
      const user = await open(SERVICE);
      await user.fill('Release name', 'My App');
      await user.sees(/It comes from release.name, like \d+ more findings/, '.findings');
      expect(await user.page.locator('.findings li').count()).toBe(1);
      expect(await user.field('Release name').getAttribute('aria-invalid')).toBe('true');
      await user.fill('Release name', 'shop');

      await user.fill('Search values', 'limits memory');
      await user.fill('resources.limits.memory', 'lots');
      await user.sees(/quantity/, problemAt('resources.limits.memory'));
      await user.fill('resources.limits.memory', '1Mi');
      await user.sees(/limit/, problemAt('resources.limits.memory'));
      await user.fill('resources.limits.memory', '1Ti');
      await user.sees('name: shop', RENDERED);

      await user.page.goto(link('/templates/cron-job', { image: 'a:1', schedule: 'at noon' }));
      await user.sees(/\w/, problemAt('schedule'));
    });

    test('mark a required field that is emptied, and a row without a key', async () => {
      const user = await open(SERVICE);
      await user.field('image.repository').clear();
      await user.sees('This is required.', problemAt('image.repository'));
      await user.fill('image.repository', 'nginx');
      await user.unfold('env');
      await user.click('Add to env');
      await user.page.locator('.member-row textarea').fill('no key yet');
      await user.sees('env: This entry needs a key.');
      expect(await user.button('Deploy').isDisabled()).toBe(true);
    });
  });

  describe('claims', () => {
    test('nothing is copied, and no verdict is green, until the answer for the new text is there', async () => {
      const user = await open(SERVICE);
      await user.sees('kind:', RENDERED);
      const rendered = await user.holdBack('query Render');
      await user.fill('team', 'blog');
      expect(await user.button('Copy').isDisabled()).toBe(true);
      rendered();
      await expect.poll(() => user.button('Copy').isDisabled()).toBe(false);

      const manifest = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }';
      for (const [page, label, text, operation, verdict] of [
        ['Check manifests', 'Manifests', manifest, 'query Validate', 'These manifests are valid'],
        [
          'Write a template',
          'Template',
          workerTemplate({ name: 'slow' }),
          'mutation PublishTemplate',
          'It is well typed',
        ],
      ] as const) {
        await user.follow(page);
        await user.fill(label, text);
        await user.sees(verdict);
        const checked = await user.holdBack(operation);
        await user.page.keyboard.insertText('\nwrong: 1');
        await user.sees('Checking…');
        expect(await user.text()).not.toContain(verdict);
        checked();
        await user.sees('wrong', '.findings');
      }
    });

    test('a comparison that fails says so', async () => {
      const user = await open('/');
      await user.page.route('/graphql', (route) =>
        route.request().postData()?.includes('CompareVersions')
          ? route.fulfill({ status: 503, json: { detail: 'It is away.' } })
          : route.fallback(),
      );
      await user.page.goto('/templates/web-service/versions');
      await user.sees('It is away.', '[role=alert]');
      expect(await user.text()).not.toContain('breaks a caller');
    });

    test('a bad Kubernetes version, or a text without objects, gets no verdict', async () => {
      const user = await open('/editor/manifests');
      await user.fill('Manifests', '# nothing');
      await user.sees('There is no object in this text');
      await user.fill('Manifests', 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }');
      await user.sees('These manifests are valid');
      await user.fill('Kubernetes version', '1,30');
      await user.sees('“1,30” is no Kubernetes version');
      expect(await user.text()).not.toContain('are valid');
    });

    test('publishing an unchanged source says so, and a conflict goes with its version', async () => {
      const user = await open('/editor/template');
      await user.fill('Template', workerTemplate());
      await user.click('Publish');
      await user.sees('Nothing has changed: worker 1.0.0 was published already');

      await user.fill('Template', workerTemplate({ name: 'raced' }));
      await user.sees('It is well typed');
      await service.ok('POST', '/v1/templates', `${workerTemplate({ name: 'raced' })}# first\n`);
      await user.click('Publish');
      await user.sees('is published with another source');
      await user.fill('Template', workerTemplate({ name: 'raced', version: '1.0.1' }));
      await user.sees('It is well typed');
      expect(await user.text()).not.toContain('another source');
    });

    test('a viewer is offered nothing that would be refused', async () => {
      const user = await open('/', await tokenOf('viewer'));
      const PAGES = {
        '/fleet': 'No clusters yet',
        '/clusters': 'No clusters yet',
        '/templates': 'web-service',
        '/kinds': 'API version',
        [SERVICE]: 'kind: ',
        '/templates/worker/source': 'apiVersion',
        '/templates/worker/versions': 'All versions',
        '/templates/worker/impact': 'No release uses',
        '/editor/manifests': 'Nothing to check',
        '/protections': 'Nothing is protected',
        '/policies': 'No policies yet',
        '/health-rules': 'bundled',
      };
      for (const [path, text] of Object.entries(PAGES)) {
        await user.go(path);
        await user.sees(text, 'main');
        expect(await user.text('button, a.button, nav a'), path).not.toMatch(
          /Deploy|Plan…|New |Import CRDs|Add (a cl|pol|hea)|Upload|Edit|Roll out|Change the|Make a|Write a|Tokens|Audit/,
        );
      }
    });
  });

  describe('work', () => {
    test("a draft waits for its own writer's next sign-in, and every page works after it", async () => {
      const [first, second] = [await tokenOf('author'), await tokenOf('author')];
      const user = await open('/templates', first);
      await user.sees('web-service');
      await user.follow('Check manifests');
      await user.fill('Manifests', '# pasted');
      await user.follow('Write a template');
      await user.fill('Template', '# my draft');
      await user.click('Sign out');
      await user.signIn(first.token);
      await user.sees('# my draft');

      await user.go('/templates/worker');
      await user.fill('image', 'earlier:1');
      await expect.poll(() => user.page.url()).toContain('earlier');
      await user.follow('Source');
      await user.follow('Render');
      await user.fill('image', 'mine:1');
      await expect.poll(() => user.page.url()).toContain('mine');
      await service.ok('DELETE', `/v1/tokens/${first.id}`);
      await user.fill('count', '3');
      await user.signIn(second.token);
      expect(await user.field('image').inputValue()).toBe('');
      for (let step = 0; step < 2; step++) await user.page.goBack();
      expect(await user.field('image').inputValue()).toBe('');
      await expect.poll(() => user.page.url()).not.toContain('earlier');
      await user.follow('Templates');
      await user.sees('web-service');
      await user.follow('Check manifests');
      await user.sees('Nothing to check yet');
      await user.follow('Write a template');
      await user.sees('name: greeting', '[aria-label=Template]');
    });

    test('a form, pasted manifests and an operation outlast other pages, however long', async () => {
      const user = await open('/');
      await user.page.clock.install();
      await user.page.goto('/templates/worker');
      await user.fill('image', 'a:1');
      await user.fill('token', 'hunter2');
      await user.follow('Source');
      await user.sees('Source of 1.0.0');
      await user.follow('Render');
      expect(await user.field('token').inputValue()).toBe('hunter2');

      await user.follow('Check manifests');
      await user.fill('Manifests', '# pasted');
      await user.follow('GraphQL explorer');
      await user.fill('Operation', '{ me { name } }');
      await user.follow('Kinds');
      await user.sees('API version');
      await user.page.clock.fastForward('30:00');
      await user.follow('Check manifests');
      await user.sees('# pasted');
      await user.follow('GraphQL explorer');
      await user.sees('{ me { name } }');
    });

    test('neither a copy nor closing the tab destroys a draft unasked', async () => {
      const user = await open('/editor/template');
      await user.fill('Template', '# my draft');
      await user.follow('Templates');
      await user.follow('worker');
      await user.follow('Source');
      await user.follow('Edit a copy');
      await user.follow('Keep my draft');
      await user.sees('# my draft');

      const asked = user.page.waitForEvent('dialog');
      await user.page.evaluate('setTimeout(() => location.assign("about:blank"))');
      expect((await asked).type()).toBe('beforeunload');
      await (await asked).dismiss();
    });

    test('the explorer runs one of two operations, and a double click runs a mutation once and shows its answer', async () => {
      const user = await open('/reference/graphql');
      await user.fill(
        'Operation',
        'query Who { me { name } }\nmutation Make { createToken(input: { name: "once", grants: [{ role: VIEWER }] }) { secret } }',
      );
      await user.field('Which').selectOption('Make');
      await user.button('Run').dblclick({ delay: 60 });
      await user.sees('"secret": "', '[aria-label=Answer]');
      const { items } = await service.ok('GET', '/v1/tokens');
      expect(items.filter(({ name }: { name: string }) => name === 'once')).toHaveLength(1);
    });
  });
});
