import { TABLES } from '@/lib/generated/tables';
import type { DatabaseSetting } from '@/lib/server/settings';
import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { LONG_TASK_MS, withConnection } from '../connect';
import type { Transaction } from '../driver';
import type { DatabaseTable } from '../tables';
import { type RowBatch, BATCH_SIZE, encode, type Row } from './format';
import { modelOf, pick } from './rows';

/** The number of rows, by table. */
export type RowCounts = Record<string, number>;

/** Writes the database as it is at one moment. The file appears whole or not at all, for its owner's eyes only. */
export async function saveBackup(database: DatabaseSetting, out: string): Promise<RowCounts> {
  const file = existsSync(out) ? realpathSync(out) : resolve(out);
  checkPlaces(database, file);
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const counts: RowCounts = {};
  const save = (tables: Transaction) =>
    writeFile(partial, encode(everyRow(tables, counts)), { flag: 'wx', mode: 0o600, flush: true });
  try {
    await withConnection(database, (connection) => connection.snapshot(save, LONG_TASK_MS));
    await rename(partial, file);
  } finally {
    if (existsSync(partial)) await rm(partial);
  }
  return counts;
}

function checkPlaces(database: DatabaseSetting, file: string): void {
  if (existsSync(file) && !statSync(file).isFile()) throw new Error(`${file} is a folder or a device. Name a file.`);
  if (database.kind !== 'sqlite') return;
  // Opening it would create it, and a mistyped DATABASE_URL would replace a good backup with an empty one.
  if (!existsSync(database.file)) throw new Error(`There is no database at ${database.file} (set by DATABASE_URL).`);
  if (['', '-wal', '-shm'].some((suffix) => realpathSync(database.file) + suffix === file)) {
    throw new Error(`${file} is the database itself. Name another file.`);
  }
}

async function* everyRow(tables: Transaction, counts: RowCounts): AsyncGenerator<RowBatch> {
  for (const table of TABLES) {
    const orderBy = table.key.map((column) => ({ [column]: 'asc' }));
    const page = (where?: object) => modelOf(tables, table).findMany({ where, orderBy, take: BATCH_SIZE });
    let count = 0;
    let rows = await page();
    for (let last = rows.at(-1); last; last = rows.at(-1)) {
      count += rows.length;
      yield { table, rows };
      rows = await page(after(table, last));
    }
    counts[table.name] = count;
  }
}

function after({ key }: DatabaseTable, last: Row): object {
  return { OR: key.map((column, index) => ({ ...pick(last, key.slice(0, index)), [column]: { gt: last[column] } })) };
}
