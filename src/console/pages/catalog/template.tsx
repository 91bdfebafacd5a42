import type { ReactNode } from 'react';
import { Link, NavLink, useParams } from 'react-router';
import { TemplateDocument, type TemplateQuery } from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { query, to, useParameter } from '../../app/links.js';
import { Select } from '../../ui/inputs.js';
import { Tag } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Loaded, Notice } from '../../ui/states.js';
import { Impact } from '../fleet/impact.js';
import { TemplateRender } from './template-render.js';
import { TemplateSource } from './template-source.js';
import { TemplateVersions } from './template-versions.js';

const TABS = { '': 'Render', source: 'Source', versions: 'Versions', impact: 'Impact' };
const PARENT: [string, string] = ['Templates', '/templates'];

export function TemplatePage(): ReactNode {
  const { name = '' } = useParams();
  return (
    <Loaded query={useRead(TemplateDocument, { name })}>
      {({ template }) =>
        template ? (
          <Template key={template.name} {...template} />
        ) : (
          <Page title={name} parent={PARENT}>
            <Empty title="There is no such template">
              <Link to={`/templates${query({ search: name, show: 'all' })}`}>Search for it</Link> among all templates.
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}

function Template({
  name,
  stock,
  description,
  owner,
  tags,
  latest,
  versions,
}: NonNullable<TemplateQuery['template']>): ReactNode {
  const { tab = '' } = useParams();
  const [asked, setVersion] = useParameter('version');
  const version = asked || (latest ?? versions.nodes[0])?.version || '';
  const { status, statusMessage } = versions.nodes.find((one) => one.version === version) ?? {};
  const labelOf = (one: (typeof versions.nodes)[number]): [string, string] => [
    one.version,
    one.status === 'ACTIVE' ? one.version : `${one.version} (${one.status.toLowerCase()})`,
  ];
  return (
    <Page
      title={name}
      parent={PARENT}
      badges={[...(stock ? ['stock'] : tags), ...(owner ? [`owner: ${owner}`] : [])].map((tag) => (
        <Tag key={tag}>{tag}</Tag>
      ))}
      about={description}
      actions={
        tab !== 'versions' && (
          <Select
            label="Version"
            value={version}
            onChange={setVersion}
            options={[...(status ? [] : [version]), ...versions.nodes.map(labelOf)]}
          />
        )
      }
    >
      <nav className="tabs" aria-label="Template">
        {Object.entries(TABS).map(([path, label]) => (
          <NavLink key={path} end to={to`/templates/${name}` + (path && `/${path}`) + query({ version: asked })}>
            {label}
          </NavLink>
        ))}
      </nav>
      {status && status !== 'ACTIVE' && tab !== 'versions' && (
        <Notice tone="warn">
          Version {version} is {status.toLowerCase()}. {statusMessage}
        </Notice>
      )}
      {tab === '' && <TemplateRender template={name} version={version} stock={stock} />}
      {tab === 'source' && <TemplateSource template={name} version={version} stock={stock} />}
      {tab === 'versions' && <TemplateVersions template={name} versions={versions.nodes} stock={stock} />}
      {tab === 'impact' && <Impact template={name} version={version} />}
    </Page>
  );
}
