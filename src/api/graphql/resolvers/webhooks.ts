import { connection } from '../connection.js';
import type { Resolvers } from '../generated/types.js';
import { nullIfMissing } from '../refusals.js';

export const webhookResolvers: Resolvers = {
  Query: {
    webhooks: (_, args, { webhooks, caller }) => connection(args, (page) => webhooks.list(caller, page)),
    webhook: (_, { id }, { webhooks, caller }) => nullIfMissing(webhooks.get(caller, id)),
  },
  Mutation: {
    createWebhook: (_, { input }, { webhooks, caller }) =>
      webhooks.create(caller, input).then(({ secret, ...webhook }) => ({ webhook, secret })),
    updateWebhook: (_, { id, input }, { webhooks, caller }) => webhooks.update(caller, id, input),
    rotateWebhookSecret: (_, { id }, { webhooks, caller }) =>
      webhooks.rotateSecret(caller, id).then(({ secret, ...webhook }) => ({ webhook, secret })),
    removeWebhook: (_, { id }, { webhooks, caller }) => webhooks.remove(caller, id).then(() => id),
    redeliverWebhook: (_, { id, delivery }, { webhooks, caller }) => webhooks.redeliver(caller, id, delivery),
  },
  Webhook: {
    deliveries: ({ id }, args, { webhooks, caller }) =>
      connection(args, (page, filter) => webhooks.deliveries(caller, id, filter, page)),
  },
};
