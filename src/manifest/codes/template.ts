/** Findings from publishing and rendering templates. A code, once released, keeps its meaning. */
export const TEMPLATE_CODES = {
  'breaking-change': 'The parameters break callers of the previous version, and the major version is the same.',
} as const;
