import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { TemplatesDocument } from '../../api/generated/operations.js';
import { TYPING, usePages } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { to, useParameter } from '../../app/links.js';
import { Search, Segments } from '../../ui/inputs.js';
import { Tag } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Paged } from '../../ui/states.js';
import { UploadChart } from './upload-chart.js';

export function TemplatesPage(): ReactNode {
  const [search, setSearch] = useParameter('search');
  const [sort, setSort] = useParameter('show', 'authored');
  const variables = { search, stock: sort === 'all' ? undefined : sort === 'stock' };
  const pages = usePages(TemplatesDocument, variables, ({ templates }) => templates, TYPING);
  const isAuthor = useCaller().may('author');
  const empty = (
    <Empty
      title="No template matches"
      action={sort !== 'all' && <button onClick={() => setSort('all')}>Search all templates</button>}
    >
      Each word must occur in a name, description, owner, tag or kind.
    </Empty>
  );
  return (
    <Page
      title="Templates"
      about="Your own templates and Helm charts, and a stock template for every kind."
      actions={
        isAuthor && (
          <>
            <UploadChart />{' '}
            <Link className="button primary" to="/editor/template">
              New template
            </Link>
          </>
        )
      }
    >
      <div className="row">
        <Search label="Search templates" value={search} onChange={setSearch} />
        <Segments
          label="Show"
          value={sort}
          onChange={setSort}
          options={{ authored: 'Authored', stock: 'Stock', all: 'All' }}
        />
      </div>
      <Paged pages={pages} empty={empty}>
        {(templates) => (
          <ul className="cards">
            {templates.map(({ name, description, owner, tags, stock, latest }) => (
              <li key={name} className="card">
                <div className="row spread top">
                  <Link to={to`/templates/${name}`}>{name}</Link>
                  <code className="muted">{latest?.version}</code>
                </div>
                <p>{description}</p>
                <div className="row">
                  {(stock ? ['stock'] : tags).map((tag) => (
                    <Tag key={tag}>{tag}</Tag>
                  ))}
                  <small className="end">{owner}</small>
                </div>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Page>
  );
}
