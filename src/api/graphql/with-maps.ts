import { z } from 'zod';
import { labels, parseInput } from '../http/index.js';

const maps = z.object({ labels: labels.optional(), keepValuesFrom: z.record(z.string(), z.string()).optional() });

/** GraphQL has no map type, so these come as any JSON. */
export function withMaps<Input extends { labels?: unknown; keepValuesFrom?: unknown }>(
  input: Input,
): Omit<Input, keyof z.output<typeof maps>> & z.output<typeof maps> {
  return { ...input, ...parseInput(maps, input, 'The input') };
}
