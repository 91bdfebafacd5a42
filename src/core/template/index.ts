// The template language, stock templates, overlays, and the pipeline from values to validated objects.
export { ANALYSIS_VERSION, type Analysis } from './analysis.js';
export { checkTemplate } from './check-template.js';
export { compileTemplate, type AuthoredTemplate } from './compile-template.js';
export { withInputs } from './finding-inputs.js';
export { templateFromManifests, type FirstTemplate } from './from-manifests/from-manifests.js';
export { breakingChanges } from './parameters/breaking-changes.js';
export { checkDocument } from './parameters/check-document.js';
export { allSchemas } from './parameters/keywords.js';
export {
  admitsType,
  entriesOf,
  Parameter,
  readParameters,
  typeOfValue,
  type TypeName,
} from './parameters/parameter.js';
export { isPortablePattern } from './parameters/portable-pattern.js';
export { holdsSecrets, secretPathsOf } from './parameters/secret-paths.js';
export { selfContainedParameters } from './parameters/self-contained.js';
export { pipeline, pipelineOn, type PipelineOptions } from './pipeline.js';
export { compileStock } from './stock/compile-stock.js';
export { dataSourceName, stockName, stockSource } from './stock/stock-source.js';
export type { DeclaredImport, Pin } from './syntax/definition.js';
export { isImportable, pinName, type FindImport, type ImportSource } from './syntax/read-linked.js';
export { templateSchema } from './syntax/template-schema.js';
export type { EngineName, Rendering, RenderInput, Template, TemplateMetadata } from './template.js';
export { finish, type Waiting } from './waiting.js';
export type { ChartState, HelmRun, ReleaseInput } from './chart-state.js';
export { addedValues } from './parameters/added-values.js';
