// A form in an address.
import {
  formatPath,
  getField,
  isObject,
  leavesOf,
  parsePath,
  textAt,
  type Json,
  type Path,
} from '../../core/json/index.js';
import { MASK } from '../../core/manifest/index.js';
import { asRequest, withStoredSecrets, type Values } from './values.js';

/** A revision's number alone would also fit a later release of the same name. */
export interface RevisionId {
  releaseId: string;
  revision: number;
}

export interface LinkedForm {
  values: Values;
  /** The paths of what the sender had typed, and the link leaves out. */
  omitted: string[];
  /** That the values are for. The address may name another while the form is being carried there. */
  version?: string;
  /** Of the release whose values were being changed. */
  base?: RevisionId;
}

export function writeLink({ values, omitted, version, base }: LinkedForm): Json {
  const { values: masked, keepValuesFrom } = asRequest(values);
  const ofRelease = base && { releaseId: base.releaseId, revision: base.revision, keepValuesFrom };
  return [masked, { ...(version && { version }), ...(omitted.length > 0 && { omitted }), ...ofRelease }];
}

/** Anyone can write a link, so what does not fit is passed over. */
export function readLink(state: Json): LinkedForm {
  const [given, about] = Array.isArray(state) ? state : [state];
  const masked = isObject(given) ? given : {};
  const [omitted, revision] = [getField(about, 'omitted'), getField(about, 'revision')];
  const secrets = leavesOf(masked)
    .filter(({ text }) => text === MASK)
    .map(({ path }): [string, Path] => {
      const from = getField(getField(about, 'keepValuesFrom'), formatPath(path));
      return [formatPath(path), (typeof from === 'string' && parsePath(from)) || path];
    });
  return {
    values: withStoredSecrets(masked, new Map(secrets)),
    omitted: Array.isArray(omitted) ? omitted.filter((path) => typeof path === 'string') : [],
    version: textAt(about, ['version']),
    base: typeof revision === 'number' ? { releaseId: textAt(about, ['releaseId']) ?? '', revision } : undefined,
  };
}
