import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keepGenerated } from '../../../src/core/chart/generated-values/keep-generated.js';
import { soundsSecret } from '../../../src/core/manifest/secret-names.js';

const ALPHABETS = {
  'letters and digits': 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',
  hex: '0123456789abcdef',
  digits: '0123456789',
  ASCII: Array.from({ length: 95 }, (_, code) => String.fromCharCode(32 + code)).join(''),
};
const base64 = (text: string) => Buffer.from(text).toString('base64');
const secret = (data: Record<string, string>) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'a' },
  data: Object.fromEntries(Object.entries(data).map(([key, text]) => [key, base64(text)])),
});

type Chart = (generate: () => string, value: string) => Record<string, string>;

/** An install with one value, and an upgrade with another. It also gives what the first generated, laid out for the second. */
async function upgrade(chart: Chart, random: () => string, [before, after] = ['old', 'newer']) {
  const keep = (fresh, earlier, value) =>
    keepGenerated([secret(fresh)], {
      earlier: { namespace: 'n', ...earlier },
      changed: { now: [], before: [] },
      templateOf: () => '',
      sample: async () => [secret(chart(random, value))],
    });
  const drawn: string[] = [];
  const installed = await keep(
    chart(() => drawn[drawn.push(random()) - 1]!, before),
    { objects: [], generated: [] },
    before,
  );
  const upgraded = await keep(chart(random, after), installed, after);
  return { upgraded, expected: [secret(chart(() => drawn.shift() ?? '', after))] };
}

function randomTexts(seed: number, alphabet: string, length: number) {
  let state = seed >>> 0 || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 8) % alphabet.length;
  };
  return () => Array.from({ length }, () => alphabet[next()]).join('');
}

describe('what a chart generates', () => {
  const CHARTS: Record<string, Chart> = {
    'a whole value': (generate, value) => ({ password: generate(), other: value }),
    'lines of a file': (generate, value) => ({
      file: `salt = ${generate()}\nmode = ${value}\npepper = ${generate()}\n`,
    }),
    'a part of a URL': (generate, value) => ({ url: `postgres://${value}:${generate()}@${value}.example.test/db` }),
    'either side of a value': (generate, value) => ({ both: `${generate()}:${value}:${generate()}` }),
    'base64 within a file': (generate, value) => ({ file: `{"auth":"${base64(`${value}:${generate()}`)}"}` }),
    'a place that is new': (generate, value) => {
      const password = generate();
      return { password, ...(value === 'newer' && { file: `pass ${password}\n` }) };
    },
  };

  test.each(Object.keys(CHARTS))('stays as %s, and the text around it does not', (name) =>
    fc.assert(
      fc.asyncProperty(
        fc.integer(),
        fc.constantFrom('letters and digits', 'hex', 'digits'),
        fc.integer({ min: 12, max: 40 }),
        async (seed, alphabet, length) => {
          const { upgraded, expected } = await upgrade(CHARTS[name]!, randomTexts(seed, ALPHABETS[alphabet], length));
          expect(upgraded).toMatchObject({ objects: expected, warnings: [] });
        },
      ),
    ),
  );

  test('stays, or is new with a warning, even if it is of any characters', () =>
    fc.assert(
      fc.asyncProperty(fc.integer(), fc.constantFrom(...Object.keys(CHARTS)), async (seed, name) => {
        const { upgraded, expected } = await upgrade(CHARTS[name]!, randomTexts(seed, ALPHABETS.ASCII, 20));
        if (upgraded.warnings.length === 0 || name === 'a whole value') expect(upgraded.objects).toEqual(expected);
      }),
      { numRuns: 300 },
    ));

  const random = randomTexts(7, ALPHABETS['letters and digits'], 16);

  test('stays beside a value that touches it', async () => {
    const { upgraded, expected } = await upgrade((generate, value) => ({ id: value + generate() }), random, [
      'first',
      'second',
    ]);
    expect(upgraded.objects).toEqual(expected);
  });

  test('is new, with a warning, where a short value touches it', async () => {
    const { upgraded } = await upgrade((generate, value) => ({ id: value + generate() }), random, ['v1', 'v2']);
    expect(atob(upgraded.objects[0].data.id)).toMatch(/^v2/);
    expect(upgraded.warnings).toMatchObject([{ code: 'regenerated', path: 'data.id' }]);
  });

  test("never gives one user another's password", async () => {
    const passwords = new Map<string, string>();
    const chart: Chart = (generate, users) => ({
      file: users
        .split(',')
        .map(
          (user) =>
            `user ${user} ${passwords.get(user) === undefined ? passwords.set(user, generate()).get(user) : generate()}\n`,
        )
        .join(''),
    });
    const { upgraded } = await upgrade(chart, random, ['ann,bob', 'bob,cy']);
    const file = atob(upgraded.objects[0].data.file);
    expect(file).toContain(`user bob ${passwords.get('bob')}\n`);
    expect(file).not.toContain(passwords.get('ann'));
  });
});

test.each([
  ...[
    'password',
    'auth.rootPassword',
    'apiKey',
    'api_key',
    'env.DB_PASS',
    'clientSecret',
    'tls.key',
    'github.token',
    's3.secretKey',
  ].map((path) => [path, true]),
  ...[
    'existingSecret',
    'topologyKey',
    'passwordFile',
    'secretName',
    'tlsSecret',
    'existingSecretPasswordKey',
    'secret.key',
    'tolerations.key',
    'secretKeyRef.key',
  ].map((path) => [path, false]),
] as [string, boolean][])('the name %s says that it is secret: %s', (path, isSecret) => {
  expect(soundsSecret(path.split('.'))).toBe(isSecret);
});

test.each([
  ['2', '3'],
  ['3', '2'],
])('a list without names that goes from %s to %s items hands no password to a neighbour', async (...lengths) => {
  const list: Chart = (generate, length) => ({ a: JSON.stringify(Array.from({ length: Number(length) }, generate)) });
  const { upgraded } = await upgrade(list, randomTexts(1, ALPHABETS['letters and digits'], 12), lengths);
  expect(upgraded.warnings).toMatchObject([{ code: 'regenerated', path: 'data.a' }]);
});
