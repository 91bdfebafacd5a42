import type { Connected } from './connect.js';
import type { Prisma, PrismaClient } from './generated/client.js';

export type Tx = Prisma.TransactionClient;

/** Something that replicas keep in memory. */
export type Topic = 'health-rules' | 'keys' | 'kinds' | 'policies' | 'protections' | 'templates' | 'tokens';

export interface Database extends Pick<Connected, 'schemas' | 'lost'> {
  client: PrismaClient;
  /** Shared with the queue. On the embedded database it holds one connection. */
  pool: Connected['pool'];
  embedded: boolean;
  /**
   * `work` must use `tx` alone and call no network: the embedded database has no second connection to give. Postgres ends it if
   * this process is paused in the middle.
   */
  transaction<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
  /** A transaction that moves these topics' generations on. Those of one topic run one after the other. */
  change<T>(topics: Topic | Topic[], work: (tx: Tx) => Promise<T>): Promise<T>;
  /** What was read from the topic while it had this generation is current, on every replica. */
  generation(topic: Topic): Promise<number>;
  close(): Promise<void>;
}
