#!/usr/bin/env node
import { Command } from 'commander';
import { productVersion } from '../project-files.js';
import { StartupError } from '../startup-error.js';

const ENVIRONMENT = `
Environment:
  PORT, MANIFESTRY_HOST      where to listen (4000, 127.0.0.1)
  DATABASE_URL               Postgres 15 or later; unset, an embedded database
  MANIFESTRY_DATA_DIR        the embedded database and its key (.manifestry)
  MANIFESTRY_ADMIN_TOKEN     a token with every right; unset, one is made at the first start
  MANIFESTRY_ENCRYPTION_KEY  32 bytes in base64; required with DATABASE_URL
  MANIFESTRY_LOG_LEVEL       debug, info, warn, error or silent (info)

The others, for OIDC, CORS, rate limits, key rotation and credential plugins, are in docs/operations.md.`;

const program = new Command('manifestry')
  .description('A catalog of Kubernetes manifest templates.')
  .version(productVersion());

// A command loads its code only when it runs, so that the others don't pay for the server's.
program
  .command('serve')
  .description('run the service')
  .addHelpText('after', ENVIRONMENT)
  .action(async () => (await import('./serve.js')).serve());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  process.stderr.write(`Manifestry can't start.\n${error.message}\n`);
  process.exitCode = 1;
}
