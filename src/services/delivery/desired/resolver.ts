import { randomUUID } from 'node:crypto';
import type { Finding } from '../../../core/findings/index.js';
import { describeRelease, identityOf, refOf, releaseKeyOf } from '../../../core/manifest/index.js';
import type { HelmRun } from '../../../core/template/index.js';
import { Refusal } from '../../../infra/errors/index.js';
import type { Compute } from '../../../infra/workers/index.js';
import type { Caller } from '../../access/index.js';
import type { LoadedVersion, TemplateLoader } from '../../catalog/index.js';
import type { Clusters, Connection } from '../../clusters/index.js';
import { policiesIn, type PoliciesIn, type PoliciesInForce } from '../../policies/index.js';
import {
  authorizeObjects,
  authorizeRelease,
  invalidRequest,
  ownedWarning,
  ownershipOf,
  releaseNotFound,
  runsAt,
  type Desired,
  type DesiredObjects,
  type DesiredState,
  type HookEvent,
  type Release,
  type ReleaseRequest,
  type Source,
  type StoredRevision,
} from '../model/index.js';
import type { Store } from '../store/index.js';
import { BUILD_OBJECTS } from './build-objects.js';
import { checkRequest } from './check-request.js';
import type { HelmRelease } from './helm-release.js';
import { readHelmRelease } from './helm-releases.js';
import { accepted, policyFindings } from './judge-policies.js';
import { KEEP_ALL, storedSecrets } from './keep-values.js';

/** Turns requests into desired states, or refuses them. It reads no live object but Helm's records, and stores nothing. */
export interface Resolver {
  resolve(caller: Caller, request: ReleaseRequest): Promise<DesiredState>;
  /** For a sync that waited behind another: what it keeps, and what it leaves to a default, goes by the newer revision. */
  rebase(caller: Caller, desired: DesiredState, release: Release | undefined): Promise<DesiredState>;
  /** The part of `resolve` that reads or renders the objects, for one who has the rest at hand. */
  build(caller: Caller, request: Desired, known: Known): Promise<Built>;
  /** Holds objects that were built earlier against the policies as they are now. No policy judges an uninstall. */
  judge(caller: Caller, desired: DesiredState): Promise<Pick<DesiredState, 'warnings' | 'auditedBy'>>;
}

interface Known {
  connection: Pick<Connection, 'cluster' | 'target'> & { policies?: PoliciesIn };
  current: DesiredObjects | undefined;
  helm?: HelmRelease;
  /** For previews, which may share what is generated. */
  helmRuns?: HelmRun[];
  /** The version that the request names. */
  version?: LoadedVersion;
}

type Built = Pick<DesiredState, keyof DesiredObjects | 'warnings' | 'auditedBy' | 'droppedSecrets'> &
  Pick<Known, 'helmRuns'>;

export function createResolver(
  store: Store,
  clusters: Pick<Clusters, 'connect'>,
  templates: Pick<TemplateLoader, 'index' | 'load'>,
  compute: Compute,
  inForce: PoliciesInForce,
): Resolver {
  async function connect(name: string): Promise<Connection & { policies?: PoliciesIn }> {
    const connection = await clusters.connect(name);
    const context = await inForce(connection.cluster);
    return context ? { ...connection, policies: policiesIn(context, connection.client) } : connection;
  }

  async function resolve(caller: Caller, request: ReleaseRequest): Promise<DesiredState> {
    // First, so that nothing below tells others what exists.
    authorizeRelease(caller, request);
    const [connection, release] = await Promise.all([connect(request.cluster), store.releases.find(request)]);
    const options = checkRequest(request);
    const owner = ownershipOf(release, request);
    const byHand = owner || request.operation === 'test' ? [] : ownedWarning(release);
    const base = {
      ...releaseKeyOf(request),
      operation: request.operation,
      releaseId: release?.id ?? randomUUID(),
      baseRevision: release?.revision ?? 0,
      options,
      owner,
      commit: 'commit' in request ? request.commit : undefined,
      labels:
        'labels' in request && request.labels ? { before: release?.labels ?? {}, after: request.labels } : undefined,
      droppedSecrets: [],
      warnings: byHand,
    };
    const warned = <T extends { warnings: Finding[] }>(more: T): T => ({
      ...more,
      warnings: [...byHand, ...more.warnings],
    });
    if (request.operation === 'sync') {
      const { operation: _operation, ...asked } = request;
      const current = await store.revisions.find(base.releaseId, base.baseRevision);
      if (asked.fromHelm)
        return { ...base, ...warned(await takeOver(caller, asked, connection, current)), request: asked };
      const built = await build(caller, asked, { connection, current });
      return {
        ...base,
        ...warned(built),
        request: asked.template === undefined && !asked.keepSecrets ? undefined : asked,
      };
    }
    if (!release) throw releaseNotFound(request);
    if (request.operation === 'rollback') {
      const restored = { ...base, ...(await restore(release, request.revision)) };
      return { ...restored, ...warned(await judge(caller, restored)) };
    }
    return { ...base, ...hooksFor(base, await store.revisions.find(release.id, release.revision)) };
  }

  async function build(caller: Caller, request: Desired, known: Known): Promise<Built> {
    const { connection, current, helm, helmRuns } = known;
    const version = known.version ?? (await versionFor(request, current?.source));
    // A chart goes by its own record of the objects, or else by what the release has had from elsewhere.
    const isFirstChart = version?.stored.engine === 'helm' && !current?.source?.chart;
    const objects = isFirstChart ? current?.manifests.map(({ object }) => object) : undefined;
    const context = await connection.policies?.([request.namespace]);
    const policies = context && { ...context, audits: true };
    const previous = policies || request.keepSecrets ? current?.manifests : undefined;
    const order = {
      desired: request,
      stored: current?.source,
      template: version?.stored,
      objects,
      previous,
      policies,
      helm,
      helmRuns,
    };
    const { findings, ...built } = await compute
      .for(caller)
      .run(BUILD_OBJECTS, order, (kinds) => connection.target(kinds));
    // An object without metadata has no namespace to judge by, and is invalid anyway.
    const refs = built.manifests.map(({ object }) => refOf(object)).filter(({ name }) => name !== '');
    authorizeObjects(caller, connection.cluster, refs);
    // Only now is it known which other namespaces the objects are in.
    const isSpread =
      policies?.namespaces && refs.some(({ namespace = request.namespace }) => namespace !== request.namespace);
    const judged = isSpread
      ? [
          ...findings.filter(({ policy }) => policy === undefined),
          ...(await policyFindings(compute, caller, connection, { manifests: built.manifests, previous })),
        ]
      : findings;
    return { ...built, ...accepted([...(version?.findings ?? []), ...judged]) };
  }

  const judge: Resolver['judge'] = async (caller, { operation, cluster, manifests, releaseId, baseRevision }) => {
    const connection = operation === 'uninstall' ? undefined : await connect(cluster);
    if (!connection?.policies) return { warnings: [] };
    // A refusal would name objects.
    authorizeObjects(
      caller,
      connection.cluster,
      manifests.map(({ object }) => refOf(object)),
    );
    const previous = (await store.revisions.find(releaseId, baseRevision))?.manifests;
    return accepted(await policyFindings(compute, caller, connection, { manifests, previous }));
  };

  async function takeOver(
    caller: Caller,
    request: Desired,
    connection: Connection,
    current: StoredRevision | undefined,
  ): Promise<Built & Pick<DesiredState, 'helmRevision'>> {
    const helm = await readHelmRelease(connection, request, compute.for(caller));
    if (!helm) {
      const { template, takenOver } = current?.source ?? {};
      const message = `Helm has no release ${request.name} in the namespace ${request.namespace}.`;
      if (!takenOver) throw new Refusal('not-found', 'helm-release-not-found', message);
      // The same request again changes nothing.
      const again = {
        ...request,
        template: request.template ?? template,
        keepValues: [KEEP_ALL],
        keepOverlays: !request.overlays,
      };
      return build(caller, again, { connection, current });
    }
    const version = await templates
      .load(request.template ?? helm.chart, request.version ?? helm.version, { inUse: helm.version })
      .catch((error: unknown) => {
        if (!(error instanceof Refusal) || error.reason !== 'not-found') throw error;
        const advice = `Helm has installed the chart ${helm.chart} ${helm.version}: publish that, or name it as the catalog has it.`;
        throw new Refusal(error.reason, error.code, `${error.message} ${advice}`);
      });
    if (version.stored.engine !== 'helm')
      throw invalidRequest(
        `fromHelm needs a chart, and ${version.stored.name} is a template. Name the chart in "template".`,
      );
    return { ...(await build(caller, request, { connection, current, version, helm })), helmRevision: helm.revision };
  }

  async function versionFor(request: Desired, stored: Source | undefined): Promise<LoadedVersion | undefined> {
    if (request.template === undefined) return undefined;
    const { name } = await templates.index(request.template);
    const inUse = stored?.template === name ? stored.version : undefined;
    return templates.load(name, request.version ?? inUse, { inUse });
  }

  async function restore(
    release: Release,
    named?: number,
  ): Promise<Pick<DesiredState, keyof DesiredObjects | 'restores' | 'restoresLastGood'>> {
    const restores = named ?? (await store.revisions.lastGood(release));
    if (restores === undefined) {
      const message = `The release ${describeRelease(release)} has no revision that succeeded before its current one.`;
      throw new Refusal('conflict', 'no-earlier-revision', message);
    }
    const { source, manifests, operation } = await store.revisions.read(release, restores);
    if (operation === 'uninstall') {
      const message = `Revision ${restores} records an uninstall, and has no objects to restore.`;
      throw new Refusal('invalid', 'no-objects', message);
    }
    // What is shared never goes back.
    const shared =
      (await store.revisions.find(release.id, release.revision))?.manifests.filter((one) => one.shared) ?? [];
    const newer = new Set(shared.map(({ object }) => identityOf(refOf(object))));
    const own = manifests.filter((one) => !newer.has(identityOf(refOf(one.object))));
    return { restores, restoresLastGood: named === undefined, source, manifests: [...shared, ...own] };
  }

  async function rebase(caller: Caller, desired: DesiredState, release: Release | undefined): Promise<DesiredState> {
    const { request, operation } = desired;
    // Otherwise an upgrade that keeps its values would bring an uninstalled release back without them.
    const keeps =
      desired.baseRevision > 0 &&
      Boolean(
        request?.keepOverlays || request?.keepValues?.length || Object.keys(request?.keepValuesFrom ?? {}).length,
      );
    if ((keeps || operation === 'rollback' || operation === 'test') && release?.id !== desired.releaseId)
      throw releaseNotFound(desired);
    if (request) return resolve(caller, { operation: 'sync', ...request });

    const current = release && (await store.revisions.find(release.id, release.revision));
    // The same rollback, asked for twice, must not undo itself.
    const choosesAgain = release && desired.restoresLastGood && current?.restores !== desired.restores;
    return {
      ...desired,
      ...((operation === 'uninstall' || operation === 'test') && hooksFor(desired, current)),
      ...(choosesAgain && (await restore(release))),
      releaseId: release?.id ?? randomUUID(),
      baseRevision: release?.revision ?? 0,
      labels: desired.labels && { before: release?.labels ?? {}, after: desired.labels.after },
      owner: desired.owner && ownershipOf(release, { owner: desired.owner.after ?? '', adopt: desired.options.adopt }),
      droppedSecrets: operation === 'sync' ? storedSecrets(current?.source) : [],
    };
  }

  return { resolve, rebase, build, judge };
}

/** An uninstall and a test want no objects but the current revision's hooks. A release keeps its template to the last. */
function hooksFor(
  { operation, options }: Pick<DesiredState, 'operation' | 'options'>,
  current: StoredRevision | undefined,
): DesiredObjects {
  const events: HookEvent[] = operation === 'test' ? ['test'] : ['pre-delete', 'post-delete'];
  const manifests = options.orphan || options.skipHooks ? [] : (current?.manifests ?? []);
  return { source: current?.source, manifests: manifests.filter((manifest) => runsAt(manifest, ...events)) };
}
