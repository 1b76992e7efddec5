import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newWarband } from '@/lib/games/furious-geoff/warband';
import { read } from '@/lib/server/database/access';
import { restoreBackup } from '@/lib/server/database/backup/restore';
import { saveBackup } from '@/lib/server/database/backup/save';
import { readSettings } from '@/lib/server/settings';
import { call, freshServer, temporaryFolder } from '@/lib/server/testing/setup';
import { POST as shareWarband } from '../warbands/route';
import { DELETE, GET, PUT } from './[id]/route';

const params = { id: 'sixteen-letters_' };
const KEY = 'the-write-key';
const keyed = (key: string) => ({ Authorization: `Bearer ${key}` });
const open = (key = KEY, headers = {}) => call(GET, { params, headers: { ...keyed(key), ...headers } });
const put = (sealed: unknown, replaces: unknown, key = KEY) =>
  call(PUT, { method: 'PUT', params, headers: keyed(key), body: { sealed, replaces } });
const erase = (key = KEY) => call(DELETE, { method: 'DELETE', params, headers: keyed(key) });
const statuses = async (...calls: Promise<Response>[]) => (await Promise.all(calls)).map(({ status }) => status);
const stored = async () => JSON.stringify(await read((tables) => tables.garage.findMany()));

test('of two writes from one version, one is stored', async () => {
  freshServer();
  expect(await statuses(open(), put('AAAA', 'never-was'))).toEqual([404, 409]);
  const { version, page } = await (await put('AAAA', null)).json();
  expect(page).toBe('http://club.test/garage');
  expect(await statuses(open(KEY, { 'If-None-Match': `"${version}"` }), put('BBBB', null))).toEqual([304, 409]);
  expect(await statuses(put('BBBB', version), put('CCCC', version))).toEqual([200, 409]);
  expect(await (await open(KEY, { 'If-None-Match': `"${version}"` })).json()).toMatchObject({ sealed: 'BBBB' });
});

test('only its key reads, writes or erases it, and an erased garage stays erased', async () => {
  freshServer();
  const { version } = await (await put('Contents', null)).json();
  expect(await stored()).not.toContain(KEY);
  expect(await statuses(call(GET, { params }), open('x'), put('AAAA', version, 'x'), erase('x'))).toEqual([
    401, 403, 403, 403,
  ]);
  expect(await statuses(erase(), erase())).toEqual([204, 204]);
  expect(await statuses(open(), put('AAAA', version), put('AAAA', null))).toEqual([410, 410, 410]);
  expect(await stored()).not.toContain('Contents');
});

test('1.5 MB is stored; more, or a bad body, is refused and changes nothing', async () => {
  freshServer();
  const sized = (bytes: number) => Buffer.alloc(bytes).toString('base64');
  const { version } = await (await put(sized(1_500_000), null)).json();
  expect((await (await put(sized(1_500_001), version)).json()).error.message).toContain('limit of 1.5 MB');
  expect(
    await statuses(put(sized(3_000_000), version), put('', version), put('a\0', version), put('AAAA', undefined)),
  ).toEqual([413, 400, 400, 400]);
  expect((await (await open()).json()).version).toBe(version);
});

test('garages have a write limit of their own', async () => {
  freshServer({ WRITES_PER_MINUTE: '1' });
  expect([(await put('AAAA', null)).status, (await put('AAAA', null)).status]).toEqual([200, 429]);
  expect((await call(shareWarband, { body: newWarband() })).status).toBe(201);
});

test('a backup carries a garage, and does not bring back one that was erased since', async () => {
  freshServer();
  await put('AAAA', null);
  const file = join(temporaryFolder(), 'club.backup');
  await saveBackup(readSettings().database, file);
  await erase();
  await restoreBackup(readSettings().database, file);
  expect((await open()).status).toBe(410);

  freshServer();
  await restoreBackup(readSettings().database, file);
  expect(await (await open()).json()).toMatchObject({ sealed: 'AAAA' });
});
