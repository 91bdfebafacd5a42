import { recordAudit } from '../access/audit.js';
import { authorize, type Caller } from '../access/caller.js';
import type { Database, Tx } from '../db/database.js';
import { decodeText } from '../manifest/decode-text.js';
import { hasErrors, type Finding } from '../manifest/finding.js';
import { invalidBecause, Refusal } from '../refusal.js';
import { checkTemplate } from '../template/check-template.js';
import { compileTemplate, type AuthoredTemplate } from '../template/compile-template.js';
import type { Announcer } from '../webhooks/events.js';
import type { CatalogTargets } from './catalog-targets.js';
import { storeVersion } from './template-store.js';
import { digestOf } from './versions.js';

export interface Publication {
  name: string;
  version: string;
  digest: string;
  /** False if it was there already, or only checked. */
  created: boolean;
  /** Warnings. */
  findings: Finding[];
}

export type Publish = (
  caller: Caller,
  file: Uint8Array | string,
  options?: { checkOnly?: boolean },
) => Promise<Publication>;

export function createPublish(database: Database, targets: CatalogTargets, announcer: Announcer): Publish {
  return async (caller, file, { checkOnly = false } = {}) => {
    authorize(caller, 'author');
    const source = sourceOf(file);
    const { template, findings: compileFindings } = compileTemplate(source);
    if (!template) throw invalidTemplate(compileFindings);
    const { name, version } = template.metadata;
    authorize(caller, 'author', { template: name });
    const publication = { name, version, digest: digestOf(source), created: false, findings: [] };

    // The checks run outside the transaction, so they start again if another version came in meanwhile.
    for (;;) {
      const published = await publishedSources(database.client, name);
      const same = published.get(version);
      if (same === source) return publication;
      if (same !== undefined) {
        const message = `Version ${version} of ${name} is published with another source. Versions never change: give this one a new number.`;
        throw new Refusal('conflict', 'version-exists', message);
      }

      const findings = [
        ...compileFindings,
        ...checkTemplate(template, { targets: await targets(), published: lazily(published) }),
      ];
      if (hasErrors(findings)) throw invalidTemplate(findings);
      if (checkOnly) return { ...publication, findings };

      const stored = await database.change('templates', async (tx) => {
        if ((await tx.templateVersion.count({ where: { templateName: name } })) !== published.size) return undefined;
        await recordAudit(tx, caller, {
          action: 'template.publish',
          subject: name,
          details: { version, digest: publication.digest },
        });
        return storeVersion(tx, announcer, { template, source, publishedBy: caller.name });
      });
      if (stored) return { ...publication, created: true, findings };
    }
  };
}

/** The same template has the same source and digest, whichever editor saved it. */
function sourceOf(file: Uint8Array | string): string {
  const { text, findings } = decodeText(typeof file === 'string' ? Buffer.from(file) : file);
  if (hasErrors(findings)) throw invalidTemplate(findings);
  return text.replaceAll('\r\n', '\n');
}

function invalidTemplate(findings: readonly Finding[]): Refusal {
  return invalidBecause('invalid-template', 'The template is invalid', findings);
}

async function publishedSources(tx: Tx, templateName: string): Promise<Map<string, string>> {
  const rows = await tx.templateVersion.findMany({ where: { templateName }, select: { version: true, source: true } });
  return new Map(rows.map(({ version, source }) => [version, source]));
}

function lazily(sources: Map<string, string>): { versions: string[]; get(version: string): AuthoredTemplate } {
  return {
    versions: [...sources.keys()],
    get(version) {
      const { template } = compileTemplate(sources.get(version) ?? '');
      if (!template) throw new Error(`The stored version ${version} does not compile.`);
      return template;
    },
  };
}
