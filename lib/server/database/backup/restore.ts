import type { DatabaseSetting } from '@/lib/server/settings';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import splitLines from 'split2';
import { LONG_TASK_MS, withConnection } from '../connect';
import type { Transaction } from '../driver';
import { type RowBatch, decode, NOT_A_BACKUP, type Row, SIGNATURE } from './format';
import { modelOf, pick } from './rows';

/** What became of the backup's rows. */
export interface Restored {
  added: number;
  /** The database has its own copy of these, or of what they belong to, and that copy stands. */
  kept: number;
  /** Deleted in the backup, and now here too. */
  deleted: number;
}

/**
 * Adds what the database lacks, in one transaction. What it already has may be newer, so that stays; so do the
 * gaps in it, such as an entry withdrawn from an event. Only a deletion carries over to a row that is there.
 */
export async function restoreBackup(database: DatabaseSetting, file: string): Promise<Restored> {
  let rows = 0;
  for await (const batch of batchesIn(file)) rows += batch.rows.length;

  const merge = async (tables: Transaction): Promise<Restored> => {
    const standing = new Set<string>();
    let [added, deleted] = [0, 0];
    for await (const batch of batchesIn(file)) {
      const merged = await mergeBatch(tables, batch, standing);
      added += merged.added;
      deleted += merged.deleted;
    }
    return { added, deleted, kept: rows - added - deleted };
  };
  return withConnection(database, (connection) => connection.write(merge, LONG_TASK_MS));
}

async function* batchesIn(file: string): AsyncGenerator<RowBatch> {
  const handle = await open(file);
  try {
    // Another kind of file may be one enormous line.
    const { buffer } = await handle.read({ buffer: Buffer.alloc(SIGNATURE.length), position: 0 });
    if (buffer.toString() !== SIGNATURE) throw new Error(NOT_A_BACKUP);
    // Newer Node's own `readLines` also ends a line at U+2028, which JSON leaves as it is within a text.
    yield* decode(pipeline(handle.createReadStream({ start: 0, autoClose: false }), splitLines(), () => undefined));
  } finally {
    await handle.close();
  }
}

const nameOf = (table: string, key: unknown[]): string => JSON.stringify([table, ...key]);

/** `standing` names the rows that the database had already, and gains those of this batch. */
async function mergeBatch(
  tables: Transaction,
  { table, rows }: RowBatch,
  standing: Set<string>,
): Promise<Omit<Restored, 'kept'>> {
  const model = modelOf(tables, table);
  const name = (row: Row) => nameOf(table.name, Object.values(pick(row, table.key)));
  const where = Object.fromEntries(table.key.map((column) => [column, { in: rows.map((row) => row[column]) }]));
  const found = await model.findMany({ where });
  const present = new Map(found.map((row) => [name(row), row]));

  const missing: Row[] = [];
  let deleted = 0;
  for (const row of rows) {
    const current = present.get(name(row));
    const parentStands = table.parents.some((parent) => standing.has(nameOf(parent.table, [row[parent.column]])));
    if (current || parentStands) standing.add(name(row));
    else missing.push(row);
    if (row.deletedAt && current?.deletedAt === null) {
      await model.updateMany({ where: pick(row, table.key), data: row });
      deleted++;
    }
  }
  await model.createMany({ data: missing });
  return { added: missing.length, deleted };
}
