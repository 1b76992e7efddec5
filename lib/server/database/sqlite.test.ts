import { Refusal } from '@/lib/server/refusal';
import { insertSheet, sheetIds, UNAVAILABLE } from '@/lib/server/testing/rows';
import { freshServer, freshSqliteServer } from '@/lib/server/testing/setup';
import Database from 'libsql';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { checkDatabase, closeDatabase, write } from './access';

// Root may write to any file. This gives every user the answer that an ordinary one gets.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const accessSync = (path: string): void => {
    if (!(fs.statSync(path).mode & 0o200)) throw Object.assign(new Error('Permission denied'), { code: 'EACCES' });
  };
  return { ...fs, accessSync };
});

/** Looks through a connection of its own, which sees only what was committed. */
const committedIds = (file: string) => new Database(file).prepare('SELECT id FROM Sheet ORDER BY id').pluck().all();

async function lockedByAnother(file: string): Promise<Database.Database> {
  await checkDatabase();
  const otherProgram = new Database(file);
  otherProgram.exec('BEGIN IMMEDIATE');
  return otherProgram;
}

test('a locked database refuses writes, and later writes are really committed', async () => {
  const file = freshSqliteServer();
  const otherProgram = await lockedByAnother(file);
  const writes = Array.from({ length: 30 }, (_, index) => write(insertSheet(`during ${index}`)));
  await Promise.all(writes.map((during) => expect(during).rejects.toMatchObject(UNAVAILABLE)));
  otherProgram.exec('ROLLBACK');

  await write(insertSheet('after'));
  expect(committedIds(file)).toEqual(['after']);
});

test('reads go on while a write waits for a lock, and the write is made once the lock is gone', async () => {
  const file = freshSqliteServer();
  const otherProgram = await lockedByAnother(file);
  const waiting = write(insertSheet('patient'));
  await sleep(200);
  expect(await sheetIds()).toEqual([]);

  otherProgram.exec('ROLLBACK');
  await waiting;
  expect(committedIds(file)).toEqual(['patient']);
});

test('a full database refuses a write whole, can still be read, and takes writes once there is room', async () => {
  const file = freshSqliteServer();
  await write(insertSheet('before'));
  const tooMuch = write(async (tables) => {
    // SQLite now fails as it does on a full disk. The limit ends with this transaction's connection.
    await tables.$queryRawUnsafe('PRAGMA max_page_count = 1');
    await insertSheet('small')(tables);
    await insertSheet('large', 'x'.repeat(100_000))(tables);
  });
  await expect(tooMuch).rejects.toMatchObject(UNAVAILABLE);
  expect(await sheetIds()).toEqual(['before']);

  await write(insertSheet('large', 'x'.repeat(100_000)));
  expect(committedIds(file)).toEqual(['before', 'large']);
});

test('a database that could not be opened is tried again', async () => {
  const file = freshSqliteServer();
  writeFileSync(dirname(file), 'a file where the folder should be');
  await expect(checkDatabase()).rejects.toMatchObject(UNAVAILABLE);

  rmSync(dirname(file));
  await write(insertSheet('mended'));
  expect(committedIds(file)).toEqual(['mended']);
});

test('the database may have any characters in its path', async () => {
  const file = `${freshSqliteServer()} #1? 100% é.db`;
  freshServer({ DATABASE_URL: `file:${file}` });
  await write(insertSheet('kept'));
  expect(committedIds(file)).toEqual(['kept']);
});

test('a file that turns read-only fails the health check and writes, but not reads, until it is mended', async () => {
  const file = freshSqliteServer();
  await write(insertSheet('before'));
  chmodSync(file, 0o444);
  await expect(checkDatabase()).rejects.toMatchObject(UNAVAILABLE);
  await expect(write(insertSheet('during'))).rejects.toMatchObject(UNAVAILABLE);
  expect(await sheetIds()).toEqual(['before']);

  chmodSync(file, 0o644);
  await checkDatabase();
  await write(insertSheet('later'));
  expect(committedIds(file)).toEqual(['before', 'later']);
});

test('a read-only file is not opened until it is mended', async () => {
  const file = freshSqliteServer();
  await checkDatabase();
  await closeDatabase();
  chmodSync(file, 0o444);
  await expect(checkDatabase()).rejects.toMatchObject(UNAVAILABLE);

  chmodSync(file, 0o644);
  await write(insertSheet('mended'));
  expect(committedIds(file)).toEqual(['mended']);
});

test('writes share one connection, whether they are made or refused', async () => {
  freshSqliteServer();
  // A temporary table belongs to the connection that made it.
  await write((tables) => tables.$executeRawUnsafe('CREATE TEMP TABLE mine AS SELECT 1'));
  await write(insertSheet('made'));
  await expect(write(() => Promise.reject(new Refusal('wrong-key', 'No.')))).rejects.toThrow('No.');
  expect(await write((tables) => tables.$queryRawUnsafe('SELECT * FROM mine'))).toHaveLength(1);
});
