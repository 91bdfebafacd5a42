// From the top down. A folder imports only from those below it; folders of one row don't import each other.
const LAYERS = [
  ['cli'],
  ['api/rest', 'api/graphql'],
  ['backstage', 'operations'],
  ['delivery'],
  ['catalog'],
  ['clusters', 'webhooks'],
  ['access'],
  ['db', 'kube', 'compute'],
  ['template'],
  ['validate', 'diff'],
  ['schema'],
  ['cel'],
  ['manifest'],
];
const folders = (names) => `^src/(${names.join('|')})/`;
const PURE_CORE = folders(['template', 'validate', 'diff', 'schema', 'cel', 'manifest']);
const SERVICES = folders(
  LAYERS.slice(
    1,
    LAYERS.findIndex(([name]) => name === 'template'),
  ).flat(),
);

const downwardOnly = LAYERS.flatMap((row, index) =>
  row.flatMap((folder) => {
    const forbidden = [...LAYERS.slice(0, index).flat(), ...row.filter((other) => other !== folder)];
    if (forbidden.length === 0) return [];
    return { name: `${folder}-imports-downward`, from: { path: folders([folder]) }, to: { path: folders(forbidden) } };
  }),
);

module.exports = {
  forbidden: [
    ...downwardOnly,
    {
      name: 'only-cli-imports-api',
      from: { path: '^src/', pathNot: folders(['cli', 'api']) },
      to: { path: '^src/api/' },
    },
    {
      name: 'api-calls-services',
      from: { path: '^src/api/' },
      to: { path: folders(['cli', 'db', 'kube']), pathNot: '^src/db/(page|database-refusal)' },
    },
    {
      name: 'pure-core-does-no-io',
      from: { path: PURE_CORE },
      to: { dependencyTypes: ['core'], pathNot: '^(node:)?(crypto|buffer|util)$' },
    },
    {
      name: 'offline-commands-load-only-the-pure-core',
      from: { path: folders(['cli/offline']) },
      to: { reachable: true, path: SERVICES, pathNot: '^src/catalog/bundled-targets' },
    },
    {
      name: 'remote-commands-use-the-public-api',
      from: { path: folders(['cli/remote', 'cli/commands']) },
      to: { path: SERVICES, dependencyTypesNot: ['type-only'], pathNot: '^src/delivery/request' },
    },
    {
      name: 'console-imports-no-server-code',
      from: { path: folders(['console']) },
      to: { path: '^src/', pathNot: folders(['console']) },
    },
    {
      name: 'server-imports-no-console-code',
      from: { path: '^src/', pathNot: folders(['console']) },
      to: { path: folders(['console']) },
    },
    {
      name: 'no-cycles',
      from: { path: '^src/', pathNot: '/generated/' },
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'no-dev-dependencies-at-run-time',
      // The console's are bundled into it.
      from: { path: '^src/', pathNot: folders(['console']) },
      to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules|/generated/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
