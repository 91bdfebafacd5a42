import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import {
  FleetVersionsDocument,
  type FleetVersionsQuery,
  type FleetVersionsQueryVariables,
} from '../../api/generated/operations.js';
import { TYPING, useRead } from '../../api/hooks.js';
import { query, to } from '../../app/links.js';
import { Search } from '../../ui/inputs.js';
import { Empty, Loaded } from '../../ui/states.js';

type VersionCount = FleetVersionsQuery['releases']['versions'][number];

/** Polled, since the subscription would first send every one of 10,000 releases. Stored status costs no cluster a request. */
export const LIVE = { ...TYPING, refreshMs: 2000 };

const AT_ONCE = { templates: 30, clusters: 12 };

export function VersionMatrix({ filter, empty }: { filter: FleetVersionsQueryVariables; empty: ReactNode }): ReactNode {
  return (
    <Loaded query={useRead(FleetVersionsDocument, filter, { ...LIVE, refreshMs: 5000 })}>
      {({ releases: { versions } }) => (versions.length === 0 ? empty : <Matrix versions={versions} />)}
    </Loaded>
  );
}

function Matrix({ versions }: { versions: VersionCount[] }): ReactNode {
  const [limits, setLimits] = useState(AT_ONCE);
  const [search, setSearch] = useState('');
  const rows = new Map<string, Map<string, VersionCount[]>>();
  for (const one of versions) {
    const row = rows.get(one.template) ?? new Map<string, VersionCount[]>();
    rows.set(one.template, row.set(one.cluster, [...(row.get(one.cluster) ?? []), one]));
  }
  const all = [...new Set(versions.map(({ cluster }) => cluster))].sort();
  const clusters = all.filter((cluster) => cluster.includes(search.trim()));
  const shown = clusters.slice(0, limits.clusters);
  const more = (axis: keyof typeof AT_ONCE, count: number): ReactNode =>
    count > limits[axis] && (
      <button onClick={() => setLimits({ ...limits, [axis]: limits[axis] + AT_ONCE[axis] })}>
        Show more of {count - limits[axis]} {axis}
      </button>
    );
  return (
    <>
      {(all.length > AT_ONCE.clusters || search || rows.size > limits.templates) && (
        <div className="row padded ruled">
          <Search label="Only clusters named" value={search} onChange={setSearch} />
          {more('clusters', clusters.length)}
          {more('templates', rows.size)}
        </div>
      )}
      {shown.length === 0 ? (
        <Empty title="No cluster matches" />
      ) : (
        <div className="matrix">
          <table>
            <thead>
              <tr>
                <th scope="col">Template</th>
                {shown.map((cluster) => (
                  <th key={cluster} scope="col">
                    {cluster}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {[...rows].slice(0, limits.templates).map(([template, row]) => (
                <tr key={template}>
                  <RowHeading template={template} versions={[...row.values()].flat()} />
                  {shown.map((cluster) => (
                    <td key={cluster}>
                      {row.get(cluster)?.map((one) => <Cell key={one.version} {...one} />) ?? (
                        <span className="muted">–</span>
                      )}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
}

function RowHeading({ template, versions }: { template: string; versions: VersionCount[] }): ReactNode {
  const latest = versions[0]?.latestVersion;
  const behind = versions.reduce((sum, { outdated, count }) => sum + (outdated ? count : 0), 0);
  return (
    <th scope="row">
      <Link to={to`/templates/${template}`}>{template}</Link>
      <small>
        {latest && `latest ${latest}`}
        {behind > 0 && (
          <>
            , <Link to={to`/templates/${template}/impact`}>{behind} behind</Link>
          </>
        )}
      </small>
    </th>
  );
}

function Cell({ template, cluster, version, count, unwell, outdated }: VersionCount): ReactNode {
  const others = Object.fromEntries(new URLSearchParams(useLocation().search));
  return (
    <Link
      className={`cell ${outdated ? 'warn' : 'good'}`}
      to={`/fleet${query({ ...others, view: '', template, cluster, version })}`}
    >
      <code>{version}</code> {count > 1 && `×${count}`} {outdated && 'behind'}{' '}
      {unwell > 0 && <span className="badge bad">{unwell} unwell</span>}
    </Link>
  );
}
