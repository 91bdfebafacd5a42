import { z } from 'zod';
import { Reply, route, type Route } from '../route.js';
import { health, jsonObject, labels, listed, listOf, objectRef, paging } from '../shapes.js';

const impersonate = z
  .string()
  .optional()
  .describe("Syncs act as the ServiceAccount of this name in the release's namespace.");

const cluster = z
  .object({
    name: z.string(),
    uid: z.string().describe('Of its kube-system Namespace.'),
    server: z.string(),
    kubernetesVersion: z.string(),
    labels,
    impersonate,
    createdAt: z.date(),
    updatedAt: z.date(),
  })
  .meta({ id: 'Cluster' });

export const clusterRoutes: Route[] = [
  route({
    id: 'listClusters',
    method: 'get',
    path: '/v1/clusters',
    summary: 'List clusters',
    query: z.strictObject({
      selector: z.string().optional().describe('A label selector, such as env=prod.'),
      ...paging,
    }),
    answer: listOf(cluster),
    handle: async ({ clusters }, { caller, query }) => listed(await clusters.list(caller, query, query)),
  }),
  route({
    id: 'getCluster',
    method: 'get',
    path: '/v1/clusters/{name}',
    summary: 'One cluster, without its kubeconfig',
    answer: cluster,
    handle: ({ clusters }, { caller, params }) => clusters.get(caller, params.name),
  }),
  route({
    id: 'registerCluster',
    method: 'put',
    path: '/v1/clusters/{name}',
    summary: 'Register a cluster, or replace its credentials and labels',
    body: z.strictObject({
      kubeconfig: z.string().optional().describe('As text, with its certificates inline.'),
      context: z.string().optional().describe('By default the current one.'),
      inCluster: z.boolean().optional().describe("Use the pod's own service account instead of a kubeconfig."),
      labels: labels.optional(),
      impersonate,
    }),
    statuses: [201, 200],
    answer: cluster,
    async handle({ clusters }, { caller, params, body }) {
      const { cluster: data, created } = await clusters.register(caller, params.name, body);
      return new Reply(created ? 201 : 200, { data });
    },
  }),
  route({
    id: 'updateCluster',
    method: 'patch',
    path: '/v1/clusters/{name}',
    summary: "Change a cluster's settings, and keep its credentials",
    body: z.strictObject({
      labels: labels.optional().describe('These replace those that it has. Left out, they stay.'),
      impersonate: z.string().optional().describe('An empty one ends the impersonation. Left out, it stays.'),
    }),
    answer: cluster,
    handle: ({ clusters }, { caller, params, body }) => clusters.update(caller, params.name, body),
  }),
  route({
    id: 'removeCluster',
    method: 'delete',
    path: '/v1/clusters/{name}',
    summary: 'Forget a cluster that has no releases',
    statuses: [204],
    handle: ({ clusters }, { caller, params }) => clusters.remove(caller, params.name),
  }),
  route({
    id: 'getClusterStatus',
    method: 'get',
    path: '/v1/clusters/{name}/status',
    summary: 'Whether the cluster answers now',
    answer: z.object({
      reachable: z.boolean(),
      kubernetesVersion: z.string().optional(),
      message: z.string().optional(),
    }),
    handle: ({ clusters }, { caller, params }) => clusters.status(caller, params.name),
  }),
  route({
    id: 'listHelmReleases',
    method: 'get',
    path: '/v1/clusters/{name}/helm-releases',
    summary: 'The releases that Helm manages in a cluster, which fromHelm takes over',
    query: z.strictObject({
      namespace: z.string().optional().describe('By default, all that the caller may see.'),
      ...paging,
    }),
    answer: listOf(
      z
        .object({
          namespace: z.string(),
          name: z.string(),
          revision: z.int(),
          status: z.string().describe('Helm\'s own word. Only one that is "deployed" can be taken over.'),
          chart: z.string().optional().describe("Absent, like its versions, if Helm's record can't be read."),
          version: z.string().optional(),
          appVersion: z.string().optional(),
          inCatalog: z.boolean().describe("The catalog has this version of the chart, under the chart's own name."),
        })
        .meta({ id: 'HelmRelease' }),
    ),
    handle: async ({ helmReleases }, { caller, params, query }) =>
      listed(await helmReleases.list(caller, { cluster: params.name, namespace: query.namespace }, query)),
  }),
  route({
    id: 'listLiveObjects',
    method: 'get',
    path: '/v1/clusters/{name}/objects',
    summary: "A cluster's live objects of one kind, with secrets masked",
    query: z.strictObject({
      apiVersion: z.string().meta({ example: 'apps/v1' }),
      kind: z.string().meta({ example: 'Deployment' }),
      namespace: z.string().optional().describe('By default, all that the caller may see.'),
      labelSelector: z.string().optional(),
      fieldSelector: z.string().optional(),
      ...paging,
    }),
    answer: listOf(
      objectRef.extend({ health, message: z.string().optional(), object: jsonObject }).meta({ id: 'LiveObject' }),
    ),
    async handle({ clusters }, { caller, params, query: { limit, after, ...filter } }) {
      return listed(await clusters.liveObjects(caller, { cluster: params.name, ...filter }, { limit, after }));
    },
  }),
];
