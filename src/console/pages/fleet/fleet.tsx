import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  FleetCountsDocument,
  ReleasesDocument,
  type FleetCountsQuery,
  type Health,
  type ReleasesQueryVariables,
} from '../../api/generated/operations.js';
import { usePages, useRead } from '../../api/hooks.js';
import { toRelease, useParameters } from '../../app/links.js';
import { Search, Segments } from '../../ui/inputs.js';
import { labelPairs, Origin, State, Tags, Time, toneOf } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Loaded, Notice, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { AddCluster } from '../clusters/cluster-forms.js';
import { LIVE, VersionMatrix } from './version-matrix.js';

const HEALTHS: Health[] = ['HEALTHY', 'PROGRESSING', 'FAILED', 'MISSING', 'UNKNOWN'];
const PINNED = ['cluster', 'template', 'version'];
const STATES_CLEARED = { health: '', drifted: '', behind: '' };

export function FleetPage(): ReactNode {
  const [get, set] = useParameters();
  const given = (name: string): string | undefined => get(name).trim() || undefined;
  const name = given('search')?.toLowerCase();
  const search = {
    name: name && `*${name}*`,
    labelSelector: given('labels'),
    image: given('image'),
    cluster: given('cluster'),
    template: given('template'),
    version: given('version'),
  };
  const filter = {
    ...search,
    health: HEALTHS.find((health) => health.toLowerCase() === get('health')),
    drifted: get('drifted') === 'true' || undefined,
    outdated: get('behind') === 'true' || undefined,
  };
  const ignored = Object.entries({ health: filter.health, drifted: filter.drifted, behind: filter.outdated }).flatMap(
    ([parameter, value]) => (get(parameter) && !value ? `${parameter}=${get(parameter)}` : []),
  );
  const counts = useRead(FleetCountsDocument, search, LIVE);
  const isFiltered = Object.values(filter).some(Boolean);
  const clear = (): void =>
    set({ search: '', labels: '', image: '', cluster: '', template: '', version: '', ...STATES_CLEARED });
  const empty = isFiltered ? (
    <Empty title="No release matches" action={<button onClick={clear}>Clear the filters</button>} />
  ) : counts.data?.clusters.totalCount === 0 ? (
    <Empty title="No clusters yet" action={<AddCluster />}>
      An admin registers a cluster by its kubeconfig. Then any template can be deployed to it.
    </Empty>
  ) : (
    <Empty title="No releases yet">
      Deploy a <Link to="/templates">template</Link> or <Link to="/editor/manifests">manifests</Link>, or take over what
      Helm has installed in a <Link to="/clusters">cluster</Link>.
    </Empty>
  );
  return (
    <Page
      title="Fleet"
      about="All releases, with their health and drift as they change."
      actions={
        <Segments
          label="Show"
          value={get('view') || 'releases'}
          onChange={(view) => set({ view: view === 'releases' ? '' : view })}
          options={{ releases: 'Releases', versions: 'Versions' }}
        />
      }
    >
      <div className="row searches">
        <Search label="Name" value={get('search')} onChange={(text) => set({ search: text })} />
        <Search label="Labels, such as team=shop" value={get('labels')} onChange={(labels) => set({ labels })} />
        <Search label="Image, such as nginx or nginx:1.27" value={get('image')} onChange={(image) => set({ image })} />
        {PINNED.filter(get).map((pinned) => (
          <button
            key={pinned}
            aria-label={`Remove the filter ${pinned}: ${get(pinned)}`}
            onClick={() => set({ [pinned]: '' })}
          >
            {pinned}: {get(pinned)} ✕
          </button>
        ))}
      </div>
      {ignored.length > 0 && (
        <Notice tone="warn">
          This page has no filter {ignored.join(' or ')}, and ignores it. Choose one of the counts.
        </Notice>
      )}
      <Loaded query={counts}>{(all) => <Counts of={all} get={get} set={set} />}</Loaded>
      {/* The list would only repeat the error, as of a selector that is half typed. */}
      {(counts.data !== undefined || !counts.error) && (
        <div className="panel">
          {get('view') === 'versions' ? (
            <VersionMatrix filter={filter} empty={empty} />
          ) : (
            <Releases filter={filter} empty={empty} />
          )}
        </div>
      )}
    </Page>
  );
}

function Counts({
  of: {
    releases: { counts },
    behind,
  },
  get,
  set,
}: {
  of: FleetCountsQuery;
  get: (name: string) => string;
  set: (changes: Record<string, string>) => void;
}): ReactNode {
  const tile = (state: string, count: number, name: string, value: string): ReactNode => (
    <button
      key={state}
      className={count > 0 ? toneOf(state) : 'plain'}
      aria-pressed={get(name) === value}
      onClick={() => set({ [name]: get(name) === value ? '' : value })}
    >
      <strong>{count.toLocaleString('en')}</strong> {state.toLowerCase()}
    </button>
  );
  return (
    <div className="counts" role="group" aria-label="Counts, which filter">
      <button aria-pressed={!Object.keys(STATES_CLEARED).some(get)} onClick={() => set(STATES_CLEARED)}>
        <strong>{counts.total.toLocaleString('en')}</strong> all
      </button>
      {HEALTHS.map((health) =>
        tile(health, counts.byHealth.find((one) => one.health === health)?.count ?? 0, 'health', health.toLowerCase()),
      )}
      {tile('DRIFTED', counts.drifted, 'drifted', 'true')}
      {tile('BEHIND', behind.totalCount, 'behind', 'true')}
    </div>
  );
}

function Releases({ filter, empty }: { filter: ReleasesQueryVariables; empty: ReactNode }): ReactNode {
  return (
    <Paged pages={usePages(ReleasesDocument, filter, ({ releases }) => releases, LIVE)} empty={empty}>
      {(releases) => (
        <Table
          rows={releases}
          keyOf={({ id }) => id}
          columns={{
            Release: (release) => <Link to={toRelease(release)}>{release.name}</Link>,
            Health: ({ health, drifted }) => (
              <span className="tags">
                <State of={health} /> {drifted && <State of="DRIFTED" />}
              </span>
            ),
            Cluster: ({ cluster }) => cluster,
            Namespace: ({ namespace }) => namespace,
            Template: (release) => (
              <>
                <Origin {...release} />{' '}
                {release.latestVersion && release.latestVersion !== release.version && (
                  <small>latest {release.latestVersion}</small>
                )}
              </>
            ),
            Labels: ({ labels }) => <Tags of={labelPairs(labels)} />,
            Updated: ({ updatedAt }) => <Time of={updatedAt} />,
          }}
        />
      )}
    </Paged>
  );
}
