import { hash as digest, randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Finding } from '../../core/findings/index.js';
import {
  batchedRead,
  cachedUntilChanged,
  instant,
  mapPage,
  readPage,
  type Database,
  type Page,
  type PageRequest,
  type Token as TokenRow,
} from '../../infra/db/index.js';
import { Refusal } from '../../infra/errors/index.js';
import { recordAudit } from './audit.js';
import { EVERY, EVERYWHERE, ROLES, type Grant } from '../../core/grants/index.js';
import { adminCaller, authorize, SERVICE, type Caller } from './caller.js';

export interface Token extends Caller {
  createdAt: Date;
  expiresAt?: Date;
}

export const patterns = z
  .array(z.string().regex(/^[a-z0-9*.-]{1,253}$/, 'Expected lower-case letters, digits, "-", "." and "*"'))
  .max(100);

const LIMITS = ['onlyTemplates', 'allowManifests', 'allowOverlays'] as const;

export const grantSchema = z
  .strictObject({
    role: z.enum(ROLES),
    clusters: patterns.default([]),
    namespaces: patterns.default([]),
    templates: patterns.default([EVERY]).describe('Those that an author may publish.'),
    onlyTemplates: patterns.optional().describe('Those that a deployer or a planner may deploy. By default, any.'),
    allowManifests: z.boolean().optional().describe('By default true, unless onlyTemplates is set.'),
    allowOverlays: z.boolean().optional().describe('By default true, unless onlyTemplates is set.'),
  })
  .refine((grant) => ['deployer', 'planner'].includes(grant.role) || LIMITS.every((key) => grant[key] === undefined), {
    error: `Only a deployer's or a planner's grant takes ${LIMITS.join(', ')}`,
  }) satisfies z.ZodType<Grant>;

export const newTokenSchema = z.strictObject({
  name: z.string().min(1).max(200),
  grants: z.array(grantSchema).min(1).max(100),
  expiresAt: instant.optional(),
});

export type NewToken = z.output<typeof newTokenSchema>;

export interface Tokens {
  authenticate(secret: string): Promise<Caller>;
  /** Who has this id now; nobody, once the token is revoked or has expired. */
  caller(id: string): Promise<Caller | undefined>;
  create(caller: Caller, token: NewToken): Promise<Token & { token: string; findings: Finding[] }>;
  list(caller: Caller, page: PageRequest): Promise<Page<Token>>;
  revoke(caller: Caller, id: string): Promise<void>;
  /** The secret of a new admin token, if none is configured and none was made before. */
  createFirst(): Promise<string | undefined>;
}

const readUnrevoked = batchedRead(async ({ client }: Database, ids: string[]) => {
  const rows = await client.token.findMany({ where: { id: { in: ids }, revokedAt: null } });
  return (id: string) => rows.find((row) => row.id === id);
});

const CONFIGURED_ADMIN = adminCaller('configured-admin', 'admin');
const FIRST_ADMIN = adminCaller('first-admin', 'admin');

export function createTokens(database: Database, adminToken?: string): Tokens {
  const rows = database.client.token;
  const adminHash = adminToken === undefined ? undefined : hashOf(adminToken);
  const byHash = cachedUntilChanged(database, 'tokens', async (hash) => {
    const row = await rows.findUnique({ where: { hash, revokedAt: null } });
    return row ? tokenOf(row) : undefined;
  });

  async function store(
    caller: Caller,
    id: string,
    { name, grants, expiresAt }: NewToken,
  ): Promise<(Token & { token: string }) | undefined> {
    const token = `mfy_${randomBytes(32).toString('base64url')}`;
    const data = {
      id,
      name,
      hash: hashOf(token),
      grants: grants.map((grant) => ({ ...grant })),
      expiresAt,
      createdBy: caller.name,
    };
    return database.change('tokens', async (tx) => {
      const [row] = await tx.token.createManyAndReturn({ data, skipDuplicates: true });
      if (!row) return undefined;
      await recordAudit(tx, caller, { action: 'token.create', subject: id, details: { name, grants, expiresAt } });
      return { ...tokenOf(row), token };
    });
  }

  return {
    async authenticate(secret) {
      // Hashes are compared, so the time that it takes says nothing about the token.
      const hash = hashOf(secret);
      if (hash === adminHash) return CONFIGURED_ADMIN;
      const token = await byHash(hash);
      if (!token) throw new Refusal('unauthenticated', 'invalid-token', 'The bearer token is unknown or revoked.');
      if (hasExpired(token)) throw new Refusal('unauthenticated', 'expired-token', 'The bearer token has expired.');
      return token;
    },

    async caller(id) {
      if (id === CONFIGURED_ADMIN.id) return CONFIGURED_ADMIN;
      const row = await readUnrevoked(database, id);
      const token = row ? tokenOf(row) : undefined;
      return token && !hasExpired(token) ? token : undefined;
    },

    async create(caller, token) {
      authorize(caller, 'admin', { ...EVERYWHERE, template: EVERY });
      if (hasExpired(token)) throw new Refusal('invalid', 'invalid-request', 'expiresAt lies in the past.');
      const created = await store(caller, randomUUID(), token);
      if (!created) throw new Error('A random token id was taken.');
      return { ...created, findings: token.grants.flatMap(warningsOn) };
    },

    async list(caller, page) {
      authorize(caller, 'admin', EVERYWHERE);
      const where = { revokedAt: null };
      const found = await readPage(page, {
        read: (after, take) => rows.findMany({ where: { ...where, id: { gt: after } }, orderBy: { id: 'asc' }, take }),
        keyOf: (row) => row.id,
        count: () => rows.count({ where }),
      });
      return mapPage(found, tokenOf);
    },

    async revoke(caller, id) {
      authorize(caller, 'admin', EVERYWHERE);
      await database.change('tokens', async (tx) => {
        const [token] = await tx.token.updateManyAndReturn({
          where: { id, revokedAt: null },
          data: { revokedAt: new Date() },
        });
        if (!token) throw new Refusal('not-found', 'token-not-found', 'There is no token with this id.');
        await recordAudit(tx, caller, { action: 'token.revoke', subject: id, details: { name: token.name } });
      });
    },

    async createFirst() {
      if (adminToken !== undefined) return undefined;
      return (await store(SERVICE, FIRST_ADMIN.id, { name: FIRST_ADMIN.name, grants: [...FIRST_ADMIN.grants] }))?.token;
    },
  };
}

function warningsOn({ role, templates }: Grant, index: number): Finding[] {
  if (!['deployer', 'planner'].includes(role) || templates.includes(EVERY)) return [];
  const message = `"templates" does not limit a ${role}, who may deploy any template. Use "onlyTemplates" for that.`;
  return [{ severity: 'warning', code: 'ignored-field', message, path: `grants[${index}].templates` }];
}

function hashOf(secret: string): string {
  return digest('sha256', secret);
}

function hasExpired({ expiresAt }: { expiresAt?: Date }): boolean {
  return expiresAt !== undefined && expiresAt.getTime() <= Date.now();
}

function tokenOf({ id, name, grants, createdAt, createdBy, expiresAt }: TokenRow): Token {
  const optional = { createdBy: createdBy ?? undefined, expiresAt: expiresAt ?? undefined };
  return { id, name, grants: z.array(grantSchema).parse(grants), createdAt, ...optional };
}
