import { z } from 'zod';
import { mapPage } from '../../../infra/db/index.js';
import { parseInput } from '../../http/index.js';
import { route, type Route } from '../route.js';
import {
  anyJson,
  change,
  diff,
  flag,
  health,
  jsonObject,
  listed,
  listOf,
  notes,
  objectRef,
  paging,
} from '../shapes.js';
import {
  accepted,
  idempotencyHeader,
  operation,
  releaseKey,
  shownLabels,
  startOptions,
  syncOptions,
  syncSummary,
  testOptions,
} from './delivery-shapes.js';

const RELEASE = '/v1/releases/{cluster}/{namespace}/{name}';

const origin = {
  template: z.string().nullable().describe('Null for plain manifests.'),
  version: z.string().nullable(),
};

function withOrigin<T extends { template?: string; version?: string }>(
  shown: T,
): Omit<T, keyof typeof origin> & Record<keyof typeof origin, string | null> {
  return { ...shown, template: shown.template ?? null, version: shown.version ?? null };
}

const release = z
  .object({
    id: z.string(),
    ...releaseKey,
    revision: z.int(),
    ...origin,
    latestVersion: z.string().optional().describe('Of its template.'),
    labels: shownLabels,
    owner: z.string().optional().describe('Whose files declare it.'),
    commit: z.string().optional().describe('That it was last synced from.'),
    images: z.array(z.string()),
    kinds: z.array(z.string()),
    health,
    drifted: z.boolean(),
    observedAt: z
      .date()
      .optional()
      .describe('When health and drift were read. In a list, that is at their last change or sync.'),
    createdAt: z.date(),
    updatedAt: z.date(),
  })
  .meta({ id: 'Release' });

const revisionSummary = z
  .object({
    number: z.int(),
    operation,
    state: z.enum(['succeeded', 'failed']),
    restores: z.int().optional().describe('The revision that a rollback restored.'),
    ...origin,
    digest: z.string().optional(),
    syncId: z.string(),
    createdBy: z.string(),
    createdAt: z.date(),
  })
  .meta({ id: 'RevisionSummary' });

const pattern = z.string().describe('"*" stands for any text.');

const filter = {
  cluster: pattern,
  namespace: pattern,
  name: pattern,
  template: z.string(),
  version: z.string().describe('Exact, or a SemVer range.'),
  labelSelector: z.string().describe("Over the releases' own labels."),
  health: z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.array(health))
    .describe('One, or several with commas between them.'),
  drifted: flag,
  outdated: flag.describe("Its template's latest version is newer than its own."),
  image: z.string().describe('A repository, with or without a tag or a digest.'),
  kind: z.string().describe('Of one of its objects.'),
  owner: z.string().describe('Whose files declare it.'),
};

const count = z.int();

const releaseCounts = z
  .object({
    total: count,
    drifted: count,
    byHealth: z.array(z.object({ health, count })),
    byTemplate: z.array(z.object({ template: z.string().optional().describe('Absent for plain manifests.'), count })),
    byCluster: z.array(z.object({ cluster: z.string(), count })),
  })
  .meta({ id: 'ReleaseCounts' });

const versionCount = z
  .object({
    template: z.string(),
    version: z.string(),
    cluster: z.string(),
    count,
    unwell: count.describe('Of those, how many are not healthy.'),
    latestVersion: z.string().optional(),
    outdated: z.boolean(),
  })
  .meta({ id: 'VersionCount' });

const objectHealth = objectRef.extend({ health, message: z.string().optional() });

const ownedObject = objectHealth
  .extend({
    uid: z.string(),
    owner: z.string().optional().describe("The UID of its owner. Absent for the release's own objects."),
    events: z
      .array(
        z.object({ type: z.string(), reason: z.string(), message: z.string(), count, lastSeenAt: z.date().optional() }),
      )
      .describe('The last ten, newest first.'),
  })
  .meta({ id: 'OwnedObject' });

const revisionNumber = z.coerce.number().pipe(z.int32().min(1));

export const releaseRoutes: Route[] = [
  route({
    id: 'listReleases',
    method: 'get',
    path: '/v1/releases',
    summary: 'List releases, with their stored health and drift',
    query: z.strictObject({ ...filter, ...paging }).partial(),
    answer: listOf(release),
    async handle({ releases }, { caller, query: { limit, after, ...filter } }) {
      return listed(mapPage(await releases.list(caller, filter, { limit, after }), withOrigin));
    },
  }),
  route({
    id: 'countReleases',
    method: 'get',
    path: '/v1/release-counts',
    summary: 'Count releases by health, template and cluster',
    query: z.strictObject(filter).partial(),
    answer: releaseCounts,
    handle: ({ releases }, { caller, query }) => releases.counts(caller, query),
  }),
  route({
    id: 'countReleaseVersions',
    method: 'get',
    path: '/v1/release-versions',
    summary: 'Which version of which template runs in which cluster',
    query: z.strictObject(filter).partial(),
    answer: z.object({ items: z.array(versionCount) }),
    handle: async ({ releases }, { caller, query }) => ({ items: await releases.versions(caller, query) }),
  }),
  route({
    id: 'getRelease',
    method: 'get',
    path: RELEASE,
    summary: 'A release with its health and drift',
    answer: release.extend({
      objects: z.array(
        objectHealth.extend({
          reason: z.string().optional().describe('What its worst pod says, and the last warning event.'),
        }),
      ),
      drift: z.array(change),
    }),
    handle: async ({ releases }, { caller, params }) => ({
      ...withOrigin(await releases.get(caller, params)),
      ...(await releases.status(caller, params, { reasons: true })),
    }),
  }),
  route({
    id: 'getReleaseTree',
    method: 'get',
    path: `${RELEASE}/tree`,
    summary: "A release's live objects down to their pods, each after its owner, with their events",
    answer: z.object({ objects: z.array(ownedObject) }),
    handle: async ({ releases }, { caller, params }) => ({ objects: await releases.tree(caller, params) }),
  }),
  route({
    id: 'uninstallRelease',
    method: 'delete',
    path: RELEASE,
    summary: 'Delete a release and, unless they are orphaned, its objects',
    query: z
      .strictObject({
        allowDestroy: flag,
        orphan: flag,
        owner: z.string().describe('It is refused if the release has another.'),
        waitHealthy: flag,
        skipHooks: flag,
        timeoutSeconds: z.coerce.number().int(),
      })
      .partial(),
    headers: idempotencyHeader,
    statuses: [202],
    answer: syncSummary,
    async handle({ syncs }, { caller, params, query, request }) {
      return accepted(
        await syncs.start(caller, { operation: 'uninstall', ...params, ...query }, startOptions(request)),
      );
    },
  }),
  route({
    id: 'rollBackRelease',
    method: 'post',
    path: `${RELEASE}/rollback`,
    summary: "Apply a revision's stored objects, by default those of the last good one before the current",
    headers: idempotencyHeader,
    body: z.strictObject({ revision: z.int().optional(), ...syncOptions }),
    statuses: [202],
    answer: syncSummary,
    async handle({ syncs }, { caller, params, body, request }) {
      return accepted(await syncs.start(caller, { operation: 'rollback', ...params, ...body }, startOptions(request)));
    },
  }),
  route({
    id: 'testRelease',
    method: 'post',
    path: `${RELEASE}/test`,
    summary: "Run the current revision's test hooks",
    headers: idempotencyHeader,
    body: z.strictObject(testOptions),
    statuses: [202],
    answer: syncSummary,
    async handle({ syncs }, { caller, params, body, request }) {
      return accepted(await syncs.start(caller, { operation: 'test', ...params, ...body }, startOptions(request)));
    },
  }),
  route({
    id: 'listRevisions',
    method: 'get',
    path: `${RELEASE}/revisions`,
    summary: "A release's history, newest first",
    query: z.strictObject(paging),
    answer: listOf(revisionSummary),
    handle: async ({ releases }, { caller, params, query }) =>
      listed(mapPage(await releases.history(caller, params, query), withOrigin)),
  }),
  route({
    id: 'getRevision',
    method: 'get',
    path: `${RELEASE}/revisions/{revision}`,
    summary: 'One revision with its values and objects, secrets masked',
    answer: revisionSummary.extend({
      values: anyJson.optional(),
      secretPaths: z.array(z.string()).describe('Where values are masked. As keepValues, they keep those secrets.'),
      overlays: z.array(anyJson),
      objects: z.array(jsonObject),
      notes,
    }),
    handle({ releases }, { caller, params: { revision, ...key } }) {
      return releases.revision(caller, key, parseInput(revisionNumber, revision, 'The revision')).then(withOrigin);
    },
  }),
  route({
    id: 'diffRevisions',
    method: 'get',
    path: `${RELEASE}/diff`,
    summary: 'Compare two revisions, by default the current one with the one before',
    query: z.strictObject({ from: revisionNumber, to: revisionNumber }).partial(),
    answer: diff,
    handle: ({ releases }, { caller, params, query }) => releases.diff(caller, params, query),
  }),
];
