import type { JsonObject } from '../../manifest/json.js';
import { isTerminating, resourceVersionOf, uidOf } from '../live/marks.js';
import type { Located } from '../live/read-live.js';
import type { Run } from './run.js';

/** Only the object as it was read. Its UID alone would not do: that stays when another release takes it over. */
export async function deleteLive(
  { planning, job }: Run,
  { resource, ref }: Located,
  live: JsonObject,
): Promise<'gone' | 'terminating'> {
  if (isTerminating(live)) return 'terminating';
  await job.hold();
  const options = { uid: uidOf(live), resourceVersion: resourceVersionOf(live), signal: job.signal };
  return (await planning.client.delete(resource, ref, options)) === 'terminating' ? 'terminating' : 'gone';
}
