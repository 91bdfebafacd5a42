// A chart restarts its pods through an annotation that changes with their configuration. If that is generated, or the
// checksum of something generated, it must stay until the configuration really changes.
import { equalJson, leavesOf, type JsonObject, type Path } from '../../json/index.js';
import { refOf } from '../../manifest/index.js';
import { asStored, isSecret } from '../leaves.js';
import { HASH } from './samples.js';

export function isRestartTrigger(path: Path, text: string, key: string): boolean {
  if (path.at(-2) === 'annotations') return path.length > 3 || HASH.test(text);
  return (
    HASH.test(text) &&
    (path.at(-2) === 'labels' || /"env","\[[^"]*(checksum|hash|sha)/i.test(key)) &&
    !path.includes('matchLabels')
  );
}

export interface Configuration {
  object: JsonObject;
  earlier: JsonObject | undefined;
  holdsGenerated: boolean;
}

export const isConfiguration = (object: JsonObject): boolean => isSecret(object) || object.kind === 'ConfigMap';

/** Nothing tells what a checksum covers, so it is taken to be what the workload names, and else all that is generated. */
export function mustRestart(workload: JsonObject, key: string, all: readonly Configuration[]): boolean {
  const isOfSecrets = /secret|credential|passw|tls|cert|token/i.test(key) && !/config/i.test(key);
  const candidates = all.filter(({ object }) => !isOfSecrets || isSecret(object));
  const named = candidates.filter(({ object }) => isNamedBy(workload, object));
  const unnamed = named.some(({ holdsGenerated }) => holdsGenerated) ? [] : all.filter((one) => one.holdsGenerated);
  return [...named, ...unnamed].some(({ object, earlier }) => !equalJson(dataOf(object), earlier && dataOf(earlier)));
}

/** A chart often gives its Secret, its ConfigMap and its labels one name. */
function isNamedBy(workload: JsonObject, object: JsonObject): boolean {
  const field = isSecret(object) ? /secret/i : /configMap/i;
  const { name } = refOf(object);
  return leavesOf(workload).some(({ path, text }) => text === name && field.test(path.slice(-2).join()));
}

function dataOf(object: JsonObject): JsonObject {
  const { data, binaryData } = asStored(object);
  return { data: data ?? {}, binaryData: binaryData ?? {} };
}
