#!/usr/bin/env node
import { StartupError } from '../startup-error.js';
import { Failure } from './failure.js';
import { createProgram } from './program.js';

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof Failure) {
    process.stderr.write(`error: ${error.message}\n`);
    process.exitCode = error.exitCode;
  } else if (error instanceof StartupError) {
    process.stderr.write(`Manifestry can't start.\n${error.message}\n`);
    process.exitCode = 1;
  } else throw error;
}
