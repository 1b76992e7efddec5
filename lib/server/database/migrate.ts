import Database from 'libsql';
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';

export interface Migration {
  name: string;
  sql: string;
}

/** How long to wait for another process's write. libsql's default is not to wait at all. */
export const BUSY_TIMEOUT_MS = 5000;

/** The table in which Prisma's own tools keep the history, so that they can take over from ours. */
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at DATETIME,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at DATETIME,
  started_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

const RECORD_MIGRATION = `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES (?, ?, ?, CURRENT_TIMESTAMP, 1)`;

/** Creates the SQLite file if need be and applies the migrations that it lacks: all of them, or none. */
export function migrate(file: string, migrations: Migration[]): void {
  mkdirSync(dirname(file), { recursive: true });
  const database = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  try {
    // Prisma alters a table by copying it, which foreign keys would forbid.
    database.exec('PRAGMA journal_mode = WAL; PRAGMA foreign_keys = OFF');
    database.exec(CREATE_HISTORY);
    if (pendingMigrations(database, migrations).length > 0) {
      database.transaction(() => applyPending(database, migrations)).immediate();
    }
  } finally {
    database.close();
  }
}

/** Runs under the write lock and looks again, since another process may have started at the same moment. */
function applyPending(database: Database.Database, migrations: Migration[]): void {
  for (const { name, sql } of pendingMigrations(database, migrations)) {
    database.exec(sql);
    database.prepare(RECORD_MIGRATION).run(randomUUID(), createHash('sha256').update(sql).digest('hex'), name);
  }
}

function pendingMigrations(database: Database.Database, migrations: Migration[]): Migration[] {
  const applied = database.prepare('SELECT migration_name FROM _prisma_migrations').pluck().all();
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) throw new Error(`It was made by a newer Scrutineer, or another program (migration ${unknown}).`);
  return migrations.filter(({ name }) => !applied.includes(name));
}
