import type { Migration } from '@/lib/server/database/migrations';
import { migratePostgres } from '@/lib/server/database/postgres-migrate';
import { freshPostgresServer } from '@/lib/server/testing/postgres';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { POSTGRES_MIGRATIONS, postgresSchemaOf, readMigrations, SCHEMA_FILE } from './migration-files';
import { postgresSql } from './schema-diff';

const STRUCTURE = `
  SELECT concat_ws(' ', table_name, column_name, data_type, datetime_precision, is_nullable, column_default) AS line
    FROM information_schema.columns WHERE table_schema = current_schema()
  UNION SELECT replace(indexdef, current_schema() || '.', '') FROM pg_indexes WHERE schemaname = current_schema()
  UNION SELECT conname || ' ' || pg_get_constraintdef(oid) FROM pg_constraint
    WHERE connamespace = current_schema()::regnamespace
  ORDER BY line`;

async function structureAfter(migrations: Migration[]): Promise<string[]> {
  const { database, otherProgram } = await freshPostgresServer();
  await migratePostgres(database, migrations);
  return (await otherProgram.query(STRUCTURE)).rows.map(({ line }) => line);
}

async function structureOf(schema: string): Promise<string[]> {
  return structureAfter([{ name: 'whole', sql: (await postgresSql(null, postgresSchemaOf(schema))) ?? '' }]);
}

test('the PostgreSQL migrations build exactly what the schema describes', async () => {
  const schema = readFileSync(SCHEMA_FILE, 'utf8');
  const migrated = await structureAfter(readMigrations(POSTGRES_MIGRATIONS));
  expect(migrated).toContain('Sheet division double precision YES');
  expect(await structureOf(schema)).toEqual(migrated);
  expect(await structureOf(schema.replace('model Sheet {', 'model Sheet {\n  paint String?'))).not.toEqual(migrated);
});
