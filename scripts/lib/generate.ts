import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describeTables } from './describe-tables';
import { writeFlatZod } from './flat-zod';
import {
  POSTGRES_MIGRATIONS,
  postgresSchemaOf,
  readMigrations,
  SCHEMA_FILE,
  SQLITE_MIGRATIONS,
} from './migration-files';
import { runQuietly } from './run';

const FOLDER = 'lib/generated';

/** Writes lib/generated: a Prisma client for each database, the migrations and tables as modules, and browsers' zod. */
export function generate(): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/postgres.prisma`, postgresSchemaOf(readFileSync(SCHEMA_FILE, 'utf8')));
  generateClient(SCHEMA_FILE);
  generateClient(`${FOLDER}/postgres.prisma`);

  writeFlatZod(`${FOLDER}/zod-mini.mjs`);

  const sqliteMigrations = readMigrations(SQLITE_MIGRATIONS);
  writeFileSync(
    `${FOLDER}/migrations.ts`,
    constant('sqliteMigrations', sqliteMigrations) +
      constant('postgresMigrations', readMigrations(POSTGRES_MIGRATIONS)),
  );
  writeFileSync(
    `${FOLDER}/tables.ts`,
    `import type { DatabaseTable } from '@/lib/server/database/tables';\n${constant('TABLES: DatabaseTable[]', describeTables(sqliteMigrations))}`,
  );
}

function constant(name: string, value: unknown): string {
  return `export const ${name} = ${JSON.stringify(value, null, 2)};\n`;
}

function generateClient(schemaFile: string): void {
  runQuietly('node_modules/prisma/build/index.js', ['generate', '--schema', schemaFile, '--no-hints'], {
    CHECKPOINT_DISABLE: '1',
    // Prisma downloads its native engine unless this names an executable, although `generate` never runs it.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  });
}
