import type { Field } from '../../field.js';

/** What the rules for one part of a pod need to know of the rest. */
export interface PodContext {
  spec: Field;
  metadata: Field;
  /** A Pod itself, to which more rules apply than to a template. */
  isPod: boolean;
  /** Init containers first. */
  containers: readonly Field[];
  /** By name: whether it is backed by a claim. */
  volumes: ReadonlyMap<string, boolean>;
  /** The names of the volumes that the server drops, with their mounts. */
  imageVolumes: ReadonlySet<string>;
  resourceClaims: ReadonlySet<string>;
}

/** `claimTemplates` name the volumes that a StatefulSet adds. */
export function podContext(pod: Field, isPod: boolean, claimTemplates: readonly string[] = []): PodContext {
  const spec = pod.get('spec');
  const volumes = new Map<string, boolean>();
  for (const volume of spec.get('volumes').items())
    volumes.set(volume.get('name').text, volume.get('persistentVolumeClaim').isSet || volume.get('ephemeral').isSet);
  for (const name of claimTemplates) volumes.set(name, true);
  const images = spec
    .get('volumes')
    .items()
    .filter((volume) => volume.get('image').isSet);
  const claims = spec.get('resourceClaims').items();
  return {
    spec,
    metadata: pod.get('metadata'),
    isPod,
    containers: [...spec.get('initContainers').items(), ...spec.get('containers').items()],
    volumes,
    imageVolumes: new Set(images.map((volume) => volume.get('name').text)),
    resourceClaims: new Set(claims.map((claim) => claim.get('name').text)),
  };
}
