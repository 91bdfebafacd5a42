import type { Budget } from '../../cel/budget.js';
import { fail } from '../../cel/cel-error.js';
import { isTextMap } from '../../cel/values/maps.js';
import { Optional, typeNameOf, type TextMap, type Value } from '../../cel/values/value.js';

/** Told of each key that a merged map takes from another. */
export type OnMerged = (merged: TextMap, key: string, from: TextMap) => void;

/** Merges maps deeply into a new one. Later maps win, all else replaces, and empty optionals are skipped. */
export function mergeAll(layers: readonly Value[], budget: Budget, onMerged?: OnMerged): TextMap {
  const maps: TextMap[] = [];
  for (const layer of layers) {
    const map = layer instanceof Optional ? layer.value : layer;
    if (map !== undefined)
      maps.push(isTextMap(map) ? map : fail(`Only maps with strings for keys can be merged, not ${typeNameOf(map)}.`));
  }
  return mergeMaps(maps, budget, onMerged, 0);
}

function mergeMaps(maps: readonly TextMap[], budget: Budget, onMerged: OnMerged | undefined, depth: number): TextMap {
  budget.descend(depth);
  // For each key, the maps whose values count: the last, and while those are maps, the ones before it.
  const givers = new Map<string, TextMap[]>();
  for (const map of maps) {
    for (const key of Object.keys(map)) {
      budget.spend(2);
      const earlier = givers.get(key);
      if (earlier && isTextMap(earlier[0]?.[key]) && isTextMap(map[key])) earlier.push(map);
      else givers.set(key, [map]);
    }
  }
  const merged: Record<string, Value> = {};
  for (const [key, from] of givers) {
    const inner = from.length > 1 && from.map((map) => map[key]).filter(isTextMap);
    setMember(merged, key, inner ? mergeMaps(inner, budget, onMerged, depth + 1) : (from[0]?.[key] ?? null));
    if (onMerged) for (const map of from) onMerged(merged, key, map);
  }
  return merged;
}

/** Treats `__proto__` as any other key. */
export function setMember(map: Record<string, Value>, key: string, value: Value): void {
  if (key === '__proto__') Object.defineProperty(map, key, { value, enumerable: true, writable: true });
  else map[key] = value;
}
