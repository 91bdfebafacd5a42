import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { query } from '../test/support/start-postgres.js';
import { cpuMs, median, memoryMb, repeated, report, shown, wallMs } from './support/measure.js';
import { simulateClusters } from './support/simulated-clusters.js';
import { rollOut, smallTemplate } from './support/small-releases.js';
import { check, type Stage } from './support/stage.js';

const [CLUSTERS, PER_CLUSTER, TEAMS] = [100, 100, 50];
const RELEASES = CLUSTERS * PER_CLUSTER;
const QUIET_MS = 20_000;

const TEAM_PAGE = `{ releases(labelSelector: "team=t7", first: 50) { totalCount counts { byHealth { health count } }
  nodes { name cluster health drifted observedAt images latestVersion lastSync { state } templateVersion { version } } } }`;

export async function fleet(stage: Stage) {
  const postgres = await stage.postgres();
  const { clusters } = stage.kept(await simulateClusters([await stage.cluster(), await stage.cluster()], CLUSTERS));
  const replicas = [await stage.service(postgres), await stage.service(postgres)] as const;
  const [one, other] = replicas;
  const json = async (...request: Parameters<typeof one.text>) => JSON.parse(await other.text(...request));
  async function untilCounted(filter: string, total: number) {
    const deadline = Date.now() + 120_000;
    while ((await json('GET', `/v1/release-counts?${filter}`)).total !== total) {
      check(Date.now() < deadline, `${filter} does not give ${total} releases`);
      await sleep(20);
    }
  }

  for (const { name, kubeconfig } of clusters) await one.text('PUT', `/v1/clusters/${name}`, { kubeconfig });
  await one.text('POST', '/v1/templates', smallTemplate('1.0.0'));
  const wanted = clusters.flatMap(({ name: cluster, namespace }) =>
    Array.from({ length: PER_CLUSTER }, (_, n) => ({
      cluster,
      namespace,
      name: `r${n}`,
      labels: { team: `t${n % TEAMS}` },
    })),
  );
  const installing = wallMs(() =>
    pLimit(64).map(wanted, (release, n) => replicas[n % 2]!.sync({ ...release, template: 'small' })),
  );
  report(`Installing ${RELEASES} releases on ${CLUSTERS} clusters`, shown(await installing));
  await untilCounted('health=healthy', RELEASES);

  await one.text('POST', '/v1/templates', smallTemplate('1.1.0'));
  const impacts = await repeated(3, () =>
    wallMs(async () =>
      check((await json('POST', '/v1/templates/small/impact', {})).groups[0]?.size === RELEASES, 'the diffs differ'),
    ),
  );
  report('Impact: the first; the median of three', `${shown(impacts[0]!)}; ${shown(median(impacts))}`);
  report('A rollout, in batches of 500', shown(await wallMs(() => rollOut(one, RELEASES, 500))));
  await untilCounted('health=healthy&drifted=false&version=1.1.0', RELEASES);

  const pages = {
    'A page of 50, by label and health': () =>
      json('GET', '/v1/releases?labelSelector=team%3Dt7&health=healthy&limit=50'),
    'A page that nothing matches': () => json('GET', '/v1/releases?labelSelector=team%3Dnone&kind=Pod'),
    "A team's page over GraphQL, with counts and links": async () =>
      check(
        (await json('POST', '/graphql', { query: TEAM_PAGE })).data.releases.totalCount === RELEASES / TEAMS,
        'the page is wrong',
      ),
    'Counts of the whole fleet': () => json('GET', '/v1/release-counts'),
    'Versions of the whole fleet, by cluster': () => json('GET', '/v1/release-versions'),
  };
  for (const [work, read] of Object.entries(pages))
    report(work, shown(median(await repeated(100, () => wallMs(read)))));

  const delays = await repeated(10, (n) =>
    wallMs(async () => {
      const { server, namespace } = clusters[(n * 7) % CLUSTERS]!;
      await server.request('DELETE', `/api/v1/namespaces/${namespace}/configmaps/r${n}`);
      await untilCounted('drifted=true', n + 1);
    }),
  );
  report(
    'Until a deleted object shows: the median; the longest',
    `${shown(median(delays))}; ${shown(Math.max(...delays))}`,
  );

  const written = async () => (await query(postgres.url, 'SELECT sum(updates) FROM releases'))[0].sum;
  const cpu = () => cpuMs(one.pid()) + cpuMs(other.pid());
  const before = { written: await written(), cpu: cpu() };
  await sleep(QUIET_MS);
  const load = `${((100 * (cpu() - before.cpu)) / QUIET_MS / 2).toFixed(1)} % of a core for each replica`;
  report('A quiet fleet', `${(await written()) - before.written} writes of a status; ${load}`);

  const peaks = replicas.map((replica) => memoryMb(replica.pid(), 'VmHWM'));
  await one.kill();
  const takeOver = wallMs(async () => {
    for (const { server, namespace } of clusters)
      await server.request('DELETE', `/api/v1/namespaces/${namespace}/configmaps/r99`);
    await untilCounted('drifted=true', delays.length + CLUSTERS);
  });
  report("Until a killed replica's clusters are current again", shown(await takeOver));
  const memory = [...peaks, memoryMb(other.pid(), 'VmHWM')].map((mb) => `${mb.toFixed(0)} MB`);
  report('Peak memory: each replica; the one that is left', memory.join('; '));
}
