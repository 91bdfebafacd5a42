import { createCatalogTargets } from '../../src/catalog/catalog-targets.js';
import { createCatalog } from '../../src/catalog/catalog.js';
import { seedCatalog } from '../../src/catalog/seed.js';
import { createTemplateLoader } from '../../src/catalog/template-loader.js';
import { createCompute } from '../../src/compute/compute.js';
import type { Database } from '../../src/db/database.js';
import { testClusters } from './clusters.js';
import { quietLog as log } from './database.js';
import { targets as bundled } from './targets.js';
import { unheard } from './webhooks.js';

/** Each has caches of its own, as a replica has. */
export function catalogOn(database: Database, announcer = unheard, compute = createCompute()) {
  const clusters = testClusters({ database });
  const loader = createTemplateLoader(database);
  const catalog = createCatalog({
    database,
    compute,
    bundled,
    targets: createCatalogTargets(database, bundled),
    loader,
    clusters,
    announcer,
  });
  return {
    ...catalog,
    loader,
    seed: () => seedCatalog({ database, bundled, publish: catalog.templates.publish, announcer, log }),
  };
}

export type TestCatalog = ReturnType<typeof catalogOn>;
