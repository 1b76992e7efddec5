import type { Migration } from '@/lib/server/database/migrate';
import { readdirSync, readFileSync } from 'node:fs';

export const SCHEMA_FILE = 'prisma/schema.prisma';
export const MIGRATIONS_FOLDER = 'prisma/migrations';

/** Every migration, oldest first. */
export function readMigrations(): Migration[] {
  return readdirSync(MIGRATIONS_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(`${MIGRATIONS_FOLDER}/${name}/migration.sql`, 'utf8') }));
}
