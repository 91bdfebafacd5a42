import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createAuditLog, type AuditFilter } from '../../../src/services/access/audit-log.js';
import { auditRefusals } from '../../../src/services/access/audit-refusals.js';
import { recordAudit } from '../../../src/services/access/audit.js';
import type { Grant } from '../../../src/core/grants/index.js';
import type { Caller } from '../../../src/services/access/caller.js';
import { createTokens } from '../../../src/services/access/tokens.js';
import { admin, openTestDatabase } from '../../support/database.js';

const callerWith = (...grants: Partial<Grant>[]): Caller => ({
  id: 'team',
  name: 'team',
  grants: grants.map((grant) => ({
    role: 'admin',
    clusters: ['*'],
    namespaces: ['team-*'],
    templates: ['*'],
    ...grant,
  })),
});

describe('the audit log', () => {
  let database: Awaited<ReturnType<typeof openTestDatabase>>;
  beforeAll(async () => {
    database = await openTestDatabase();
    await recordAudit(database.client, admin, { action: 'template.publish', subject: 'global' });
    await recordAudit(database.client, admin, { action: 'cluster.register', subject: 'cluster', cluster: 'c' });
    await recordAudit(database.client, admin, {
      action: 'sync.start',
      subject: 'theirs',
      cluster: 'c',
      namespace: 'bank',
    });
    await recordAudit(database.client, callerWith(), {
      action: 'sync.finish',
      result: 'failed',
      subject: 'ours',
      cluster: 'c',
      namespace: 'team-a',
    });
  });
  afterAll(() => database.close());

  const list = (caller: Caller, filter: AuditFilter = {}, page = {}) =>
    createAuditLog(database).list(caller, filter, page);
  const subjects = async (...request: Parameters<typeof list>) =>
    (await list(...request)).items.map(({ subject }) => subject);

  test('is paged newest first', async () => {
    const first = await list(admin, {}, { limit: 3 });
    expect([first.items.map(({ subject }) => subject), await first.totalCount()]).toEqual([
      ['ours', 'theirs', 'cluster'],
      4,
    ]);
    expect(await subjects(admin, {}, { after: first.next })).toEqual(['global']);
  });

  test.each([
    [{ callerId: 'team' }, ['ours']],
    [{ action: 'sync.start' }, ['theirs']],
    [{ result: 'failed' as const, namespace: 'team-a' }, ['ours']],
    [{ subject: 'global', since: new Date(0) }, ['global']],
    [{ until: new Date(0) }, []],
  ])('is searched by %j', async (filter, found) => {
    expect(await subjects(admin, filter)).toEqual(found);
  });

  test('shows and counts only what the admin grants cover', async () => {
    const tenant = callerWith({}, { role: 'viewer', namespaces: ['*'] });
    expect([await subjects(tenant), await (await list(tenant)).totalCount()]).toEqual([['ours'], 1]);
    expect(await subjects(callerWith({ clusters: ['c'], namespaces: ['*'] }))).toEqual(['ours', 'theirs', 'cluster']);
    await expect(list(callerWith({ role: 'deployer' }))).rejects.toMatchObject({ reason: 'forbidden' });
  });

  test('has a change with its caller, and a refused attempt with its reason', async () => {
    const tokens = auditRefusals(database, createTokens(database), {
      revoke: ([id]) => ({ action: 'token.revoke', subject: id }),
    });
    const { id } = await tokens.create(admin, { name: 'ci', grants: [] });
    await expect(tokens.revoke(callerWith(), `${id}\0`)).rejects.toMatchObject({ reason: 'forbidden' });
    await tokens.revoke(admin, id);
    await expect(tokens.revoke(admin, id)).rejects.toMatchObject({ reason: 'not-found' });
    expect((await list(admin, { action: 'token.revoke' })).items).toMatchObject([
      { callerId: admin.id, result: 'refused', details: { code: 'token-not-found' } },
      { callerId: admin.id, result: 'succeeded', subject: id },
      { callerId: 'team', result: 'denied' },
    ]);
  });
});
