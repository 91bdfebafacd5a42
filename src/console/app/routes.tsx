import type { ComponentType, ReactNode } from 'react';
import { Link, Navigate, useRouteError, type RouteObject } from 'react-router';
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
  { index: true, element: <Navigate to="/templates" replace /> },
  page('templates', () => import('../pages/catalog/templates.js'), 'TemplatesPage'),
  page('templates/:name/:tab?', () => import('../pages/catalog/template.js'), 'TemplatePage'),
  page('kinds', () => import('../pages/catalog/kinds.js'), 'KindsPage'),
  page('kinds/:group/:version/:kind', () => import('../pages/catalog/kind.js'), 'KindPage'),
  page('editor/template', () => import('../pages/editor/template-editor.js'), 'TemplateEditorPage'),
  page('editor/manifests', () => import('../pages/editor/manifests-editor.js'), 'ManifestsEditorPage'),
  page('fleet', () => import('../pages/fleet/fleet.js'), 'FleetPage'),
  page('releases/:cluster/:namespace/:name', () => import('../pages/fleet/release.js'), 'ReleasePage'),
  page('rollouts/:id', () => import('../pages/fleet/rollout.js'), 'RolloutPage'),
  page('activity', () => import('../pages/delivery/activity.js'), 'ActivityPage'),
  page('plans/:id', () => import('../pages/delivery/plan.js'), 'PlanPage'),
  page('syncs/:id', () => import('../pages/delivery/sync.js'), 'SyncPage'),
  page('reference/graphql', () => import('../pages/reference/graphql-explorer.js'), 'GraphqlExplorerPage'),
  page('reference/rest', () => import('../pages/reference/rest-reference.js'), 'RestReferencePage'),
  { path: '*', element: <NoPage /> },
];

export const ROUTES: RouteObject[] = [
  {
    path: '/',
    element: <Layout />,
    hydrateFallbackElement: <Loading />,
    children: [{ errorElement: <Broken />, children: PAGES }],
  },
];

function NoPage(): ReactNode {
  return (
    <Page title="Not found">
      <Empty title="There is no such page">
        Check the address, or go to the <Link to="/templates">templates</Link>.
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
