import type { PostgresSetting } from '@/lib/server/settings';
import pg from 'pg';
import {
  createHistory,
  historyEntry,
  type Migration,
  pendingMigrations,
  READ_HISTORY,
  recordMigration,
} from './migrations';
import { PATIENCE_MS } from './patience';

/** Prisma's own tools take the same lock. */
const MIGRATION_LOCK = 72707369;

/** Applies the migrations that the database lacks: all of them, or none. */
export async function migratePostgres({ url, schema }: PostgresSetting, migrations: Migration[]): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: PATIENCE_MS });
  // A lost connection also fails the query in hand, which is where it is reported.
  client.on('error', () => {});
  try {
    await client.connect();
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await enterSchema(client, schema);
    await client.query(createHistory('TIMESTAMPTZ'));
    const { rows } = await client.query({ text: READ_HISTORY, rowMode: 'array' });
    for (const migration of pendingMigrations(rows.flat(), migrations)) {
      await client.query(migration.sql);
      await client.query(recordMigration('$1, $2, $3'), historyEntry(migration));
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

/** CREATE SCHEMA IF NOT EXISTS would need the right to create one even when it exists. */
async function enterSchema(client: pg.Client, schema: string): Promise<void> {
  const name = client.escapeIdentifier(schema);
  const { rowCount } = await client.query('SELECT 1 FROM pg_namespace WHERE nspname = $1', [schema]);
  if (rowCount === 0) await client.query(`CREATE SCHEMA ${name}`);
  await client.query(`SET LOCAL search_path TO ${name}`);
}
