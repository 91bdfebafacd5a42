import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN_TOKEN } from '../../test/support/api-client.js';
import type { TestCluster } from '../../test/support/connect-cluster.js';
import { namespaceOn } from '../../test/support/delivery.js';
import { asFile, configMap, hook, job } from '../../test/support/objects.js';
import type { Random } from './random.js';
import type { Service } from './stage.js';

export const NAMESPACE = 'soak';
const TEAMS = ['a', 'b', 'c', 'd'];
const FLEET = ['f0', 'f1', 'f2', 'f3', 'f4', 'f5'];

const template = (version: string) =>
  JSON.stringify({
    apiVersion: 'manifestry/v1',
    kind: 'Template',
    metadata: { name: 'soaked', version },
    spec: { resources: [configMap('${release.name}', { version }), configMap(`\${release.name}-${version}`)] },
  });

/** Teams that each sync a release of changing objects and a hook, and a platform team that rolls out version after version. */
export async function createWorkload(cluster: TestCluster, replicas: Service[], randomOf: (name: string) => Random) {
  const live = namespaceOn(cluster, NAMESPACE);
  await live.create();
  const accepted: string[] = [];
  const serverErrors: string[] = [];
  /** No fault lasts as long as a rollout's patience. */
  const failedRollouts: string[] = [];
  /** The UIDs of the Jobs that were made for each run of a hook. */
  const hookRuns = new Map<string, Set<string>>();
  const list = async (path: string) =>
    (await cluster.request('GET', path.replace('*', `namespaces/${NAMESPACE}`))).json().items;

  /** As a careful client does: again with the same key, on either replica, until one says yes or no. */
  async function ask(random: Random, method: string, path: string, body?: unknown) {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, 'idempotency-key': randomUUID() };
    for (const end = Date.now() + 300_000; Date.now() < end; await sleep(300)) {
      const request = { method, headers, body: typeof body === 'string' ? body : JSON.stringify(body) };
      const answer = await fetch(random.pick(replicas).url + path, { ...request, signal: AbortSignal.timeout(8000) })
        .then(async (response) => ({ status: response.status, json: await response.json() }))
        .catch(() => undefined);
      if (answer?.status === 500) serverErrors.push(`${method} ${path}`);
      if (answer && answer.status < 500) return answer;
    }
    throw new Error(`No replica has answered ${method} ${path} for five minutes.`);
  }

  async function carryOut(random: Random, list: 'syncs' | 'rollouts', body: object, until?: AbortSignal) {
    let { status, json } = await ask(random, 'POST', `/v1/${list}`, body);
    if (status >= 300) return json;
    accepted.push(json.id);
    while (!json.finishedAt && !until?.aborted && status < 300)
      ({ status, json } = await ask(random, 'GET', `/v1/${list}/${json.id}?wait=5`));
    return json;
  }

  const release = (name: string, more: object) => ({ cluster: 'bench', namespace: NAMESPACE, name, ...more });
  const ofTeam = (name: string, parts: number[], value: string) =>
    release(name, {
      manifests: asFile([
        ...parts.map((part) => configMap(`${name}-${part}`, { value })),
        hook('pre-upgrade', job(`${name}-hook`)),
      ]),
    });

  /** In the place of the Job controller, which would need a kubelet. */
  let isStopped = false;
  void (async () => {
    for (; !isStopped; await sleep(300)) {
      for (const { metadata, status } of await list('/apis/batch/v1/*/jobs').catch(() => [])) {
        const run = metadata.annotations['manifestry/hook-run'];
        hookRuns.set(run, (hookRuns.get(run) ?? new Set()).add(metadata.uid));
        if (!status.conditions) await live.endJob(metadata.name, 'Complete').catch(() => undefined);
      }
    }
  })();

  const setUp = randomOf('set-up');
  await ask(setUp, 'POST', '/v1/templates', template('1.0.0'));
  for (const name of FLEET) await carryOut(setUp, 'syncs', release(name, { template: 'soaked' }));

  async function team(name: string, until: AbortSignal) {
    const [choices, random] = [randomOf(name), randomOf(`${name}'s replica`)];
    for (let turn = 0; !until.aborted; turn++, await sleep(1000)) {
      const parts = [0, 1, 2, 3, 4, 5, 6, 7].filter((part) => part === turn % 8 || choices.below(2) === 0);
      await carryOut(random, 'syncs', ofTeam(name, parts, `${turn}`), until);
    }
  }

  async function platform(until: AbortSignal) {
    const random = randomOf('platform');
    for (let patch = 1; !until.aborted; patch++, await sleep(2000)) {
      const version = `1.0.${patch}`;
      await ask(random, 'POST', '/v1/templates', template(version));
      const rollout = await carryOut(random, 'rollouts', { template: 'soaked', version, batchSize: 2 }, until);
      if (rollout.state === 'failed')
        failedRollouts.push(
          rollout.releases.find(({ state }: { state: string }) => state === 'failed')?.message ?? rollout.message,
        );
    }
  }

  const liveNames = async (): Promise<string[]> => (await live.names('configmaps')).sort();

  return {
    accepted,
    serverErrors,
    failedRollouts,
    hookRuns,
    liveNames,
    run: (until: AbortSignal) => Promise.all([platform(until), ...TEAMS.map((name) => team(name, until))]),
    stop: () => void (isStopped = true),
    /** Syncs each release once more, and gives what is then missing or left over. */
    async converge() {
      const last = [
        ...TEAMS.map((name) => ofTeam(name, [0], 'last')),
        ...FLEET.map((name) => release(name, { template: 'soaked', version: '1.0.0' })),
      ];
      const failed = (await Promise.all(last.map((request) => carryOut(setUp, 'syncs', request)))).filter(
        ({ state }) => state !== 'succeeded',
      );
      const [wanted, found] = [
        [...TEAMS.map((name) => `${name}-0`), ...FLEET.flatMap((name) => [name, `${name}-1.0.0`])],
        await liveNames(),
      ];
      return [
        ...failed,
        ...found.filter((name) => !wanted.includes(name)),
        ...wanted.filter((name) => !found.includes(name)),
      ];
    },
  };
}

export type Workload = Awaited<ReturnType<typeof createWorkload>>;
