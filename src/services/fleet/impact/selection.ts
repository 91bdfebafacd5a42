import type { JsonObject } from '../../../core/json/index.js';
import { allItems } from '../../../infra/db/index.js';
import { covers, type Caller } from '../../access/index.js';
import { compareVersions, type LoadedVersion, type TemplateLoader } from '../../catalog/index.js';
import type { Clusters } from '../../clusters/index.js';
import { invalidRequest, type Release, type Store } from '../../delivery/index.js';
import type { Upgrade } from '../fleet.js';
import { selectClusters } from '../select-clusters.js';

/** What an upgrade names: the releases that it means and the caller may see, in order, and where each is to go. */
export interface Selection {
  releases: Release[];
  /** With `keepsVersions`, the highest of the releases' own. */
  version: LoadedVersion;
  keepsVersions: boolean;
  values?: JsonObject;
  versionOf(release: Release): LoadedVersion;
}

export type Select = (caller: Caller, upgrade: Upgrade) => Promise<Selection>;

const MOST_NAMES = 1000;

export function createSelect(
  store: Store,
  clusters: Pick<Clusters, 'matching'>,
  templates: Pick<TemplateLoader, 'index' | 'load'>,
): Select {
  return async (caller, { selector, namespace, labelSelector, names, values, ...upgrade }) => {
    // More likely a variable that was not set, than a wish for all.
    if (labelSelector?.trim() === '' || names?.length === 0)
      throw invalidRequest('"labelSelector" and "names" must not be empty. Leave them out to mean all releases.');
    if ((names?.length ?? 0) > MOST_NAMES) throw invalidRequest(`"names" may have ${MOST_NAMES} entries at most.`);
    const { name: template } = await templates.index(upgrade.template);
    const keepsVersions = values !== undefined && upgrade.version === undefined;
    const named = keepsVersions ? undefined : await templates.load(template, upgrade.version);
    const chosen = selector === undefined ? undefined : new Set(await selectClusters(clusters, caller, selector));
    const all = await allItems((page) => store.releases.list(caller, { template, namespace, labelSelector }, page));
    // One whose first sync is still running has no values to upgrade.
    const releases = all.filter(
      ({ cluster, name, revision }) =>
        revision > 0 && (chosen?.has(cluster) ?? true) && (!names || covers(names, name)),
    );

    const own = new Map<string | undefined, LoadedVersion>();
    const inUse = named ? [] : [...new Set(releases.flatMap(({ version }) => version ?? []))].sort(compareVersions);
    for (const version of inUse) own.set(version, await templates.load(template, version, { inUse: version }));
    const version = named ?? own.get(inUse.at(-1)) ?? (await templates.load(template));
    return { releases, version, keepsVersions, values, versionOf: (release) => own.get(release.version) ?? version };
  };
}
