import { loadBundledTargets } from '../../src/catalog/bundled-targets.js';

export const targets = loadBundledTargets();
