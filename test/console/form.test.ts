import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findFields, pathIn, searchableFields } from '../../src/console/form/find-fields.js';
import { withoutSecrets } from '../../src/console/form/link-secrets.js';
import { readLink, writeLink } from '../../src/console/form/link.js';
import { migrated, rebased } from '../../src/console/form/rebase.js';
import { scalarOf, textOfScalar } from '../../src/console/form/scalar-text.js';
import { readText, textOf } from '../../src/console/form/values-text.js';
import { asRequest, StoredSecret, Unreadable, type Value, type Values } from '../../src/console/form/values.js';
import { Shape } from '../../src/console/schema/shape.js';
import { compileTemplate } from '../../src/core/template/index.js';
import { parseJson, stringifyJson } from '../../src/core/yaml/index.js';

const key = fc.constantFrom('a', 'b', 'c.d', 'yes', '0');
const leaf = fc.oneof(
  fc.constantFrom<Value>(null, true, 0, 2n ** 60n, '', 'no', '0400', 'two\nlines\n'),
  fc.array(fc.oneof(key, fc.nat(2)), { minLength: 1, maxLength: 3 }).map((path) => new StoredSecret(path)),
);
const { values } = fc.letrec<{ value: Value; values: Values }>((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie('value'), { maxLength: 3 }), tie('values')),
  values: fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
}));
const stored = (...path: (string | number)[]) => new StoredSecret(path);

describe("a form's values", () => {
  test('come back from YAML and from a link as they were, stored secrets included', () => {
    fc.assert(
      fc.property(values, (given) => {
        expect(readText(textOf(given), given)).toEqual(given);
        const link = parseJson(
          stringifyJson(writeLink({ values: given, omitted: [], base: { releaseId: 'r', revision: 1 } })),
        );
        expect(asRequest(readLink(link).values)).toEqual(asRequest(given));
      }),
    );
  });

  test("are unreadable if a stored secret's stand-in is typed into", () => {
    const given = { token: stored('token') };
    expect(readText(textOf(given).replace(')', ')new'), given)).toBeInstanceOf(Unreadable);
  });

  test('keep both sides when only one has changed', () => {
    fc.assert(
      fc.property(values, values, (base, changed) => {
        expect(rebased(base, base, changed)).toEqual({ values: changed, undone: [], overruled: [], uncompared: [] });
        expect(rebased(base, changed, base)).toEqual({ values: changed, undone: [], overruled: [], uncompared: [] });
      }),
    );
  });

  test('give way where a list with stored secrets has changed on both sides', () => {
    const user = (name: string, index: number) => ({ name, password: stored('users', index, 'password') });
    const base = { size: 1, users: [user('ann', 0), user('bob', 1)] };
    const theirs = { size: 2, users: [user('bob', 0), user('ann', 1)] };
    expect(rebased(base, { size: 3, users: [user('bob', 1)] }, theirs)).toEqual({
      values: { ...theirs, size: 3 },
      undone: ['users'],
      overruled: ['size'],
      uncompared: [],
    });
  });

  test('give way where only its secrets could show that a list has changed', () => {
    const base = { keys: [stored('keys', 0), stored('keys', 1)] };
    const mine = { keys: [stored('keys', 1)] };
    expect(rebased(base, mine, base, { isOtherRevision: true })).toMatchObject({ values: base, undone: ['keys'] });
  });

  test.each([
    ['port', '80', 80],
    ['port', '"80"', '80'],
    ['port', 'false', false],
    ['port', '"quoted"', '"quoted"'],
    ['tag', '123', '123'],
    ['adminPassword', '123', '123'],
  ])("take for a chart's unset %s the text %s as %j", (name, text, value) => {
    const shape = Shape.of({ type: ['string', 'integer', 'boolean'] });
    expect([scalarOf(text, shape, [name]), textOfScalar(value, shape, [name])]).toEqual([value, text]);
  });

  test.each([
    'env:\n  A:hunter2',
    'env: {A:hunter2}',
    'keys:\n  -hunter2',
    'other: {A:hunter2}',
    'note: postgres://ann:hunter2',
    'note: https://ann:12hunter2@db/x',
    'note: ann:hunter2@tcp(db)/x',
    'note: postgres://ann:48/hunter2@db/x',
    'note: Bearer hunter2',
    'note: host=db password=hunter2',
    'note: "- name: DB_PASSWORD\\n  value: hunter2"',
    'note: run --cookie-secret hunter2',
    'keys: [--password, hunter2]',
    'keys: ["kind: Secret\\nstringData: { dsn: hunter2 }"]',
    'env: { bind_pw: hunter2 }',
  ])('put no part of the secret in %j into a link', (text) => {
    const shape = Shape.of({
      properties: { env: { type: 'object' }, keys: { type: 'array' }, note: { type: 'string' } },
    });
    const linked = withoutSecrets(readText(text, {}) as Values, shape, []);
    expect(stringifyJson(writeLink(linked))).not.toContain('hunter2');
    expect(withoutSecrets({ note: 'https://db:5432/x?mode=a nginx:1@sha256:ab' }, shape, []).omitted).toEqual([]);
  });

  test('migrate as the service migrates them', () => {
    const template = compileTemplate(`apiVersion: manifestry/v1
kind: Template
metadata: { name: app, version: 2.0.0 }
spec:
  migrations: [{ from: '1.x', rename: { a: b, b: a, db.user: login.user, old.x: x } }]
  parameters: { type: object, properties: { a: {}, b: {}, x: {}, db: { type: object }, login: { type: object } } }
  resources: [{ apiVersion: v1, kind: ConfigMap, metadata: { name: a } }]
`).template!;
    const old = { a: 1, b: [2], db: { user: 'u' }, old: { x: 3 } };
    const [moves, shape] = [template.moves!('1.0.0'), Shape.of(template.parameters)];
    expect(migrated(old, moves, shape)).toEqual(template.migrate(old, '1.0.0'));
  });

  test('are named by their stored place in a link, where they look secret and are unchanged', () => {
    const before = { list: [{ url: 'a://b:one@c' }, { url: 'a://b:two@c' }] };
    const typed = { list: [{ url: 'a://b:two@c' }, { url: 'a://b:three@c' }] };
    expect(withoutSecrets(typed, Shape.of({ properties: { list: { type: 'array' } } }), [], before)).toEqual({
      values: { list: [{ url: stored('list', 1, 'url') }, {}] },
      omitted: ['list[1].url'],
    });
  });

  test('are found by a path whose keys hold dots', () => {
    const shape = Shape.of({ properties: { 'app.ini': { properties: { log: { properties: { mode: {} } } } } } });
    expect(findFields(searchableFields(shape), 'app.ini.log.mode')).toEqual([['app.ini', 'log', 'mode']]);
    expect(pathIn(shape, 'app.ini.auth.enabled')).toEqual(['app.ini', 'auth', 'enabled']);
  });

  test('lose in a link what is marked, sounds secret or is unknown', () => {
    const shape = Shape.of({
      properties: { env: { type: 'array' }, pins: { type: 'array', writeOnly: true }, size: {} },
    });
    const typed = { env: [{ name: 'DB_PASSWORD', value: 'x' }], pins: [1234], size: 1, pnis: [1234] };
    expect(withoutSecrets(typed, shape, [])).toEqual({
      values: { env: [{ name: 'DB_PASSWORD' }], pins: [null], size: 1 },
      omitted: ['env[0].value', 'pins[0]', 'pnis'],
    });
  });
});
