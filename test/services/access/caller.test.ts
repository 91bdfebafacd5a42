import { expect, test } from 'vitest';
import { can, EVERY, ROLES, type Grant } from '../../../src/core/grants/index.js';
import { authorize } from '../../../src/services/access/caller.js';

const callerWith = (...grants: Partial<Grant>[]) => ({
  id: 'id',
  name: 'portal',
  grants: grants.map((grant): Grant => ({
    role: 'deployer',
    clusters: ['*'],
    namespaces: ['*'],
    templates: ['*'],
    ...grant,
  })),
});

test.each([
  ['team-*', 'team-a', true],
  ['team-*', 'team', false],
  ['team-*', 'my-team-a', false],
  ['team', 'team-a', false],
  ['*-prod', 'shop-prod', true],
  ['a*b*c', 'a-b-c', true],
  ['a*b*c', 'a-c', false],
  ['ab*ba', 'aba', false],
  ['a.c', 'abc', false],
  ['*', EVERY, true],
  ['team-*', EVERY, false],
])('the pattern %s covers %s: %s', (pattern, namespace, covered) => {
  expect(can(callerWith({ namespaces: [pattern] }), 'deployer', { namespace })).toBe(covered);
});

test('every role may read, a deployer may plan, and an admin may do what any role does', () => {
  const abilities = ROLES.map((role) => [role, ROLES.filter((needed) => can(callerWith({ role }), needed))]);
  expect(Object.fromEntries(abilities)).toEqual({
    viewer: ['viewer'],
    author: ['viewer', 'author'],
    planner: ['viewer', 'planner'],
    deployer: ['viewer', 'planner', 'deployer'],
    approver: ['viewer', 'approver'],
    admin: ['viewer', 'author', 'planner', 'deployer', 'approver', 'admin'],
  });
});

test('the cluster of one grant does not combine with the namespace of another', () => {
  const caller = callerWith({ clusters: ['dev'] }, { clusters: ['prod'], namespaces: ['shop'] });
  expect(can(caller, 'deployer', { cluster: 'prod', namespace: 'shop' })).toBe(true);
  expect(() => authorize(caller, 'deployer', { cluster: 'prod', namespace: 'bank' })).toThrow(
    'This needs the role deployer over the cluster "prod" and the namespace "bank", which "portal" lacks.',
  );
});
