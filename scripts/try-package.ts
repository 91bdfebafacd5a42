// Installs the committed state outside the checkout, from a tarball and from a git URL, and uses the program and the library.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { freePort } from '../test/support/free-port.js';
import { startProcess } from '../test/support/processes.js';
import { startCluster } from '../test/support/start-cluster.js';

const folder = mkdtempSync(join(tmpdir(), 'manifestry-package-'));
const gitUrl = `git+${pathToFileURL(resolve('.'))}`;
// As in a user's shell, and not inside one of this project's npm scripts.
const shell = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|DATABASE_URL|MANIFESTRY_)/.test(name),
  ),
);
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', [...args, '--loglevel=error', '--no-audit', '--no-fund'], {
    cwd,
    env: shell,
    encoding: 'utf8',
  }).trim();

const INSTALLS: Record<string, (home: string) => { program: string; project: string }> = {
  tarball(home) {
    const tarball = npm('.', 'pack', '--pack-destination', home).split('\n').at(-1)!;
    npm(home, 'install', '--global', '--prefix', home, join(home, tarball));
    return { program: join(home, 'bin/manifestry'), project: join(home, 'lib') };
  },
  git(home) {
    writeFileSync(join(home, 'package.json'), '{}');
    npm(home, 'install', gitUrl);
    return { program: join(home, 'node_modules/.bin/manifestry'), project: home };
  },
};

// It is checked with neither Node's types nor the DOM's, and with the package's declarations, which projects often skip.
const COMPILER_FLAGS = '--strict --exactOptionalPropertyTypes --module nodenext --lib es2023 --skipLibCheck false';
const CONSUMER = `
import { diff, lint, render, validate, type Finding } from 'manifestry';
const { objects, yaml } = await render('core.v1.configmap', { values: { data: { a: 'b' } } });
const findings: Finding[] = (await lint('kind: Template')).findings;
// @ts-expect-error A version is a string.
export const mistaken = () => validate(yaml, { kubernetes: 1.34 });
export const seen = [objects[0]?.kind, (await validate(yaml)).valid, (await diff(yaml, [])).changed, findings[0]?.code];
`;
const OLD_PATHS = ['package', 'package.json', 'schema.graphql', 'dist/main', 'catalog/templates/web-service.yaml'];

/** `project` is the folder whose node_modules holds the package. */
function useLibrary(project: string) {
  writeFileSync(join(project, 'consumer.mts'), CONSUMER);
  const compiler = [resolve('node_modules/typescript/bin/tsc'), ...COMPILER_FLAGS.split(' '), 'consumer.mts'];
  execFileSync(process.execPath, compiler, { cwd: project, stdio: 'inherit' });
  const print = `console.log((await import('./consumer.mjs')).seen.join())`;
  const seen = execFileSync(process.execPath, ['--input-type=module', '-e', print], { cwd: project, encoding: 'utf8' });
  assert.equal(seen.trim(), 'ConfigMap,true,true,invalid-template');
  for (const path of OLD_PATHS) createRequire(join(project, 'consumer.mjs')).resolve(`manifestry/${path}`);
}

async function mainJob(program: string, home: string, name: string, kubeconfig: string) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const options = {
    cwd: home,
    env: { ...shell, PORT: `${port}`, MANIFESTRY_URL: url, MANIFESTRY_ADMIN_TOKEN: 'for-this-run' },
  };
  const manifestry = (args: string, input?: string) =>
    execFileSync(program, args.split(' '), { ...options, input, encoding: 'utf8', stdio: 'pipe' });
  const service = startProcess(program, ['serve'], join(home, 'log'), options);
  await service.until(async () => (await fetch(`${url}/readyz`)).ok);

  const script = /src="(\/assets\/[^"]+)"/.exec(await (await fetch(url)).text())?.[1];
  assert.match((await fetch(url + script)).headers.get('content-type') ?? '', /javascript/);
  const rendered = manifestry(`render web-service --remote -n ${name} --set team=a,image.repository=b,image.tag=c`);
  assert.match(manifestry('validate -', rendered), /^Valid: 5 objects/);
  // Large enough for a worker thread.
  const large = {
    method: 'POST',
    headers: { authorization: 'Bearer for-this-run' },
    body: `${rendered}#${' '.repeat(2 ** 21)}`,
  };
  assert.deepEqual(await (await fetch(`${url}/v1/validate`, large)).json(), { valid: true, findings: [] });
  manifestry(`cluster add test --kubeconfig ${kubeconfig}`);
  assert.match(manifestry('sync web -f -', rendered), /succeeded: 6 objects changed/);
  assert.equal(await service.stop('SIGTERM'), 0);
}

const cluster = await startCluster();
try {
  for (const [name, install] of Object.entries(INSTALLS)) {
    const home = join(folder, name);
    mkdirSync(home);
    const { program, project } = install(home);
    useLibrary(project);
    await mainJob(program, home, name, cluster.kubeconfigFile);
    console.log(`Installed from ${name}, its library works and it runs the main job.`);
  }
} finally {
  await cluster.stop();
  rmSync(folder, { recursive: true, force: true });
}
