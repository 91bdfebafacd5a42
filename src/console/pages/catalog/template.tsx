import type { ReactNode } from 'react';
import { Link, NavLink, useParams } from 'react-router';
import { TemplateDocument, type TemplateQuery } from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { query, to, useParameters } from '../../app/links.js';
import { Select } from '../../ui/inputs.js';
import { Tags } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Loaded, Notice } from '../../ui/states.js';
import { TemplateRender } from '../render/template-render.js';
import { Impact } from '../rollout/impact.js';
import { TemplateImports } from './template-imports.js';
import { TemplateSource } from './template-source.js';
import { TemplateVersions } from './template-versions.js';
import { versionOption } from './version-status.js';

const TABS = { '': 'Render', source: 'Source', versions: 'Versions', imports: 'Imports', impact: 'Impact' };
/** These stay in the address from tab to tab. */
const KEPT = ['cluster', 'namespace', 'name', 'version'];
const PARENT: [string, string] = ['Templates', '/templates'];

export function TemplatePage(): ReactNode {
  const { name = '' } = useParams();
  const found = useRead(TemplateDocument, { name });
  if (found.data?.template)
    return (
      <Loaded query={found}>{({ template }) => template && <Template key={template.name} {...template} />}</Loaded>
    );
  return (
    <Page title={name} parent={PARENT}>
      <Loaded query={found}>
        {() => (
          <Empty title="There is no such template">
            <Link to={`/templates${query({ search: name, show: 'all' })}`}>Search for it</Link> among all templates.
          </Empty>
        )}
      </Loaded>
    </Page>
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
  const [get, set] = useParameters();
  const version = get('version') || (latest ?? versions.nodes[0])?.version || '';
  const { status, statusMessage } = versions.nodes.find((one) => one.version === version) ?? {};
  const engine = versions.nodes[0]?.engine ?? 'MANIFESTRY';
  const kept = query(Object.fromEntries(KEPT.map((parameter) => [parameter, get(parameter)])));
  return (
    <Page
      title={name}
      parent={PARENT}
      badges={
        <Tags
          of={[
            ...new Set([
              ...(stock ? ['stock'] : tags),
              ...(engine === 'HELM' ? ['Helm chart'] : []),
              ...(owner ? [`owner: ${owner}`] : []),
            ]),
          ]}
        />
      }
      about={description}
      actions={
        tab !== 'versions' && (
          <Select
            label="Version"
            value={version}
            onChange={(next) => set({ version: next })}
            options={versions.nodes.map(versionOption)}
          />
        )
      }
    >
      <nav className="tabs" aria-label="Template">
        {Object.entries(TABS).map(([path, label]) => (
          <NavLink key={path} end to={to`/templates/${name}` + (path && `/${path}`) + kept}>
            {label}
          </NavLink>
        ))}
      </nav>
      {status && status !== 'ACTIVE' && tab !== 'versions' && (
        <Notice tone="warn">
          Version {version} is {status.toLowerCase()}. {statusMessage}
        </Notice>
      )}
      {tab === '' && <TemplateRender template={name} version={version} />}
      {tab === 'source' && <TemplateSource template={name} version={version} engine={engine} />}
      {tab === 'versions' && <TemplateVersions template={name} versions={versions.nodes} engine={engine} />}
      {tab === 'imports' && <TemplateImports template={name} version={version} />}
      {tab === 'impact' && <Impact template={name} version={version} />}
    </Page>
  );
}
