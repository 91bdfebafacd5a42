import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseAssignments } from '../../../src/cli/input/assignments.js';
import { readValues } from '../../../src/cli/input/values.js';

const schema = {
  properties: {
    tag: { $ref: '#/$defs/text' },
    ratio: { type: 'number' },
    port: { type: ['integer', 'string'] },
    env: { additionalProperties: { type: 'string' } },
    args: { items: { type: 'string' } },
  },
  $defs: { text: { type: 'string' } },
};
const set = (...flags: string[]) => readValues({ set: flags }, () => schema);

describe('--set', () => {
  test.each([
    ['a=1,b.c=true,d=x y', { a: 1, b: { c: true }, d: 'x y' }],
    ['a=007,b=1.5,c=,d=x=y', { a: '007', b: '1.5', c: '', d: 'x=y' }],
    ['a={1,x},b={}', { a: [1, 'x'], b: [] }],
    ['a[0].b=1,a[0].c[0]=2,a[1]=3', { a: [{ b: 1, c: [2] }, 3] }],
    ['a\\.b/c=x\\,y,d=\\{z}', { 'a.b/c': 'x,y', d: '{z}' }],
    ['a=9007199254740993', { a: 9007199254740993n }],
    ['a=1,b=2,a=null', { b: 2 }],
    ['a=null,b.c=null,d.e=1,d.f=null', { d: { e: 1 } }],
  ])('reads %s as Helm does', async (flag, values) => expect(await set(flag)).toEqual(values));

  test('gives a value the type of its parameter', async () => {
    expect(await set('tag=2,ratio=0.5,port=80,env.DEBUG=true,args={1,2}')).toEqual({
      tag: '2',
      ratio: 0.5,
      port: 80,
      env: { DEBUG: 'true' },
      args: ['1', '2'],
    });
  });

  test('takes __proto__ for a key like any other', async () => {
    expect(JSON.stringify(await set('__proto__.polluted=1'))).toBe('{"__proto__":{"polluted":1}}');
    expect({}).not.toHaveProperty('polluted');
  });

  test.each([
    ['a', 'needs "=" at character 2'],
    ['token=hunter2,more', 'needs "=" at character 19'],
    ['a..b=1', 'needs a key at character 3'],
    ['a[2]=1', "a[2] can't be set before a[0]"],
  ])('refuses %s, and quotes no value', async (flag, message) => {
    const error = await set(flag).catch((refusal) => refusal);
    expect(error.message).toContain(message);
    expect(error.message).not.toContain('hunter2');
  });

  test('reads back any keys and text that are escaped', () => {
    const escaped = (text: string) => text.replace(/[\\.,=[\]{}]/g, '\\$&');
    fc.assert(
      fc.property(fc.array(fc.string({ minLength: 1 }), { minLength: 1 }), fc.string(), (path, text) => {
        const flag = `${path.map(escaped).join('.')}=${escaped(text)}`;
        expect(parseAssignments('--set', `${flag},${flag}`)).toEqual([
          { path, text },
          { path, text },
        ]);
      }),
    );
  });
});

test('--set-string keeps text, and --set-json takes all after the first "="', async () => {
  const flags = { setString: ['a=1,b=null'], setJson: ['c={"d":[1,null],"e":"="}'] };
  expect(await readValues(flags, () => ({}))).toEqual({ a: '1', b: 'null', c: { d: [1, null], e: '=' } });
});
