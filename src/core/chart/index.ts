// Helm charts as templates. The Helm program renders them, and is passed in.
export { mergeValues, readChart, readHelmYaml, type ChartFiles } from './chart.js';
export { chartMetadata, checkChart } from './check-chart.js';
export { checkDefaults } from './check-defaults.js';
export { diffChartFiles } from './compare-charts.js';
export { chartSource, compileChart } from './compile-chart.js';
export { filesForHelm, type Helm, type HelmInput, type HelmOutput } from './helm.js';
export { compareKinds } from './kind-order.js';
