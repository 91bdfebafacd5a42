// Generates the Prisma client into src/db/generated.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
// `generate` needs no schema engine, but would download one unless this names a file. Closed networks refuse that.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
process.exit(spawnSync(process.execPath, [prisma, 'generate', '--no-hints'], { env, stdio: 'inherit' }).status ?? 1);
