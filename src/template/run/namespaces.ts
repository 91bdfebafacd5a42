import { refOf } from '../../manifest/identity.js';
import { isObject, type JsonObject } from '../../manifest/json.js';
import { isCrd, kindsFromCrd } from '../../schema/kinds-from-crd.js';
import type { Target } from '../../schema/target.js';

/** Gives each namespaced object that has no namespace the release's. A CRD among them tells the scope of its kind. */
export function withNamespaces(objects: readonly JsonObject[], namespace: string, target: Target): JsonObject[] {
  const defined = objects.filter(isCrd).flatMap(kindsFromCrd);
  const judge = defined.length === 0 ? target : target.withKinds(defined);
  return objects.map((object) => {
    const { metadata } = object;
    if (!isObject(metadata) || (metadata.namespace ?? '') !== '') return object;
    const { apiVersion, kind } = refOf(object);
    if (!judge.resolve(apiVersion, kind).kind?.namespaced) return object;
    const { name, namespace: unset, ...rest } = metadata;
    return { ...object, metadata: { ...(name !== undefined && { name }), namespace, ...rest } };
  });
}
