import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { HARD_OPERATIONS, HARD_REQUESTS, LARGE_OPERATIONS } from '../test/support/hard-requests.js';
import { manifestsOf } from './support/helm.js';
import { median, memoryMb, repeated, report, shown, wallMs } from './support/measure.js';
import { check, type Service, type Stage } from './support/stage.js';

const LONGEST_MS = 600_000;

/** Gives a function that reports how long some work takes, and the slowest answer of /healthz meanwhile. */
function probing(stage: Stage, { url }: Service) {
  const probe = new Worker(new URL('support/health-probe.js', import.meta.url), {
    workerData: { url, longestMs: LONGEST_MS },
  });
  stage.kept({ stop: () => probe.terminate() });
  async function slowest() {
    probe.postMessage('slowest');
    return (await once(probe, 'message'))[0] as number;
  }
  return async (name: string, work: () => Promise<unknown>) => {
    await slowest();
    const ms = await wallMs(work);
    report(name, `${shown(ms)}; /healthz within ${shown(await slowest())}`);
  };
}

export async function limits(stage: Stage) {
  const { service } = await stage.connected({ NODE_OPTIONS: '--max-old-space-size=1024' });
  const meanwhile = probing(stage, service);
  for (const [name, { template, path, body, headers, status }] of Object.entries(HARD_REQUESTS)) {
    if (template) await service.text('POST', '/v1/templates', template);
    const bytes = Buffer.from(body());
    await meanwhile(name, async () =>
      check((await service.send('POST', path, bytes, headers)).status === status, `"${name}" has another answer`),
    );
  }
  for (const [name, { query, variables }] of Object.entries({ ...HARD_OPERATIONS, ...LARGE_OPERATIONS })) {
    const given = variables?.();
    await meanwhile(`an operation ${name}`, async () => {
      await service.send('POST', '/graphql', { query, variables: given });
      await service
        .subscribe(query, given)
        .next()
        .catch(() => undefined);
    });
  }

  const endless = HARD_REQUESTS['an endless expression']!;
  await meanwhile('20 endless expressions at once', () =>
    Promise.all(Array.from({ length: 20 }, () => service.send('POST', endless.path, endless.body()))),
  );
  const refused = { query: HARD_OPERATIONS['with 300 aliases of a costly field']!.query };
  await meanwhile('300 refused operations at once', () =>
    Promise.all(Array.from({ length: 300 }, () => service.send('POST', '/graphql', refused))),
  );
  const manifests = manifestsOf(5000, 'large');
  for (const name of ['a first sync of 5,000 objects', 'the same again'])
    await meanwhile(name, () => service.sync({ namespace: 'large', name: 'all', manifests }));
  report('Peak memory', `${Math.round(memoryMb(service.pid(), 'VmHWM'))} MB`);

  const works = {
    Validating: (text: string) => service.text('POST', '/v1/validate', text),
    Comparing: (text: string) =>
      service.text('POST', '/v1/diff', { before: text, after: text.replaceAll('api:1.0.0', 'api:2') }),
  };
  for (const [name, work] of Object.entries(works)) {
    const [usual, tenfold] = (await repeated(2, async (which) => {
      const text = manifestsOf(which === 0 ? 500 : 5000, 'large');
      return median(await repeated(5, () => wallMs(() => work(text))));
    })) as [number, number];
    report(
      `${name} 5,000 objects`,
      `${shown(tenfold)}; 500 in ${shown(usual)}; ${(tenfold / usual).toFixed(1)} times as long`,
    );
  }
}
