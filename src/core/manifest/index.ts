// Kubernetes objects: reading a file of them, their identity, quantities, and masking their secrets.
export { droppedFields } from './dropped-fields.js';
export {
  describeRef,
  identityOf,
  joinApiVersion,
  kindsOf,
  refOf,
  splitApiVersion,
  type KindName,
  type ObjectRef,
} from './identity.js';
export { familiarImageName, imagesOf, namesOfImage } from './images.js';
export { isSecretPath, MASK, maskObject, maskText, replaceSecrets, textMasker } from './mask.js';
export {
  addQuantities,
  compareQuantities,
  formatQuantity,
  integerQuantity,
  isUsualQuantity,
  parseQuantity,
  quantitySign,
  quantityToInteger,
  quantityToNumber,
  subtractQuantities,
  type Quantity,
} from './quantity.js';
export { readManifests } from './read-manifests.js';
export { describeRelease, releaseKeyOf, type ReleaseKey } from './release-key.js';
export { looksSecret, soundsSecret } from './secret-names.js';
export { withoutServerFields } from './server-fields.js';
