const USUAL_BYTES = 16 * 1024;
const MOST_BYTES_PER_UNIT = 3;
const ENCODER = new TextEncoder();
const DECODER = new TextDecoder('utf-8', { ignoreBOM: true });

/** Gathers text as UTF-8. Joining a manifest from its thousand pieces as strings takes twice as long. */
export class TextBuffer {
  private bytes = new Uint8Array(USUAL_BYTES);
  private length = 0;

  /** One ASCII character, any number of times. */
  repeat(code: number, count: number): void {
    const bytes = this.withRoom(count);
    const end = this.length + count;
    for (let at = this.length; at < end; at++) bytes[at] = code;
    this.length = end;
  }

  /** One ASCII character. */
  put(code: number): void {
    this.withRoom(1)[this.length++] = code;
  }

  add(text: string): void {
    if (this.addIfAll(text, ASCII)) return;
    const room = this.withRoom(text.length * MOST_BYTES_PER_UNIT).subarray(this.length);
    this.length += ENCODER.encodeInto(text, room).written;
  }

  /** Adds the text only if it consists of these characters, and says whether it did. */
  addIfAll(text: string, allowed: CharacterSet): boolean {
    const bytes = this.withRoom(text.length);
    const start = this.length;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (!isAmong(code, allowed)) return false;
      bytes[start + at] = code;
    }
    this.length = start + text.length;
    return true;
  }

  /** Gives what `write` adds, and keeps no more room than usual afterwards. */
  gather(write: () => void): string {
    try {
      write();
      return DECODER.decode(this.bytes.subarray(0, this.length));
    } finally {
      this.length = 0;
      if (this.bytes.length > USUAL_BYTES) this.bytes = new Uint8Array(USUAL_BYTES);
    }
  }

  private withRoom(more: number): Uint8Array {
    if (this.length + more > this.bytes.length) this.grow(more);
    return this.bytes;
  }

  private grow(more: number): void {
    const larger = new Uint8Array(Math.max(2 * this.bytes.length, this.length + more));
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
  }
}

/** A flag for each ASCII character. */
export type CharacterSet = Uint8Array;

export function characterSet(member: RegExp): CharacterSet {
  return Uint8Array.from({ length: 128 }, (_, code) => Number(member.test(String.fromCharCode(code))));
}

export function isAmong(code: number, characters: CharacterSet): boolean {
  return code < 128 && characters[code] === 1;
}

const ASCII = characterSet(/./s);
