/** Findings from reading a file. A code, once released, keeps its meaning. */
export const READING_CODES = {
  syntax: 'The text is not well-formed YAML or JSON.',
  'duplicate-key': 'A map has the same key twice.',
  'limit-exceeded': 'The input is larger, deeper or costlier than a limit allows.',
} as const;
