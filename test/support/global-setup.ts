import { relative } from 'node:path';
import type { TestProject } from 'vitest/node';
import {
  chromiumProgram,
  helm3Program,
  helmProgram,
  kubernetesPrograms,
  NEWEST,
  OLDER,
  pgbouncerProgram,
  postgresPrograms,
} from './programs.js';
import { serveOnDemand } from './on-demand.js';
import { seedStorage } from './seed-storage.js';
import { startCluster, type OwnCluster } from './start-cluster.js';
import { startPostgres } from './start-postgres.js';

declare module 'vitest' {
  interface ProvidedContext {
    kubeconfigFile: string;
    /** None for a cluster that the environment names. */
    clientCertificates: OwnCluster['certificates'] | undefined;
    postgresUrl: string;
    onDemandUrl: string;
  }
}

/** What the files of this run need, as their names tell. */
function neededBy({ vitest }: TestProject) {
  const files = vitest.state.getPaths();
  const named = (pattern: RegExp) => files.map((file) => relative('.', file)).filter((file) => pattern.test(file));
  return {
    database: named(/\.(db|cluster|load)\.test\.ts$/),
    cluster: named(/\.cluster\.test\.ts$/),
    browser: named(/^test\/console\/.*\.(db|cluster)\.test\.ts$/),
    pooler: named(/\/failover\.load\.test\.ts$/).length > 0,
    olderClusters: files.some((file) =>
      vitest.getModuleSpecifications(file).some(({ project }) => ['cluster', 'console'].includes(project.name)),
    ),
  };
}

/** Says what can't be had, and what is skipped for it. */
function installPrograms({ database, cluster, browser, pooler, olderClusters }: ReturnType<typeof neededBy>) {
  const install = { install: true };
  const list = (files: string[]) => ['', ...files.toSorted()].join('\n  ');
  return [
    cluster.length > 0 &&
      !kubernetesPrograms(NEWEST, install) &&
      `No kube-apiserver, kube-controller-manager and kubectl ${NEWEST} with etcd. Skipped:${list(cluster)}`,
    ...OLDER.map(
      (version) =>
        olderClusters &&
        !kubernetesPrograms(version, install) &&
        `No Kubernetes ${version}. Skipped: the suites that need it.`,
    ),
    !helmProgram(install) && 'No helm. Skipped: the suites with "Helm" in their title.',
    !helm3Program(install) && 'No Helm 3. Skipped: the tests of it beside Helm 4.',
    browser.length > 0 &&
      !chromiumProgram() &&
      `No chromium, which micromamba does not install. Skipped:${list(browser)}`,
    pooler && !pgbouncerProgram() && 'No pgbouncer, which micromamba does not install. Skipped: the tests behind it.',
    database.length > 0 &&
      !postgresPrograms(install) &&
      'No initdb and postgres. Skipped: the suites that PGlite is not enough for.',
  ].filter(Boolean);
}

/** Starts the servers that the chosen suites share, unless the environment names running ones. */
export default async function setup(project: TestProject) {
  const needs = neededBy(project);
  const missing = installPrograms(needs);
  const notice = `${missing.join('\n')}\nTo run them, put these programs on PATH, or micromamba, which then installs them.`;
  if (missing.length > 0 && process.env.CI === 'true') throw new Error(`CI=true allows no skipped suite.\n${notice}`);

  const { MANIFESTRY_TEST_KUBECONFIG: kubeconfigFile, MANIFESTRY_TEST_DATABASE_URL: givenUrl } = process.env;
  const [cluster, postgres] = await Promise.all([
    needs.cluster.length > 0 && !kubeconfigFile && kubernetesPrograms() ? startCluster() : undefined,
    needs.database.length > 0 && !givenUrl && postgresPrograms() ? startPostgres() : undefined,
  ]);
  const postgresUrl = givenUrl ?? postgres?.url ?? '';
  const onDemand = await serveOnDemand({
    async cluster(version) {
      const { kubeconfigFile, stop } = await startCluster({ version });
      return { value: kubeconfigFile, stop };
    },
    async seeded(engine) {
      const { storage, remove } = await seedStorage(engine === 'Postgres' ? postgresUrl : undefined);
      return { value: storage, stop: remove };
    },
  });
  project.provide('kubeconfigFile', kubeconfigFile ?? cluster?.kubeconfigFile ?? '');
  project.provide('clientCertificates', cluster?.certificates);
  project.provide('postgresUrl', postgresUrl);
  project.provide('onDemandUrl', onDemand.url);

  return async () => {
    await onDemand.stop();
    await Promise.all([cluster?.stop(), postgres?.stop()]);
    if (missing.length > 0) console.warn(`\n${notice}\n`);
  };
}
