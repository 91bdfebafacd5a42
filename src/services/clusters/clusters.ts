import type { Finding } from '../../core/findings/index.js';
import type { ObjectHealth } from '../../core/health/index.js';
import type { JsonObject } from '../../core/json/index.js';
import type { KindName, ObjectRef } from '../../core/manifest/index.js';
import type { Target } from '../../core/schema/index.js';
import type { Page, PageRequest } from '../../infra/db/index.js';
import type { Caller } from '../access/index.js';
import type { Cluster } from './cluster.js';
import type { Connection } from './connection.js';
import type { DryRunRequest } from './dry-run.js';

export interface ClusterSettings {
  labels?: Record<string, string>;
  impersonate?: string;
}

/** Replaces all that was registered under the name. It takes either `kubeconfig` or `inCluster`. */
export interface Registration extends ClusterSettings {
  kubeconfig?: string;
  /** By default the kubeconfig's current context, or its only one. */
  context?: string;
  /** The cluster that the service runs in, through its pod's service account. */
  inCluster?: boolean;
}

export interface ClusterStatus {
  reachable: boolean;
  kubernetesVersion?: string;
  /** Why it is not reachable. */
  message?: string;
}

export interface LiveQuery extends KindName {
  cluster: string;
  /** Without one, all that the caller may see. */
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
}

export interface LiveObject extends ObjectRef, Pick<ObjectHealth, 'health' | 'message'> {
  /** Masked. */
  object: JsonObject;
}

export type LiveEvent =
  | { type: 'added' | 'modified' | 'deleted'; object: LiveObject }
  /** The events so far add up to what the cluster holds. */
  | { type: 'synced' }
  /** The cluster can't be watched. When it can again, what was missed follows, and then `synced`. */
  | { type: 'stale'; message: string };

/** A cluster that does not answer is refused as `unavailable`, with the code `cluster-unreachable`. */
export interface Clusters {
  register(caller: Caller, name: string, registration: Registration): Promise<{ cluster: Cluster; created: boolean }>;
  /** What is left out stays, and an empty `impersonate` ends the impersonation. */
  update(caller: Caller, name: string, settings: ClusterSettings): Promise<Cluster>;
  get(caller: Caller, name: string): Promise<Cluster>;
  /** `selector` is a Kubernetes label selector, such as `env=prod,region in (eu,us)`. */
  list(caller: Caller, filter: { selector?: string }, page: PageRequest): Promise<Page<Cluster>>;
  /** All that the selector matches and the caller may see, by name. */
  matching(caller: Caller, selector: string): Promise<Cluster[]>;
  remove(caller: Caller, name: string): Promise<void>;
  /** Asks the cluster now. */
  status(caller: Caller, name: string): Promise<ClusterStatus>;

  /** With the cluster's own schemas for these kinds. */
  target(caller: Caller, name: string, kinds: Iterable<KindName>): Promise<Target>;
  /** The server's verdict, which needs the right to sync these objects. */
  dryRun(caller: Caller, name: string, request: DryRunRequest): Promise<Finding[]>;

  liveObjects(caller: Caller, query: LiveQuery, page: PageRequest): Promise<Page<LiveObject>>;
  /** What is there as `added`, then `synced`, then each change, until the reader returns. */
  watchObjects(caller: Caller, query: LiveQuery): Promise<AsyncIterableIterator<LiveEvent>>;

  /** For other services, which authorize by themselves. It reads the database, but does not call the cluster. */
  connect(name: string): Promise<Connection>;
  close(): Promise<void>;
}
