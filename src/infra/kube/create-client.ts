import { isObject, textAt, valueAt, type Json, type JsonObject } from '../../core/json/index.js';
import { refOf } from '../../core/manifest/index.js';
import { stringifyJson } from '../../core/yaml/index.js';
import { exchange, notKubernetes, type Answer } from './exchange.js';
import {
  FIELD_MANAGER,
  type CallOptions,
  type KubeClient,
  type Listing,
  type WriteOptions,
  type Written,
} from './kube-client.js';
import { failedWith } from './kube-error.js';
import { collectionPath, objectPath } from './paths.js';
import type { ListFilter, Resource } from './resource.js';
import type { Request, Sender } from './transport.js';
import { watchEvents } from './watch.js';

const PAGE_SIZE = 500;

/** `user` is whom it acts as, if not the owner of the transport's credentials. */
export function createClient(transport: Sender, user?: string): KubeClient {
  const call = (request: Request & { repeatable?: boolean }, options?: CallOptions): Promise<Answer> =>
    exchange(transport, { ...request, user }, options);

  async function listPages(
    resource: Resource,
    filter: ListFilter,
    limit?: number,
    options?: CallOptions,
  ): Promise<Listing> {
    const { apiVersion, kind } = resource;
    const items: JsonObject[] = [];
    for (let next: string | undefined; ;) {
      const path = collectionPath(resource, filter, { limit, continue: next });
      const { body } = await call({ method: 'GET', path }, options);
      const page = valueAt(body, ['items']);
      if (page !== null && !Array.isArray(page)) throw notKubernetes();
      // The items of built-in kinds come without these.
      for (const item of page ?? []) items.push({ apiVersion, kind, ...objectIn(item) });
      next = textAt(body, ['metadata', 'continue']);
      if (!next) return { items, resourceVersion: textAt(body, ['metadata', 'resourceVersion']) ?? '' };
    }
  }

  const client: KubeClient = {
    async get(resource, name, options) {
      const answer = await call({ method: 'GET', path: objectPath(resource, name) }, options).catch(nothingIfAbsent);
      return answer && objectIn(answer.body);
    },

    async list(resource, filter = {}, options) {
      try {
        return await listPages(resource, filter, PAGE_SIZE, options);
      } catch (error) {
        // The moment that the pages belong to was compacted away. A single page can't be overtaken.
        if (failedWith(error, 'expired')) return listPages(resource, filter, undefined, options);
        throw error;
      }
    },

    async apply(resource, object, options = {}) {
      // An apply refuses unknown fields in any case. `Strict` would only have the server parse it again for repeated keys.
      const query = { ...writeQuery(options), fieldValidation: 'Ignore', force: options.force };
      const path = objectPath(resource, refOf(object), query);
      const body = { type: 'application/apply-patch+yaml', text: applyBody(object) };
      return writtenIn(await call({ method: 'PATCH', path, body }, options));
    },

    async create(resource, object, options = {}) {
      const path = collectionPath(resource, { namespace: refOf(object).namespace ?? '' }, writeQuery(options));
      const body = { type: 'application/json', text: stringifyJson(object) };
      return writtenIn(await call({ method: 'POST', path, body, repeatable: options.dryRun === true }, options));
    },

    async patch(resource, name, patch, options = {}) {
      const path = objectPath(resource, name, writeQuery(options));
      const body = { type: `application/${patch.type}-patch+json`, text: stringifyJson(patch.body) };
      const repeatable = patch.type === 'merge' || options.dryRun === true;
      return writtenIn(await call({ method: 'PATCH', path, body, repeatable }, options));
    },

    async delete(resource, name, options = {}) {
      const { uid, resourceVersion, dryRun } = options;
      const text = stringifyJson({
        propagationPolicy: 'Background',
        preconditions: { uid, resourceVersion },
        dryRun: dryRun ? ['All'] : undefined,
      });
      const request = {
        method: 'DELETE',
        path: objectPath(resource, name),
        body: { type: 'application/json', text },
      } as const;
      const answer = await call(request, options).catch(nothingIfAbsent);
      if (!answer) return 'absent';
      if (textAt(answer.body, ['metadata', 'deletionTimestamp']) === undefined) return 'deleted';
      // Some kinds answer with the marked object although it is gone.
      const left = await client.get(resource, name, options);
      return uidOf(left) === uidOf(answer.body) ? 'terminating' : 'deleted';
    },

    watch(resource, filter, options) {
      const { resourceVersion, seconds: timeoutSeconds } = options;
      const query = { watch: true, allowWatchBookmarks: true, resourceVersion, timeoutSeconds };
      return watchEvents(transport, { method: 'GET', path: collectionPath(resource, filter, query), user }, options);
    },

    read: async (path, options) => (await call({ method: 'GET', path, accept: options?.accept }, options)).body,
    impersonating: (other) => createClient(transport, other),
  };
  return client;
}

function writeQuery({ dryRun, fieldManager = FIELD_MANAGER }: WriteOptions): Record<string, string | undefined> {
  return { fieldManager, fieldValidation: 'Strict', dryRun: dryRun ? 'All' : undefined };
}

/**
 * The server reads this JSON as YAML, which refuses these characters or takes them for line breaks.
 * Those beyond U+FFFF stay raw, since YAML has no surrogate pairs.
 */
function applyBody(object: JsonObject): string {
  return stringifyJson(object).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function writtenIn({ status, body, warnings }: Answer): Written {
  return { object: objectIn(body), created: status === 201, warnings };
}

function objectIn(body: Json): JsonObject {
  if (!isObject(body)) throw notKubernetes();
  return body;
}

function uidOf(object: Json | undefined): string | undefined {
  return textAt(object, ['metadata', 'uid']);
}

function nothingIfAbsent(error: unknown): undefined {
  if (!failedWith(error, 'not-found')) throw error;
  return undefined;
}
