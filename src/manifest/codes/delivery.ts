/** Findings from plans and syncs. A code, once released, keeps its meaning. */
export const DELIVERY_CODES = {
  'server-refused': 'The API server refused the object.',
} as const;
