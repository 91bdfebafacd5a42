import { type Leaf } from '../../json/index.js';
// Some texts differ on each run and still depend on a value, as a salted hash of a password does.
import { compareSync } from 'bcryptjs';
import { actionsIn } from '../chart.js';
import { BCRYPT } from './samples.js';

/** Each comparison takes a tenth of a second. */
const MOST_CANDIDATES = 12;
const MIXES = /\b(sha(1|256|512)sum|adler32sum|encryptAES|derivePassword)\b/;

/** The values that differ between two renders, as each of them had them. */
export interface ChangedValues {
  now: Leaf[];
  before: Leaf[];
}

/** `yes` if the text is made of a value that has changed, and `maybe` if it can't be told. */
export function derivesFromChange(
  { fresh, earlier, template }: { fresh: string; earlier: string; template: string },
  { now, before }: ChangedValues,
): 'yes' | 'maybe' | 'no' {
  const [hash, earlierHash] = [BCRYPT.exec(fresh)?.[0], BCRYPT.exec(earlier)?.[0]];
  if (hash && earlierHash) {
    if (now.length + before.length > MOST_CANDIDATES) return 'maybe';
    const isOf = (digest: string, values: Leaf[]): boolean => values.some(({ text }) => compareSync(text, digest));
    return isOf(hash, now) ? (isOf(earlierHash, now) ? 'no' : 'yes') : isOf(earlierHash, before) ? 'yes' : 'no';
  }
  const names = [...now, ...before].map(({ path }) => `.${path.findLast((step) => typeof step === 'string')}`);
  const isOpaque = /^([\da-f]{8,}|[A-Za-z\d+/]{40,}=*)$/.test(fresh);
  const mixesThem = (action: string): boolean => MIXES.test(action) && names.some((name) => action.includes(name));
  return isOpaque && actionsIn(template).some(mixesThem) ? 'maybe' : 'no';
}
