import { createHash, randomUUID } from 'node:crypto';

export interface Migration {
  name: string;
  sql: string;
}

/** The table in which Prisma's own tools keep the history, so that they can take over from ours. */
export function createHistory(timeType: 'DATETIME' | 'TIMESTAMPTZ'): string {
  return `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at ${timeType},
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at ${timeType},
  started_at ${timeType} NOT NULL DEFAULT CURRENT_TIMESTAMP,
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;
}

export const READ_HISTORY = 'SELECT migration_name FROM _prisma_migrations';

/** Takes the three values of `historyEntry`. */
export function recordMigration(placeholders: string): string {
  return `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES (${placeholders}, CURRENT_TIMESTAMP, 1)`;
}

export function historyEntry({ name, sql }: Migration): string[] {
  return [randomUUID(), createHash('sha256').update(sql).digest('hex'), name];
}

export function pendingMigrations(applied: unknown[], migrations: Migration[]): Migration[] {
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) throw new Error(`It was made by a newer Scrutineer, or another program (migration ${unknown}).`);
  return migrations.filter(({ name }) => !applied.includes(name));
}
