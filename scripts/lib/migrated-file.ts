import type { Migration } from '@/lib/server/database/migrations';
import { migrateSqlite } from '@/lib/server/database/sqlite-migrate';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Lends a temporary SQLite file that these migrations have built. */
export async function withMigratedFile<T>(migrations: Migration[], inspect: (file: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'scrutineer-schema-'));
  try {
    const file = join(folder, 'migrated.db');
    migrateSqlite(file, migrations);
    return await inspect(file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
