import Database from 'libsql';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  createHistory,
  historyEntry,
  type Migration,
  pendingMigrations,
  READ_HISTORY,
  recordMigration,
} from './migrations';
import { BLOCKING_WAIT_MS } from './patience';

/** Creates the SQLite file if need be and applies the migrations that it lacks: all of them, or none. */
export function migrateSqlite(file: string, migrations: Migration[]): void {
  mkdirSync(dirname(file), { recursive: true });
  const database = new Database(file, { timeout: BLOCKING_WAIT_MS });
  const pending = () => pendingMigrations(database.prepare(READ_HISTORY).pluck().all(), migrations);
  try {
    // Prisma alters a table by copying it, which foreign keys would forbid.
    database.exec('PRAGMA journal_mode = WAL; PRAGMA foreign_keys = OFF');
    database.exec(createHistory('DATETIME'));
    // It looks again under the write lock, since another process may have started at the same moment.
    if (pending().length > 0) database.transaction(() => apply(database, pending())).immediate();
  } finally {
    database.close();
  }
}

function apply(database: Database.Database, migrations: Migration[]): void {
  for (const migration of migrations) {
    database.exec(migration.sql);
    database.prepare(recordMigration('?, ?, ?')).run(historyEntry(migration));
  }
}
