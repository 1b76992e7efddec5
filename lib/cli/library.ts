import { existsSync } from 'node:fs';
import { causeOf } from '@/lib/server/database/cause';
import { withConnection } from '@/lib/server/database/connect';
import type { Transaction } from '@/lib/server/database/driver';
import { bar, unbar } from '@/lib/server/library/rows';
import { isId } from '@/lib/server/secrets';
import { readSettings } from '@/lib/server/settings';

function sheetIdIn(text: string): string {
  const id = /\/v\/([^/?#]+)/.exec(text)?.[1] ?? text;
  if (isId(id)) return id;
  throw new Error(`"${text.slice(0, 80)}" is neither a sheet's link, such as http://host/v/ID, nor its id.`);
}

async function change(work: (tables: Transaction) => Promise<boolean>, otherwise: string): Promise<void> {
  const { database } = readSettings();
  // Opening it would create it.
  if (database.kind === 'sqlite' && !existsSync(database.file)) {
    throw new Error(`There is no database at ${database.file} (set by DATABASE_URL).`);
  }
  const done = await withConnection(database, (connection) => connection.write(work)).catch((error: unknown) => {
    throw new Error(`Nothing was changed. ${causeOf(error)}`);
  });
  if (!done) throw new Error(`${otherwise} in ${database.place}.`);
}

export async function removeListing(sheet: string): Promise<string> {
  const id = sheetIdIn(sheet);
  await change((tables) => bar(tables, id), `No sheet ${id} has been published`);
  return `Sheet ${id} is out of the library, and cannot be published again. Its link is unchanged.`;
}

export async function allowListing(sheet: string): Promise<string> {
  const id = sheetIdIn(sheet);
  await change((tables) => unbar(tables, id), `No sheet ${id} has been removed from the library`);
  return `The key holder of sheet ${id} may publish it again.`;
}
