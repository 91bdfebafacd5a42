import { randomBytes } from 'node:crypto';
import { inject } from 'vitest';
import { connectCluster } from './connect-cluster.js';
import { kubernetesPrograms, NEWEST } from './programs.js';

export function hasCluster(version = NEWEST) {
  return kubernetesPrograms(version) !== undefined;
}

/** Other suites use it at the same time, so name what you create with `uniqueName`. It runs no controllers. */
export function sharedCluster() {
  return connectCluster(inject('kubeconfigFile'), NEWEST);
}

export function uniqueName(prefix: string) {
  return `${prefix}-${randomBytes(4).toString('hex')}`;
}
