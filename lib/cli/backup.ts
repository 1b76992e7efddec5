import { restoreBackup } from '@/lib/server/database/backup/restore';
import { saveBackup } from '@/lib/server/database/backup/save';
import { causeOf } from '@/lib/server/database/cause';
import { readSettings } from '@/lib/server/settings';
import { fileProblem } from './files';
import { printable } from './terminal';

const WRITE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'Its folder does not exist.',
  EACCES: 'You may not write there.',
  ENOSPC: 'The disk is full.',
};

export async function backup(out: string): Promise<void> {
  if (out === '-') throw new Error('A backup goes to a file, not to standard output. Name one.');
  const { database } = readSettings();
  const counts = await saveBackup(database, out).catch((error) => {
    throw new Error(`Nothing was written to ${out}. ${WRITE_PROBLEMS[error.code] ?? causeOf(error)}`);
  });
  const rows = Object.entries(counts).map(([table, count]) => `${table} ${count}`);
  console.log(printable(`Saved ${database.place} to ${out}\nRows: ${rows.join(', ')}.`));
}

export async function restore(file: string): Promise<void> {
  if (file === '-') throw new Error('A backup is read twice, so it cannot come from standard input. Name a file.');
  const { database } = readSettings();
  const { added, kept, deleted } = await restoreBackup(database, file).catch((error) => {
    throw new Error(`Nothing was restored from ${file}. ${fileProblem(error) ?? causeOf(error)}`);
  });
  const rows = `${added} added, ${kept} left as the database has them, ${deleted} deleted as in the backup`;
  console.log(printable(`Restored ${file} to ${database.place}\nRows: ${rows}.`));
}
