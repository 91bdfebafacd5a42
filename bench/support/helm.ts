import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import { helmProgram } from '../../test/support/programs.js';
import { childrenCpuMs } from './measure.js';

const CHART = 'bench/web-service-chart';
const COPIES = 200;

/** They give six objects. */
export const TYPICAL = parse(readFileSync(`${CHART}/examples/typical.yaml`, 'utf8'));

const helm = (...args: string[]) =>
  execFileSync(helmProgram({ install: true })!, ['template', ...args], { encoding: 'utf8', maxBuffer: 1 << 28 });

/** CPU time for one render without start-up: from two umbrella charts that differ in their number of copies. */
export function helmRenderMs() {
  const folder = mkdtempSync(join(tmpdir(), 'manifestry-bench-'));
  cpSync(CHART, join(folder, 'charts/web-service'), { recursive: true });
  function umbrella(copies: number) {
    const dependencies = Array.from({ length: copies }, (_, n) => ({
      name: 'web-service',
      version: '1.0.0',
      alias: `copy${n}`,
    }));
    writeFileSync(
      join(folder, 'Chart.yaml'),
      JSON.stringify({ apiVersion: 'v2', name: 'all', version: '1.0.0', dependencies }),
    );
    writeFileSync(
      join(folder, 'values.yaml'),
      JSON.stringify(Object.fromEntries(dependencies.map(({ alias }) => [alias, TYPICAL]))),
    );
    const before = childrenCpuMs();
    helm('all', folder);
    return childrenCpuMs() - before;
  }
  const ms = (umbrella(COPIES + 1) - umbrella(1)) / COPIES;
  rmSync(folder, { recursive: true });
  return ms;
}

/** The chart's five objects for minimal values, under as many names as it takes. */
export function manifestsOf(objects: number, namespace: string) {
  const one = helm('placeholder', CHART, '-n', namespace, '-f', `${CHART}/examples/minimal.yaml`);
  return Array.from({ length: objects / 5 }, (_, n) => one.replaceAll('placeholder', `app${n}`)).join('');
}
