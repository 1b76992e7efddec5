import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  POSTGRES_MIGRATED_FILE,
  postgresSchemaOf,
  readMigrations,
  SCHEMA_FILE,
  SQLITE_MIGRATIONS,
} from './migration-files';
import { missingSql, postgresSql } from './schema-diff';

const schema = readFileSync(SCHEMA_FILE, 'utf8');

test('the migrations build exactly the database that the schema describes', async () => {
  expect(await missingSql(readMigrations(SQLITE_MIGRATIONS), schema)).toBeNull();
});

test('a column with no migration is found, and the SQL written for it closes the gap', async () => {
  const changed = schema.replace('model Sheet {', 'model Sheet {\n  paint String?');
  const sql = await missingSql(readMigrations(SQLITE_MIGRATIONS), changed);
  expect(sql).toContain('ADD COLUMN "paint"');
  expect(
    await missingSql([...readMigrations(SQLITE_MIGRATIONS), { name: 'paint', sql: sql ?? '' }], changed),
  ).toBeNull();
});

test('the last PostgreSQL migration was written for this schema, and a new column would need another', async () => {
  const migrated = readFileSync(POSTGRES_MIGRATED_FILE, 'utf8');
  expect(await postgresSql(migrated, postgresSchemaOf(schema))).toBeNull();
  const changed = schema.replace('model Sheet {', 'model Sheet {\n  paint Float?');
  expect(await postgresSql(migrated, postgresSchemaOf(changed))).toMatch(/ADD COLUMN\s+"paint" DOUBLE PRECISION/);
});
