// Writes docs/findings.md and docs/errors.md from the tables of codes, and the template format's JSON Schema.
// With --check, fails if one is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { APOLLO_CODES } from '../src/api/graphql/apollo-codes.js';
import { DELIVERY_CODES } from '../src/core/findings/codes/delivery.js';
import { READING_CODES } from '../src/core/findings/codes/reading.js';
import { TEMPLATE_CODES } from '../src/core/findings/codes/template.js';
import { VALIDATION_CODES } from '../src/core/findings/codes/validation.js';
import { RELEASE_SCHEMA } from '../src/core/release-file/index.js';
import { templateSchema } from '../src/core/template/index.js';
import { ERROR_CODES } from '../src/infra/errors/codes.js';

type Meanings = Record<string, string>;

function table(codes: Meanings): string {
  const rows = Object.entries(codes).map(([code, meaning]) => `| \`${code}\` | ${meaning.replaceAll('|', '\\|')} |`);
  return ['| Code | Meaning |', '| - | - |', ...rows].join('\n');
}

function sections(topics: Record<string, Meanings>): string {
  return Object.entries(topics)
    .map(([title, codes]) => `## ${title}\n\n${table(codes)}`)
    .join('\n\n');
}

const FINDINGS = `<!-- Written by "npm run codegen" from src/core/findings/codes. -->

# Findings

A finding is one problem: \`{severity, code, message, object?, path?, line?, column?}\`. An \`error\` makes the input
invalid, and a \`warning\` does not. \`object\` is an index into the file or render, \`path\` is like \`spec.ports[0].name\`,
and lines and columns count from 1. In a render, [\`inputs\`](catalog.md#finding-the-value-at-fault) names the values at fault. A code keeps its meaning; messages may change, and new codes may appear.

${sections({
  Reading: READING_CODES,
  Validation: VALIDATION_CODES,
  Templates: TEMPLATE_CODES,
  'Plans and syncs': DELIVERY_CODES,
})}
`;

const ERRORS = `<!-- Written by "npm run codegen" from src/infra/errors/codes.ts and src/api/graphql/apollo-codes.ts. -->

# Errors

\`\`\`json
{ "type": "about:blank", "title": "Not Found", "status": 404, "detail": "There is no plan with this id.", "code": "plan-not-found" }
\`\`\`

A request that fails is answered with a \`code\` for programs and a \`detail\` for people. In GraphQL the code is in the
error's \`extensions\`. A code keeps its meaning; details may change, and new codes may appear. Where the input has several
mistakes, \`findings\` lists them, with [codes of their own](findings.md). [API](api.md#errors) explains the statuses.

${sections(ERROR_CODES)}

## GraphQL operations

Over HTTP, a fault in the operation itself has one of Apollo Server's codes. Over WebSocket it has only a message.

${table(APOLLO_CODES)}
`;

const asJson = (schema: object) => format(JSON.stringify(schema, null, 2), { parser: 'json', printWidth: 120 });

const FILES = {
  'docs/findings.md': await format(FINDINGS, { parser: 'markdown' }),
  'docs/errors.md': await format(ERRORS, { parser: 'markdown' }),
  'catalog/template.schema.json': await asJson(templateSchema()),
  'catalog/release.schema.json': await asJson(RELEASE_SCHEMA),
};

for (const [file, text] of Object.entries(FILES)) {
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (readFileSync(file, 'utf8') !== text) {
    console.error(`${file} is out of date. Run "npm run codegen".`);
    process.exitCode = 1;
  }
}
