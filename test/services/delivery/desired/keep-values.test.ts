import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keepValues } from '../../../../src/services/delivery/desired/keep-values.js';
import type { Json } from '../../../../src/core/json/json.js';
import { formatPath, valueAt } from '../../../../src/core/json/path.js';
import { compileTemplate } from '../../../../src/core/template/compile-template.js';

const { template } = compileTemplate(`
apiVersion: manifestry/v1
kind: Template
metadata: { name: app, version: 1.0.0 }
spec:
  parameters:
    type: object
    properties:
      db: { type: object, properties: { user: { type: string }, password: { type: string, writeOnly: true } } }
  resources: [{ apiVersion: v1, kind: ConfigMap, metadata: { name: a } }]
`);

function keep(stored: Json, values: Json, ...paths: string[]) {
  const source = {
    template: 'app',
    version: '1.0.0',
    digest: '',
    values: stored,
    secretPaths: template!.secretPaths(stored),
    overlays: [],
  };
  return keepValues({ values, keepValues: paths }, template!, source);
}

describe('keepValues', () => {
  const stored = { db: { user: 'old', password: 'hidden' } };

  it.each([{ keepValues: ['*'] }, { keepValues: ['db'] }, { keepOverlays: true }])(
    'warns of %j if nothing is stored',
    (asked) => {
      expect(keepValues(asked, template!, undefined).warnings).toMatchObject([{ code: 'nothing-to-keep' }]);
    },
  );

  it('lays the stored value over the sent ones, and changes neither', () => {
    const sent = { db: { user: 'new', password: 'ignored' } };
    expect(keep(stored, sent, 'db.password')).toEqual({
      values: { db: { user: 'new', password: 'hidden' } },
      droppedSecrets: [],
      warnings: [],
    });
    expect(sent.db.password).toBe('ignored');
  });

  it('keeps a secret with its parent, and names one that is left out', () => {
    expect(keep(stored, {}, 'db')).toMatchObject({ values: stored, droppedSecrets: [] });
    expect(keep(stored, {}, 'db.user').droppedSecrets).toEqual(['db.password']);
  });

  it('takes values as they were read back, if their masked paths are kept', () => {
    expect(keep(stored, { db: { user: 'old', password: '(secret)' } }, 'db.password').values).toEqual(stored);
  });

  it('lays the sent values over all stored ones, where a mask stands for the stored secret', () => {
    expect(keep({ ...stored, a: 1, b: 2 }, { db: { user: 'new', password: '(secret)' }, a: null }, '*')).toEqual({
      values: { db: { user: 'new', password: 'hidden' }, b: 2 },
      droppedSecrets: [],
      warnings: [],
    });
    expect(keep(stored, { db: null }, '*').droppedSecrets).toEqual(['db.password']);
    expect(() => keep({}, { db: { password: '(secret)' } }, '*')).toThrow('give the secret itself');
  });

  it('warns of a path that holds nothing', () => {
    expect(keep({}, {}, 'db.pasword').warnings).toMatchObject([{ code: 'nothing-to-keep', path: 'db.pasword' }]);
  });

  it.each(['', 'a..b', 'a.', 'a[', 'a[x]', 'a["b]', 'a[0]b'])('refuses the path %j', (path) => {
    expect(() => keep(stored, {}, path)).toThrow('is not a path');
  });

  it('refuses a path for which the sent values have no place', () => {
    expect(() => keep(stored, { db: 'text' }, 'db.user')).toThrow('no place for db.user');
    expect(() => keep({ list: [1, 2, 3] }, { list: [] }, 'list[2]')).toThrow('no place for list[2]');
  });

  it('reads every path as findings write it', () => {
    const key = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('__proto__', 'constructor', 'a.b', '*'));
    fc.assert(
      fc.property(key, fc.array(fc.oneof(key, fc.constant(0)), { maxLength: 4 }), (head, rest) => {
        const path = [head, ...rest];
        const values = path.reduceRight<Json>((value, step) => (step === 0 ? [value] : { [step]: value }), 'kept');
        expect(valueAt(keep(values, {}, formatPath(path)).values, path)).toBe('kept');
      }),
    );
  });
});

describe('secrets in lists', () => {
  const { template: users } = compileTemplate(`
apiVersion: manifestry/v1
kind: Template
metadata: { name: app, version: 1.0.0 }
spec:
  parameters:
    type: object
    properties:
      note: { type: string }
      users:
        type: array
        items:
          type: object
          properties: { name: { type: string }, login: { type: string }, password: { type: string, writeOnly: true } }
  resources: [{ apiVersion: v1, kind: ConfigMap, metadata: { name: a } }]
`);
  const usersBy = (key: string, ...ids: string[]) => ({
    users: ids.map((id) => ({ [key]: id, password: `of ${id}` })),
  });
  function keptOf(values: Json, desired: Parameters<typeof keepValues>[0]) {
    const source = { template: 'app', version: '1.0.0', digest: '', overlays: [] };
    return keepValues(desired, users!, { ...source, values, secretPaths: users!.secretPaths(values) });
  }

  it.each([
    ['name', { users: [{ name: 'b' }] }, 'users[0].password'],
    ['login', { users: [{ login: 'b' }] }, 'users[0].password'],
    ['name', { users: [{ name: 'b', password: '(secret)' }] }, '*'],
  ])('follow their item by its %s when the one before is removed', (key, values, path) => {
    expect(keptOf(usersBy(key, 'a', 'b'), { values, keepValues: [path] })).toEqual({
      values: usersBy(key, 'b'),
      droppedSecrets: ['users[0].password'],
      warnings: [],
    });
  });

  it('follow their items through any order and any removal', () => {
    const ids = ['a', 'b', 'c', 'd'];
    fc.assert(
      fc.property(fc.shuffledSubarray(ids, { minLength: 1 }), fc.constantFrom('name', 'login'), (left, key) => {
        const { values, droppedSecrets } = keptOf(usersBy(key, ...ids), {
          values: { users: left.map((id) => ({ [key]: id })) },
          keepValues: left.map((_, index) => `users[${index}].password`),
        });
        expect(values).toEqual(usersBy(key, ...left));
        expect(droppedSecrets).toEqual(
          ids.flatMap((id, index) => (left.includes(id) ? [] : `users[${index}].password`)),
        );
      }),
    );
  });

  it('stay with an item that is renamed in its place', () => {
    const values = { users: [{ name: 'z' }, { name: 'b' }] };
    const { values: kept } = keptOf(usersBy('name', 'a', 'b'), {
      values,
      keepValues: ['users[0].password', 'users[1].password'],
    });
    expect(valueAt(kept, ['users', 0])).toEqual({ name: 'z', password: 'of a' });
  });

  it.each([[[{ name: 'z' }]], [[{ name: 'z' }, { name: 'a' }, { name: 'b' }]]])('are not guessed for %j', (list) => {
    expect(() =>
      keptOf(usersBy('name', 'a', 'b'), { values: { users: list }, keepValues: ['users[0].password'] }),
    ).toThrow(/not clear which stored item.*keepValuesFrom/);
  });

  it('go where keepValuesFrom says', () => {
    const values = { users: [{ name: 'z', password: '(secret)' }] };
    expect(
      keptOf(usersBy('name', 'a', 'b'), { values, keepValuesFrom: { 'users[0].password': 'users[1].password' } }),
    ).toEqual({
      values: { users: [{ name: 'z', password: 'of b' }] },
      droppedSecrets: ['users[0].password'],
      warnings: [],
    });
  });

  it('leave no mask behind where keepValuesFrom names nothing stored', () => {
    const values = { users: [{ password: '(secret)' }] };
    const keepValuesFrom = { 'users[0].password': 'users[7].password' };
    expect(() => keptOf(usersBy('name', 'a'), { values, keepValuesFrom })).toThrow(
      'no stored value at users[7].password',
    );
  });

  it.each([
    [{}, { note: 'users[0].password' }],
    [{ note: 'of a' }, { note: 'users[0].password' }],
    [{}, { note: 'users[0]' }],
    [{}, { note: 'users' }],
  ])('never move into the open, whatever was sent there: %j %j', (values, keepValuesFrom) => {
    expect(() => keptOf(usersBy('name', 'a'), { values, keepValuesFrom })).toThrow(/is no secret parameter/);
  });
});
