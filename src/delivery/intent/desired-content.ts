import type { Caller } from '../../access/caller.js';
import type { Connection } from '../../clusters/connection.js';
import { hasErrors, type Finding, type Manifest, type Severity } from '../../manifest/finding.js';
import { refOf } from '../../manifest/identity.js';
import { formatPath } from '../../manifest/path.js';
import { readManifests } from '../../manifest/read-manifests.js';
import { invalidBecause, Refusal } from '../../refusal.js';
import type { Target } from '../../schema/target.js';
import { applyOverlays } from '../../template/overlay/apply-overlays.js';
import { validateManifests } from '../../validate/validate-manifests.js';
import type { Dependencies } from '../dependencies.js';
import type { Desired } from '../request.js';
import type { Intent, Source } from '../store/formats.js';
import { authorizeObjects } from './authorize-intent.js';
import { checkObjects } from './check-objects.js';
import { asApplied, placeObjects } from './desired-objects.js';
import { keepValues } from './keep-values.js';

interface Asking {
  caller: Caller;
  connection: Connection;
  desired: Desired;
  /** Of the current revision. */
  stored: Source | undefined;
}

interface Built {
  source?: Source;
  manifests: Manifest[];
  findings: Finding[];
  droppedSecrets: string[];
  target: Target;
  /** An author answers for what a Work carries, although the server does not look inside. */
  nested: Severity;
}

/** Reads or renders the objects and judges them by the cluster's own schemas. It reads no live object. */
export async function desiredContent(
  dependencies: Dependencies,
  asking: Asking,
): Promise<Pick<Intent, 'content' | 'warnings' | 'droppedSecrets'>> {
  const { caller, connection, desired } = asking;
  const built =
    desired.template === undefined ? await read(asking) : await render(dependencies, asking, desired.template);
  const { source, target, droppedSecrets, nested } = built;
  const manifests = placeObjects(built.manifests, desired.namespace, target);
  if (manifests.length === 0) {
    throw new Refusal('invalid', 'no-objects', 'There are no objects to sync. To remove a release, uninstall it.');
  }
  const findings = [
    ...built.findings,
    ...validateManifests(manifests, target, { purpose: 'apply', nested }),
    ...checkObjects(manifests),
  ];
  // An object without metadata has no namespace to judge by, and is invalid anyway.
  const refs = manifests.map(({ object }) => refOf(object)).filter(({ name }) => name !== '');
  authorizeObjects(caller, connection.cluster, refs);
  refuseErrors(findings, 'invalid-manifests', 'The objects are not valid for this cluster');
  const applied = manifests.map(asApplied).map(({ object, secretPaths }) => ({ object, secretPaths }));
  return { content: { source, manifests: applied }, warnings: findings, droppedSecrets };
}

/** What a release loses by turning to plain manifests. */
export function storedSecrets(stored: Source | undefined): string[] {
  return stored?.secretPaths.map(formatPath) ?? [];
}

async function read({ connection, desired, stored }: Asking): Promise<Built> {
  const { manifests, findings } = readManifests(desired.manifests ?? '');
  refuseErrors(findings, 'invalid-manifests', "The manifests can't be read");
  const target = await connection.target(manifests.map(({ object }) => refOf(object)));
  return { manifests, findings, droppedSecrets: storedSecrets(stored), target, nested: 'warning' };
}

async function render(
  { templates }: Dependencies,
  { connection, desired, stored }: Asking,
  asked: string,
): Promise<Built> {
  const { name: ownName, stock } = await templates.index(asked);
  const inUse = stored?.template === ownName ? stored.version : undefined;
  const { template, name, version, digest, findings } = await templates.load(asked, desired.version ?? inUse, {
    inUse,
  });
  const { values, droppedSecrets, warnings } = keepValues(desired, template, stored);
  const overlays = [...((desired.keepOverlays ? stored?.overlays : desired.overlays) ?? [])];

  const known = await connection.target(template.kinds);
  const rendered = template.render({ values, name: desired.name, namespace: desired.namespace, target: known });
  refuseErrors(
    rendered.findings,
    'invalid-values',
    `The template ${name} ${version} does not render with these values`,
  );
  // A template may work out a kind from its values.
  const target = await connection.target(rendered.manifests.map(({ object }) => refOf(object)));
  const overlaid = applyOverlays(placeObjects(rendered.manifests, desired.namespace, target), overlays, target);
  refuseErrors(overlaid.findings, 'invalid-overlays', 'The overlays do not fit');

  return {
    source: { template: name, version, digest, values, secretPaths: template.secretPaths(values), overlays },
    manifests: overlaid.manifests,
    findings: [...findings, ...warnings, ...rendered.findings, ...overlaid.findings],
    droppedSecrets,
    target,
    nested: stock ? 'warning' : 'error',
  };
}

function refuseErrors(findings: readonly Finding[], code: string, summary: string): void {
  if (hasErrors(findings)) throw invalidBecause(code, summary, findings);
}
