import { X509Certificate } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compareSync } from 'bcryptjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Manifest } from '../../../src/core/findings/index.js';
import { maskObject } from '../../../src/core/manifest/mask.js';
import { pipelineOn } from '../../../src/core/template/pipeline.js';
import { finish } from '../../../src/core/template/waiting.js';
import { openChart, readChartArchive } from '../../../src/infra/helm/open-chart.js';
import { chartArchive, objectTemplate, SHOP, type Files } from '../../support/charts.js';
import { helm3Program, helmProgram } from '../../support/programs.js';
import { targets } from '../../support/targets.js';

function chartOf(files: Files, { helm = helmProgram()!, secrets = [] as string[], more = '' } = {}) {
  const archive = chartArchive(files, { more });
  const template = openChart(readChartArchive(archive), { archive, secrets, helm: [helm] });
  async function render(values = {}, release?: object, minor = 34) {
    const outcome = await finish(
      pipelineOn(targets.get(minor), { template, values, name: 'a', namespace: 'n', release }),
    );
    const objects = outcome.manifests.map(({ object }) => object);
    const of = (kind: string) => objects.find((object) => object.kind === kind);
    const secret = Object.fromEntries(
      Object.entries<string>(of('Secret')?.data ?? {}).map(([key, text]) => [key, atob(text)]),
    );
    const next = (newer: object, options = {}) => render(newer, { earlier: outcome.chart, ...options });
    return { ...outcome, objects, of, secret, next, checksum: of('Deployment')?.spec.template.metadata.annotations };
  }
  return { template, render, install: (values = {}) => render(values, {}) };
}

const configMap = (data: string) => ({ 'templates/a.yaml': objectTemplate('ConfigMap', `data:\n  ${data}`) });
const secretOf = (head: string, ...data: string[]) => ({
  'templates/secret.yaml': `${head}\n${objectTemplate('Secret', `data:\n  ${data.join('\n  ')}`)}`,
});

/** It renders its Secret once, and from then on gives back whatever `lookup` finds. */
const REUSING = {
  'templates/a.yaml': [
    '{{ $found := (lookup "v1" "Secret" "n" "a").data }}{{ $word := .Values.password | default (randAlphaNum 16) }}',
    '{{ $data := $found | default (dict "word" (print $word | b64enc) "uri" (print "u:" $word "@" .Values.host | b64enc)) }}',
    objectTemplate('Secret', 'data: {{ toJson $data }}'),
    '---',
    objectTemplate('ConfigMap', 'data: { word: "is {{ b64dec $data.word }}", plain: nothing-secret }'),
  ].join('\n'),
};

function shown({ manifests }: { manifests: Manifest[] }) {
  const { object, secretPaths } = manifests.find(({ object }) => object.kind === 'ConfigMap')!;
  return maskObject(object, secretPaths).data;
}

describe.each([helmProgram(), helm3Program()].filter(Boolean))('Helm at %s', (helm) => {
  test("sees the target's version and API versions, and renders an install with its notes", async () => {
    const asked = ['policy/v1', 'policy/v1/PodDisruptionBudget', 'policy/v1beta1'].map(
      (api) => `{{ .Capabilities.APIVersions.Has "${api}" }}`,
    );
    const facts = `{{ .Capabilities.KubeVersion.Minor }} ${asked.join(' ')} {{ .Release.IsInstall }} {{ lookup "no.example.test/v1" "Thing" "n" "a" }}`;
    const chart = chartOf(
      { ...configMap(`facts: ${facts}`), 'templates/NOTES.txt': 'Hello {{ .Release.Name }}{{ .Values.none }}' },
      { helm },
    );
    const { of, chart: state } = await chart.render({}, undefined, 30);
    expect([of('ConfigMap').data.facts, state?.notes]).toEqual(['30 true true false true map[]', 'Hello a']);
  });

  test('keeps a password through lookup, restarts no pod for another value, and lets a given password win', async () => {
    const first = await chartOf(SHOP, { helm }).install();
    const second = await first.next({ replicas: 2, greeting: 'hi' });
    expect([second.secret, second.checksum]).toEqual([first.secret, first.checksum]);
    const third = await second.next({ password: 'mine' });
    expect(third.secret.password).toBe('mine');
    expect(third.checksum).not.toEqual(first.checksum);
  });

  test.each([
    [
      '{{ nothing 1 }}',
      { code: 'invalid-expression', line: 6, message: expect.stringContaining('"nothing" not defined') },
    ],
    ['{{ required "Name a host." .Values.host }}', { code: 'assertion-failed', line: 6, message: 'Name a host.' }],
    [
      '{{ .Values.a.b }}',
      { code: 'evaluation-failed', line: 6, message: expect.stringMatching(/^at <.Values.a.b>: nil pointer/) },
    ],
    ['[', { code: 'evaluation-failed', message: expect.stringContaining('no YAML') }],
    ['{{ fail (print "No " .Values.dsn " " .Values.password) }}', { message: 'No (secret) (secret)' }],
  ])('has its error in %s turned into a finding', async (text, finding) => {
    const { findings } = await chartOf(configMap(`a: ${text}`), { helm }).render({
      dsn: 'a-long-text',
      password: 'pw',
    });
    expect(findings).toMatchObject([{ severity: 'error', file: 'templates/a.yaml', ...finding }]);
  });

  test("judges values by the chart's schema", async () => {
    const schema = { properties: { image: { properties: { tag: { type: 'string' } } } } };
    const { findings } = await chartOf({ 'values.schema.json': JSON.stringify(schema) }, { helm }).render({
      image: { tag: 1 },
    });
    expect(findings).toMatchObject([{ severity: 'error', code: 'invalid', path: 'image.tag' }]);
  });
});

describe.runIf(helmProgram())('a chart that Helm renders', () => {
  test('does not run Helm for input that it has had, and makes all anew on request', async () => {
    const first = await chartOf(SHOP).install();
    const helmRuns = [];
    expect([(await first.next({}, { helmRuns })).objects, helmRuns]).toEqual([first.objects, []]);
    expect((await first.next({}, { regenerate: true })).secret.password).not.toBe(first.secret.password);
  });

  test('takes the runs of another release with the same input, unless lookup finds something else', async () => {
    const [chart, helmRuns] = [chartOf(SHOP), []];
    const first = await chart.render({}, { helmRuns });
    const count = helmRuns.length;
    await chart.render({}, { helmRuns });
    expect(helmRuns).toHaveLength(count);
    await chart.render({}, { helmRuns, earlier: { ...first.chart, input: undefined } });
    expect(helmRuns.length).toBeGreaterThan(count);
  });

  test('keeps certificates with their keys, until their names change', async () => {
    const head = '{{ $ca := genCA "ca" 9 }}{{ $cert := genSignedCert "a" nil (list .Values.host) 9 $ca }}';
    const first = await chartOf(
      secretOf(
        head,
        'ca: {{ $ca.Cert | b64enc }}',
        'crt: {{ $cert.Cert | b64enc }}',
        'key: {{ $cert.Key | b64enc }}',
        'pin: {{ randNumeric 9 | b64enc }}',
      ),
    ).install({ host: 'a.test' });
    expect((await first.next({ host: 'a.test', global: { a: 1 } })).secret).toEqual(first.secret);
    const { secret, findings } = await first.next({ host: 'b.test' });
    const certificate = new X509Certificate(secret.crt!);
    expect([
      certificate.subjectAltName,
      certificate.verify(new X509Certificate(secret.ca!).publicKey),
      secret.pin,
    ]).toEqual(['DNS:b.test', true, first.secret.pin]);
    expect(findings.map(({ code, path }) => `${code} ${path}`)).toEqual(
      ['ca', 'crt', 'key'].map((key) => `regenerated data.${key}`),
    );
  });

  test('keeps a salted hash until what it hashes changes', async () => {
    const chart = chartOf(
      secretOf(
        '',
        'users: {{ htpasswd "ann" .Values.word | b64enc }}',
        'mixed: {{ print (randAlpha 9) .Values.word | sha256sum | b64enc }}',
      ),
    );
    const first = await chart.install({ word: 'one' });
    expect((await first.next({ word: 'one', global: { a: 'b' } })).secret).toEqual(first.secret);
    const { secret, findings } = await first.next({ word: 'two' });
    expect(compareSync('two', secret.users!.slice('ann:'.length))).toBe(true);
    expect(findings).toMatchObject([{ code: 'regenerated', path: 'data.mixed' }]);
  });

  test('keeps a time, and an object that it makes only while it finds none', async () => {
    const once = `{{ if not (lookup "v1" "Secret" "n" "a") }}\n${objectTemplate('Secret', 'stringData: { a: {{ randAlpha 9 }} }')}{{ end }}`;
    const first = await chartOf({
      ...configMap('at: {{ now | date "2006-01-02T15:04:05Z" | quote }}'),
      'templates/once.yaml': once,
    }).install();
    expect((await first.next({ global: { a: 1 } })).objects).toEqual(first.objects);
  });

  test("gives a Job's generated name up only when the Job changes", async () => {
    const job = `apiVersion: batch/v1\nkind: Job\nmetadata: { name: job-{{ randAlpha 6 | lower }} }\nspec: { template: { spec: { restartPolicy: Never, containers: [{ name: a, image: {{ .Values.image }} }] } } }`;
    const first = await chartOf({ 'templates/job.yaml': job }).install({ image: 'a' });
    expect((await first.next({ image: 'a', global: { a: 1 } })).objects).toEqual(first.objects);
    expect((await first.next({ image: 'b' })).of('Job').metadata.name).not.toBe(first.of('Job').metadata.name);
  });

  test('masks a secret value wherever it stands, also once it no longer lands in a Secret', async () => {
    const files = {
      ...secretOf('', 'a: {{ if .Values.inSecret }}{{ print "dsn=" .Values.dsn | b64enc }}{{ else }}""{{ end }}'),
      ...configMap(
        ['dsn', 'apiKey', 'seed', 'host']
          .map((key) => `${key}: {{ print "is " .Values.${key} | b64enc }}`)
          .join('\n  '),
      ),
      'templates/NOTES.txt': '{{ .Values.dsn }} {{ .Values.host }}',
    };
    const values = { dsn: 'postgres-at-home', apiKey: 'key-of-ten', seed: 'marked-one', host: 'example.test' };
    const second = await (
      await chartOf(files, { secrets: ['seed'] }).install({ ...values, inSecret: true })
    ).next(values);
    const { object, secretPaths } = second.manifests[1]!;
    expect(maskObject(object, secretPaths).data).toEqual({
      dsn: '(secret)',
      apiKey: '(secret)',
      seed: '(secret)',
      host: btoa('is example.test'),
    });
    expect([second.chart?.secretPaths.flat().sort(), second.chart?.notes]).toEqual([
      ['apiKey', 'dsn', 'seed'],
      '(secret) example.test',
    ]);
  });

  test('masks a password that only lookup carries on, after its value is dropped or after a take-over', async () => {
    const chart = chartOf(REUSING);
    const dropped = await (await chart.install({ password: 'planted-word' })).next({});
    const earlier = { values: {}, secretPaths: [], objects: dropped.chart!.objects, crds: [] };
    const taken = await chart.render({}, { earlier, asInstalled: true });
    for (const outcome of [dropped, await dropped.next({ global: {} }), taken, await taken.next({ global: {} })])
      expect([outcome.secret.word, shown(outcome)]).toEqual([
        'planted-word',
        { word: '(secret)', plain: 'nothing-secret' },
      ]);
  });

  test('masks a secret that Helm prints otherwise than it was given: as a float, indented, or at great length', async () => {
    const chart = chartOf({
      ...configMap('pin: {{ .Values.password | quote }}\n  text: {{ tpl (.Values.text | default "") . | quote }}'),
      'templates/NOTES.txt': 'Key:{{ .Values.privateKey | nindent 2 }}',
    });
    const outcome = await chart.render({ password: 123456789, privateKey: 'the-longest-line\nplanted-line' });
    expect([shown(outcome).pin, outcome.chart?.notes]).toEqual(['(secret)', 'Key:\n  (secret)\n  (secret)']);
    const { findings } = await chart.render({ text: `${'planted '.repeat(400)}{{ nothing }}` });
    expect(findings[0]?.message).not.toContain('planted');
    expect(findings[0]?.message).toContain('"nothing" not defined');
  });

  test("leaves a Secret's key whole in the notes, though a value of that Secret is a part of it", async () => {
    const { chart } = await chartOf({
      ...secretOf('', 'admin-user: {{ b64enc "admin" }}\n  admin-password: {{ b64enc .Values.password }}'),
      'templates/NOTES.txt': 'As admin, read {.data.admin-password}, which is {{ .Values.password }}.',
    }).render({ password: 'my-admin-password' });
    expect(chart?.notes).toBe('As (secret), read {.data.admin-password}, which is (secret).');
  });

  test('has notes with the generated text that is kept, and without a password that is replaced', async () => {
    const first = await chartOf({
      ...secretOf('', 'a: {{ .Values.password | b64enc }}'),
      'templates/_id.tpl': '{{ define "id" }}{{ (merge .Values (dict "id" (randAlpha 12))).id }}{{ end }}',
      ...configMap('id: {{ include "id" . }}'),
      'templates/NOTES.txt':
        '{{ include "id" . }}{{ with lookup "v1" "Secret" "n" "a" }} {{ b64dec .data.a }}{{ end }}',
    }).install({ password: 'planted-word' });
    const second = await first.next({ password: 'another-word' });
    expect(second.chart?.notes).toBe(`${first.of('ConfigMap').data.id} (secret)`);
  });

  test('lets a value win inside an entry that the chart would reuse, and keeps what is generated beside it', async () => {
    const first = await chartOf(REUSING).install({ host: 'a.test' });
    const second = await first.next({ host: 'b.test' });
    expect(second.secret).toEqual({ word: first.secret.word, uri: `u:${first.secret.word}@b.test` });
    const third = await second.next({ host: 'b.test', password: 'mine' });
    expect([third.secret, third.findings]).toEqual([{ word: 'mine', uri: 'u:mine@b.test' }, []]);
  });

  test('gives a list of passwords the length that the values ask for, with a warning, also after a take-over', async () => {
    const chart = chartOf(
      secretOf(
        `{{ $found := (lookup "v1" "Secret" "n" "a").data }}{{ $all := list }}
{{ if $found }}{{ $all = splitList "," (b64dec $found.all) }}{{ end }}
{{ if ne (len $all) (int .Values.users) }}{{ $all = list }}
{{ range until (int .Values.users) }}{{ $all = append $all (randAlphaNum 12) }}{{ end }}{{ end }}`,
        'all: {{ join "," $all | b64enc }}',
        'first: {{ first $all | b64enc }}',
      ),
    );
    const installed = await chart.install({ users: 1 });
    const earlier = { ...installed.chart, input: undefined, generated: undefined };
    for (const first of [installed, await chart.render({ users: 1 }, { earlier, asInstalled: true })]) {
      const { secret, findings } = await first.next({ users: 2 });
      expect(secret.all?.split(',')).toEqual([installed.secret.first, expect.stringMatching(/^\w{12}$/)]);
      expect(findings).toMatchObject([{ code: 'regenerated', path: 'data.all' }]);
    }
  });

  test('warns of a value that it does not know, and of no other', async () => {
    const files = {
      'values.yaml': 'replicaCount: 1\nimage: { tag: a }\nlabels: { team: a }\nfree: {}\n',
      ...configMap(
        'a: {{ print .Values.replicaCount .Values.image.tag .Values.unlisted (toJson .Values.labels) | quote }}',
      ),
    };
    const values = {
      replicaCont: 2,
      image: { tga: 'b' },
      labels: { teams: 'b', tier: 'c' },
      free: { a: 1 },
      unlisted: 1,
      global: { a: 1 },
    };
    expect((await chartOf(files).render(values)).findings.map(({ message }) => message)).toEqual([
      'The chart does not know the value replicaCont. Did you mean "replicaCount"?',
      'The chart does not know the value image.tga. Did you mean "tag"?',
    ]);
  });

  test('knows all below a value that the chart takes by its key and uses whole', async () => {
    const files = {
      'values.yaml': 'app.ini: { log: { mode: console } }\n',
      ...configMap('a: {{ index .Values "app.ini" | toJson | quote }}'),
    };
    const values = { 'app.ini': { log: { level: 'debug' }, 'auth.github': { enabled: true } } };
    expect((await chartOf(files).render(values)).findings).toEqual([]);
  });

  test("has parameters from its values, their comments and its subcharts'", () => {
    const values =
      '# -- (int) How many.\nreplicas: 1\n## @param db.password Of the user\ndb:\n  password: ""\n  port: "" # If not the usual.\n  # old: 1\non: yes\n';
    const files = {
      'values.yaml': values,
      'charts/c/Chart.yaml': 'name: c',
      'charts/c/values.yaml': '# In MiB.\nsize: 5',
    };
    expect(chartOf(files, { more: 'dependencies: [{ name: c, alias: cache }]' }).template.parameters).toMatchObject({
      additionalProperties: true,
      properties: {
        replicas: { type: 'integer', default: 1, description: 'How many.' },
        db: {
          properties: {
            password: { writeOnly: true, description: 'Of the user' },
            port: { description: 'If not the usual.' },
          },
        },
        cache: { properties: { size: { default: 5, description: 'In MiB.' } } },
      },
    });
  });

  test('gives Helm none of our environment, and no value in its arguments', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'manifestry-helm-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [helm, seen] = [join(folder, 'helm'), join(folder, 'seen')];
    writeFileSync(helm, `#!/bin/sh\n{ env; echo "$@"; } >"${seen}"\nexec "${helmProgram()}" "$@"\n`, { mode: 0o755 });
    expect((await chartOf(SHOP, { helm }).render({ password: 'planted' })).secret.password).toBe('planted');
    expect(readFileSync(seen, 'utf8')).toContain('template');
    expect(readFileSync(seen, 'utf8')).not.toMatch(/planted|^(PATH|VITEST)=/m);
  });

  test('is stopped at its limit of memory', async () => {
    await expect(chartOf(configMap('a: {{ repeat 3000000000 "a" | len }}')).render()).rejects.toThrow(
      '1024 MiB of memory',
    );
  });
});

test('without Helm a chart says how to install it', async () => {
  await expect(chartOf(SHOP, { helm: '/nowhere/helm' }).render()).rejects.toThrow(/Install Helm.*MANIFESTRY_HELM/);
});
