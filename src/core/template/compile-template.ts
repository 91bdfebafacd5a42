import type { Finding } from '../findings/index.js';
import type { Analysis } from './analysis.js';
import { analyze } from './analyze.js';
import { coversMinor } from './kubernetes-range.js';
import { migrate, migrationFor } from './migrate.js';
import { secretPathsOf } from './parameters/secret-paths.js';
import { compileRender } from './run/render.js';
import type { Definition } from './syntax/definition.js';
import type { ReadDefinition } from './syntax/read-definition.js';
import { readLinked, type FindImport } from './syntax/read-linked.js';
import type { Rendering, Template } from './template.js';

export interface AuthoredTemplate extends Template<Rendering> {
  definition: Definition;
}

/**
 * Reads a `manifestry/v1` document, and gives no template if its form is wrong. Stored versions come this way too,
 * so it must never refuse more than it does now: new checks belong in `checkTemplate`. Without a `stored` analysis,
 * one is worked out when it is first needed.
 */
export function compileTemplate(
  source: string,
  stored?: Analysis,
  findImport: FindImport = () => undefined,
): { template?: AuthoredTemplate } & Omit<ReadDefinition, 'definition'> {
  const { definition, outline, findings } = readLinked(source, findImport);
  if (!definition) return { outline, findings };
  let analysis = stored;
  const analyzed = (): Analysis => (analysis ??= analyze(definition));
  const render = compileRender(definition, analyzed);
  const warningsFor = versionWarnings(definition);
  const template: AuthoredTemplate = {
    engine: 'manifestry',
    definition,
    metadata: definition.metadata,
    parameters: definition.schema,
    examples: definition.examples.map(({ name, values }) => ({ name, values })),
    get analysis() {
      return analyzed();
    },
    render(input) {
      const { manifests, findings: found } = render(input);
      return { manifests, findings: found.concat(warningsFor(input.target.minor)) };
    },
    secretPaths: (values) => secretPathsOf(values, definition.parameters),
    migrate: (values, fromVersion) => migrate(definition, values, fromVersion),
    moves: (fromVersion) => migrationFor(definition, fromVersion)?.moves ?? [],
  };
  return { template, outline, findings };
}

function versionWarnings({ kubernetes, positionOf }: Definition): (minor: number) => Finding[] {
  const covered = new Set<number>();
  return (minor) => {
    if (kubernetes === undefined || covered.has(minor)) return [];
    if (coversMinor(kubernetes, minor)) {
      covered.add(minor);
      return [];
    }
    const message = `The template was checked for Kubernetes ${kubernetes}, not for 1.${minor}.`;
    return [
      { severity: 'warning', code: 'unchecked-version', message, ...positionOf({ path: ['spec', 'kubernetes'] }) },
    ];
  };
}
