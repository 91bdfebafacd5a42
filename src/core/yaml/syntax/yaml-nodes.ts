import { isInteger, type Json } from '../../json/index.js';
import { LIMITS } from '../../limits/index.js';
import type { Builder } from './builder.js';
import type { Dialect, Scalar } from './dialect.js';
import { Fault } from './fault.js';
import type { Cursor } from './yaml-cursor.js';

/** A node before it is known whether it is a key or a value. */
export type Token =
  | { style: 'plain' | 'quoted'; start: number; text: string }
  | { style: 'alias' | 'collection'; start: number; value: Json };

interface Anchor {
  /** Absent while the anchored node is being read. */
  value?: Json;
  /** The weight of the document before the node; then, the node's own. */
  weight: number;
}

/** What may stand before a node. */
export interface Properties {
  start: number;
  anchor?: Anchor;
  /** A standard tag is in its short form, such as `!!str`. */
  tag?: string;
}

/** The key `<<`. */
export const MERGE = Symbol('merge');

const KUBECTL_NAME = /[\w-]+(?=[ \t\n?:,\]}%@`])/y;
const NAME = /[^ \t\n,[\]{}]+/y;
const TAG = /(?:!<[\w;/?:@&=+$,.!~*'()[\]%-]+>|![\w;/?:@&=+$,.!~*'()[\]%-]*)(?=[ \t\n])/y;
const STANDARD_TAG = /^!<tag:yaml\.org,2002:(.*)>$/;
const NAMED_HANDLE = /^![\w-]+!/;
const HARMLESS_TAGS = new Set(['!!str', '!!map', '!!seq', '!!merge', '!!timestamp']);
const TYPE_TAGS = new Map<string, (value: Scalar) => boolean>([
  ['!!null', (value) => value === null],
  ['!!bool', (value) => typeof value === 'boolean'],
  ['!!int', isInteger],
  ['!!float', (value) => typeof value === 'number' || typeof value === 'bigint'],
]);
const DATE = /^\d{4}-\d\d?-\d\d?(?:$|[Tt ])/;
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;

/** What a value costs in memory beyond its text, so that aliases of many tiny values reach the limit too. */
const BYTES_PER_VALUE = 16;

/** Gives nodes their meaning: anchors, aliases, tags, and the dialect's scalars. */
export class Nodes {
  private readonly anchors = new Map<string, Anchor>();

  constructor(
    private readonly cursor: Cursor,
    private readonly builder: Builder,
    private readonly dialect: Dialect,
  ) {}

  /** Reads an anchor, a tag or both, as far as they are on this line. */
  properties(): Properties | undefined {
    const { cursor } = this;
    let properties: Properties | undefined;
    for (let { character } = cursor; character === '&' || character === '!'; { character } = cursor) {
      const start = cursor.offset;
      properties = combine(
        properties,
        character === '&' ? { start, anchor: this.anchor() } : { start, tag: this.tag() },
      );
      cursor.skipBlanks();
    }
    return properties;
  }

  alias(): Token {
    const start = this.cursor.offset;
    const { value, weight = 0 } = this.anchors.get(this.name()) ?? {};
    if (value === undefined) {
      const advice = 'If the "*" is part of the value, quote the value.';
      throw new Fault(`This alias names no anchor that ends earlier in its document. ${advice}`, start);
    }
    this.builder.expansion += weight + BYTES_PER_VALUE;
    if (this.builder.expansion > LIMITS.expandedBytes) throw tooExpanded(start);
    return { style: 'alias', start, value };
  }

  value(token: Token, properties?: Properties): Json {
    const value = this.resolve(token, properties);
    if (typeof value !== 'number' && typeof value !== 'bigint') return value;
    if (!Number.isFinite(Number(value)))
      throw new Fault('JSON has no infinite numbers and no NaN. Quote this if it is text.', token.start);
    if (token.style === 'plain') this.dialect.checkNumber(this.builder, token.start, token.text, value);
    return value;
  }

  key(token: Token, properties?: Properties): string | typeof MERGE {
    const tag = properties?.tag;
    const implicit = token.style === 'plain' && tag === undefined;
    const value = properties || !implicit ? this.resolve(token, properties) : undefined;
    if ('text' in token && token.text === '<<' && (implicit || tag === '!!merge')) return MERGE;
    if (implicit && token.text !== '') return this.dialect.keyName(this.builder, token.start, token.text);
    if (value === null || value === undefined) throw new Fault('A key is missing here.', token.start);
    if (typeof value !== 'object') return String(value);
    const advice = 'If this is a placeholder such as {{ name }}, fill it in or quote it.';
    throw new Fault(`A map or a list can't be a key. ${advice}`, token.start);
  }

  private resolve(token: Token, properties: Properties | undefined): Json {
    if (!properties) return 'value' in token ? token.value : this.scalar(token.text, token.style === 'plain');
    if (token.style === 'alias') throw new Fault('An alias takes no anchor or tag of its own.', properties.start);
    const { anchor, tag, start } = properties;
    if (tag !== undefined && !HARMLESS_TAGS.has(tag) && !TYPE_TAGS.has(tag) && tag !== '!!binary')
      this.dialect.unknownTag(this.builder, start);

    let value: Json;
    if ('value' in token) value = token.value;
    else value = tag === undefined ? this.resolve(token, undefined) : this.tagged(token.text, tag, start);
    if (anchor) Object.assign(anchor, { value, weight: this.weight() - anchor.weight });
    return value;
  }

  private scalar(text: string, plain: boolean): Scalar {
    return plain ? this.dialect.resolve(text) : text;
  }

  private tagged(text: string, tag: string, start: number): Scalar {
    if (tag === '!!binary') {
      const base64 = text.replaceAll('\n', '');
      if (base64.length % 4 !== 0 || !BASE64.test(base64)) throw new Fault('A !!binary value must be base64.', start);
      this.builder.quirk('A !!binary value is decoded, and read as UTF-8 text. Drop the tag to keep base64.', start);
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
    }
    if (tag === '!!timestamp' && !DATE.test(text)) throw new Fault(`The value does not fit its tag ${tag}.`, start);
    const fits = TYPE_TAGS.get(tag);
    if (!fits) return text;
    const value = this.dialect.resolve(text);
    if (!fits(value)) throw new Fault(`The value does not fit its tag ${tag}.`, start);
    return value;
  }

  /** Of all that has been read, with its aliases expanded. */
  private weight(): number {
    return this.cursor.offset + this.builder.count * BYTES_PER_VALUE + this.builder.expansion;
  }

  private anchor(): Anchor {
    const name = this.name();
    const anchor = { weight: this.weight() };
    this.anchors.set(name, anchor);
    return anchor;
  }

  private name(): string {
    const { cursor } = this;
    const name = this.match(cursor.kubectl ? KUBECTL_NAME : NAME, cursor.offset + 1);
    if (name !== undefined) return name;
    const sign = cursor.character;
    throw new Fault(`"${sign}" must be followed by an anchor's name. Quote a value that starts so.`, cursor.offset);
  }

  private tag(): string {
    const start = this.cursor.offset;
    const tag = this.match(TAG, start);
    if (tag === undefined || tag === '!!' || NAMED_HANDLE.test(tag) || /%(?![\da-f]{2})/i.test(tag))
      throw new Fault('"!" begins a tag, and this is none. Quote a value that starts so.', start);
    return tag.replace(STANDARD_TAG, '!!$1');
  }

  private match(pattern: RegExp, offset: number): string | undefined {
    pattern.lastIndex = offset;
    const found = pattern.exec(this.cursor.text)?.[0];
    if (found !== undefined) this.cursor.offset = pattern.lastIndex;
    return found;
  }
}

export function combine(first: Properties | undefined, second: Properties | undefined): Properties | undefined {
  if (!first || !second) return first ?? second;
  if ((first.anchor && second.anchor) || (first.tag !== undefined && second.tag !== undefined))
    throw new Fault('A value takes one anchor and one tag at most.', second.start);
  return { ...second, ...first };
}

export function tooExpanded(offset: number): Fault {
  const limit = `${LIMITS.expandedBytes / 2 ** 20} MiB`;
  return new Fault(`With its aliases expanded, the input is larger than ${limit}.`, offset, 'limit-exceeded');
}
