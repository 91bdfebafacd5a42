// These read from the server, since an informer's cache may still hold the state from before our write.
import { setTimeout as sleep } from 'node:timers/promises';
import { healthOf } from '../../clusters/health/health-of.js';
import { KubeError } from '../../kube/kube-error.js';
import { uidOf } from '../live/marks.js';
import { readLive, type Located, type Reading } from '../live/read-live.js';
import type { Planning } from '../plan/task.js';

const PAUSE_MS = { first: 50, longest: 1000 };

/** Calls `look` with growing pauses until it is content or the time is up. */
export async function pollUntil({ signal }: Planning, seconds: number, look: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  for (
    let pause = PAUSE_MS.first;
    !(await look()) && Date.now() < deadline;
    pause = Math.min(pause * 2, PAUSE_MS.longest)
  ) {
    await sleep(Math.min(pause, deadline - Date.now()), undefined, { signal });
  }
}

/** Gives those that are still there. */
export async function waitUntilGone<T extends Located & { uid: string }>(
  planning: Planning,
  objects: readonly T[],
  seconds: number,
): Promise<T[]> {
  let remaining = [...objects];
  await pollUntil(planning, seconds, async () => {
    const readings = await readLive(planning, remaining);
    remaining = remaining.filter((object) => {
      const live = readings.get(object);
      return live instanceof KubeError || uidOf(live) === object.uid;
    });
    return remaining.length === 0;
  });
  return remaining;
}

interface Trouble {
  /** Waiting will not help. */
  final: boolean;
  says: string;
}

/** Gives those that have failed, or else those that were not healthy in time, each with what to say of it. */
export async function waitUntilHealthy<T extends Located>(
  planning: Planning,
  objects: readonly T[],
): Promise<{ object: T; says: string }[]> {
  const { timeoutSeconds } = planning.intent.options;
  let troubles = objects.map((object) => ({ object, final: false, says: '' }));
  await pollUntil(planning, timeoutSeconds, async () => {
    const readings = await readLive(
      planning,
      troubles.map(({ object }) => object),
    );
    troubles = troubles.flatMap(({ object }) => {
      const trouble = troubleOf(readings.get(object), timeoutSeconds);
      return trouble ? [{ object, ...trouble }] : [];
    });
    return troubles.length === 0 || troubles.some(({ final }) => final);
  });
  const finals = troubles.filter(({ final }) => final);
  return finals.length > 0 ? finals : troubles;
}

function troubleOf(live: Reading, seconds: number): Trouble | undefined {
  if (!live) return { final: true, says: 'is gone.' };
  if (live instanceof KubeError) return { final: true, says: `can't be read. ${live.message}` };
  const { health, message = '' } = healthOf(live);
  if (health === 'healthy') return undefined;
  return health === 'failed'
    ? { final: true, says: `has failed. ${message}` }
    : { final: false, says: `was not healthy within ${seconds} s. ${message}` };
}
