import { formatPath, parsePath, type Path } from '../../core/json/index.js';
import type { Shape } from '../schema/shape.js';

/** A kind's schema may be vast, or refer to itself. */
const MOST_VISITED = 20_000;
const DEEPEST = 12;

export interface Searchable {
  path: Path;
  name: string;
  description: string;
}

/** Also without the brackets around a key such as `app.ini`. */
export function searchableName(path: Path): string {
  return `${formatPath(path)} ${path.join('.')}`.toLowerCase();
}

/** A typed path, in which a declared key may hold dots. */
export function pathIn(root: Shape, text: string): Path | undefined {
  const [typed, path]: [Path | undefined, (string | number)[]] = [parsePath(text), []];
  if (!typed) return undefined;
  for (let rest = typed; rest.length > 0;) {
    const declared = new Set(root.at(path).properties.map(({ name }) => name));
    const length = rest.findLastIndex((_, last) => declared.has(rest.slice(0, last + 1).join('.'))) + 1;
    path.push(...(length > 1 ? [rest.slice(0, length).join('.')] : rest.slice(0, 1)));
    rest = rest.slice(Math.max(length, 1));
  }
  return path;
}

/** The fields that hold no further named ones, nearest to the top first. */
export function searchableFields(root: Shape): Searchable[] {
  const fields: Searchable[] = [];
  const queue: [Path, Shape][] = [[[], root]];
  for (const [path, shape] of queue) {
    const members = path.length < DEEPEST && queue.length < MOST_VISITED ? shape.properties : [];
    for (const member of members) queue.push([[...path, member.name], member.shape]);
    if (members.length > 0 || path.length === 0) continue;
    // A list or a map is one field here, and is also found by what its items hold.
    const within = (shape.items ?? shape.entries)?.properties.map(({ name }) => name) ?? [];
    fields.push({
      path,
      name: searchableName(path),
      description: [shape.description, ...within].join(' ').toLowerCase(),
    });
  }
  return fields;
}

/** Those with each word in their path come before those that need their description too. */
export function findFields(fields: readonly Searchable[], search: string): Path[] {
  const words = search.toLowerCase().split(/\s+/);
  const matching = fields.filter(({ name, description }) =>
    words.every((word) => name.includes(word) || description.includes(word)),
  );
  const isNamed = ({ name }: Searchable): number => Number(words.every((word) => name.includes(word)));
  return matching.sort((a, b) => isNamed(b) - isNamed(a)).map(({ path }) => path);
}
