import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { generate } from './lib/generate';
import { MIGRATIONS_FOLDER, readMigrations, SCHEMA_FILE } from './lib/migration-files';
import { runScript } from './lib/run';
import { missingSql } from './lib/schema-diff';

void runScript(async () => {
  const name = process.argv[2] ?? '';
  if (!/^[a-z0-9_]+$/.test(name)) throw new Error('Name the migration, as in: npm run migration -- add_events');

  const sql = await missingSql(readMigrations(), readFileSync(SCHEMA_FILE, 'utf8'));
  if (!sql) throw new Error(`The migrations already match ${SCHEMA_FILE}. Change it first.`);

  const timestamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const folder = `${MIGRATIONS_FOLDER}/${timestamp}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  generate();
  console.log(`Wrote ${folder}/migration.sql. Read it before you commit it.`);
});
