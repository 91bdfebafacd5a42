import type { Finding, Manifest } from '../findings/index.js';
import type { Json, JsonObject, Path } from '../json/index.js';
import type { Target } from '../schema/index.js';
import type { Analysis } from './analysis.js';
import type { ChartState, ReleaseInput } from './chart-state.js';

/** What turns a version's source and values into objects. */
export type EngineName = 'manifestry' | 'stock' | 'helm';

export interface TemplateMetadata {
  name: string;
  version: string;
  description?: string;
  owner?: string;
  tags: string[];
}

export interface RenderInput {
  /** As the caller sent them, before defaults. They are never changed. */
  values: Json;
  /** Of the release. */
  name?: string;
  namespace?: string;
  target: Target;
  release?: ReleaseInput;
}

/** With an error among the findings, the manifests are missing or not to be used. */
export interface Rendering {
  manifests: Manifest[];
  findings: Finding[];
  chart?: ChartState;
  /** The engine's last word, once the objects are overlaid and validated. */
  review?: (manifests: readonly Manifest[], findings: readonly Finding[]) => Pick<Rendering, 'manifests' | 'findings'>;
}

/** One version of a template, as its engine compiled it, ready to render any number of times. */
export interface Template<Rendered = Rendering | Promise<Rendering>> {
  engine: EngineName;
  metadata: TemplateMetadata;
  /** A JSON Schema, as written, with the definitions that it imports. */
  parameters: JsonObject;
  analysis: Analysis;
  examples: readonly { name: string; values: JsonObject }[];
  /** Checks the values and builds the objects. Only `pipeline` calls it, which goes on to validate them. */
  render(input: RenderInput): Rendered;
  /** Where these values hold secrets. They need not be valid. */
  secretPaths(values: Json): Path[];
  /** Turns the stored values of an older version into this one's, leaving its argument as it is. */
  migrate(values: JsonObject, fromVersion: string): JsonObject;
  /** What `migrate` does. A move without `to` drops its value. */
  moves?(fromVersion: string): readonly { from: Path; to?: Path }[];
}
