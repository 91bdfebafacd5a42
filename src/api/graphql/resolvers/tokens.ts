import { newTokenSchema } from '../../../access/tokens.js';
import { parseInput } from '../../parse-input.js';
import { connection } from '../connection.js';
import type { Resolvers } from '../generated/types.js';

export const tokenResolvers: Resolvers = {
  Query: {
    tokens: (_, args, { tokens, caller }) => connection(args, (page) => tokens.list(caller, page)),
  },
  Mutation: {
    async createToken(_, { input }, { tokens, caller }) {
      const { token: secret, ...token } = await tokens.create(caller, parseInput(newTokenSchema, input, 'The input'));
      return { token, secret };
    },
    revokeToken: (_, { id }, { tokens, caller }) => tokens.revoke(caller, id).then(() => id),
  },
};
