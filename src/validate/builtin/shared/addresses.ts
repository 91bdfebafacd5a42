/** The bytes of an address: four for IPv4, even if it was written as `::ffff:1.2.3.4`, and sixteen for IPv6. */
export type Ip = readonly number[];

export interface Cidr {
  /** As written, host bits included. */
  ip: Ip;
  /** The length of the prefix, counted within `ip`. */
  bits: number;
}

const IPV4_IN_IPV6 = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255];

// Not node:net, since the server takes leading zeros in most fields, and no zones.
function parseIpv4(text: string): Ip | undefined {
  if (!/^\d+\.\d+\.\d+\.\d+$/.test(text)) return undefined;
  const bytes = text.split('.').map(Number);
  return bytes.every((byte) => byte <= 255) ? bytes : undefined;
}

function parseGroups(text: string, mayEndInIpv4: boolean): Ip | undefined {
  const groups = text === '' ? [] : text.split(':');
  const bytes: number[] = [];
  for (const [index, group] of groups.entries()) {
    const ipv4 = mayEndInIpv4 && index === groups.length - 1 ? parseIpv4(group) : undefined;
    const number = /^[\da-f]+$/i.test(group) ? parseInt(group, 16) : Infinity;
    if (ipv4) bytes.push(...ipv4);
    else if (number <= 0xffff) bytes.push(number >> 8, number & 255);
    else return undefined;
  }
  return bytes;
}

function parseIpv6(text: string): Ip | undefined {
  const [before = '', after, ...more] = text.split('::');
  const head = parseGroups(before, after === undefined);
  const tail = parseGroups(after ?? '', true);
  if (!head || !tail || more.length > 0) return undefined;
  const gap = 16 - head.length - tail.length;
  if (after === undefined ? gap !== 0 : gap <= 0) return undefined;
  return [...head, ...new Array<number>(gap).fill(0), ...tail];
}

export function parseIp(text: string): Ip | undefined {
  const ip = text.includes(':') ? parseIpv6(text) : parseIpv4(text);
  return ip?.length === 16 && IPV4_IN_IPV6.every((byte, i) => ip[i] === byte) ? ip.slice(12) : ip;
}

export function parseCidr(text: string): Cidr | undefined {
  const [, address = '', length = ''] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const ip = parseIp(address);
  const width = address.includes(':') ? 128 : 32;
  if (!ip || Number(length) > width) return undefined;
  return { ip, bits: Math.max(0, Number(length) - (width - ip.length * 8)) };
}

export function checkIp(text: string): string | undefined {
  return parseIp(text) ? undefined : 'Must be an IP address, such as 10.1.2.3 or 2001:db8::1.';
}

export function checkCidr(text: string): string | undefined {
  return parseCidr(text) ? undefined : 'Must be a range of addresses, such as 10.1.0.0/16 or 2001:db8::/64.';
}
