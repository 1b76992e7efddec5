import { TABLES } from '@/lib/generated/tables';
import { readSettings } from '@/lib/server/settings';
import { insertSheet, sheetIds } from '@/lib/server/testing/rows';
import { freshServer, freshSqliteServer, temporaryFolder } from '@/lib/server/testing/setup';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { read, type Transaction, write } from '../access';
import { withConnection } from '../connect';
import type { DatabaseColumn, DatabaseTable } from '../tables';
import type { Row } from './format';
import { restoreBackup } from './restore';
import { modelOf } from './rows';
import { saveBackup } from './save';

const restore = (file: string) => restoreBackup(readSettings().database, file);

async function backUp(file = join(temporaryFolder(), 'club.backup')): Promise<string> {
  await saveBackup(readSettings().database, file);
  return file;
}

/** Every column has a value. Rows with a key of several columns all have the same parent. */
function sampleRow({ columns, key, parents }: DatabaseTable, index: number): Row {
  const valueOf = ({ name, type }: DatabaseColumn) => {
    const shared = key.length > 1 && parents.some(({ column }) => column === name);
    const text = `Ünal's "${shared ? 0 : index}"\n\u2028🚗`;
    return {
      TEXT: text,
      INTEGER: index,
      REAL: index + 0.1,
      BOOLEAN: index % 2 === 0,
      DATETIME: new Date(1e12 + index),
    }[type];
  };
  return Object.fromEntries(columns.map((column) => [column.name, valueOf(column)]));
}

const deleteSheet = (id: string) =>
  write((tables) => tables.sheet.update({ where: { id }, data: { design: null, deletedAt: new Date() } }));
const designOf = async (id: string) => (await read((tables) => tables.sheet.findUnique({ where: { id } })))?.design;

test('every column of every table goes from SQLite to the database under test, and from that to another', async () => {
  const samples = (table: DatabaseTable) => Array.from({ length: 450 }, (_, index) => sampleRow(table, index));
  freshSqliteServer();
  for (const table of TABLES) await write((tables) => modelOf(tables, table).createMany({ data: samples(table) }));

  for (let move = 0; move < 2; move++) {
    const file = await backUp();
    freshServer();
    expect(await restore(file)).toEqual({ added: 450 * TABLES.length, kept: 0, deleted: 0 });
    expect(await restore(file)).toEqual({ added: 0, kept: 450 * TABLES.length, deleted: 0 });
  }
  const asText = (rows: Row[]) => rows.map((row) => JSON.stringify(row, Object.keys(row).sort())).sort();
  for (const table of TABLES) {
    expect(asText(await write((tables) => modelOf(tables, table).findMany({})))).toEqual(asText(samples(table)));
  }
});

test('a snapshot does not see, or hold up, a write made while it is read', async () => {
  freshServer();
  await write(insertSheet('before'));
  const countTwice = async (tables: Transaction) => {
    const first = await tables.sheet.count();
    await write(insertSheet('during'));
    return [first, await tables.sheet.count()];
  };
  expect(await withConnection(readSettings().database, ({ snapshot }) => snapshot(countTwice, 60_000))).toEqual([1, 1]);
});

test('an old backup leaves deleted sheets deleted, withdrawn entries withdrawn, and newer data as it is', async () => {
  freshServer();
  const entry = { id: 'entry', keyHash: '', player: 'Ada', playerKey: 'ada', firepower: 'weapons', position: 1 };
  await write(insertSheet('secret', '{}'));
  await write((tables) =>
    tables.event.create({ data: { id: 'duel', refereeKeyHash: '', settings: 'old', entries: { create: entry } } }),
  );
  const file = await backUp();
  await deleteSheet('secret');
  await write(insertSheet('newer'));
  await write((tables) =>
    tables.event.update({ where: { id: 'duel' }, data: { settings: 'new', entries: { deleteMany: {} } } }),
  );

  expect(await restore(file)).toEqual({ added: 0, kept: 3, deleted: 0 });
  expect(await designOf('secret')).toBeNull();
  expect(await sheetIds()).toEqual(['newer', 'secret']);
  expect(await read((tables) => tables.event.findMany({ include: { entries: true } }))).toMatchObject([
    { settings: 'new', entries: [] },
  ]);
});

test('a later backup deletes what an earlier one restored', async () => {
  freshServer();
  await write(insertSheet('secret', '{}'));
  const monday = await backUp();
  await deleteSheet('secret');
  const tuesday = await backUp();

  freshServer();
  await restore(monday);
  expect(await designOf('secret')).toBe('{}');
  expect(await restore(tuesday)).toEqual({ added: 0, kept: 0, deleted: 1 });
  expect(await designOf('secret')).toBeNull();
});

const HEADER = '{"format":"scrutineer-backup","version":1}\n';
const SHEET = '{"table":"Sheet","row":{"id":"kart","deleteKeyHash":"","rules":"classic"}}\n';
const ORPHAN = '{"table":"LogLine","row":{"eventId":"none","number":1,"happening":"{}"}}\n';
const sealed = (text: string) => `${text}{"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`;

function fileWith(text: string): string {
  const file = join(temporaryFolder(), 'club.backup');
  writeFileSync(file, text);
  return file;
}

test('a backup in format 1 is read, with columns added since left to their defaults', async () => {
  freshServer();
  await restore(fileWith(sealed(HEADER + SHEET).replaceAll('\n', '\r\n')));
  expect(await sheetIds()).toEqual(['kart']);
});

test.each([
  ['not a Scrutineer backup', ''],
  ['not a Scrutineer backup', 'Saturday: bring dice.'],
  ['cut short', HEADER + SHEET],
  ['at line 3', HEADER + SHEET + SHEET.slice(0, 30)],
  ['at line 2', sealed(HEADER + SHEET.replace('"classic"', '7'))],
  ['at line 4', sealed(HEADER + SHEET).repeat(2)],
  ['checksum', sealed(HEADER + SHEET).replace('classic', 'clastic')],
  ['newer Scrutineer (format 2)', sealed(HEADER.replace('1', '2') + SHEET)],
  ['table "Boat"', sealed(HEADER + SHEET + SHEET.replace('Sheet', 'Boat'))],
  ['column "paint"', sealed(HEADER + SHEET.replace('"id"', '"paint":"red","id"'))],
  ['Foreign key', sealed(HEADER + SHEET + ORPHAN)],
])('a bad file restores nothing: %s', async (words, text) => {
  freshServer();
  await expect(restore(fileWith(text))).rejects.toThrow(words);
  expect(await sheetIds()).toEqual([]);
});

test('a backup that fails part of the way leaves the last one as it was', async () => {
  freshSqliteServer();
  await write(insertSheet('kart'));
  const file = await backUp();
  const before = readFileSync(file, 'utf8');
  await write((tables) => tables.$executeRawUnsafe('DROP TABLE "LogLine"'));

  await expect(backUp(file)).rejects.toThrow('LogLine');
  expect(readFileSync(file, 'utf8')).toBe(before);
  expect(readdirSync(dirname(file))).toEqual(['club.backup']);
});

test('a backup needs a database, and replaces neither that nor a folder', async () => {
  const database = freshSqliteServer();
  await expect(backUp()).rejects.toThrow('There is no database');
  await write(insertSheet('kart'));
  await expect(backUp(database)).rejects.toThrow('the database itself');
  await expect(backUp(`${database}-wal`)).rejects.toThrow('the database itself');
  await expect(backUp(dirname(database))).rejects.toThrow('a folder');
});
