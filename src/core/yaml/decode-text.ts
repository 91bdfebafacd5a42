import type { Finding } from '../findings/index.js';
import { lineFinder } from './syntax/lines.js';

const SAVE_AS_UTF8 = 'Save the file as UTF-8.';
const UTF8 = new TextDecoder();

/**
 * Reads UTF-8, or UTF-16 with a byte order mark, and drops the mark. Bad bytes become U+FFFD, as in kubectl, with a
 * warning. Any other encoding is an error, and gives no text.
 */
export function decodeText(bytes: Uint8Array): { text: string; findings: Finding[] } {
  const foreign = foreignFormat(bytes);
  if (foreign) return { text: '', findings: [{ severity: 'error', code: 'encoding', message: foreign }] };

  const encoding = startsWith(bytes, 0xff, 0xfe) ? 'utf-16le' : startsWith(bytes, 0xfe, 0xff) ? 'utf-16be' : 'utf-8';
  const text = (encoding === 'utf-8' ? UTF8 : new TextDecoder(encoding)).decode(bytes);
  const replaced = text.indexOf('\ufffd');
  if (replaced === -1 || isWellFormed(bytes, encoding)) return { text, findings: [] };
  const message = `The file has bytes that are not ${encoding.toUpperCase()}, which turn into U+FFFD. ${SAVE_AS_UTF8}`;
  return { text, findings: [{ severity: 'warning', code: 'encoding', message, ...lineFinder(text)(replaced) }] };
}

function foreignFormat(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0x1f, 0x8b) || startsWith(bytes, 0x50, 0x4b, 3, 4))
    return 'The file is compressed. Unpack it first.';
  if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff))
    return `The file is UTF-32. ${SAVE_AS_UTF8}`;
  if (bytes.length >= 4 && ((bytes[0] === 0 && bytes[2] === 0) || (bytes[1] === 0 && bytes[3] === 0)))
    return `The file is binary, or UTF-16 without a byte order mark. ${SAVE_AS_UTF8}`;
  return undefined;
}

function startsWith(bytes: Uint8Array, ...prefix: number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}

function isWellFormed(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
