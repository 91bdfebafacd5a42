import type { PoolClient } from 'pg';

/** Ours, each after those that it refers to. The queue's are in a schema of their own. */
export async function tablesInOrder(connection: PoolClient): Promise<string[]> {
  const { rows } = await connection.query<{ name: string; parents: string[] }>(`
    SELECT relname::text AS name, ARRAY(
      SELECT parent.relname::text FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid WHERE conrelid = own.oid
    ) AS parents
    FROM pg_class own
    WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'
    ORDER BY 1`);
  const ordered = new Set<string>();
  const add = (name: string): void => {
    for (const parent of rows.find((row) => row.name === name)?.parents ?? []) if (parent !== name) add(parent);
    ordered.add(name);
  };
  for (const { name } of rows) add(name);
  return [...ordered];
}
