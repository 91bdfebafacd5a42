import type { Manifest } from '../findings/index.js';
import { formatPath, isObject, leavesOf, type Json, type JsonObject, type Leaf, type Path } from '../json/index.js';
import { looksSecret, MASK, textMasker } from '../manifest/index.js';
import { isSecret, plainLeavesOf, unwrap } from './leaves.js';

/** A shorter text may well stand in a Secret by chance. */
export const SHORTEST_SECRET = 8;

/** The values that are secret whatever the chart does with them. `marked` paths cover all below them. */
export function declaredSecrets(values: Json, marked: readonly Path[]): Leaf[] {
  const covers = (start: Path, path: Path): boolean => start.every((step, at) => step === '*' || step === path[at]);
  return leavesOf(values).filter(
    (leaf) =>
      leaf.text !== '' &&
      (leaf.text === MASK || looksSecret(values, leaf) || marked.some((start) => covers(start, leaf.path))),
  );
}

/** What the Secrets among the objects hold, as one text. */
export function textInSecrets(objects: readonly JsonObject[]): string {
  return objects
    .filter(isSecret)
    .flatMap(plainLeavesOf)
    .flatMap(({ path, text }) => (path[0] === 'data' || path[0] === 'stringData' ? text : []))
    .join('\0');
}

export function landsIn(secretsText: string, value: string): boolean {
  return value.length >= SHORTEST_SECRET && spellingsOf(value).some((spelling) => secretsText.includes(spelling));
}

/** As it may stand in a text that is unwrapped: plain, quoted, in a URL, or indented line by line. */
function spellingsOf(value: string): string[] {
  const quoted = JSON.stringify(value).slice(1, -1);
  const inUrl = new URLSearchParams({ value }).toString().slice('value='.length);
  const forGo = quoted.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  const [longestLine] = linesOf(value).sort((a, b) => b.length - a.length);
  const whole = [value, quoted, forGo, value.replaceAll("'", "''"), inUrl, inUrl.replaceAll('+', '%20')];
  const forms = [...whole, ...(longestLine ? [longestLine] : []), ...asGoFloat(value)];
  // A value that is base64 itself stands decoded where a chart puts it into `data` as it is.
  const decoded = unwrap(value).replace(/^\ue000(.*)\ue001$/s, '$1');
  return [...new Set([...forms, ...forms.map(unwrap), decoded, Buffer.from(value).toString('base64')])];
}

function linesOf(value: string): string[] {
  return value
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_SECRET);
}

/** Helm reads each number of a file as a float, and Go prints one from a million up as `1e+06`. */
function asGoFloat(value: string): string[] {
  if (!/^-?[1-9]\d{6,20}(\.\d+)?$/.test(value)) return [];
  return [
    Number(value)
      .toExponential()
      .replace(/e\+(\d)$/, 'e+0$1'),
  ];
}

const IDENTITY = new Set(['apiVersion', 'kind', 'metadata.name', 'metadata.namespace']);
const HASH = /^[\da-f]{32,}$/;

/** Marks where the objects show one of the secrets, or a checksum of a Secret, from which a weak one can be guessed. */
export function withSecretPaths(manifests: readonly Manifest[], secrets: readonly string[]): Manifest[] {
  const spellings = [...new Set(secrets)].flatMap(spellingsOf);
  return manifests.map((manifest) => {
    if (manifest.shared) return manifest;
    const secretPaths = plainLeavesOf(manifest.object)
      .filter(({ path, text }) => {
        if (isSecret(manifest.object) && path[0] !== 'metadata') return false;
        if (path.at(-2) === 'annotations' && HASH.test(text) && /secret|passw|credential/i.test(String(path.at(-1))))
          return true;
        return spellings.some((spelling) => shows(text, spelling)) && !IDENTITY.has(formatPath(path));
      })
      .map(({ path }) => path);
    return secretPaths.length === 0 ? manifest : { ...manifest, secretPaths };
  });
}

export function showsValue(text: string, value: string): boolean {
  return spellingsOf(value).some((spelling) => shows(text, spelling));
}

/** A short secret counts only as a word of its own. */
function shows(text: string, secret: string): boolean {
  for (let at = text.indexOf(secret); at !== -1 && secret !== ''; at = text.indexOf(secret, at + 1)) {
    const neighbours = text.charAt(at - 1) + text.charAt(at + secret.length);
    if (secret.length >= SHORTEST_SECRET || !/[\w-]/.test(neighbours)) return true;
  }
  return false;
}

/** Hides these secrets, and all that the Secrets among the objects hold. */
export function masked(text: string, secrets: readonly string[], objects: readonly JsonObject[]): string {
  // One line is enough to find a text that is indented or cut short, but not to hide it.
  const lines = secrets.filter((secret) => secret.includes('\n')).flatMap(linesOf);
  const own = { object: { secrets: [...secrets.flatMap(spellingsOf), ...lines] }, secretPaths: [['secrets']] };
  const holders = objects.filter(isSecret).map((object) => ({ object }));
  // Notes name a key such as `admin-password` in a command, while the user `admin` stands in the same Secret.
  const keys = holders.flatMap(({ object }) => [object.data, object.stringData].filter(isObject).flatMap(Object.keys));
  return textMasker([own, ...holders], keys)(text);
}
