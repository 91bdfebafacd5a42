import { textAt, type Json, type Leaf, type Path } from '../json/index.js';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const SECRETS = words(
  'password passwords passwd pass pwd pw passphrase htpasswd token tokens apikey secretkey accesskey privatekey',
);
/** Before "key", these make it a secret. Most other keys are those of a map. */
const KINDS_OF_KEY =
  words(`api access secret private license licence encryption encrypt signing master auth client ssh tls ssl
  account app application session shared gossip cookie fernet hmac jwt routing integration`);
/** Before "secret", these make it the name of a Secret. */
const KINDS_OF_SECRET =
  words(`tls ssl pull cert certs certificate certificates ca env vars external config configuration scripts
  from credential credentials password passwords keystore truststore jks extra`);
/** Anywhere in a path, these say that it only points to a secret. */
const POINTERS = words('existing ref use');

const wordsOf = (key: string): string[] =>
  key
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);

/** Such as `auth.password`, `apiKey` or `DB_PASS`, and not `existingSecret`, `passwordFile` or `topologyKey`. */
export function soundsSecret(path: Path): boolean {
  const keys = path.filter((step) => typeof step === 'string').map(wordsOf);
  const [last = '', before = ''] = keys.flat().reverse();
  const own = keys.at(-1) ?? [];
  if (SECRETS.has(last) || /.(password|passwd)$/.test(last)) return !own.some((word) => POINTERS.has(word));
  if (keys.flat().some((word) => POINTERS.has(word))) return false;
  // `secret.key` names an entry of a Secret, and `secretKey` is one.
  if (last === 'key') return KINDS_OF_KEY.has(before) && (own.length > 1 || before !== 'secret');
  return last === 'secret' && !KINDS_OF_SECRET.has(before);
}

/** By its name, or because it is a private key or the manifest of a Secret. */
export function looksSecret(values: Json, { path, text }: Leaf): boolean {
  const isManifest = /\bkind["']?: *["']?Secret\b/.test(text) && /\b(?:data|stringData)["']?:/.test(text);
  const named = nameBeside(values, path);
  return soundsSecret(named === undefined ? path : [named]) || text.includes('PRIVATE KEY-----') || isManifest;
}

/** The `name` of a variable in a container's `env`, or the flag before an argument. */
function nameBeside(values: Json, path: Path): string | undefined {
  const [parent, step] = [path.slice(0, -1), path.at(-1)];
  if (step === 'value') return textAt(values, [...parent, 'name']);
  if (typeof step !== 'number' || textAt(values, path)?.startsWith('--')) return undefined;
  return /^--?([\w.-]+)$/.exec(textAt(values, [...parent, step - 1]) ?? '')?.[1];
}
