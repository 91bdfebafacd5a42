import { describe, expect, it } from 'vitest';
import type { Role } from '../../../../src/core/grants/index.js';
import type { Caller } from '../../../../src/services/access/caller.js';
import type { ReleaseRequest } from '../../../../src/services/delivery/model/request.js';
import { writeOf } from '../../../support/api-proxy.js';
import { hasCluster, uniqueName } from '../../../support/cluster.js';
import { admin } from '../../../support/database.js';
import { actions, codes, namespaceOn, succeeded, useDelivery } from '../../../support/delivery.js';
import { clusterRole, configMap, deployment } from '../../../support/objects.js';

describe.runIf(hasCluster())('a request for a plan or a sync', () => {
  const t = useDelivery();

  /** Both refuse it alike, and store nothing. */
  async function expectRefusal(caller: Caller, request: ReleaseRequest, refusal: object) {
    const stored = await t.database.client.plan.count();
    await expect(t.plans.create(caller, request)).rejects.toMatchObject(refusal);
    await expect(t.syncs.start(caller, request)).rejects.toMatchObject(refusal);
    expect(await t.database.client.plan.count()).toBe(stored);
  }
  const readsOfObjects = () => t.proxy.seen.filter(({ path }) => /configmaps|deployments|roles/.test(path));

  describe('is invalid offline with', () => {
    const twice = (field: string, item: object) => [deployment('web', { container: { [field]: [item, item] } })];
    it.each([
      ['only a generateName', [{ ...configMap('a'), metadata: { generateName: 'a-' } }], 'metadata'],
      ['a repeated env name', twice('env', { name: 'A' }), 'env[1]'],
      ['a repeated port', twice('ports', { containerPort: 80 }), 'ports[1]'],
      ['a number beyond its 32 bits', [deployment('web', { replicas: 4294967298 })], 'spec.replicas'],
      ['a misspelt field', [deployment('web', { replica: 1 })], 'spec.replica'],
      ['one object twice', [configMap('a'), configMap('a')], 'metadata.name'],
      ['a wave that is no number', [configMap('a', {}, { annotations: { 'manifestry/wave': 'last' } })], 'wave'],
      ['a name that can not be stored', [clusterRole('a\0b')], 'metadata.name'],
    ])('%s', async (_what, objects, path) => {
      const findings = expect.arrayContaining([
        expect.objectContaining({ severity: 'error', path: expect.stringContaining(path) }),
      ]);
      await expectRefusal(admin, t.desired(objects), { reason: 'invalid', findings });
      expect(readsOfObjects()).toEqual([]);
    });

    it.each([
      ['no objects', { manifests: '# nothing\n' }, 'no-objects'],
      ['text that is no YAML', { manifests: '{' }, 'invalid-manifests'],
      ['an unknown kind', { manifests: '{apiVersion: a.b/v1, kind: C, metadata: {name: d}}' }, 'invalid-manifests'],
      [
        'a CRD that is nonsense',
        { manifests: '{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {versions: [1]}}' },
        'invalid-manifests',
      ],
      ['metadata that is no map', { manifests: '{apiVersion: v1, kind: Secret, metadata: 1}' }, 'invalid-manifests'],
      ['neither template nor manifests', { manifests: undefined }, 'invalid-request'],
      ['both', { template: 'worker' }, 'invalid-request'],
      ['a bad release name', { name: 'A/b' }, 'invalid-request'],
      ['a timeout of nothing', { timeoutSeconds: 0 }, 'invalid-request'],
    ])('%s', (_what, change, code) =>
      expectRefusal(admin, { ...t.desired([configMap('a')]), ...change }, { reason: 'invalid', code }),
    );
  });

  it('is refused for a cluster that is unknown, or does not answer', async () => {
    await expectRefusal(admin, { ...t.desired([configMap('a')]), cluster: 'other' }, { reason: 'not-found' });
    await t.proxy.goDown();
    await expectRefusal(admin, t.desired([configMap('a')]), { reason: 'unavailable' }).finally(t.proxy.comeBack);
  });

  describe('needs grants', () => {
    const tokenWith = (role: Role, namespaces = ['team-*']) =>
      t.tokens.create(admin, { name: role, grants: [{ role, clusters: ['*'], namespaces, templates: [] }] });
    const forbidden = { reason: 'forbidden' };
    const role = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'Role', metadata: { name: 'x' } };

    it.each([
      ['an object in another namespace', configMap('a', {}, { namespace: 'default' })],
      [
        'a cluster-scoped object that names an allowed namespace',
        { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'team-x', namespace: 'team-x' } },
      ],
      ['an RBAC object', role],
    ])('for %s, before any live read', async (_what, object) => {
      await expectRefusal(await tokenWith('deployer'), t.desired([configMap('b'), object]), forbidden);
      expect(readsOfObjects()).toEqual([]);
    });

    it('to deploy, and to create its namespace', async () => {
      await expectRefusal(await tokenWith('viewer'), t.desired([configMap('a')]), forbidden);
      const deployer = await tokenWith('deployer');
      await expectRefusal(deployer, t.desired([configMap('a')], { namespace: uniqueName('team') }), forbidden);
      succeeded(await t.run(t.desired([configMap('a')]), deployer));
    });

    it('for all that the release holds, and is not told what that is', async () => {
      await t.synced([configMap(uniqueName('far'), {}, { namespace: 'default' })]);
      const message = 'The release holds objects beyond the grants of "deployer".';
      await expectRefusal(await tokenWith('deployer'), { operation: 'uninstall', ...t.key }, { ...forbidden, message });
    });

    it("for what it would prune, uninstall or roll back to, and for another's stored plan", async () => {
      const deployer = await tokenWith('deployer');
      await t.synced([configMap('a'), role]);
      await expectRefusal(deployer, t.desired([configMap('a')]), forbidden);
      await expectRefusal(deployer, { operation: 'uninstall', ...t.key, orphan: true }, forbidden);
      await t.synced([configMap('a')]);
      await expectRefusal(deployer, { operation: 'rollback', ...t.key }, forbidden);
      await expect(t.syncs.start(deployer, { plan: (await t.plan([role])).id })).rejects.toMatchObject(forbidden);
    });

    it('again when its turn comes', async () => {
      const [revoked, narrow] = [await tokenWith('deployer'), await tokenWith('deployer')];
      await t.synced([configMap('a')]);
      const held = t.proxy.hold(writeOf('a'));
      const ahead = await t.start([configMap('a', { k: '2' })]);
      const letGo = await held;
      await t.start([configMap('a'), role]);
      const behind = await Promise.all(
        [revoked, narrow].map((caller) => t.syncs.start(caller, t.desired([configMap('b')]))),
      );
      await t.tokens.revoke(admin, revoked.id);
      await letGo();
      succeeded(await t.ended(ahead));
      for (const sync of behind) expect(codes(await t.ended(sync))).toEqual(['sync-refused']);
      expect(await t.tracked()).toEqual(['a', 'x']);
    });

    it('to see each object of a release that reaches beyond its namespace', async () => {
      const elsewhere = namespaceOn(t.cluster, uniqueName('other'));
      await elsewhere.create();
      const sync = await t.synced([configMap('a'), configMap('far', { k: 'v' }, { namespace: elsewhere.namespace })]);
      await elsewhere.edit('configmaps', 'far', { data: { k: 'edited' } });
      const viewer = await tokenWith('viewer');
      const answers = [
        await t.syncs.get(viewer, sync.id),
        await t.plans.get(viewer, sync.planId),
        await t.releases.diff(viewer, t.key, {}),
        await t.releases.revision(viewer, t.key, 1),
        await t.releases.status(viewer, t.key),
      ] as const;
      expect(actions(answers[0])).toEqual({ a: 'create' });
      expect(JSON.stringify(answers)).not.toContain('far');

      const stranger = await tokenWith('deployer', ['else']);
      await expect(t.syncs.get(stranger, sync.id)).rejects.toMatchObject(forbidden);
      await expect(t.syncs.cancel(viewer, sync.id)).rejects.toMatchObject(forbidden);
      await expect(t.releases.get(stranger, t.key)).rejects.toMatchObject(forbidden);
    });
  });
});
