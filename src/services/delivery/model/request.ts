import type { Json } from '../../../core/json/index.js';
import type { ReleaseKey } from '../../../core/manifest/index.js';
import { Refusal } from '../../../infra/errors/index.js';

/** All are off unless set. */
export interface SyncOptions {
  /** Takes fields from other managers. */
  force?: boolean;
  /** Takes objects from other releases, and those of no release. */
  adopt?: boolean;
  /** Allows deleting Namespaces, CRDs, volume claims and volumes, recreating an object, and leaving out a stored secret. */
  allowDestroy?: boolean;
  waitHealthy?: boolean;
  /** Bounds each wait: for a wave, a hook, a CRD to be served, and with `waitHealthy`. From 1 to 3600, by default 300. */
  timeoutSeconds?: number;
  /** Runs no hook. */
  skipHooks?: boolean;
}

/** It takes either `template` or `manifests`. */
export interface Desired extends ReleaseKey, SyncOptions {
  template?: string;
  /** Exact, a range or a digest. By default the release's own, or for a new release the latest. */
  version?: string;
  values?: Json;
  /** Paths such as `db.password`, whose stored values stay. `*` keeps all, and lays `values` over them. */
  keepValues?: readonly string[];
  /** By a path in `values`, the path of the stored secret that goes there. */
  keepValuesFrom?: Record<string, string>;
  overlays?: readonly Json[];
  /** The stored overlays stay. Then `overlays` must be left out. */
  keepOverlays?: boolean;
  /** A file, as text. */
  manifests?: string;
  /** Takes over the Helm release of this name and namespace. Its chart, version and values are the defaults. */
  fromHelm?: boolean;
  /** Makes a chart's generated values anew. */
  regenerate?: boolean;
  /** The release's own, which replace those that it has. Left out, they stay. */
  labels?: Record<string, string>;
  /** Whose files declare the release. Another owner's needs `adopt`, and an empty one ends the ownership. */
  owner?: string;
  /** That those files are at. */
  commit?: string;
  /** Where `manifests` hold the mask of a secret, the stored value stays. */
  keepSecrets?: boolean;
}

export interface Rollback extends ReleaseKey, SyncOptions {
  /** By default the last one that succeeded before the current one. The current one itself corrects drift. */
  revision?: number;
}

export interface Uninstall
  extends ReleaseKey, Pick<SyncOptions, 'allowDestroy' | 'waitHealthy' | 'timeoutSeconds' | 'skipHooks'> {
  /** Forgets the release and leaves its objects as they are. The cluster is not called. */
  orphan?: boolean;
  /** It is refused if the release has another. */
  owner?: string;
}

/** Runs the current revision's test hooks. */
export type ReleaseTest = ReleaseKey & Pick<SyncOptions, 'adopt' | 'timeoutSeconds'>;

/** What can be planned, and synced with or without a stored plan. */
export type ReleaseRequest =
  | ({ operation: 'sync' } & Desired)
  | ({ operation: 'rollback' } & Rollback)
  | ({ operation: 'uninstall' } & Uninstall)
  | ({ operation: 'test' } & ReleaseTest);

export type Operation = ReleaseRequest['operation'];

export function invalidRequest(message: string): Refusal {
  return new Refusal('invalid', 'invalid-request', message);
}
