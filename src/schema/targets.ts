import { createTarget, type Bundled } from './create-target.js';
import type { Kind } from './kind.js';
import type { Target } from './target.js';

/** The offline targets: one for each Kubernetes version, and the unnamed one. */
export interface Targets {
  /** The bundled minor versions, ascending. */
  minors: readonly number[];
  /** The same object for the same version. Without one, each kind is judged by the newest version that serves it. */
  get(minor?: number): Target;
  withKinds(kinds: readonly Kind[]): Targets;
}

export function createTargets(bundled: Bundled, added: readonly Kind[] = []): Targets {
  const targets = new Map<number | undefined, Target>();
  return {
    minors: bundled.minors,
    get(minor) {
      const target = targets.get(minor) ?? createTarget(bundled, minor, added);
      targets.set(minor, target);
      return target;
    },
    withKinds: (kinds) => createTargets(bundled, [...added, ...kinds]),
  };
}

/** The minor version in `1.34` or `v1.34.3-eks-1`. */
export function parseKubernetesVersion(text: string): number | undefined {
  const minor = /^v?1\.(0|[1-9]\d{0,2})(?:\.\d+)?(?:[-+][\w.+-]*)?$/.exec(text)?.[1];
  return minor === undefined ? undefined : Number(minor);
}
