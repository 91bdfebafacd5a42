import { readFileSync } from 'node:fs';
import pLimit from 'p-limit';
import { helmRenderMs, TYPICAL } from './support/helm.js';
import { median, repeated, reportBeside, wallMs } from './support/measure.js';
import { check, type Stage } from './support/stage.js';

const RELEASES = 1000;

export async function impact(stage: Stage) {
  const { cluster, service } = await stage.connected();
  await cluster.kubectl(['create', 'namespace', 'fleet']);
  await pLimit(8).map(Array.from({ length: RELEASES }), (_, n) =>
    service.sync({
      namespace: 'fleet',
      name: `web${n}`,
      template: 'web-service',
      values: { ...TYPICAL, image: { ...TYPICAL.image, tag: `v${n}` } },
    }),
  );

  const source = readFileSync('catalog/templates/web-service.yaml', 'utf8');
  // A new version each time, which changes every release's Deployment.
  const rounds = await repeated(5, async (round) => {
    const version = `1.${round + 1}.0`;
    await service.text(
      'POST',
      '/v1/templates',
      source
        .replace('version: 1.0.0', `version: ${version}`)
        .replace('maximum: 300, default: 10', `maximum: 300, default: ${20 + round}`),
    );
    let answer = '';
    const ours = await wallMs(
      async () => (answer = await service.text('POST', '/v1/templates/web-service/impact', { version })),
    );
    check(JSON.parse(answer).groups[0]?.size === RELEASES, 'not all releases have the same diff');
    return { ours, helm: 2 * RELEASES * helmRenderMs() };
  });
  reportBeside(
    'Impact on 1,000 releases',
    median(rounds.map(({ ours }) => ours)),
    '2,000 Helm renders',
    median(rounds.map(({ helm }) => helm)),
  );
}
