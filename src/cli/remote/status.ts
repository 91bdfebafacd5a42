import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { describeRef, describeRelease } from '../../core/manifest/index.js';
import type {
  OwnedObject,
  Release,
  ReleaseFilter,
  ReleaseStatus,
  VersionCount,
} from '../../services/delivery/index.js';
import { EXIT, Failure, type ExitCode } from '../failure.js';
import { printChanges } from '../output/changes.js';
import { answer, type OutputFlag } from '../output/data.js';
import { withProgress } from '../output/progress.js';
import { colourOfState, printTable, shownLabels } from '../output/table.js';
import { err, out, printable } from '../output/terminal.js';
import { connect, Refused, route, type Client, type Query, type Wire } from './client.js';
import { releaseKey, releasePath, type ReleaseFlags } from './release-key.js';
import { originOf } from './releases.js';

const FILTERS = [
  'labelSelector',
  'health',
  'drifted',
  'outdated',
  'image',
  'kind',
  'owner',
  'template',
  'version',
] as const;

interface StatusFlags
  extends ReleaseFlags, OutputFlag, Pick<ReleaseFilter, Exclude<(typeof FILTERS)[number], 'health'>> {
  health?: string;
  exitCode?: boolean;
  tree?: boolean;
  versions?: boolean;
  watch?: boolean;
}

/** One that has only been listed has no more than its stored health. */
type Status = Wire<Release & Partial<ReleaseStatus> & { tree?: OwnedObject[] }>;

const AT_ONCE = 8;
const WATCH_MS = 1000;

export async function status(name: string | undefined, flags: StatusFlags): Promise<ExitCode> {
  const client = connect(flags);
  if (flags.versions) return countVersions(client, name, flags);
  const isOne = name !== undefined && !name.includes('*');
  if (isOne && FILTERS.some((filter) => flags[filter] !== undefined))
    throw new Failure('Filters choose among releases, so leave the name out or give a pattern such as "shop-*".');
  if (!isOne && flags.tree) throw new Failure('With --tree, name one release.');
  const path = isOne ? releasePath(await releaseKey(client, name, flags)) : undefined;
  const read = async (): Promise<Status[]> =>
    path ? [await readOne(client, path, flags)] : readMany(client, name, flags);
  const isFiltered = Object.values(filterOf(name, flags)).some((filter) => filter !== undefined);
  function show(releases: Status[]): void {
    const [one] = releases;
    if (path && one) answer(flags, one, () => printRelease(one));
    else answer(flags, { items: releases }, () => printReleases(releases, isFiltered));
  }

  const releases = await read();
  // A misspelt cluster must not pass a health gate.
  if (releases.length === 0 && flags.cluster && !flags.cluster.includes('*'))
    await client.get(route`/v1/clusters/${flags.cluster}`);
  show(releases);
  if (flags.watch) await watch(releases, read, show);
  const isWell = releases.every(({ health, drift = [] }) => health === 'healthy' && drift.length === 0);
  return flags.exitCode && !isWell ? EXIT.negative : EXIT.ok;
}

function filterOf(name: string | undefined, flags: StatusFlags): Query {
  const { cluster, namespace } = flags;
  return { cluster, namespace, name, ...Object.fromEntries(FILTERS.map((key) => [key, flags[key]])) };
}

async function countVersions(client: Client, name: string | undefined, flags: StatusFlags): Promise<ExitCode> {
  const counts = await client.get<{ items: VersionCount[] }>('/v1/release-versions', filterOf(name, flags));
  answer(flags, counts, () =>
    printTable(
      counts.items,
      {
        TEMPLATE: ({ template }) => template,
        VERSION: ({ version }) => version,
        CLUSTER: ({ cluster }) => cluster,
        RELEASES: ({ count }) => count,
        UNWELL: ({ unwell }) => unwell,
        NEWER: ({ outdated, latestVersion }) => (outdated ? latestVersion : undefined),
      },
      'No release of a template matches.',
    ),
  );
  return EXIT.ok;
}

async function readOne(client: Client, path: string, { tree }: StatusFlags): Promise<Status> {
  const release = await client.get<Release & ReleaseStatus>(path);
  return tree ? { ...release, tree: (await client.get<{ objects: OwnedObject[] }>(`${path}/tree`)).objects } : release;
}

/** A table needs only the unwell ones from their clusters. A program gets each in full. */
function readMany(client: Client, name: string | undefined, flags: StatusFlags): Promise<Status[]> {
  const readsAll = !flags.watch && (flags.output !== undefined || flags.exitCode);
  return withProgress('Reading', async (progress) => {
    const listed = await client.list<Release>('/v1/releases', filterOf(name, flags));
    let done = 0;
    const releases = await pLimit(AT_ONCE).map(listed, async (release) => {
      progress.update(`Read ${done++} of ${listed.length} releases`);
      if (!readsAll && release.health === 'healthy' && !release.drifted) return release;
      return client.get<Release & ReleaseStatus>(releasePath(release)).catch((error: unknown) => {
        if (error instanceof Refused && error.status === 404) return [];
        throw error;
      });
    });
    return releases.flat();
  });
}

/** Until Ctrl-C. It outlasts a restart of the service. */
async function watch(
  first: Status[],
  read: () => Promise<Status[]>,
  show: (changed: Status[]) => void,
): Promise<never> {
  const textOf = (release: Status): string => JSON.stringify({ ...release, observedAt: undefined });
  const byName = (releases: Status[]): Map<string, string> =>
    new Map(releases.map((one) => [describeRelease(one), textOf(one)]));
  for (let [known, isAway] = [byName(first), false]; ;) {
    await sleep(WATCH_MS);
    const releases = await read().catch((error: unknown) => {
      if (!(error instanceof Failure && error.exitCode === EXIT.unavailable)) throw error;
      if (!isAway) err.print('Waiting for the service to come back.');
    });
    isAway = !releases;
    if (!releases) continue;
    const now = byName(releases);
    const changed = releases.filter((one) => known.get(describeRelease(one)) !== now.get(describeRelease(one)));
    if (changed.length > 0) show(changed);
    for (const name of known.keys()) if (!now.has(name)) err.print(`${printable(name)} is gone, or no longer matches.`);
    known = now;
  }
}

function printReleases(releases: Status[], isFiltered: boolean): void {
  printTable(
    releases,
    {
      CLUSTER: ({ cluster }) => cluster,
      NAMESPACE: ({ namespace }) => namespace,
      NAME: ({ name }) => name,
      TEMPLATE: ({ template }) => template,
      VERSION: ({ version }) => version,
      REVISION: ({ revision }) => revision,
      HEALTH: ({ health }) => health,
      DRIFTED: ({ drift = [] }) => drift.length,
      ...(releases.some(({ health }) => health !== 'healthy') && { REASON: reasonOf }),
    },
    isFiltered ? 'No release matches.' : 'No releases. "manifestry sync" makes one.',
  );
}

function reasonOf({ health, objects = [] }: Status): string {
  const worst = objects.find((object) => object.health === health && health !== 'healthy');
  return worst ? `${describeRef(worst)}: ${worst.reason ?? worst.message ?? health}` : '';
}

function printRelease(release: Status): void {
  const { health, revision, objects = [], drift = [], tree } = release;
  const labels = shownLabels(release.labels ?? {});
  const title = out.paint('bold', printable(describeRelease(release)));
  out.print(
    `${title} is ${out.paint(colourOfState(health), health)}: revision ${revision}, of ${originOf(release)}.`,
    ...(labels ? [printable(`Labels: ${labels}`)] : []),
    ...(release.owner ? [printable(`Owner: ${release.owner}${release.commit ? `, at ${release.commit}` : ''}`)] : []),
    '',
  );
  printTable(
    objects,
    { OBJECT: describeRef, HEALTH: (one) => one.health, MESSAGE: (one) => one.message ?? '' },
    'No objects.',
  );
  for (const object of objects) if (object.reason) out.print('', printable(`${describeRef(object)}: ${object.reason}`));
  if (tree) printTree(tree);
  if (drift.length === 0) return;
  out.print('', 'It has drifted. To restore it would take:');
  printChanges(out, drift);
}

function printTree(objects: Wire<OwnedObject>[]): void {
  const indents = new Map<string | undefined, string>([[undefined, '']]);
  out.print('');
  for (const { kind, name, uid, owner, health, message, events } of objects) {
    const indent = indents.get(owner) ?? '';
    indents.set(uid, `${indent}  `);
    out.print(
      `${indent}${printable(`${kind} ${name}`)} ${out.paint(colourOfState(health), health)}${message ? ` ${printable(message)}` : ''}`,
    );
    for (const event of events)
      out.print(printable(`${indent}  - ${event.type} ${event.reason}: ${event.message.replace(/\s+/g, ' ')}`));
  }
}
