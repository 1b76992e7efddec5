import type { Migration } from '@/lib/server/database/migrations';
import { readdirSync, readFileSync } from 'node:fs';

export const SCHEMA_FILE = 'prisma/schema.prisma';
export const SQLITE_MIGRATIONS = 'prisma/migrations';
export const POSTGRES_MIGRATIONS = 'prisma/postgres/migrations';
/** The schema that PostgreSQL's migrations have reached. The next one is worked out from it, with no server. */
export const POSTGRES_MIGRATED_FILE = 'prisma/postgres/schema.prisma';

/** Every migration in the folder, oldest first. */
export function readMigrations(folder: string): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(`${folder}/${name}/migration.sql`, 'utf8') }));
}

/** The same models for PostgreSQL, for a file two folders below the project's. */
export function postgresSchemaOf(schema: string): string {
  const derived = schema
    .replace(/^ *\/\/.*\n/gm, '')
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace('../lib/generated/sqlite', '../../lib/generated/postgres');
  return `// Derived from ${SCHEMA_FILE}. Edit that one.\n${derived}`;
}
