import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import type { RequestHandler } from 'express';
import type { GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import type { Caller } from '../../access/caller.js';
import { stringifyJson } from '../../manifest/json-text.js';
import { authenticate } from '../authenticate.js';
import { readData } from '../read-body.js';
import type { Services } from '../services.js';
import type { Context } from './context.js';
import { LIMIT_RULES, PARSE_OPTIONS } from './operation-limits.js';
import { formatError } from './refusals.js';

export async function graphqlOverHttp(
  schema: GraphQLSchema,
  services: Services,
  log: Logger,
): Promise<{ handler: RequestHandler; stop(): Promise<void> }> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    // A browser never sends a bearer token by itself.
    csrfPrevention: false,
    parseOptions: PARSE_OPTIONS,
    validationRules: LIMIT_RULES,
    stringifyResult: (result) => `${stringifyJson(result)}\n`,
    formatError: (formatted, error) => formatError(formatted, error, log),
    // The landing page loads from a CDN, and the reports would send operations to Apollo.
    plugins: [
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
    ],
  });
  await apollo.start();
  const execute = expressMiddleware(apollo, {
    context: ({ res }) => Promise.resolve({ ...services, caller: res.locals.caller as Caller }),
  });

  return {
    async handler(request, response, next) {
      response.locals.caller = await authenticate(services.callers, request.headers.authorization);
      request.body = (await readData(request, response)).value;
      await execute(request, response, next);
    },
    stop: () => apollo.stop(),
  };
}
