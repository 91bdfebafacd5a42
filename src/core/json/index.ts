// JSON values as Kubernetes has them, with 64-bit integers, and paths into them.
export { compareCodePoints, sortByCodePoints } from './code-point-order.js';
export {
  cloneJson,
  describeType,
  equalJson,
  exactInteger,
  getField,
  hasFields,
  interned,
  isInteger,
  isObject,
  setField,
  type Json,
  type JsonObject,
} from './json.js';
export { leavesOf, type Leaf } from './leaves.js';
export { mergePatch, patchBetween } from './merge-patch.js';
export { fromDigits, fromDouble, fromInteger, isInt64 } from './numbers.js';
export { formatPath, parsePath, textAt, valueAt, type Path } from './path.js';
