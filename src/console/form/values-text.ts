// A form's values as YAML. A stored secret stands there as a text that names its place, and is read back as itself.
import { formatPath } from '../../core/json/index.js';
import { writeYaml } from '../../core/yaml/index.js';
import { readYaml } from '../code/yaml.js';
import { asJson, findAll, replaced, StoredSecret, Unreadable, type Value, type Values } from './values.js';

const STAND_IN = '(stored secret ';
const standInOf = ({ from }: StoredSecret): string => `${STAND_IN}${formatPath(from)})`;

export function textOf(value: Value): string {
  return writeYaml(asJson({ value }, standInOf).value ?? null);
}

/** `stored` are the release's values, with the secrets that the text may name. */
export function readText(text: string, stored: Values): Value | undefined {
  const reading = readYaml(text);
  if ('error' in reading) return new Unreadable(`Line ${reading.line ?? 1}: ${reading.error}`, text);
  if (reading.value === undefined) return undefined;
  const secrets = new Map(findAll(stored, StoredSecret).map(([, secret]) => [standInOf(secret), secret]));
  let isMangled = false as boolean;
  const { value } = replaced({ value: reading.value }, (one) => {
    if (typeof one !== 'string' || !one.includes(STAND_IN)) return one;
    isMangled ||= !secrets.has(one);
    return secrets.get(one);
  });
  const advice = `“${STAND_IN}…)” stands for a secret that this release has stored. Leave it as it is, or replace all of it.`;
  return isMangled ? new Unreadable(advice, text) : value;
}
