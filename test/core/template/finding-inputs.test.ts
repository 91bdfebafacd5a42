import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileTemplate, finish, pipelineOn, withInputs } from '../../../src/core/template/index.js';
import { targets } from '../../support/targets.js';

const template = compileTemplate(readFileSync('catalog/templates/web-service.yaml', 'utf8')).template!;
const BASE = { team: 'shop', image: { repository: 'nginx', tag: '1' } };

async function inputsOf(values: object, name = 'shop') {
  const source = { template, values: { ...BASE, ...values }, name };
  const { manifests, findings } = await finish(pipelineOn(targets.get(), source));
  const errors = withInputs(findings, manifests, source).filter(({ severity }) => severity === 'error');
  return [...new Set(errors.map(({ inputs }) => inputs?.join()))];
}

test.each([
  [
    { ingress: { enabled: true, hosts: [{ host: 'a.example.com' }, { host: 'Bad_Host' }] } },
    'values.ingress.hosts[1].host',
  ],
  [{ resources: { requests: { memory: 'lots' } } }, 'values.resources.requests.memory'],
  [{ resources: { requests: { cpu: '2' }, limits: { cpu: '1' } } }, 'values.resources.requests.cpu'],
  [{ resources: { limits: { memory: '1Mi' } } }, 'values.resources.limits.memory'],
  [{ env: { 'A=B': 'x' } }, 'values.env["A=B"]'],
  [{ labels: { 'not a key': 'x' } }, 'values.labels["not a key"]'],
])('the errors of %j come from %s', async (values, input) => {
  expect(await inputsOf(values)).toEqual([input]);
});

test("all errors of a bad name come from the release's name", async () => {
  expect(await inputsOf({}, 'My App')).toEqual(['release.name']);
});

test('the starter takes every unit of a quantity', async () => {
  expect(await inputsOf({ resources: { limits: { memory: '1Ti' } } })).toEqual([]);
});
