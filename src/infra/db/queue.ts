import { fromPrisma, PgBoss, type JobInsert } from 'pg-boss';
import type { Logger } from 'pino';
import type { Parties } from '../waiting/index.js';
import { batchedWrite } from './batched.js';
import type { Database, Tx } from './database.js';
import { HEARTBEAT_SECONDS } from './job-leases.js';
import { groupOf, startWorker, type Worker, type WorkOptions } from './queue-worker.js';

interface SendOptions {
  notBefore?: Date;
  /** Slots are shared out among them. */
  parties?: Parties;
}

export interface Queue<Data> {
  /**
   * Jobs with one key run one at a time and in order, though one that waits for `notBefore` lets later ones pass. The
   * job exists only if the transaction commits.
   */
  send(tx: Tx, key: string, data: Data, options?: SendOptions): Promise<void>;
  /** Call it after that commit, so that this replica's worker need not wait for its next poll. */
  wake(): void;
  /** Takes jobs on this replica until the queues stop. */
  work(options: WorkOptions<Data>): void;
}

export interface Queues {
  open<Data extends object>(name: string): Promise<Queue<Data>>;
  /** Whether the loop that takes a queue's jobs has stopped coming round. */
  isStuck(): boolean;
  /** Tells running jobs to stop, and hands them back for any replica to resume. */
  stop(): Promise<void>;
}

const DAY_SECONDS = 24 * 60 * 60;

// Under this policy a job that pg-boss has failed for good blocks its key for ever, and one that it has dropped
// leaves its record unfinished. So it is never allowed to do either: workers count the attempts themselves.
const QUEUE_OPTIONS = {
  policy: 'key_strict_fifo',
  retryLimit: 1_000_000_000,
  retentionSeconds: 3650 * DAY_SECONDS,
  retryDelay: 1,
  retryBackoff: true,
  retryDelayMax: 15,
  heartbeatSeconds: HEARTBEAT_SECONDS,
  expireInSeconds: DAY_SECONDS,
  deleteAfterSeconds: DAY_SECONDS,
};

/** How soon a job whose heartbeat has run out is noticed. In the embedded database a pass holds the process for 40 to 100 ms. */
const SUPERVISE_SECONDS = { postgres: 2, embedded: 30 };
/** For retries, and jobs from other replicas. The embedded database has no others, and its queries cost our own CPU. */
const POLL_MS = { postgres: 500, embedded: 2000 };

export async function startQueues(database: Database, log: Logger): Promise<Queues> {
  const engine = database.embedded ? 'embedded' : 'postgres';
  const schema = database.schemas.queue === 'pgboss' ? 'pgboss' : `"${database.schemas.queue}"`;
  const boss = new PgBoss({
    schema,
    // Even `IF NOT EXISTS` takes a right on the whole database.
    createSchema: false,
    // Its own pool would be a second connection, which the embedded database can't give.
    db: { executeSql: (text, values) => database.pool.query(text, values) },
    backend: database.embedded ? 'pglite' : 'postgres',
    schedule: false,
    registerInstance: false,
    monitorVacuum: false,
    superviseIntervalSeconds: SUPERVISE_SECONDS[engine],
    monitorIntervalSeconds: SUPERVISE_SECONDS.postgres,
  });
  const report = (error: Error): void => log.warn({ cause: error.message }, 'The queue could not do its upkeep');
  boss.on('error', report);
  // Of replicas that start together on a new database, all but one may fail to create its schema.
  await boss.start({ attempts: 3 });
  // By then the jobs of a process that crashed before this start have lost their heartbeat.
  const firstPass = setTimeout(() => void boss.supervise().catch(report), HEARTBEAT_SECONDS * 1000).unref();
  const workers: Worker[] = [];

  async function dueGroups(name: string): Promise<(string | null)[]> {
    const { rows } = await database.pool.query<{ group_id: string | null }>(
      `SELECT group_id FROM ${schema}.job WHERE name = $1 AND state < 'active' AND start_after <= now()
       GROUP BY group_id ORDER BY min(created_on)`,
      [name],
    );
    return rows.map(({ group_id }) => group_id);
  }

  return {
    async open<Data extends object>(name: string) {
      await boss.createQueue(name, QUEUE_OPTIONS);
      // pg-boss looks a queue up over the pool when it first uses it, which inside a transaction would deadlock.
      await boss.findJobs(name, { limit: 1 });
      let worker: Worker | undefined;
      const insert = batchedWrite((tx: Tx, jobs: JobInsert[]) => boss.insert(name, jobs, { db: fromPrisma(tx) }));
      return {
        async send(tx: Tx, key: string, data: Data, { notBefore, parties }: SendOptions = {}) {
          await insert(tx, {
            data,
            singletonKey: key,
            startAfter: notBefore,
            ...(parties && { group: { id: groupOf(parties) } }),
          });
          // With one connection, the fetch can only come after the commit.
          if (database.embedded) worker?.wake();
        },
        wake: () => worker?.wake(),
        work(options: WorkOptions<Data>) {
          worker = startWorker(
            { boss, name, pollMs: POLL_MS[engine], dueGroups: () => dueGroups(name) },
            options,
            log.child({ queue: name }),
          );
          workers.push(worker);
        },
      };
    },
    isStuck: () => workers.some((worker) => worker.isStuck()),
    async stop() {
      clearTimeout(firstPass);
      await Promise.all(workers.splice(0).map((worker) => worker.stop()));
      await boss.stop({ close: false });
    },
  };
}
