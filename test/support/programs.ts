import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

/** The Kubernetes version of the shared test cluster. */
export const NEWEST = '1.34';
/** They serve featured kinds that the newest does not. */
export const OLDER = ['1.30', '1.24'];

const CACHE = process.env.MANIFESTRY_TEST_PROGRAMS ?? join(homedir(), '.cache', 'manifestry');
// Under root Postgres runs as nobody, who can't enter root's home.
const POSTGRES_PREFIX = process.getuid?.() === 0 ? '/var/cache/manifestry/postgres' : 'postgres';
const PATH = (process.env.PATH ?? '').split(delimiter);

/** Full paths by program name. */
type Programs<Name extends string> = Record<Name, string>;

function findAll<Name extends string>(names: Name[], folders: string[]) {
  const found = names.map((name) => [
    name,
    folders.map((folder) => join(folder, name)).find((file) => existsSync(file)),
  ]);
  return found.every(([, file]) => file) ? (Object.fromEntries(found) as Programs<Name>) : undefined;
}

function fromConda<Name extends string>(names: Name[], environment: string, packages: string[], install: boolean) {
  const prefix = resolve(CACHE, environment);
  const find = () => findAll(names, [join(prefix, 'bin')]);
  if (install && !find() && findAll(['micromamba'], PATH)) {
    console.log(`Installing ${packages.join(', ')} from conda-forge into ${prefix}`);
    const channel = ['--override-channels', '-c', 'conda-forge'];
    spawnSync('micromamba', ['create', '-y', '-q', '-p', prefix, ...channel, ...packages], { stdio: 'inherit' });
  }
  return find();
}

/** From PATH if the version there is the one asked for, else from conda-forge. */
export function kubernetesPrograms(version = NEWEST, { install = false } = {}) {
  const names = ['kube-apiserver', 'kube-controller-manager', 'kubectl', 'etcd'] as const;
  const onPath = findAll([...names], PATH);
  const isAskedFor = (program: string, ...args: string[]) =>
    spawnSync(program, args, { encoding: 'utf8' }).stdout?.includes(`v${version}.`);
  if (onPath && isAskedFor(onPath['kube-apiserver'], '--version') && isAskedFor(onPath.kubectl, 'version', '--client'))
    return onPath;
  return fromConda(
    [...names],
    version,
    [`kubernetes-server=${version}`, `kubernetes-client=${version}`, 'etcd'],
    install,
  );
}

export function helmProgram({ install = false } = {}) {
  return (findAll(['helm'], PATH) ?? fromConda(['helm'], 'helm', ['kubernetes-helm'], install))?.helm;
}

export function helm3Program({ install = false } = {}) {
  return fromConda(['helm'], 'helm3', ['kubernetes-helm=3'], install)?.helm;
}

export function chromiumProgram() {
  // The headless shell starts no browser window's parts for each profile, which takes much less time.
  return ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
    .map((name) => findAll([name], PATH)?.[name])
    .find(Boolean);
}

export function postgresPrograms({ install = false } = {}) {
  // Debian keeps the server's programs off PATH.
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : [];
  const names = ['initdb', 'postgres'] as const;
  return (
    findAll([...names], [...PATH, ...versions.reverse()]) ??
    fromConda([...names], POSTGRES_PREFIX, ['postgresql'], install)
  );
}

/** conda-forge has none. */
export function pgbouncerProgram() {
  return findAll(['pgbouncer'], [...PATH, '/usr/sbin'])?.pgbouncer;
}
