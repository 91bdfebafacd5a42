import { execFileSync } from 'node:child_process';
import { median, repeated, report, shown, wallMs } from './support/measure.js';
import type { Stage } from './support/stage.js';

const RENDER = ['render', 'web-service', '--set', 'team=a,image.repository=b,image.tag=c'];
const COMMANDS = [RENDER, ['validate', '-'], ['lint', 'catalog/templates/cron-job.yaml'], ['init', 'a', '-f', '-']];

export async function start(stage: Stage) {
  const service = await stage.service(stage.dataFolder());
  const later = await repeated(3, () => service.kill('SIGTERM').then(() => wallMs(service.start)));
  await service.kill('SIGTERM');
  report('A later start on the embedded database', shown(median(later)));

  const manifestry = (args: string[], input?: Buffer) =>
    execFileSync(process.execPath, ['dist/main.js', ...args], { input, stdio: 'pipe' });
  const rendered = manifestry(RENDER);
  for (const args of COMMANDS) {
    const input = args.includes('-') ? rendered : undefined;
    report(
      `manifestry ${args[0]}, from start to end`,
      shown(median(await repeated(5, () => wallMs(() => manifestry(args, input))))),
    );
  }
}
