import type { Field } from '../../field.js';
import { pluck } from '../shared/rules.js';

type VolumeRole = 'claim' | 'files' | 'dropped';

/** What the rules for one part of a pod need to know of the rest. */
export interface PodContext {
  spec: Field;
  metadata: Field;
  /** A Pod itself, to which more rules apply than to a template. */
  isPod: boolean;
  /** Init containers first. */
  containers: readonly Field[];
  /** Those that count: the server drops image volumes, and a StatefulSet's claim templates replace their namesakes. */
  volumes: readonly Field[];
  /** By its name, what a volume is to a container. */
  volumeRoles: ReadonlyMap<string, VolumeRole>;
  resourceClaims: ReadonlySet<string>;
}

function containersOf(spec: Field): Field[] {
  return [...spec.get('initContainers').items(), ...spec.get('containers').items()];
}

export function containerNames(spec: Field): Set<string> {
  return new Set(containersOf(spec).map((container) => container.get('name').text));
}

function roleOf(volume: Field): VolumeRole {
  if (volume.get('image').isSet) return 'dropped';
  return volume.get('persistentVolumeClaim').isSet || volume.get('ephemeral').isSet ? 'claim' : 'files';
}

export function podContext(pod: Field, isPod: boolean, claimTemplates: readonly string[] = []): PodContext {
  const spec = pod.get('spec');
  const [volumes, replaced] = [spec.get('volumes').items(), new Set(claimTemplates)];
  const volumeRoles = new Map(volumes.map((volume) => [volume.get('name').text, roleOf(volume)]));
  for (const name of replaced) volumeRoles.set(name, 'claim');
  return {
    spec,
    metadata: pod.get('metadata'),
    isPod,
    containers: containersOf(spec),
    volumes: volumes.filter((volume) => roleOf(volume) !== 'dropped' && !replaced.has(volume.get('name').text)),
    volumeRoles,
    resourceClaims: new Set(pluck(spec.get('resourceClaims'), 'name').map((name) => name.text)),
  };
}
