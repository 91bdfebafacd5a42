import { z } from 'zod';
import { grantSchema, newTokenSchema } from '../../../access/tokens.js';
import { route, type Route } from '../route.js';
import { listed, listOf, paging } from '../shapes.js';

const token = z
  .object({
    id: z.string(),
    name: z.string(),
    grants: z.array(grantSchema).readonly(),
    createdAt: z.date(),
    expiresAt: z.date().optional(),
  })
  .meta({ id: 'Token' });

export const tokenRoutes: Route[] = [
  route({
    id: 'listTokens',
    method: 'get',
    path: '/v1/tokens',
    summary: 'List tokens, without their secrets',
    query: z.strictObject(paging),
    answer: listOf(token),
    handle: async ({ tokens }, { caller, query }) => listed(await tokens.list(caller, query)),
  }),
  route({
    id: 'createToken',
    method: 'post',
    path: '/v1/tokens',
    summary: 'Make a token; only this answer shows its secret',
    body: newTokenSchema,
    statuses: [201],
    answer: token.extend({ token: z.string() }),
    handle: ({ tokens }, { caller, body }) => tokens.create(caller, body),
  }),
  route({
    id: 'revokeToken',
    method: 'delete',
    path: '/v1/tokens/{id}',
    summary: 'Revoke a token',
    statuses: [204],
    handle: ({ tokens }, { caller, params }) => tokens.revoke(caller, params.id),
  }),
];
