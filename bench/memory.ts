import { setTimeout as sleep } from 'node:timers/promises';
import { renderOnce } from './render.js';
import { TYPICAL } from './support/helm.js';
import { median, memoryMb, repeated, report } from './support/measure.js';
import type { Stage } from './support/stage.js';

const MINUTES = 10;
const IDLE_MS = 60_000;

/** Rounds of 100 renders, a sync and a look at its release, a few each second. */
export async function memory(stage: Stage) {
  const { service } = await stage.connected();
  const resident = () => Math.round(memoryMb(service.pid()));
  await sleep(IDLE_MS);
  report('Memory after a first start and an idle minute', `${resident()} MB`);

  let rounds = 0;
  const byMinute = await repeated(MINUTES, async () => {
    const samples = [];
    for (const end = Date.now() + 60_000; Date.now() < end; rounds++) {
      const name = `web${rounds % 20}`;
      await repeated(100, () => renderOnce(service));
      await service.sync({
        namespace: 'memory',
        name,
        template: 'web-service',
        values: { ...TYPICAL, image: { ...TYPICAL.image, tag: `v${rounds}` } },
      });
      await service.text('GET', `/v1/releases/bench/memory/${name}`);
      samples.push(resident());
      await sleep(250);
    }
    return median(samples);
  });
  report(`Memory by minute, over ${rounds * 100} renders and ${rounds} syncs`, `${byMinute.join(', ')} MB`);
  await sleep(IDLE_MS);
  report('Memory after another idle minute', `${resident()} MB`);
}
