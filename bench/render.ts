import { helmRenderMs, TYPICAL } from './support/helm.js';
import { cpuMs, median, repeated, reportBeside } from './support/measure.js';
import { check, type Service, type Stage } from './support/stage.js';

const [WARM_UP, PER_ROUND, ROUNDS] = [5000, 2000, 5];

let renders = 0;

/** With values that no earlier one had. */
export async function renderOnce(service: Service) {
  const tag = `v${++renders}`;
  const body = { name: `web${renders}`, values: { ...TYPICAL, image: { ...TYPICAL.image, tag } } };
  check(
    (await service.text('POST', '/v1/templates/web-service/render', body, { accept: 'application/yaml' })).includes(
      tag,
    ),
    'a render ignored its values',
  );
}

export async function render(stage: Stage) {
  for (const [engine, storage] of [
    ['embedded', stage.dataFolder()],
    ['on Postgres', await stage.postgres()],
  ] as const) {
    const service = await stage.service(storage);
    await repeated(WARM_UP, () => renderOnce(service));
    // In turns, so that a machine whose speed varies treats both alike.
    const rounds = await repeated(ROUNDS, async () => {
      const before = cpuMs(service.pid());
      await repeated(PER_ROUND, () => renderOnce(service));
      return { ours: (cpuMs(service.pid()) - before) / PER_ROUND, helm: helmRenderMs() };
    });
    reportBeside(
      `CPU per render, ${engine}`,
      median(rounds.map(({ ours }) => ours)),
      'Helm',
      median(rounds.map(({ helm }) => helm)),
    );
    await service.kill('SIGTERM');
  }
}
