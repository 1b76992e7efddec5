import { read, write } from '@/lib/server/database/access';
import { call, freshServer } from '@/lib/server/testing/setup';
import { kart } from '@/lib/server/testing/stat-blocks';
import first from '@/lib/testing/frozen/reading-1.json';
import { expect, test } from 'vitest';
import { GET } from './[id]/route';
import { POST } from './route';

const PRIVATE = /example\.com|4711|Do not tell/;
const open = async (id: string) => (await call(GET, { params: { id } })).json();

test('of an e-mail, only the lines of the vehicle are stored and given out', async () => {
  freshServer();
  const text = `From: Ada <ada@example.com>\nMy door code is 4711.\n\n${kart()}\n\nDo not tell Bo.`;
  const created = await (await call(POST, { body: { text } })).json();
  const sheet = await open(created.id);
  expect(sheet).toMatchObject({ text: kart(), report: { verdict: 'legal', design: { designer: 'Ada' } } });
  expect(JSON.stringify([created, sheet, await read((tables) => tables.sheet.findMany())])).not.toMatch(PRIVATE);
});

test('a sheet of the first release stops showing the rest of its e-mail, and keeps its reading', async () => {
  freshServer();
  const { id } = await (await call(POST, { body: { text: kart() } })).json();
  const data = { design: JSON.stringify(first.design), reading: JSON.stringify(first.reading) };
  await write((tables) => tables.sheet.update({ where: { id }, data }));
  const sheet = await open(id);
  expect(JSON.stringify(sheet)).not.toMatch(PRIVATE);
  expect(sheet.text).toMatch(/^Kart -- Subcompact, std\. chassis.*\$3,848\.$/);
  expect(sheet.report).toMatchObject({
    stats: { cost: 4498 },
    unread: ['rokket launcher back'],
    mismatches: first.reading.mismatches,
  });
});
