import { sqliteMigrations } from '@/lib/generated/migrations';
import type { DatabaseSetting } from '@/lib/server/settings';
import { migrate } from './migrate';

/** Brings the database up to date with this version of the app, or throws a message for whoever runs it. */
export async function migrateDatabase({ file }: DatabaseSetting): Promise<void> {
  try {
    migrate(file, sqliteMigrations);
  } catch (error) {
    throw new Error(`Cannot use the database at ${file} (set by DATABASE_URL): ${(error as Error).message}`);
  }
}
