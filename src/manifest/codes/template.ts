/** Findings from publishing and rendering templates. A code, once released, keeps its meaning. */
export const TEMPLATE_CODES = {
  'breaking-change': 'The parameters break callers of the previous version, and the major version is the same.',
  'deprecated-version': 'The template version is deprecated. It still renders.',
  'withdrawn-version': 'The template version is withdrawn. Only releases that already use it may go on.',
} as const;
