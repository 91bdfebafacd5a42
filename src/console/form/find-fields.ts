import { formatPath, type Path } from '../../core/json/index.js';
import type { Shape } from '../schema/shape.js';

/** A kind's schema may be vast, or refer to itself. */
const MOST_VISITED = 20_000;
const DEEPEST = 12;

export interface Searchable {
  path: Path;
  name: string;
  description: string;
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
      name: formatPath(path).toLowerCase(),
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
