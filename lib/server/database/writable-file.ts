import type { PostgresSetting, SqliteSetting } from '@/lib/server/settings';
import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';

const DENIED = ['EACCES', 'EPERM', 'EROFS'];

function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return false;
  } catch (error) {
    return DENIED.includes((error as NodeJS.ErrnoException).code ?? '');
  }
}

/**
 * Asked before the server opens a SQLite file. SQLite would open a read-only one without a word, make its side files
 * read-only too, and keep the whole process from writing even after the file was mended.
 */
export function requireWritableFile(database: SqliteSetting | PostgresSetting): void {
  if (database.kind !== 'sqlite') return;
  const { file } = database;
  const path = [file, `${file}-wal`, `${file}-shm`, dirname(file)].find(isReadOnly);
  if (path) throw new Error(`Cannot use the database (set by DATABASE_URL): ${path} is read-only for this user.`);
}
