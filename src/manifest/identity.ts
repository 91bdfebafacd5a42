import type { JsonObject } from './json.js';
import { textAt } from './path.js';

/** Names one object. Missing parts are empty, and a missing namespace is absent. */
export interface ObjectRef {
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
}

export function splitApiVersion(apiVersion: string): { group: string; version: string } {
  const slash = apiVersion.indexOf('/');
  return { group: apiVersion.slice(0, Math.max(slash, 0)), version: apiVersion.slice(slash + 1) };
}

export function joinApiVersion(group: string, version: string): string {
  return group === '' ? version : `${group}/${version}`;
}

export function refOf(object: JsonObject): ObjectRef {
  const namespace = textAt(object, ['metadata', 'namespace']);
  return {
    apiVersion: textAt(object, ['apiVersion']) ?? '',
    kind: textAt(object, ['kind']) ?? '',
    ...(namespace ? { namespace } : {}),
    name: textAt(object, ['metadata', 'name']) ?? '',
  };
}

/** Equal for references to one object. The version is no part of it: the server serves an object under all of them. */
export function identityOf(ref: ObjectRef): string {
  return JSON.stringify([splitApiVersion(ref.apiVersion).group, ref.kind, ref.namespace ?? '', ref.name]);
}

/** For messages: `Deployment shop/web`. */
export function describeRef(ref: ObjectRef): string {
  return `${ref.kind} ${ref.namespace ? `${ref.namespace}/` : ''}${ref.name}`;
}
