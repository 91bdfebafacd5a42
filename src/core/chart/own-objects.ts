// Renders a chart with `lookup` served from the release's earlier objects, and mends what that gets wrong.
import { isObject, textAt, type Json, type JsonObject, type Leaf } from '../json/index.js';
import { identityIn } from './generated-values/places.js';
import { asStored, decode, encode, isSecret, unwrap } from './leaves.js';
import type { Run } from './run-chart.js';
import { showsValue } from './secret-values.js';

interface Looking {
  run: (served: readonly JsonObject[], isRepeat?: boolean) => Promise<Run>;
  namespace: string;
  earlier: readonly JsonObject[];
  /** The values that are new, or have changed. */
  supplied: readonly Leaf[];
}

interface Looked {
  first: Run;
  /** Renders the same once more. */
  again(): Promise<Run>;
  /** What the chart renders when it finds nothing. */
  alone(): Promise<Run>;
}

export async function renderWithLookup(looking: Looking): Promise<Looked> {
  const { run, namespace, earlier, supplied } = looking;
  const identity = (object: JsonObject): string => identityIn(namespace, object);
  const missingFrom = ({ objects, lookedUp }: Run): JsonObject[] => {
    const rendered = new Set(objects.map(({ object }) => identity(object)));
    return lookedUp.filter((object) => !rendered.has(identity(object)));
  };

  let first = await run(earlier);
  const mayOverride = supplied.length > 0 && first.lookedUp.some(isSecret);
  if (!mayOverride && missingFrom(first).length === 0)
    return { first, again: () => run(earlier, true), alone: async () => (first.lookedUp.length > 0 ? run([]) : first) };

  const unaided = await run([]);
  const alone = new Map(unaided.objects.map((one) => [identity(one.object), one]));
  const found = first;
  const { served, hasMixed } = withSupplied(looking, found, unaided);
  if (served.some((object, index) => object !== earlier[index])) first = await run(served);

  // A chart that makes an object only while it finds none would otherwise lose it at the second sync.
  const complete = (one: Run): Run => {
    const retained = missingFrom(one).flatMap((object) => {
      const file = alone.get(identity(object))?.file;
      return file === undefined ? [] : [{ file, object }];
    });
    return one.error === undefined ? { ...one, objects: [...retained, ...one.objects] } : one;
  };
  async function again(): Promise<Run> {
    // What is generated beside a value must differ between the renders, or it would not be put back.
    const next = hasMixed ? withSupplied(looking, found, await run([], true)).served : served;
    return complete(await run(next, true));
  }
  return { first: complete(first), again, alone: () => Promise.resolve(unaided) };
}

/**
 * Many charts prefer what they find to what they are given, and some fail on a Secret that lacks a key which is new. So
 * `lookup` gets those entries as the chart renders them `alone`. An entry is mixed if a value is only a part of it.
 */
function withSupplied(
  { namespace, earlier, supplied }: Looking,
  found: Run,
  alone: Run,
): { served: JsonObject[]; hasMixed: boolean } {
  const texts = new Set(supplied.flatMap(({ text }) => [text, encode(text)]));
  let hasMixed = false;
  const served = earlier.map((object) => {
    if (!isSecret(object) || !found.lookedUp.includes(object)) return object;
    const identity = identityIn(namespace, object);
    const dataIn = ({ objects }: Run): Json | undefined =>
      asStored(objects.find((one) => identityIn(namespace, one.object) === identity)?.object ?? {}).data;
    const [fresh, reused, stored] = [dataIn(alone), dataIn(found), asStored(object)];
    const newer = Object.entries(isObject(fresh) ? fresh : {}).filter(([key, value]) => {
      const [old, text = ''] = [textAt(stored, ['data', key]), textAt(value, [])];
      if (old === undefined) return found.error !== undefined;
      if (old === text) return false;
      if (texts.has(text)) return true;
      const plain = unwrap(decode(text) ?? '');
      const isMixed = textAt(reused, [key]) === old && supplied.some((leaf) => showsValue(plain, leaf.text));
      hasMixed ||= isMixed;
      return isMixed;
    });
    const data = { ...(isObject(stored.data) && stored.data), ...Object.fromEntries(newer) };
    return newer.length === 0 ? object : { ...stored, data };
  });
  return { served, hasMixed };
}
