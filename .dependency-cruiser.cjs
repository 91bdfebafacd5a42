// From the top down. A module imports only from the rows below its own, and is entered through its index.ts.
const MODULES = [
  ['cli', 'library'],
  ['server'],
  ['api'],
  ['services/fleet', 'services/backstage', 'services/operations'],
  ['services/delivery'],
  ['services/catalog'],
  ['services/policies'],
  ['services/clusters', 'services/webhooks'],
  ['services/access', 'services/offline'],
  ['infra/db', 'infra/kube', 'infra/helm', 'infra/workers'],
  ['infra/errors', 'infra/waiting', 'infra/project', 'infra/network'],
  ['core/chart', 'core/release-file'],
  ['core/template', 'core/health'],
  ['core/policy'],
  ['core/validate', 'core/diff'],
  ['core/schema', 'core/cel'],
  ['core/manifest'],
  ['core/yaml'],
  ['core/findings'],
  ['core/json', 'core/limits', 'core/grants'],
];

// Two modules have parts, which follow the same rules. The files beside the parts stand above them all.
const PARTS = {
  api: [['api/rest', 'api/graphql'], ['api/http']],
  'services/delivery': [['sync'], ['plan', 'status'], ['desired', 'approval'], ['store', 'live'], ['model']].map(
    (row) => row.map((part) => `services/delivery/${part}`),
  ),
};

// All that the core may import beside itself. None of these reads a file, a socket or the clock.
const CORE_PACKAGES = ['bcryptjs', 'diff', 'fastest-levenshtein', 'lru-cache', 're2js', 'semver', 'yaml'];
const CORE_BUILT_INS = ['buffer', 'crypto'];

// The console bundles these, which need nothing of Node's.
const IN_BROWSERS = ['core/json', 'core/yaml', 'core/manifest', 'core/grants'];

const anyOf = (names) => `(?:${names.join('|')})`;
const inside = (...folders) => `^src/${anyOf(folders)}/`;

const downwardOnly = (rows) =>
  rows.flatMap((row, index) =>
    row.flatMap((folder) => {
      const others = [...rows.slice(0, index).flat(), ...row.filter((other) => other !== folder)];
      if (others.length === 0) return [];
      return { name: `${folder}-imports-downward`, from: { path: inside(folder) }, to: { path: inside(...others) } };
    }),
  );

const enteredThroughIndex = (rows) =>
  rows.flat().map((folder) => ({
    name: `${folder}-is-entered-through-its-index`,
    from: { path: '^src/', pathNot: inside(folder) },
    to: { path: inside(folder), pathNot: `^src/${folder}/index\\.ts$` },
  }));

module.exports = {
  forbidden: [
    ...[MODULES, ...Object.values(PARTS)].flatMap((rows) => [...downwardOnly(rows), ...enteredThroughIndex(rows)]),
    ...Object.entries(PARTS).map(([module, rows]) => ({
      name: `parts-of-${module}-import-nothing-above-them`,
      from: { path: inside(...rows.flat()) },
      to: { path: inside(module), pathNot: inside(...rows.flat()) },
    })),
    {
      name: 'every-file-belongs-to-a-module',
      from: { path: '^src/', pathNot: [inside('console', ...MODULES.flat()), '^src/main\\.ts$'] },
      to: {},
    },
    {
      name: 'every-import-belongs-to-a-module',
      from: { path: '^src/' },
      to: { path: '^(src|test|bench|scripts)/', pathNot: inside('console', ...MODULES.flat()) },
    },
    {
      name: 'core-imports-only-what-is-listed',
      from: { path: inside('core') },
      to: { pathNot: [inside('core'), `^node_modules/${anyOf(CORE_PACKAGES)}/`, `^${anyOf(CORE_BUILT_INS)}$`] },
    },
    {
      name: 'api-reaches-clusters-through-services',
      from: { path: inside('api') },
      to: { path: inside('infra/kube') },
    },
    {
      name: 'offline-code-needs-no-server',
      from: { path: inside('cli/offline', 'library') },
      to: {
        reachable: true,
        path: inside('server', 'api', 'services', 'infra/db', 'infra/kube', 'infra/workers'),
        pathNot: inside('services/offline'),
      },
    },
    {
      name: 'remote-commands-use-the-public-api',
      from: { path: inside('cli/remote', 'cli/commands') },
      to: { path: inside('api', 'services', 'infra/db', 'infra/kube'), dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'console-imports-no-server-code',
      from: { path: inside('console') },
      to: { path: '^src/', pathNot: inside('console', ...IN_BROWSERS) },
    },
    {
      name: 'server-imports-no-console-code',
      from: { path: '^src/', pathNot: inside('console') },
      to: { path: inside('console') },
    },
    {
      name: 'no-circles-not-even-of-types',
      from: { path: '^src/', pathNot: '/generated/' },
      to: { circular: true },
    },
    {
      name: 'no-dev-dependencies-at-run-time',
      // The console's are bundled into it.
      from: { path: '^src/', pathNot: inside('console') },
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
