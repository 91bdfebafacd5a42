import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createVault } from '../../src/access/vault.js';

const vault = createVault(Buffer.alloc(32, 1));
const other = createVault(Buffer.alloc(32, 2));

test('opens what it has sealed, and never seals alike twice', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const sealed = vault.seal(text, 'row');
      expect(vault.open(sealed, 'row')).toBe(text);
      expect(vault.seal(text, 'row')).not.toBe(sealed);
    }),
  );
});

test('opens what an earlier version has stored', () => {
  expect(vault.open('a6756b1c:qnvgmGpE8pgPSgCIUEexKm2Lmz/7wNpfP6AaOOveG94OeWzt50W3nXYFyQ==', 'clusters/prod')).toBe(
    'a stored secret',
  );
});

test('opens nothing that was moved to another row, altered, or sealed with another key', () => {
  const sealed = vault.seal('a secret of some length', 'row');
  expect(() => vault.open(sealed, 'another row')).toThrow();
  expect(() => vault.open(sealed.slice(0, -8), 'row')).toThrow();
  expect(() => other.open(sealed, 'row')).toThrow('sealed with another key');
});

test('a fingerprint depends on the text and on the key', () => {
  expect(
    new Set([vault.fingerprint('a'), vault.fingerprint('a'), vault.fingerprint('b'), other.fingerprint('a')]).size,
  ).toBe(3);
});
