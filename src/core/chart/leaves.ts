// Setting the texts and numbers in objects, and what base64 hides in them.
import { isUtf8 } from 'node:buffer';
import { isObject, leavesOf, setField, textAt, valueAt, type JsonObject, type Leaf, type Path } from '../json/index.js';

export function setLeaf(root: JsonObject, path: Path, text: string): void {
  const [parent, step = ''] = [valueAt(root, path.slice(0, -1)), path.at(-1)];
  const value = typeof valueAt(root, path) === 'number' && /^-?\d{1,15}$/.test(text) ? Number(text) : text;
  if (Array.isArray(parent)) parent[Number(step)] = value;
  else if (isObject(parent)) setField(parent, String(step), value);
}

export const isSecret = (object: JsonObject): boolean => object.kind === 'Secret' && object.apiVersion === 'v1';

/** With a Secret's `stringData` in its `data`, as the server keeps it. */
export function asStored(object: JsonObject): JsonObject {
  const { stringData, ...secret } = object;
  if (!isSecret(object) || !isObject(stringData)) return object;
  const encoded = Object.keys(stringData).map((key): [string, string] => [
    key,
    encode(textAt(stringData, [key]) ?? ''),
  ]);
  return { ...secret, data: { ...(isObject(secret.data) && secret.data), ...Object.fromEntries(encoded) } };
}

export const encode = (text: string): string => Buffer.from(text).toString('base64');

/** Nothing unless it is the base64 of a text, in the one spelling that `encode` gives. */
export function decode(base64: string): string | undefined {
  const bytes = Buffer.from(base64, 'base64');
  const text = isUtf8(bytes) && bytes.toString('base64') === base64 ? bytes.toString() : undefined;
  return text === undefined || /[^\t\n\r\P{Cc}]/u.test(text) ? undefined : text;
}

// Characters for private use, which mark where a decoded part begins and ends.
const [OPEN, CLOSE] = ['\ue000', '\ue001'];
const INNERMOST = /\ue000([^\ue000\ue001]*)\ue001/g;
/** A shorter run would often decode to a text by chance. */
const BASE64 = /[A-Za-z\d+/]{10,}={0,2}/g;
const hasMarks = (text: string): boolean => text.includes(OPEN) || text.includes(CLOSE);

/** Decodes the base64 within a text, however deep, so that one search finds a password in each of its forms. */
export function unwrap(text: string): string {
  return text.replace(BASE64, (run) => {
    const decoded = decode(run);
    return decoded === undefined || /[^\s -~]/.test(decoded) ? run : OPEN + unwrap(decoded) + CLOSE;
  });
}

function wrap(text: string): string {
  const wrapped = text.replace(INNERMOST, (_part, decoded: string) => encode(decoded));
  return wrapped === text ? text : wrap(wrapped);
}

export interface PlainLeaf extends Leaf {
  /** What must stand at the path for the leaf to have this text. */
  written(text: string): string;
}

/** With all base64 decoded, that of a Secret's `data` too. */
export function plainLeavesOf(object: JsonObject): PlainLeaf[] {
  return leavesOf(object).map(({ path, text }) => {
    const decoded = isSecret(object) && path[0] === 'data' ? decode(text) : undefined;
    const outer = decoded === undefined ? (plain: string): string => plain : encode;
    const inner = decoded ?? text;
    if (hasMarks(inner)) return { path, text: inner, written: outer };
    return { path, text: unwrap(inner), written: (plain) => outer(wrap(plain)) };
  });
}
