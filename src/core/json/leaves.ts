import { isObject, type Json } from './json.js';
import type { Path } from './path.js';

export interface Leaf {
  path: Path;
  text: string;
}

/** The texts and numbers in a value. */
export function leavesOf(root: Json): Leaf[] {
  const leaves: Leaf[] = [];
  function visit(value: Json, path: Path): void {
    if (Array.isArray(value)) value.forEach((item, index) => visit(item, [...path, index]));
    else if (isObject(value)) for (const [key, member] of Object.entries(value)) visit(member, [...path, key]);
    else if (value !== null && typeof value !== 'boolean') leaves.push({ path, text: String(value) });
  }
  visit(root, []);
  return leaves;
}
