import { describeRelease } from '../../core/manifest/index.js';
import type { MaskedPlan } from '../../services/delivery/index.js';
import type { Rollout, RolloutPreview, RolloutRequest, RolloutSummary, Stage } from '../../services/fleet/index.js';
import { EXIT, type ExitCode } from '../failure.js';
import { answer, type OutputFlag } from '../output/data.js';
import { printFindings } from '../output/findings.js';
import { printPlan } from '../output/plan-text.js';
import { colourOfState, printTable, shownTime } from '../output/table.js';
import { counted, err, out, printable } from '../output/terminal.js';
import { connect, route, type Client, type ServerFlags, type Wire } from './client.js';
import { asksFirst, confirm, type ConfirmFlags } from './confirm.js';
import { impactOf, printImpact, upgradeOf, type UpgradeFlags } from './fleet.js';
import { follow, onceEach } from './follow.js';
import { syncOptions, type SyncFlags } from './plans.js';

type FollowFlags = ServerFlags & OutputFlag & { detach?: boolean };

interface RolloutFlags extends UpgradeFlags, SyncFlags, ConfirmFlags, FollowFlags {
  stage?: Stage[];
  batchSize?: number;
  pause?: number;
  rollbackOnFailure?: boolean;
  skipBroken?: boolean;
  skipNewer?: boolean;
  dryRun?: boolean;
}

export async function startRollout(template: string, flags: RolloutFlags): Promise<ExitCode> {
  const client = connect(flags);
  const { stage: stages, batchSize, pause: pauseSeconds, rollbackOnFailure, skipBroken, skipNewer } = flags;
  const upgrade = await upgradeOf(client, template, flags);
  const request: RolloutRequest = {
    ...upgrade,
    stages,
    batchSize,
    pauseSeconds,
    rollbackOnFailure,
    skipBroken,
    skipNewer,
    ...syncOptions(flags),
  };
  if (flags.dryRun || asksFirst(flags)) {
    const impact = await impactOf(client, upgrade);
    if (flags.output === undefined) printImpact(impact);
    const preview = await client.post<RolloutPreview>('/v1/rollout-preview', request);
    answer(flags, { ...preview, impact }, () => printPreview(preview));
    if (flags.dryRun) return EXIT.ok;
    await confirm('Roll it out?');
    request.digest = preview.digest;
    // The version that was shown is named from here on, and that must not take down what was shown to stay.
    if ((upgrade.version ?? 'latest') === 'latest') request.skipNewer = true;
    if (!impact.keepsVersions) request.version = impact.version;
  }
  return finish(client, await client.post<Rollout>('/v1/rollouts', request), flags);
}

function printPreview({ stages, releases, findings }: Wire<RolloutPreview>): void {
  out.print('');
  printTable(releases, {
    STAGE: ({ stage }) => stages[stage - 1]?.name ?? stage,
    BATCH: ({ batch }) => batch,
    RELEASE: describeRelease,
    APPROVALS: ({ approvals }) => approvals,
  });
  for (const [index, { manual, soakSeconds }] of stages.entries()) {
    const traits = [
      ...(manual ? ['waits to be resumed before it begins'] : []),
      ...(soakSeconds && releases.some(({ stage }) => stage === index + 1) ? [`soaks for ${soakSeconds} s`] : []),
    ];
    if (traits.length > 0) out.print(`The stage ${index + 1} ${traits.join(', and ')}.`);
  }
  printFindings(out, findings);
}

function describeWait({ id, stage = 1, waitingFor, soakUntil, findings }: Wire<Rollout>): string {
  if (waitingFor === 'cluster')
    return (
      findings.flatMap(({ code, message }) => (code === 'cluster-unavailable' ? printable(message) : [])).join('\n') ||
      `The stage ${stage} waits for a cluster.`
    );
  if (waitingFor === 'soak') return `The stage ${stage} soaks until ${shownTime(soakUntil)}.`;
  const command = waitingFor === 'approval' ? `approve ${id}` : `resume ${id} --stage ${stage}`;
  return `The stage ${stage} waits for: manifestry rollout ${command}`;
}

export async function pauseRollout(
  verb: 'pause' | 'resume',
  id: string,
  flags: FollowFlags & { stage?: number },
): Promise<ExitCode> {
  const client = connect(flags);
  const body = flags.stage === undefined ? undefined : { stage: flags.stage };
  return finish(client, await client.post<Rollout>(route`/v1/rollouts/${id}/${verb}`, body), {
    ...flags,
    detach: true,
  });
}

export async function reviewRollout(
  verb: 'approve' | 'reject' | 'override',
  id: string,
  flags: FollowFlags & ConfirmFlags & { comment?: string; reason?: string },
): Promise<ExitCode> {
  const client = connect(flags);
  const { releases, approval, stage } = await client.get<Rollout>(route`/v1/rollouts/${id}`);
  if (approval && asksFirst(flags)) {
    for (const { planId, state } of releases)
      if (planId && state === 'pending')
        printPlan(out, await client.get<MaskedPlan>(route`/v1/plans/${planId}`), { wide: true });
    await confirm(`Go ahead and ${verb} the stage ${stage}?`);
  }
  const body = { comment: flags.comment, reason: flags.reason, digest: approval?.digest };
  const rollout = await client.post<Rollout>(route`/v1/rollouts/${id}/${verb}`, body);
  answer(flags, rollout, () => out.print(`Your decision to ${verb} the stage ${stage} is recorded.`));
  return EXIT.ok;
}

export async function cancelRollout(id: string, flags: FollowFlags): Promise<ExitCode> {
  const client = connect(flags);
  await finish(client, await client.post<Rollout>(route`/v1/rollouts/${id}/cancel`), flags);
  return EXIT.ok;
}

export async function undoRollout(id: string, flags: FollowFlags & { force?: boolean }): Promise<ExitCode> {
  const client = connect(flags);
  return finish(client, await client.post<Rollout>(route`/v1/rollouts/${id}/rollback`, { force: flags.force }), flags);
}

export async function rolloutStatus(id: string, flags: FollowFlags): Promise<ExitCode> {
  const client = connect(flags);
  return finish(client, await client.get<Rollout>(route`/v1/rollouts/${id}`), flags);
}

export async function listRollouts(
  template: string | undefined,
  flags: ServerFlags & OutputFlag & { waiting?: boolean },
): Promise<void> {
  const items = await connect(flags).list<RolloutSummary>('/v1/rollouts', {
    template,
    waitingFor: flags.waiting ? 'me' : undefined,
  });
  answer(flags, { items }, () =>
    printTable(
      items,
      {
        ID: ({ id }) => id,
        TEMPLATE: (one) => one.template,
        VERSION: ({ version, reverts }) => (reverts ? `back from ${version}` : version),
        STATE: ({ state, waitingFor }) => (waitingFor ? `waiting for ${waitingFor}` : state),
        CREATED: ({ createdAt }) => shownTime(createdAt),
        BY: ({ createdBy }) => createdBy,
      },
      'No rollouts.',
    ),
  );
}

async function finish(client: Client, begun: Wire<Rollout>, flags: FollowFlags): Promise<ExitCode> {
  // What is known at the start is of most use while there is time to cancel.
  const early = flags.detach || flags.output !== undefined ? [] : begun.findings;
  printFindings(out, early);
  const rollout = flags.detach ? begun : await followRollout(client, begun.id);
  const { id, template, version, keepsVersions, reverts, state, message, revertedBy } = rollout;
  const rollback =
    revertedBy && flags.output === undefined
      ? await client.get<Rollout>(route`/v1/rollouts/${revertedBy}`).catch(() => undefined)
      : undefined;
  answer(flags, rollout, () => {
    const told = new Set(early.map((finding) => finding.message));
    printFindings(
      out,
      rollout.findings.filter((finding) => !told.has(finding.message)),
    );
    const what = `${reverts ? 'back from' : 'of'} ${template} ${keepsVersions ? 'with new values' : version}`;
    out.print(
      `Rollout ${id} ${what}: ${out.paint(colourOfState(state), state)}.${message ? ` ${printable(message)}` : ''}`,
    );
    if (rollout.waitingFor && rollout.waitingFor !== 'cluster') out.print(describeWait(rollout));
    if (rollout.paused && rollout.waitingFor !== 'resume')
      out.print(`It is paused, until: manifestry rollout resume ${id}`);
    if (revertedBy)
      out.print(`Its rollback${rollback ? ` (${rollback.state})` : ''}: manifestry rollout status ${revertedBy}`);
  });
  return state === 'failed' || state === 'cancelled' ? EXIT.negative : EXIT.ok;
}

function followRollout(client: Client, id: string): Promise<Wire<Rollout>> {
  const log = onceEach();
  return follow<Rollout>(client, route`/v1/rollouts/${id}`, (rollout, progress) => {
    const { releases } = rollout;
    const ended = releases.filter(({ state }) => state !== 'pending' && state !== 'running');
    for (const step of ended) {
      const why = step.message ? `: ${printable(step.message)}` : '';
      log(progress, `${describeRelease(step)} ${err.paint(colourOfState(step.state), step.state)}${why}`);
    }
    if (rollout.waitingFor) log(progress, describeWait(rollout));
    progress.update(`${ended.length} of ${counted(releases.length, 'release')} done`);
  });
}
