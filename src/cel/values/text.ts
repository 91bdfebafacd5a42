const SURROGATE = /[\ud800-\udfff]/;
const FIRST_SURROGATE = 0xd800;

/** Whether JavaScript's offsets and order are those of code points. */
export function isNarrow(text: string): boolean {
  return !SURROGATE.test(text);
}

export function countCodePoints(text: string): number {
  if (isNarrow(text)) return text.length;
  let count = 0;
  for (let i = 0; i < text.length; i += (text.codePointAt(i) ?? 0) > 0xffff ? 2 : 1) count++;
  return count;
}

/** By code point, which is also the order of UTF-8 bytes. */
export function compareText(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    const [x, y] = [a.charCodeAt(i), b.charCodeAt(i)];
    if (x === y) continue;
    return x < FIRST_SURROGATE || y < FIRST_SURROGATE ? x - y : (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0);
  }
  return a.length - b.length;
}
