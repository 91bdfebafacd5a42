import { releaseKeyOf } from '../../../core/manifest/index.js';
import type { Queue } from '../../../infra/db/index.js';
import { Refusal } from '../../../infra/errors/index.js';
import { authorize, recordAudit, type Caller } from '../../access/index.js';
import type { Clusters } from '../../clusters/index.js';
import {
  asPlanner,
  authorizeRelease,
  hasEnded,
  maySee,
  REVIEW_VERBS,
  waitForEnd,
  watchToEnd,
  type Delivery,
  type Followed,
  type Recording,
  type StartOptions,
} from '../../delivery/index.js';
import type { Announcer } from '../../webhooks/index.js';
import type { Previewer } from '../impact/previewer.js';
import type { Rollout, Rollouts } from '../rollouts.js';
import { authorizeRollout, findingsFor, rolloutFor } from './rollout-for.js';
import { approvalOf, digestOf, plannedSteps } from './stage-approval.js';
import { digestOfPreview, prepareRollback, prepareRollout } from './start-rollout.js';
import type { RolloutStore, StoredRollout } from './store/rollouts.js';

export function createRollouts(parts: {
  rollouts: RolloutStore;
  delivery: Pick<Delivery, 'store' | 'approvals'>;
  previewer: Previewer;
  clusters: Pick<Clusters, 'matching'>;
  announcer: Announcer;
  queue: Pick<Queue<unknown>, 'wake'>;
  /** Ends all waits and watches. */
  stopping: AbortSignal;
}): Rollouts {
  const { rollouts, delivery, previewer, clusters, announcer, queue, stopping } = parts;
  const { store, approvals } = delivery;
  const preparing = { previewer, clusters, revisions: store.revisions };

  async function show(caller: Caller, rollout: StoredRollout): Promise<Rollout> {
    const shown = rolloutFor(caller, rollout);
    if (shown.waitingFor !== 'approval') return shown;
    const planned = await plannedSteps(
      delivery,
      rollout.steps.filter((step) => maySee(caller, step.cluster, step)),
    );
    if (planned.length === 0) return shown;
    return { ...shown, approval: { ...approvalOf(planned), digest: digestOf(rollout.steps) } };
  }
  const read = async (caller: Caller, id: string): Promise<Rollout> => show(caller, await rollouts.read(id));

  async function readToChange(caller: Caller, id: string): Promise<StoredRollout> {
    const rollout = await rollouts.read(id);
    if (rolloutFor(caller, rollout).releases.length < rollout.steps.length) {
      throw new Refusal('forbidden', 'forbidden', 'This needs the role deployer over all releases of the rollout.');
    }
    for (const step of rollout.steps) authorizeRelease(caller, step);
    return rollout;
  }

  async function start(
    caller: Caller,
    asked: StartOptions & { request: object },
    prepare: () => Promise<Recording>,
  ): Promise<Rollout> {
    const [id = ''] = await store.startOnce(caller, asked, prepare);
    queue.wake();
    return read(caller, id);
  }

  async function followAs(caller: Caller, id: string): Promise<Followed<StoredRollout>> {
    const first = await rollouts.read(id);
    authorizeRollout(caller, first);
    return { first, hasEnded: ({ state }) => hasEnded(state), newerThan: (last) => rollouts.readIfChanged(last) };
  }

  return {
    start: (caller, request, options) =>
      start(caller, { ...options, request: { rollout: request } }, async () => {
        const { namespaces: _namespaces, ...rollout } = await prepareRollout(preparing, caller, request);
        if (request.digest !== undefined && request.digest !== digestOfPreview(rollout))
          throw new Refusal(
            'conflict',
            'rollout-changed',
            'The releases have changed since the preview. Preview it again.',
          );
        return async (tx) => [await rollouts.add(tx, rollout)];
      }),

    async preview(caller, request) {
      const prepared = await prepareRollout(preparing, asPlanner(caller), request);
      const { template, version, keepsVersions, options, steps, namespaces } = prepared;
      const releases = await Promise.all(
        steps.map(async ({ stage, batch, ...step }, index) => {
          const counts = (await approvals.protectionsOver(step.cluster, namespaces[index] ?? [])).map(
            (one) => one.approvals,
          );
          return {
            ...releaseKeyOf(step),
            stage,
            batch,
            approvals: counts.length > 0 ? Math.max(...counts) : undefined,
          };
        }),
      );
      return {
        template,
        version,
        keepsVersions,
        stages: options.stages,
        releases,
        findings: findingsFor(caller, prepared),
        digest: digestOfPreview(prepared),
      };
    },

    async get(caller, id, options = {}) {
      // A wait does not read the steps at each change, of which there are as many as steps.
      const followed = { ...(await followAs(caller, id)), newerThan: () => rollouts.readIfEnded(id) };
      const last = await waitForEnd(followed, options, stopping);
      const isCurrent = hasEnded(last.state) || !options.waitSeconds;
      return show(caller, isCurrent ? last : ((await rollouts.readIfChanged(last)) ?? last));
    },

    lastOfRelease: async (caller, release) =>
      maySee(caller, release.cluster, release) ? rollouts.newestOfRelease(release.id) : undefined,
    ofSync: async (caller, sync) => (maySee(caller, sync.cluster, sync) ? rollouts.ofSync(sync.id) : undefined),

    list: (caller, filter, page) => rollouts.list(caller, filter, page),

    async setPaused(caller, id, paused, stage) {
      if (await rollouts.setPaused(caller, await readToChange(caller, id), paused, stage)) return read(caller, id);
      const now = await rollouts.read(id);
      if (hasEnded(now.state)) throw new Refusal('conflict', 'rollout-ended', 'The rollout has ended.');
      throw new Refusal(
        'conflict',
        'rollout-changed',
        `The rollout is at stage ${Math.max(now.stage, 1)}, not ${stage}. Look at it again.`,
      );
    },

    async review(caller, id, { digest, ...review }) {
      const rollout = await rollouts.read(id);
      authorizeRollout(caller, rollout);
      const { decision, comment } = review;
      authorize(caller, decision === 'overridden' ? 'admin' : 'approver');
      const nothing = (why: string): Refusal => new Refusal('conflict', 'nothing-to-review', why);
      if (rollout.waitingFor !== 'approval') throw nothing('The rollout does not wait for an approval.');
      if (digest !== undefined && digest !== digestOf(rollout.steps))
        throw nothing('The rollout waits for other plans than those that you have seen. Look at it again.');
      const planned = await plannedSteps(delivery, rollout.steps);
      // The refusal of a review would name the place.
      if (!planned.every(({ step }) => maySee(caller, step.cluster, step)))
        throw new Refusal('forbidden', 'forbidden', 'The stage has releases that your grants do not cover.');
      const heads = planned.map(({ head }) => head);
      const record = await approvals.prepareReview(caller, heads, review);
      const { template, version, stage, callerName: createdBy } = rollout;
      await store.transaction(async (tx) => {
        if (!(await record(tx))) return;
        await rollouts.move(tx, id, {});
        const details = { id, stage, plans: heads.length, comment, tokenCreatedBy: caller.createdBy };
        await recordAudit(tx, caller, { action: `rollout.${REVIEW_VERBS[decision]}`, subject: template, details });
        await announcer.announce(tx, `rollout.${decision}`, {
          id,
          template,
          version,
          stage,
          createdBy,
          decidedBy: caller.name,
        });
      });
      return read(caller, id);
    },

    async cancel(caller, id) {
      await rollouts.requestCancel(caller, await readToChange(caller, id));
      return read(caller, id);
    },

    rollback: (caller, id, { force = false, ...options } = {}) =>
      start(caller, { ...options, request: { reverts: id, ...(force ? { force } : {}) } }, async () =>
        prepareRollback(rollouts, caller, await readToChange(caller, id), force),
      ),

    watch: async (caller, id) => watchToEnd(await followAs(caller, id), (rollout) => show(caller, rollout), stopping),
  };
}
