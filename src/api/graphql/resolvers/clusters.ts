import type { LiveEvent } from '../../../services/clusters/index.js';
import { connection } from '../connection.js';
import type { Resolvers } from '../generated/types.js';
import { nullIfMissing } from '../refusals.js';
import { withMaps } from '../with-maps.js';

export const clusterResolvers: Resolvers = {
  Query: {
    clusters: (_, args, { clusters, caller }) =>
      connection(args, (page, filter) => clusters.list(caller, filter, page)),
    cluster: (_, { name }, { clusters, caller }) => nullIfMissing(clusters.get(caller, name)),
    liveObjects: (_, args, { clusters, caller }) =>
      connection(args, (page, query) => clusters.liveObjects(caller, query, page)),
    helmReleases: (_, args, { helmReleases, caller }) =>
      connection(args, (page, query) => helmReleases.list(caller, query, page)),
  },
  Mutation: {
    async registerCluster(_, { input: { name, ...input } }, { clusters, caller }) {
      return (await clusters.register(caller, name, withMaps(input))).cluster;
    },
    updateCluster: (_, { name, input }, { clusters, caller }) => clusters.update(caller, name, withMaps(input)),
    removeCluster: (_, { name }, { clusters, caller }) => clusters.remove(caller, name).then(() => name),
  },
  Subscription: {
    liveObjects: {
      subscribe: (_, query, { clusters, caller }) => clusters.watchObjects(caller, query),
      resolve: (event: LiveEvent) => event,
    },
  },
  Cluster: {
    status: ({ name }, _, { clusters, caller }) => clusters.status(caller, name),
  },
};
