import { refOf } from '../../manifest/identity.js';
import { isObject, setField, type JsonObject } from '../../manifest/json.js';
import { isCrd, kindsFromCrd } from '../../schema/kinds-from-crd.js';
import type { Target } from '../../schema/target.js';

/** Gives each namespaced object that has no namespace the release's, in place. A CRD among them tells the scope of its kind. */
export function fillNamespaces(objects: readonly JsonObject[], namespace: string, target: Target): void {
  const defined = objects.filter(isCrd).flatMap(kindsFromCrd);
  const judge = defined.length === 0 ? target : target.withKinds(defined);
  for (const object of objects) {
    const { metadata } = object;
    if (!isObject(metadata) || (metadata.namespace ?? '') !== '') continue;
    const { apiVersion, kind } = refOf(object);
    if (!judge.resolve(apiVersion, kind).kind?.namespaced) continue;
    const placed: JsonObject = metadata.name === undefined ? { namespace } : { name: metadata.name, namespace };
    for (const key in metadata) if (key !== 'namespace') setField(placed, key, metadata[key] ?? null);
    object.metadata = placed;
  }
}
