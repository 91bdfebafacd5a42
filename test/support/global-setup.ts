import { readdirSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { chromiumProgram, helmProgram, kubernetesPrograms, NEWEST, postgresPrograms } from './programs.js';
import { startCluster } from './start-cluster.js';
import { startPostgres } from './start-postgres.js';

declare module 'vitest' {
  interface ProvidedContext {
    kubeconfigFile: string;
    postgresUrl: string;
  }
}

/** The older ones serve featured kinds that the newest does not. */
const VERSIONS = [NEWEST, '1.30', '1.24'];

const suites = (suffix: string) =>
  readdirSync('test', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(suffix))
    .sort()
    .map((file) => `\n  test/${file}`)
    .join('');

function installPrograms() {
  const install = { install: true };
  const clusterSuites = suites('.cluster.test.ts');
  return [
    ...VERSIONS.filter((version) => !kubernetesPrograms(version, install)).map((version) =>
      version === NEWEST
        ? `No kube-apiserver, kube-controller-manager and kubectl ${version} with etcd. Skipped:${clusterSuites}`
        : `No Kubernetes ${version}. Skipped: the suites with "${version}" in their title.`,
    ),
    ...(helmProgram(install) ? [] : ['No helm. Skipped: the suites with "Helm" in their title.']),
    ...(chromiumProgram() ? [] : ['No chromium, which micromamba does not install. Skipped: test/console/.']),
    ...(postgresPrograms(install)
      ? []
      : [`No initdb and postgres. Skipped: all "on Postgres" in${suites('.db.test.ts')}`]),
  ];
}

/** Starts the servers that suites share, unless the environment names running ones. */
export default async function setup(project: TestProject) {
  const missing = installPrograms();
  const notice = `${missing.join('\n')}\nTo run them, put these programs on PATH, or micromamba, which then installs them.`;
  if (missing.length > 0 && process.env.CI === 'true') throw new Error(`CI=true allows no skipped suite.\n${notice}`);

  const { MANIFESTRY_TEST_KUBECONFIG: kubeconfigFile, MANIFESTRY_TEST_DATABASE_URL: postgresUrl } = process.env;
  const [cluster, postgres] = await Promise.all([
    !kubeconfigFile && kubernetesPrograms() ? startCluster() : undefined,
    !postgresUrl && postgresPrograms() ? startPostgres() : undefined,
  ]);
  project.provide('kubeconfigFile', kubeconfigFile ?? cluster?.kubeconfigFile ?? '');
  project.provide('postgresUrl', postgresUrl ?? postgres?.url ?? '');

  return async () => {
    await Promise.all([cluster?.stop(), postgres?.stop()]);
    if (missing.length > 0) console.warn(`\n${notice}\n`);
  };
}
