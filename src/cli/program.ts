import { Command } from 'commander';
import { productVersion } from '../project-files.js';
import { addServe } from './commands/serve.js';

/** The files in `commands/` hold flags and help. Each loads its code only when it runs, so that no command pays for another's. */
export function createProgram(): Command {
  const program = new Command('manifestry')
    .description('A catalog of Kubernetes manifest templates.')
    .version(productVersion());

  program.commandsGroup('Operating the service:');
  addServe(program);
  return program;
}
