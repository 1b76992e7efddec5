import { postgresMigrations, sqliteMigrations } from '@/lib/generated/migrations';
import type { DatabaseSetting } from '@/lib/server/settings';
import { causeOf } from './cause';
import { whileLocked } from './patience';

/** Brings the database up to date with this version of the app, or throws a message for whoever runs it. */
export async function migrateDatabase(database: DatabaseSetting): Promise<void> {
  try {
    if (database.kind === 'postgres') {
      const { migratePostgres } = await import('./postgres-migrate');
      await migratePostgres(database, postgresMigrations);
    } else {
      const { migrateSqlite } = await import('./sqlite-migrate');
      await whileLocked(() => migrateSqlite(database.file, sqliteMigrations));
    }
  } catch (error) {
    throw new Error(`Cannot use the database at ${database.place} (set by DATABASE_URL): ${causeOf(error)}`);
  }
}
