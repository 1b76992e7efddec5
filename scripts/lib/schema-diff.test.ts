import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMigrations, SCHEMA_FILE } from './migration-files';
import { missingSql } from './schema-diff';

const schema = readFileSync(SCHEMA_FILE, 'utf8');

test('the migrations build exactly the database that the schema describes', async () => {
  expect(await missingSql(readMigrations(), schema)).toBeNull();
});

test('a column with no migration is found, and the SQL written for it closes the gap', async () => {
  const changed = schema.replace('model Sheet {', 'model Sheet {\n  paint String?');
  const sql = await missingSql(readMigrations(), changed);
  expect(sql).toContain('ADD COLUMN "paint"');
  expect(await missingSql([...readMigrations(), { name: 'paint', sql: sql ?? '' }], changed)).toBeNull();
});
