import { Option, type Command } from 'commander';
import type { Grant } from '../../services/access/index.js';
import type { ServerFlags } from '../remote/client.js';
import { define, files, group, output, repeated, run, seconds, server } from './options.js';

const clusters = () => import('../remote/clusters.js');
const healthRules = () => import('../remote/health-rules.js');
const tokens = () => import('../remote/tokens.js');

const ROLES: Grant['role'][] = ['viewer', 'author', 'planner', 'deployer', 'approver', 'admin'];

export function addClusters(program: Command): void {
  const cluster = group(program, 'cluster', 'register, change, list and remove clusters', 'manifestry cluster add dev');
  const withSettings = (command: Command): Command =>
    command
      .option('--label <key=value>', 'for selectors; these replace the ones it has (repeatable)', repeated)
      .option('--impersonate <name>', "sync as the ServiceAccount of this name in each release's namespace")
      .option('--no-impersonate', 'sync with its own credentials again');

  withSettings(
    define(cluster, 'add [name]', {
      summary: 'register a context of the local kubeconfig, or replace its credentials',
      flags: [output(), server],
      examples: [
        'manifestry cluster add dev',
        'manifestry cluster add prod-eu --context admin@prod-eu --label env=prod,region=eu',
      ],
    }),
  )
    .option('--kubeconfig <path>', 'by default KUBECONFIG, or ~/.kube/config')
    .option('--context <name>', 'by default the current one; it also is the default name')
    .addOption(new Option('--in-cluster', "use the service's own service account").conflicts(['kubeconfig', 'context']))
    .action(async (name: string | undefined, flags: ServerFlags) => run((await clusters()).addCluster(name, flags)));

  withSettings(
    define(cluster, 'update <name>', {
      summary: "change a cluster's settings, and keep its credentials",
      flags: [output(), server],
      examples: ['manifestry cluster update prod-eu --label env=prod,region=eu'],
    }),
  ).action(async (name: string, flags: ServerFlags) => run((await clusters()).updateCluster(name, flags)));

  define(cluster, 'list', {
    summary: 'list clusters',
    flags: [output(), server],
    examples: ['manifestry cluster list -l env=prod'],
  })
    .option('-l, --selector <labels>', 'only those that match')
    .action(async (flags: ServerFlags) => run((await clusters()).listClusters(flags)));

  define(cluster, 'upgrade-check <name>', {
    summary: 'show which releases a newer Kubernetes would break; exits with 1 if there is one',
    flags: [output(), server],
    examples: ['manifestry cluster upgrade-check prod --kubernetes 1.34'],
  })
    .requiredOption('--kubernetes <version>', 'the one to upgrade to')
    .action(async (name: string, flags: ServerFlags) =>
      run((await import('../remote/fleet.js')).upgradeCheck(name, flags)),
    );

  define(cluster, 'remove <name>', {
    summary: 'forget a cluster that has no releases',
    flags: [server],
    examples: ['manifestry cluster remove dev'],
  }).action(async (name: string, flags: ServerFlags) => run((await clusters()).removeCluster(name, flags)));
}

export function addHealthRules(program: Command): void {
  const parent = group(program, 'health-rules', 'set, list and remove health rules', 'manifestry health-rules list');
  define(parent, 'set [paths...]', {
    summary: 'check and store rules, all or none',
    flags: [files('HealthRules'), output(), server],
    examples: ['manifestry health-rules set -f rules.yaml'],
  }).action(async (paths: string[], flags: ServerFlags) => run((await healthRules()).setRules(paths, flags)));

  define(parent, 'list', {
    summary: 'list the rules that are in force, stored and bundled',
    flags: [output(), server],
    examples: ['manifestry health-rules list'],
  }).action(async (flags: ServerFlags) => run((await healthRules()).listRules(flags)));

  define(parent, 'show <kind>', {
    summary: "print a kind's rule as a file that can be edited and set",
    flags: [server],
    examples: ['manifestry health-rules show Work.work.karmada.io > work.yaml'],
  }).action(async (kind: string, flags: ServerFlags) => run((await healthRules()).showRule(kind, flags)));

  define(parent, 'remove <kind>', {
    summary: "remove a kind's stored rule",
    flags: [server],
    examples: ['manifestry health-rules remove Database.example.com'],
  }).action(async (kind: string, flags: ServerFlags) => run((await healthRules()).removeRule(kind, flags)));
}

export function addTokens(program: Command): void {
  const token = group(
    program,
    'token',
    'create, list and revoke tokens',
    'manifestry token create portal --role viewer',
  );
  define(token, 'create <name>', {
    summary: 'make a token and print it, this once',
    flags: [output(), server],
    examples: [
      "manifestry token create shop-ci --role deployer --clusters 'prod-*' --namespaces shop --ttl 90d",
      "manifestry token create platform --role author --templates 'platform-*'",
    ],
  })
    .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory())
    .option('--clusters <patterns>', 'where; * stands for any text (default: none)', repeated)
    .option('--namespaces <patterns>', 'in which namespaces there (default: none)', repeated)
    .option('--templates <patterns>', 'those that an author may publish (default: all)', repeated)
    .option(
      '--only-templates <patterns>',
      'those that a deployer may deploy; it forbids manifests and overlays too',
      repeated,
    )
    .option('--allow-manifests', 'with --only-templates: allow plain manifests all the same')
    .option('--no-allow-manifests', 'forbid plain manifests')
    .option('--allow-overlays', 'with --only-templates: allow overlays all the same')
    .option('--no-allow-overlays', 'forbid overlays')
    .option('--ttl <time>', 'until it expires, such as 12h or 90d (default: never)', seconds)
    .action(async (name: string, flags: ServerFlags & Pick<Grant, 'role'>) =>
      run((await tokens()).createToken(name, flags)),
    );

  define(token, 'list', {
    summary: 'list tokens',
    flags: [output(), server],
    examples: ['manifestry token list'],
  }).action(async (flags: ServerFlags) => run((await tokens()).listTokens(flags)));

  define(token, 'revoke <id>', {
    summary: 'revoke a token at once',
    flags: [server],
    examples: ['manifestry token revoke TOKEN_ID'],
  }).action(async (id: string, flags: ServerFlags) => run((await tokens()).revokeToken(id, flags)));
}
