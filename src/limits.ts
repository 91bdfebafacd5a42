/** Past one of these, input is refused at once with a message that names it. */
export const LIMITS = {
  bodyBytes: 16 * 1024 * 1024,
  objects: 10_000,
  nesting: 200,
  /** After expanding aliases, or rendering. */
  expandedBytes: 64 * 1024 * 1024,
  pageSize: 500,
  graphqlDepth: 15,
} as const;
