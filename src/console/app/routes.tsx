import type { ComponentType, ReactNode } from 'react';
import { createBrowserRouter, Link, Navigate, useRouteError, type RouteObject } from 'react-router';
import { Page } from '../ui/page.js';
import { Empty, Loading } from '../ui/states.js';
import { Layout } from './layout.js';

/** Each page's code is fetched when it is first shown. */
function page<Name extends string>(
  path: string,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject {
  return { path, lazy: { Component: async () => (await load())[name] } };
}

const PAGES: RouteObject[] = [
  { index: true, element: <Navigate to="/fleet" replace /> },
  page('templates', () => import('../pages/catalog/templates.js'), 'TemplatesPage'),
  page('templates/:name/:tab?', () => import('../pages/catalog/template.js'), 'TemplatePage'),
  page('kinds', () => import('../pages/catalog/kinds.js'), 'KindsPage'),
  page('kinds/:group/:version/:kind', () => import('../pages/catalog/kind.js'), 'KindPage'),
  page('editor/template', () => import('../pages/editor/template-editor.js'), 'TemplateEditorPage'),
  page('editor/manifests', () => import('../pages/editor/manifests-editor.js'), 'ManifestsEditorPage'),
  page('fleet', () => import('../pages/fleet/fleet.js'), 'FleetPage'),
  page('releases/:cluster/:namespace/:name', () => import('../pages/release/release.js'), 'ReleasePage'),
  page('rollouts/:id', () => import('../pages/rollout/rollout.js'), 'RolloutPage'),
  page('activity', () => import('../pages/delivery/activity.js'), 'ActivityPage'),
  page('plans/:id', () => import('../pages/delivery/plan.js'), 'PlanPage'),
  page('syncs/:id', () => import('../pages/delivery/sync.js'), 'SyncPage'),
  page('approvals', () => import('../pages/delivery/approvals.js'), 'ApprovalsPage'),
  page('clusters', () => import('../pages/clusters/clusters.js'), 'ClustersPage'),
  page('clusters/:name', () => import('../pages/clusters/cluster.js'), 'ClusterPage'),
  page('protections', () => import('../pages/admin/protections.js'), 'ProtectionsPage'),
  page('policies', () => import('../pages/admin/policies.js'), 'PoliciesPage'),
  page('health-rules', () => import('../pages/admin/health-rules.js'), 'HealthRulesPage'),
  page('tokens', () => import('../pages/admin/tokens.js'), 'TokensPage'),
  page('webhooks', () => import('../pages/admin/webhooks.js'), 'WebhooksPage'),
  page('webhooks/:id', () => import('../pages/admin/webhook.js'), 'WebhookPage'),
  page('audit', () => import('../pages/admin/audit.js'), 'AuditPage'),
  page('reference/graphql', () => import('../pages/reference/graphql-explorer.js'), 'GraphqlExplorerPage'),
  page('reference/rest', () => import('../pages/reference/rest-reference.js'), 'RestReferencePage'),
  { path: '*', element: <NoPage /> },
];

const ROUTES: RouteObject[] = [
  {
    path: '/',
    element: <Layout />,
    hydrateFallbackElement: <Loading />,
    children: [{ errorElement: <Broken />, children: PAGES }],
  },
];

let router: ReturnType<typeof createBrowserRouter> | undefined;

/** One for all sign-ins: a router follows the address for ever, and takes the loaders out of its routes as it uses them. */
export function theRouter(): ReturnType<typeof createBrowserRouter> {
  return (router ??= createBrowserRouter(ROUTES));
}

function NoPage(): ReactNode {
  return (
    <Page title="Not found">
      <Empty title="There is no such page">
        Check the address, or go to the <Link to="/fleet">fleet</Link>.
      </Empty>
    </Page>
  );
}

function Broken(): ReactNode {
  const error = useRouteError();
  return (
    <Page title="Something went wrong">
      <Empty
        title="This page could not be shown"
        action={<button onClick={() => location.reload()}>Load it again</button>}
      >
        {error instanceof Error ? error.message : 'The cause is unknown.'} If the service was upgraded, loading the page
        again helps.
      </Empty>
    </Page>
  );
}
