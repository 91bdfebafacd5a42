import { describe, expect, it } from 'vitest';
import { readSchema } from '../../src/schema/read-schema.js';
import { validateValue } from '../../src/validate/validate-value.js';
import { targets } from '../support/targets.js';

describe('a part of an object', () => {
  const container = targets.get().definition('io.k8s.api.core.v1.Container')!;

  it("is not held to its kind's rules", () => {
    expect(validateValue({ name: 'A', imagePullPolicy: '' }, container)).toEqual([]);
  });

  it('is held to the published values of a built-in field', () => {
    const [problem] = validateValue({ imagePullPolicy: 'Alwayz' }, container, ['main']);
    expect(problem).toMatchObject({ severity: 'error', code: 'not-supported', path: ['main', 'imagePullPolicy'] });
    expect(problem?.message).toBe('Must be one of "Always", "IfNotPresent", "Never". Did you mean "Always"?');
  });

  it('is told why each of its forms fails', () => {
    const schema = readSchema({ type: 'object', oneOf: [{ required: ['a'] }, { minProperties: 1 }] });
    expect(validateValue({}, schema)[0]?.message).toBe(
      'Matches none of its 2 forms. (1) The field "a" is required. (2) Must have at least 1 field, not 0.',
    );
  });

  it("gets a warning, not a pass, where a pattern can't be run", () => {
    const schema = readSchema({ type: 'string', pattern: '(?=a)' });
    expect(validateValue('a', schema)).toMatchObject([{ severity: 'warning', code: 'not-checked' }]);
  });
});
