import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import type { ParseOptions, ValidationRule } from 'graphql';
import { LIMITS } from '../../limits.js';

// For HTTP and WebSocket alike.

/** The parser recurses, and validation is quadratic in places. Large data belongs in variables. */
export const PARSE_OPTIONS: ParseOptions = { maxTokens: 5000 };

export const LIMIT_RULES: ValidationRule[] = [
  maxDepthRule({
    n: LIMITS.graphqlDepth,
    flattenFragments: true,
    propagateOnRejection: false,
    onReject: [(context, error) => context?.reportError(error)],
  }),
];
