import { identityOf, refOf, splitApiVersion } from '../manifest/identity.js';
import { isObject, type JsonObject } from '../manifest/json.js';
import { textAt, valueAt, type Path } from '../manifest/path.js';

/** Compares two versions of an object that another one holds. */
type Nested = (before: JsonObject, after: JsonObject) => boolean;

/** What a running pod takes without a restart. */
const LIVE_POD_FIELDS = ['activeDeadlineSeconds', 'tolerations', 'schedulingGates', 'ephemeralContainers'];

/** Whether changing these paths replaces or restarts pods that are running. */
export function restartsPods(before: JsonObject, after: JsonObject, changed: readonly Path[], nested: Nested): boolean {
  const { apiVersion, kind } = refOf(after);
  const template = changed.some(([first, second]) => first === 'spec' && second === 'template');
  const rolls = textAt(after, ['spec', 'updateStrategy', 'type']) !== 'OnDelete';

  switch (`${splitApiVersion(apiVersion).group}/${kind}`) {
    case 'apps/DaemonSet':
      return template && rolls;
    case 'apps/StatefulSet':
      return template && rolls && !isPartitionedAway(after);
    case 'apps/ReplicaSet':
    case '/ReplicationController':
    case '/PodTemplate':
    case 'batch/CronJob':
      // Their templates are for pods yet to come.
      return false;
    case 'batch/Job':
      // Its template changes only by making the Job anew, or while it is suspended and has no pods.
      return template && valueAt(before, ['spec', 'suspend']) !== true;
    case '/Pod':
      return changed.some(([first, second]) => first === 'spec' && !LIVE_POD_FIELDS.includes(String(second)));
    case 'work.karmada.io/Work':
      return changed.some(([first]) => first === 'spec') && restartsHeldPods(before, after, nested);
    default:
      return template && rolls && isShapedLikeDeployment(after) && valueAt(after, ['spec', 'paused']) !== true;
  }
}

function isPartitionedAway(statefulSet: JsonObject): boolean {
  const partition = Number(valueAt(statefulSet, ['spec', 'updateStrategy', 'rollingUpdate', 'partition']));
  return partition > 0 && partition >= Number(valueAt(statefulSet, ['spec', 'replicas']));
}

/** As Argo's Rollout and OpenKruise's CloneSet are, too. */
function isShapedLikeDeployment(object: JsonObject): boolean {
  return (
    Array.isArray(valueAt(object, ['spec', 'template', 'spec', 'containers'])) &&
    (isObject(valueAt(object, ['spec', 'selector'])) || object.kind === 'Deployment')
  );
}

function restartsHeldPods(before: JsonObject, after: JsonObject, nested: Nested): boolean {
  const old = new Map(heldObjects(before).map((object) => [identityOf(refOf(object)), object]));
  return heldObjects(after).some((object) => {
    const previous = old.get(identityOf(refOf(object)));
    return previous !== undefined && nested(previous, object);
  });
}

function heldObjects(work: JsonObject): JsonObject[] {
  const manifests = valueAt(work, ['spec', 'workload', 'manifests']);
  return Array.isArray(manifests) ? manifests.filter(isObject) : [];
}
