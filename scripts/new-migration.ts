import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { generate } from './lib/generate';
import {
  POSTGRES_MIGRATED_FILE,
  POSTGRES_MIGRATIONS,
  postgresSchemaOf,
  readMigrations,
  SCHEMA_FILE,
  SQLITE_MIGRATIONS,
} from './lib/migration-files';
import { runScript } from './lib/run';
import { missingSql, postgresSql } from './lib/schema-diff';

function writeMigration(folder: string, sql: string): void {
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql. Read it before you commit it.`);
}

void runScript(async () => {
  const name = process.argv[2] ?? '';
  if (!/^[a-z0-9_]+$/.test(name)) throw new Error('Name the migration, as in: npm run migration -- add_events');

  const schema = readFileSync(SCHEMA_FILE, 'utf8');
  const migrated = existsSync(POSTGRES_MIGRATED_FILE) ? readFileSync(POSTGRES_MIGRATED_FILE, 'utf8') : null;
  const forSqlite = await missingSql(readMigrations(SQLITE_MIGRATIONS), schema);
  const forPostgres = await postgresSql(migrated, postgresSchemaOf(schema));
  if (!forSqlite && !forPostgres) throw new Error(`The migrations already match ${SCHEMA_FILE}. Change it first.`);

  const timestamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  if (forSqlite) writeMigration(`${SQLITE_MIGRATIONS}/${timestamp}_${name}`, forSqlite);
  if (forPostgres) writeMigration(`${POSTGRES_MIGRATIONS}/${timestamp}_${name}`, forPostgres);
  writeFileSync(POSTGRES_MIGRATED_FILE, postgresSchemaOf(schema));
  generate();
});
