import { hash } from 'node:crypto';
import type { Finding } from '../../../core/findings/index.js';
import { describeRelease, refOf, releaseKeyOf } from '../../../core/manifest/index.js';
import { Refusal } from '../../../infra/errors/index.js';
import { authorize, EVERY, type Caller } from '../../access/index.js';
import { compareVersions } from '../../catalog/index.js';
import type { Clusters } from '../../clusters/index.js';
import {
  authorizeRelease,
  hasEnded,
  ownedWarning,
  withinLimits,
  type Recording,
  type Release,
  type RevisionStore,
} from '../../delivery/index.js';
import { isNewer, namesVersion } from '../downgrade.js';
import type { Preview, Previewer } from '../impact/previewer.js';
import type { RolloutRequest } from '../rollouts.js';
import { fullOptions, inBatches } from './options.js';
import { createStageOf } from './stages.js';
import type { NewRollout, RolloutFinding, RolloutStore, StoredRollout } from './store/rollouts.js';

const MOST_FINDINGS = 100;

export type PreparedRollout = NewRollout & { /** For each step, where its sync would act. */ namespaces: string[][] };

/** Renders and authorizes every release before the first is touched. */
export async function prepareRollout(
  parts: { previewer: Previewer; revisions: RevisionStore; clusters: Pick<Clusters, 'matching'> },
  caller: Caller,
  request: RolloutRequest,
): Promise<PreparedRollout> {
  const { previewer, revisions, clusters } = parts;
  authorize(caller, 'deployer');
  const options = fullOptions(request);
  const stageOf = await createStageOf(clusters, caller, options.stages);
  const selection = await previewer.select(caller, request);
  const { releases: selected, keepsVersions, values } = selection;
  const { name: template, version } = selection.version.stored;
  // One whose sync to the version failed is not there yet, so the same request takes a stopped rollout up again.
  const arrived = new Set(
    await revisions.succeededAmong(values ? [] : selected.filter((release) => release.version === version)),
  );
  const skipNewer = request.skipNewer ?? !namesVersion(request);
  const ahead = new Set(selected.filter((release) => skipNewer && isNewer(release.version, version)));
  const due = selected.filter((release) => !arrived.has(release.id) && !ahead.has(release));
  const [behind, unstaged] = [
    due.filter((release) => stageOf(release) > 0),
    due.filter((release) => stageOf(release) === 0),
  ];
  for (const release of behind) {
    authorizeRelease(caller, release);
    withinLimits(caller, release, { source: { template, overlays: [] } }, undefined);
  }

  const namespacesOf = new Map<Release, string[]>();
  const faults: Finding[][] = [];
  for await (const preview of previewer.preview(caller, { ...selection, releases: behind })) {
    const { release, before, after = [] } = preview;
    const findings = faultsOf(preview, options.allowDestroy);
    if (findings.length > 0) faults.push(findings);
    else if (preview.hasArrived) arrived.add(release.id);
    else
      namespacesOf.set(release, [
        ...new Set([release.namespace, ...[...before, ...after].map(({ object }) => refOf(object).namespace ?? EVERY)]),
      ]);
  }
  const fit = behind.filter((release) => namespacesOf.has(release)).sort((a, b) => stageOf(a) - stageOf(b));
  if (faults.length > 0 && (!request.skipBroken || fit.length === 0)) {
    const message = `${keepsVersions ? 'These values' : `${template} ${version}`} would break ${faults.length} of ${behind.length} releases.`;
    const advice = fit.length > 0 ? ' Mend their values first, or leave them out with skipBroken.' : '';
    throw new Refusal('invalid', 'broken-releases', message + advice, faults.flat().slice(0, MOST_FINDINGS));
  }
  if (fit.length === 0) {
    const where = keepsVersions
      ? 'have these values'
      : `are at ${version}${ahead.size > 0 ? ' or a newer version' : ''}${values ? ' with these values' : ''}`;
    const cause =
      selected.length === 0
        ? `No release of ${template} matches.`
        : unstaged.length > 0
          ? `No stage matches ${unstaged.length} of the releases${unstaged.length < selected.length ? `, and the others ${where} already` : ''}.`
          : `All that match ${where} already.`;
    throw new Refusal('conflict', 'nothing-to-roll-out', `There is nothing to roll out. ${cause}`);
  }

  const used = new Set(selected.map(stageOf));
  const findings: RolloutFinding[] = [
    ...options.stages.flatMap((_, index) =>
      used.has(index + 1)
        ? []
        : noStage(`The stage ${index + 1} matches no release of ${template}, so nothing is tried or soaks in it.`),
    ),
    ...unstaged.map((release) => ({
      ...noStage(`The release ${describeRelease(release)} is left out, since no stage matches it.`),
      release: releaseKeyOf(release),
    })),
    ...fit.flatMap((release) =>
      ownedWarning(release).map((finding) => ({ ...finding, release: releaseKeyOf(release) })),
    ),
  ];
  const steps = fit.map((release) => ({
    ...releaseKeyOf(release),
    releaseId: release.id,
    fromVersion: release.version,
    stage: stageOf(release),
  }));
  const lastStage = steps.at(-1)?.stage ?? 0;
  const earlier = selected.filter(
    (release) => arrived.has(release.id) && stageOf(release) > 0 && stageOf(release) < lastStage,
  );
  const highest = keepsVersions
    ? fit
        .flatMap((release) => release.version ?? [])
        .sort(compareVersions)
        .at(-1)
    : undefined;
  return {
    ...{ template, version: highest ?? version, keepsVersions, values, options, findings },
    ...{ steps: inBatches(steps, options), callerId: caller.id, callerName: caller.name },
    arrived: earlier.map((release) => ({
      ...releaseKeyOf(release),
      stage: stageOf(release),
      since: release.updatedAt.getTime(),
    })),
    namespaces: fit.map((release) => namespacesOf.get(release) ?? []),
  };
}

/** Stands for what a preview shows: which releases go from which version to which, and in what order. */
export function digestOfPreview({ version, steps }: NewRollout): string {
  const order = steps.map(({ releaseId, fromVersion, stage, batch }) => [releaseId, fromVersion, stage, batch]);
  return hash('sha256', JSON.stringify([version, order])).slice(0, 16);
}

const noStage = (message: string): Finding => ({ severity: 'warning', code: 'no-stage', message });

export function prepareRollback(
  rollouts: RolloutStore,
  caller: Caller,
  rollout: StoredRollout,
  force: boolean,
): Recording {
  if (!hasEnded(rollout.state)) {
    throw new Refusal('conflict', 'rollout-in-progress', 'The rollout has not ended. Cancel it first.');
  }
  const nothing = (why: string): Refusal => new Refusal('conflict', 'nothing-to-roll-back', why);
  if (rollout.reverts !== null) throw nothing('This is a rollback. To go forward again, start a new rollout.');
  return async (tx) => {
    const id = await rollouts.addRollback(tx, rollout, { callerId: caller.id, callerName: caller.name }, { force });
    if (id === undefined) throw nothing('The rollout changed no release that has a good revision to return to.');
    return [id];
  };
}

function faultsOf({ release, after, findings }: Preview, allowDestroy: boolean): Finding[] {
  if (after && allowDestroy) return [];
  const place = describeRelease(release);
  return findings.map((finding) => ({ ...finding, severity: 'error', message: `${place}: ${finding.message}` }));
}
