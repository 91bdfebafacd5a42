import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import type { FileFlags } from '../input/files.js';
import type { ServerFlags } from '../remote/client.js';
import {
  define,
  destroy,
  files,
  hooks,
  job,
  output,
  release,
  repeated,
  run,
  seconds,
  server,
  takeOver,
  values,
  wait,
  wholeNumber,
} from './options.js';

type Name = string | undefined;

const syncs = () => import('../remote/syncs.js');
const releases = () => import('../remote/releases.js');

function desired(command: Command): void {
  for (const add of [release, files('values for a template, or else manifests'), values]) add(command);
  command
    .option('--version <version>', "exact, a range or a digest; by default the release's own, or the latest")
    .option('--reuse-values', "begin with the release's values and overlays, secrets included")
    .option('--keep <path>', 'keep the stored value at this path, such as db.password (repeatable)', repeated)
    .option('--keep-from <path=stored>', 'put a stored secret in another place (repeatable)', repeated)
    .option('--from-helm', "take over Helm's release of this name, with its chart, version and values")
    .option('--regenerate', "make a chart's generated passwords and certificates anew")
    .option('--label <key=value>', 'of the release; these replace the ones it has (repeatable)', repeated)
    .option('--owner <name>', 'whose files declare the releases')
    .option('--commit <id>', 'that those files are at')
    .option('--prune', "with Release files: uninstall the owner's releases that have none");
  for (const add of [takeOver, destroy, wait, hooks]) add(command);
}

/** Commander's `conflicts` would also refuse a flag that only comes from the environment. */
function refuseTogether(command: Command, flag: string, others: string[]): void {
  const isGiven = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
  const other = isGiven(flag) ? others.find(isGiven) : undefined;
  if (other) command.error(`error: option '--${flag}' cannot be used with option '--${other}'`);
}

const releaseFiles = () => import('../release-files/commands.js');

/** What a Release file says for itself. */
const OF_ONE_RELEASE = [
  'version',
  'reuseValues',
  'keep',
  'keepFrom',
  'fromHelm',
  'regenerate',
  'label',
  'selector',
  'values',
  'set',
  'setString',
  'setJson',
  'setFile',
  'setLiteral',
  'overlay',
];

type FolderFlags = ServerFlags & FileFlags & { owner?: string; prune?: boolean };

/** Without a release's name, `-f` may give Release files. */
async function isOfReleaseFiles(command: Command, name: Name): Promise<boolean> {
  const flags = command.opts<FolderFlags>();
  const { holdsReleases } = await import('../release-files/find-releases.js');
  const isSo =
    name === undefined &&
    (flags.prune || flags.owner !== undefined || (await holdsReleases(flags.filename ?? [], flags)));
  if (!isSo && flags.prune) command.error("error: option '--prune' is for Release files, which take no release's name");
  const extra = command.options.find(
    (option) => OF_ONE_RELEASE.includes(option.attributeName()) && option.attributeName() in flags,
  );
  if (isSo && extra)
    command.error(`error: option '${extra.long}' cannot be used with Release files, which say that themselves`);
  return isSo;
}

const OVERRIDE = ['--override <reason>', 'in an emergency, as an admin: go without the approvals'] as const;
const DRY_RUN = ['--dry-run', 'print the plan, and do nothing'] as const;

export function addDelivery(program: Command): void {
  define(program, 'plan [release] [template]', {
    summary: 'show what a sync would do, object by object and field by field',
    flags: [desired, output('wide', 'markdown'), server],
    examples: [
      'manifestry plan shop web-service -n shop -f values.yaml',
      'manifestry plan shop -n shop --reuse-values --set image.tag=1.30',
      'manifestry plan shop -f deploy/ -o wide   # with new objects in full',
      'manifestry plan -f releases/ --owner shop-repo --prune -o markdown --out plans.json',
    ],
  })
    .option('--exit-code', 'exit with 1 if anything would change')
    .option('--out <file>', "save the plans' ids, for sync --plan")
    .action(async (name: Name, template: Name, flags: ServerFlags, command: Command) => {
      if (await isOfReleaseFiles(command, name)) return run((await releaseFiles()).planFolder(flags));
      return run((await import('../remote/plans.js')).plan(name, template, flags));
    });

  const sync = define(program, 'sync [release] [template]', {
    summary: 'install or upgrade a release, from a template or from manifests; or a folder of Release files',
    flags: [desired, job, output(), server],
    examples: [
      'manifestry sync shop web-service -n shop -f values.yaml --wait',
      'kustomize build overlays/prod | manifestry sync shop -n shop -f -',
      'manifestry sync --plan PLAN_ID',
      'manifestry sync -f releases/ --owner shop-repo --prune',
      'manifestry sync agent web-service -n ops -f values.yaml -l env=prod',
    ],
  })
    .option(...DRY_RUN)
    .option(...OVERRIDE)
    .addOption(
      new Option('-l, --selector <labels>', 'sync to all clusters that match, or with * to all').conflicts([
        'dryRun',
        'override',
      ]),
    );
  const besidePlan = ['server', 'token', 'output', 'yes', 'detach', 'override', 'cluster', 'namespace'];
  const fixedByPlan = sync.options.map((option) => option.attributeName()).filter((name) => !besidePlan.includes(name));
  sync
    .addOption(
      new Option('--plan <id>', 'carry out a stored plan, or a file of them, unless it has gone stale').conflicts(
        fixedByPlan,
      ),
    )
    .hook('preAction', () => {
      refuseTogether(sync, 'selector', ['cluster']);
      refuseTogether(sync, 'plan', ['cluster', 'namespace']);
    })
    .action(async (name: Name, template: Name, flags: ServerFlags & { plan?: string }) => {
      // An id has neither a dot nor a slash.
      if (flags.plan !== undefined && name === undefined && (existsSync(flags.plan) || /[./]/.test(flags.plan)))
        return run((await releaseFiles()).syncSaved(flags.plan, flags));
      if (await isOfReleaseFiles(sync, name)) return run((await releaseFiles()).syncFolder(flags));
      return run((await syncs()).sync(name, template, flags));
    });

  define(program, 'export [release]', {
    summary: 'write releases as Release files whose plan is empty',
    flags: [release, server],
    examples: ['manifestry export --out releases/', 'manifestry export shop -n shop > shop.yaml'],
  })
    .option('-l, --label-selector <labels>', 'only releases whose labels match')
    .option('--owner <name>', "only this owner's")
    .option('--out <folder>', 'write CLUSTER/NAMESPACE/NAME.yaml there, and not to standard output')
    .action(async (name: Name, flags: ServerFlags) =>
      run((await import('../release-files/export.js')).exportReleases(name, flags)),
    );

  define(program, 'adopt [release] [template]', {
    summary: "list a cluster's Helm releases, or take one or all over",
    flags: [release, takeOver, wait, job, output(), server],
    examples: ['manifestry adopt -c prod', 'manifestry adopt shop -n shop --dry-run', 'manifestry adopt --all -c prod'],
  })
    .option('--all', 'take over each one that is listed')
    .option('--version <version>', 'of the chart in the catalog; by default the one that Helm has installed')
    .option(...DRY_RUN)
    .action(async (name: Name, template: Name, flags: ServerFlags) =>
      run((await import('../remote/adopt.js')).adopt(name, template, flags)),
    );

  define(program, 'status [release]', {
    summary: "show a release's health and drift, or list all releases",
    flags: [release, output(), server],
    examples: [
      'manifestry status',
      'manifestry status shop -n shop --exit-code',
      'manifestry status -l team=shop --health failed,missing --watch',
      'manifestry status shop -n shop --tree',
      'manifestry status --template web-service --versions',
    ],
  })
    .option('-l, --label-selector <labels>', 'only releases whose labels match, such as team=shop')
    .option('--health <states>', 'only these, such as failed,missing')
    .option('--drifted', 'only those that have drifted')
    .option('--outdated', "only those behind their template's latest version")
    .option('--image <repository>', 'only those that use it, with or without a tag or a digest')
    .option('--kind <kind>', 'only those with an object of this kind')
    .option('--owner <name>', "only those of this owner's files")
    .option('--template <name>', 'only those of this template')
    .option('--version <range>', 'only those at these versions')
    .option('--tree', "show a release's objects down to their pods, with their events")
    .addOption(
      new Option('--versions', 'count the releases by template, version and cluster').conflicts([
        'tree',
        'watch',
        'exitCode',
      ]),
    )
    .addOption(new Option('-w, --watch', 'go on, and show each change').conflicts('exitCode'))
    .option('--exit-code', 'exit with 1 unless all is healthy and free of drift')
    .action(async (name: Name, flags: ServerFlags) => run((await import('../remote/status.js')).status(name, flags)));

  define(program, 'history <release>', {
    summary: "list a release's revisions, or compare two",
    flags: [release, output(), server],
    examples: ['manifestry history shop -n shop', 'manifestry history shop -n shop --diff 3 --from 1'],
  })
    .option('--diff <revision>', 'show what this revision changed', wholeNumber)
    .option('--from <revision>', 'compare with this one, and not with the one before', wholeNumber)
    .action(async (name: string, flags: ServerFlags) => run((await releases()).history(name, flags)));

  define(program, 'rollback', {
    summary: "apply a revision's objects again",
    flags: [release, takeOver, destroy, wait, hooks, job, output(), server],
    examples: ['manifestry rollback shop -n shop', 'manifestry rollback shop 3 -n shop --dry-run'],
  })
    .argument('<release>')
    .argument('[revision]', 'by default the last good one before the current', wholeNumber)
    .option(...DRY_RUN)
    .option(...OVERRIDE)
    .action(async (name: string, revision: number | undefined, flags: ServerFlags) =>
      run((await syncs()).rollback(name, revision, flags)),
    );

  define(program, 'test <release>', {
    summary: "run a release's test hooks",
    flags: [release, output(), server],
    examples: ['manifestry test shop -n shop', 'manifestry test shop -n shop --timeout 10m'],
  })
    .option('--adopt', "replace an object of a hook's name that the release did not make")
    .option('--timeout <time>', 'for each hook, such as 10m (default: 5m)', seconds)
    .option('--detach', "start it, and don't wait for its end")
    .option(...DRY_RUN)
    .action(async (name: string, flags: ServerFlags) => run((await syncs()).test(name, flags)));

  define(program, 'uninstall <release>', {
    summary: 'delete a release and its objects',
    flags: [release, destroy, wait, hooks, job, output(), server],
    examples: ['manifestry uninstall shop -n shop', 'manifestry uninstall shop -n shop --orphan'],
  })
    .option('--orphan', 'forget the release, and leave its objects')
    .option(...DRY_RUN)
    .option(...OVERRIDE)
    .action(async (name: string, flags: ServerFlags) => run((await syncs()).uninstall(name, flags)));
}
