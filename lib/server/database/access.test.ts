import { Refusal } from '@/lib/server/refusal';
import { readSettings } from '@/lib/server/settings';
import { insertSheet, sheetIds } from '@/lib/server/testing/rows';
import { freshServer } from '@/lib/server/testing/setup';
import { expect, test } from 'vitest';
import { read, type Transaction, write } from './access';
import { connect } from './connect';

test('a refusal undoes its own write and none of those running beside it', async () => {
  freshServer();
  const ids = Array.from({ length: 100 }, (_, index) => String(100 + index));
  const refused = write(async (tables) => {
    await insertSheet('refused')(tables);
    throw new Refusal('wrong-key', 'No.');
  });

  await Promise.all([
    expect(refused).rejects.toMatchObject({ code: 'wrong-key' }),
    ...ids.map((id) => write(insertSheet(id))),
  ]);
  expect(await sheetIds()).toEqual(ids);
});

test('connections that start together migrate once, and their writes never overlap', async () => {
  freshServer();
  const connections = await Promise.all([1, 2, 3].map(() => connect(readSettings().database)));
  const insertNext = async (tables: Transaction) => insertSheet(String(await tables.sheet.count()))(tables);

  await Promise.all([...connections, ...connections].map((connection) => connection.write(insertNext)));
  await Promise.all(connections.map((connection) => connection.close()));
  expect(await sheetIds()).toEqual(['0', '1', '2', '3', '4', '5']);
});

test('characters that a database cannot hold are replaced, in rows and in searches alike', async () => {
  freshServer();
  await write(insertSheet('a\0b', 'half \ud83d, whole 🚗'));
  const row = await read((tables) => tables.sheet.findUnique({ where: { id: 'a\0b' } }));
  expect(row).toMatchObject({ id: 'a\ufffdb', design: 'half \ufffd, whole 🚗' });
});
