import { randomUUID } from 'node:crypto';
import { join } from 'node:path';

/** An empty database: a schema in the throwaway cluster of `.ci/with-postgres` if there is one, else a file in the folder. */
export function newDatabaseUrl(folder: string): string {
  const cluster = process.env.TEST_POSTGRES_URL;
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  return cluster ? `${cluster}?schema=${name}` : `file:${join(folder, `${name}.db`)}`;
}
