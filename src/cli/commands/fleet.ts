import { InvalidArgumentError, type Command } from 'commander';
import type { Stage } from '../../services/fleet/index.js';
import type { ServerFlags } from '../remote/client.js';
import {
  define,
  destroy,
  group,
  job,
  output,
  repeated,
  run,
  seconds,
  server,
  takeOver,
  valuesAlone,
  wholeNumber,
} from './options.js';

const rollouts = () => import('../remote/rollouts.js');

function upgrade(command: Command): void {
  command
    .option('--version <version>', "exact, a range or a digest; by default the latest, or with values each one's own")
    .option('-l, --selector <labels>', 'only in clusters that match, such as env=prod')
    .option('-n, --namespace <name>', 'only in this namespace')
    .option('--label-selector <labels>', 'only releases whose own labels match, such as team=shop')
    .option('--name <patterns>', 'only releases of these names; * stands for any text', repeated);
  valuesAlone(command);
}

/** As in `env=prod;batch=5;soak=10m;manual`. A selector has commas of its own. */
function stageIn(text: string): Stage {
  const [selector = '', ...settings] = text.split(';').map((part) => part.trim());
  const stage: Stage = { selector };
  for (const setting of settings) {
    const [, key, value = ''] = /^(\w+)(?:=(.*))?$/.exec(setting) ?? [];
    if (key === 'batch') stage.batchSize = wholeNumber(value);
    else if (key === 'soak') stage.soakSeconds = seconds(value);
    else if (key === 'labels') stage.labelSelector = value;
    else if (key === 'name') stage.name = value;
    else if (setting === 'manual') stage.manual = true;
    else
      throw new InvalidArgumentError(
        'After its selector, a stage takes batch=COUNT, soak=TIME, labels=SELECTOR, name=NAME and manual.',
      );
  }
  return stage;
}

const DETACH = ['--detach', "don't wait for its end"] as const;

export function addFleet(program: Command): void {
  define(program, 'impact <template>', {
    summary: 'show what a version would do to all releases of its template; exits with 1 if it breaks one',
    flags: [upgrade, output(), server],
    examples: ['manifestry impact web-service --version 2.0.0 -l env=prod'],
  }).action(async (template: string, flags: ServerFlags) =>
    run((await import('../remote/fleet.js')).impact(template, flags)),
  );

  const rollout = group(
    program,
    'rollout',
    "take a template's releases to a version, in batches",
    'manifestry rollout web-service --version 2.0.0 --batch-size 5',
    'manifestry rollout start --help',
  );
  define(rollout, 'start <template>', {
    summary: 'start a rollout and follow it; the word "start" may be left out',
    isDefault: true,
    flags: [upgrade, takeOver, destroy, job, output(), server],
    examples: [
      'manifestry rollout web-service --version 2.0.0 --batch-size 5 --rollback-on-failure',
      "manifestry rollout web-service --set image.tag=1.31 --stage 'env=staging;soak=10m' --stage 'env=prod;batch=5'",
    ],
  })
    .option(
      '--stage <stage>',
      'a selector over clusters, and after ";" batch=, soak=, labels=, name= or manual (repeatable)',
      (text, earlier: Stage[] = []) => [...earlier, stageIn(text)],
    )
    .option('--dry-run', 'print its impact and its stages, and do nothing')
    .option('--batch-size <count>', 'releases at once (default: 1)', wholeNumber)
    .option('--pause <time>', 'between batches, after which they must still be healthy', seconds)
    .option('--no-wait', "don't wait for a batch to become healthy")
    .option('--rollback-on-failure', 'take back what was changed if a release fails')
    .option('--skip-broken', 'leave out releases that the version would break')
    .option('--skip-newer', 'leave out releases on a newer version, as is done without --version')
    .action(async (template: string, flags: ServerFlags) => run((await rollouts()).startRollout(template, flags)));

  define(rollout, 'list [template]', {
    summary: 'list rollouts, newest first',
    flags: [output(), server],
    examples: ['manifestry rollout list web-service'],
  })
    .option('--waiting', 'only those that wait for an approval which you can give')
    .action(async (template: string | undefined, flags: ServerFlags) =>
      run((await rollouts()).listRollouts(template, flags)),
    );

  define(rollout, 'status <id>', {
    summary: 'follow a rollout to its end',
    flags: [output(), server],
    examples: ['manifestry rollout status ROLLOUT_ID'],
  })
    .option(...DETACH)
    .action(async (id: string, flags: ServerFlags) => run((await rollouts()).rolloutStatus(id, flags)));

  const PAUSES = {
    pause: 'let the syncs under way end, and begin no further batch',
    resume: 'go on after a pause, or into a manual stage',
  };
  for (const verb of ['pause', 'resume'] as const) {
    const command = define(rollout, `${verb} <id>`, {
      summary: PAUSES[verb],
      flags: [output(), server],
      examples: [`manifestry rollout ${verb} ROLLOUT_ID`],
    }).action(async (id: string, flags: ServerFlags) => run((await rollouts()).pauseRollout(verb, id, flags)));
    if (verb === 'resume')
      command.option('--stage <number>', 'only if the rollout is still at this stage', wholeNumber);
  }

  const REVIEWS = {
    approve: 'approve all the plans of the stage that waits',
    reject: 'reject the stage that waits, which ends the rollout',
    override: 'in an emergency, as an admin: let the stage that waits go without its approvals',
  };
  for (const verb of ['approve', 'reject', 'override'] as const) {
    const example = `manifestry rollout ${verb} ROLLOUT_ID ${verb === 'override' ? "--reason 'The shop is down'" : "-m 'As discussed'"}`;
    const review = define(rollout, `${verb} <id>`, {
      summary: REVIEWS[verb],
      flags: [output(), server],
      examples: [example],
    });
    if (verb === 'override') review.requiredOption('--reason <text>', 'for the audit log');
    else review.option('-m, --comment <text>', 'for the author and the audit log');
    review
      .option('-y, --yes', "don't show its plans and ask first, as it does at a terminal")
      .action(async (id: string, flags: ServerFlags) => run((await rollouts()).reviewRollout(verb, id, flags)));
  }

  define(rollout, 'cancel <id>', {
    summary: 'cancel the syncs under way, and start no more',
    flags: [output(), server],
    examples: ['manifestry rollout cancel ROLLOUT_ID'],
  })
    .option(...DETACH)
    .action(async (id: string, flags: ServerFlags) => run((await rollouts()).cancelRollout(id, flags)));

  define(rollout, 'undo <id>', {
    summary: 'take back what an ended rollout has changed',
    flags: [output(), server],
    examples: ['manifestry rollout undo ROLLOUT_ID'],
  })
    .option('--force', 'take fields from other managers, and undo releases that have changed since')
    .option(...DETACH)
    .action(async (id: string, flags: ServerFlags) => run((await rollouts()).undoRollout(id, flags)));
}
