import { Refusal } from '@/lib/server/refusal';
import { freshServer } from '@/lib/server/testing/setup';
import Database from 'libsql';
import { rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { checkDatabase, type Transaction, write } from './access';

const UNAVAILABLE = { code: 'database-unavailable', status: 503 };

const insert = (id: string) => (tables: Transaction) =>
  tables.sheet.create({ data: { id, deleteKeyHash: '', rules: 'classic' } });

/** Looks through a connection of its own, which sees only what was committed. */
const committedIds = (file: string) => new Database(file).prepare('SELECT id FROM Sheet ORDER BY id').pluck().all();

test('a locked database refuses a write, and later writes are really committed', async () => {
  const file = freshServer();
  await checkDatabase();
  const otherProgram = new Database(file);

  otherProgram.exec('BEGIN IMMEDIATE');
  await expect(write(insert('during'))).rejects.toMatchObject(UNAVAILABLE);
  otherProgram.exec('ROLLBACK');

  await write(insert('after'));
  expect(committedIds(file)).toEqual(['after']);
});

test('a refusal undoes its own write and none of those running beside it', async () => {
  const file = freshServer();
  const ids = Array.from({ length: 100 }, (_, index) => String(100 + index));
  const refused = write(async (tables) => {
    await insert('refused')(tables);
    throw new Refusal('wrong-key', 'No.');
  });

  await Promise.all([
    expect(refused).rejects.toMatchObject({ code: 'wrong-key' }),
    ...ids.map((id) => write(insert(id))),
  ]);
  expect(committedIds(file)).toEqual(ids);
});

test('a database that could not be opened is tried again', async () => {
  const file = freshServer();
  writeFileSync(dirname(file), 'a file where the folder should be');
  await expect(checkDatabase()).rejects.toMatchObject(UNAVAILABLE);

  rmSync(dirname(file));
  await write(insert('mended'));
  expect(committedIds(file)).toEqual(['mended']);
});

test('the database may have any characters in its path', async () => {
  const file = `${freshServer()} #1? 100% é.db`;
  freshServer({ DATABASE_URL: `file:${file}` });
  await write(insert('kept'));
  expect(committedIds(file)).toEqual(['kept']);
});
