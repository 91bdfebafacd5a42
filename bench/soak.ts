// Two replicas sync and roll out while they are killed and paused, their connections go silent and the API server fails.
// Then the faults stop, and nothing may be lost, stuck, doubled or untracked. It throws if anything is.
import { setTimeout as sleep } from 'node:timers/promises';
import { startApiProxy } from '../test/support/api-proxy.js';
import { startRelay } from '../test/support/relay.js';
import { query } from '../test/support/start-postgres.js';
import { report } from './support/measure.js';
import { createFaults } from './support/soak-faults.js';
import { createWorkload, NAMESPACE, type Workload } from './support/soak-workload.js';
import { seededRandom } from './support/random.js';
import type { Stage } from './support/stage.js';

const MINUTES = Number(process.env.MANIFESTRY_SOAK_MINUTES ?? 10);
const SEED = Number(process.env.MANIFESTRY_TEST_SEED ?? 1);
const SETTLING_SECONDS = 240;

export async function soak(stage: Stage) {
  const [cluster, { url }] = [await stage.cluster(), await stage.postgres()];
  const proxy = stage.kept(await startApiProxy(cluster));
  const relays = [stage.kept(await startRelay(url)), stage.kept(await startRelay(url))];
  const replicas = [await stage.service(relays[0]), await stage.service(relays[1])];
  await replicas[0]!.text('PUT', '/v1/clusters/bench', { kubeconfig: proxy.kubeconfig });

  const workload = await createWorkload(cluster, replicas, (name) => seededRandom(SEED, name));
  const faults = createFaults({ replicas, relays, proxy }, seededRandom(SEED, 'faults'));
  const until = AbortSignal.timeout(MINUTES * 60_000);
  const working = workload.run(until);
  const counts = await faults.run(until);
  await working;
  report(`Faults in ${MINUTES} min, seed ${SEED}`, listed(counts));

  const rows = (sql: string, ...values: unknown[]) => query(url, sql, values);
  const open = `SELECT id FROM syncs WHERE finished_at IS NULL UNION ALL SELECT id FROM rollouts WHERE finished_at IS NULL`;
  const calmAt = Date.now();
  while ((await rows(open)).length > 0 && Date.now() - calmAt < SETTLING_SECONDS * 1000) await sleep(500);
  report('All had ended after', `${Math.round((Date.now() - calmAt) / 1000)} s`);
  for (const table of ['syncs', 'rollouts']) {
    const states = await rows(`SELECT state, count(*) FROM ${table} GROUP BY 1 ORDER BY 1`);
    report(table, listed(Object.fromEntries(states.map(({ state, count }) => [state, count]))));
  }
  report('Syncs that took several attempts', (await rows('SELECT count(*) FROM syncs WHERE attempt > 1'))[0].count);

  const troubles = { stuck: await rows(open), ...(await troublesOf(workload, rows)) };
  workload.stop();
  for (const [name, found] of Object.entries(troubles))
    report(name, found.length === 0 ? 'none' : JSON.stringify(found).slice(0, 2000));
  if (Object.values(troubles).some((found) => found.length > 0)) throw new Error('The soak has failed.');
}

const listed = (counts: object) =>
  Object.entries(counts)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ');

async function troublesOf(workload: Workload, rows: (sql: string, ...values: unknown[]) => ReturnType<typeof query>) {
  const { accepted, hookRuns, serverErrors, failedRollouts } = workload;
  const lost = await rows(
    'SELECT unnest($1::text[]) AS id EXCEPT SELECT id FROM syncs EXCEPT SELECT id FROM rollouts',
    accepted,
  );
  const doubled = [
    // A request that was sent again had its idempotency key, so each sync is an accepted one or a rollout's.
    ...(await rows(
      'SELECT id FROM syncs EXCEPT SELECT unnest($1::text[]) EXCEPT SELECT sync_id FROM rollout_steps',
      accepted,
    )),
    ...(await rows('SELECT id FROM rollouts EXCEPT SELECT unnest($1::text[])', accepted)),
    ...(await rows('SELECT sync_id FROM revisions GROUP BY 1 HAVING count(*) > 1')),
    ...[...hookRuns].filter(([, uids]) => uids.size > 1).map(([run]) => ({ run })),
  ];
  const known = await rows(
    'SELECT name FROM inventory WHERE namespace = $1 UNION SELECT name FROM tombstones',
    NAMESPACE,
  );
  const untracked = (await workload.liveNames()).filter((name) => !known.some((row) => row.name === name));
  return {
    lost,
    doubled,
    untracked,
    'answered with a 500': serverErrors,
    'rollouts that a fault ended': failedRollouts,
    'wrong after a last sync': await workload.converge(),
  };
}
