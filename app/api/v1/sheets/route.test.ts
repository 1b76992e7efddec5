import { GET as health } from '@/app/api/v1/health/route';
import { defaultDesign } from '@/lib/design/default';
import { read, write } from '@/lib/server/database/access';
import { call, freshServer, serverWithoutDatabase } from '@/lib/server/testing/setup';
import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { expect, test } from 'vitest';
import { DELETE, GET } from './[id]/route';
import { POST } from './route';

const design = { ...defaultDesign(), name: `<b>Ünal's</b> "Καρτ"; --` };

const share = async (fields: object = {}) => (await call(POST, { body: { design, ...fields } })).json();
const open = (id: string) => call(GET, { params: { id } });
const remove = (id: string, key?: string) =>
  call(DELETE, { method: 'DELETE', params: { id }, headers: key ? { Authorization: `Bearer ${key}` } : {} });
const storedRows = async () => JSON.stringify(await read((tables) => tables.sheet.findMany()));

test('a shared sheet reads back with its rules and the same report', async () => {
  freshServer();
  const response = await call(POST, { body: { design, rules: 'classic', division: 12.5 } });
  const { id, url, report } = await response.json();

  expect(response.status).toBe(201);
  expect(Buffer.from(id, 'base64url').length * 8).toBeGreaterThanOrEqual(96);
  expect(url).toBe(`http://club.test/v/${id}`);
  expect(report.design).toEqual(design);
  expect(await (await open(id)).json()).toMatchObject({ id, rules: 'classic', division: 12.5, report });
});

test('a sheet shared as text keeps how it was read, until it is deleted', async () => {
  freshServer();
  const text = kart({ extra: UNKNOWN_PART, totals: '$3,000' }).replace('MG front', 'MG');
  const { id, deleteKey, report } = await (await call(POST, { body: { text } })).json();
  expect(report).toMatchObject({
    verdict: 'incomplete',
    unread: [UNKNOWN_PART],
    assumptions: [expect.stringContaining('front')],
    mismatches: [{ field: 'cost', stated: 3000, computed: 3848 }],
  });
  expect(await (await open(id)).json()).toMatchObject({ report, text });

  await remove(id, deleteKey);
  expect(await storedRows()).not.toContain(UNKNOWN_PART);
});

test.each(['No car here.', `${kart()}\n\n${kart()}`])('a sheet takes exactly one vehicle (case %#)', async (text) => {
  freshServer();
  expect((await call(POST, { body: { text } })).status).toBe(422);
  expect(await storedRows()).toBe('[]');
});

test('an illegal design is shared as illegal, whatever the caller claims', async () => {
  freshServer();
  const { id } = await share({ division: 0.5, report: { verdict: 'legal' }, verdict: 'legal' });
  expect(await (await open(id)).json()).toMatchObject({
    report: { verdict: 'illegal' },
    asShared: { verdict: 'illegal' },
  });
});

test('what an older engine said is kept beside what this one says', async () => {
  freshServer();
  const { id, report } = await share();
  const asShared = { verdict: 'illegal', stats: { ...report.stats, cost: 1 } };
  await write((tables) => tables.sheet.update({ where: { id }, data: { asShared: JSON.stringify(asShared) } }));
  expect(await (await open(id)).json()).toMatchObject({ report, asShared });
});

test('the delete key is neither stored nor shown', async () => {
  freshServer();
  const { id, deleteKey } = await share();
  expect(await storedRows()).not.toContain(deleteKey);
  expect(await (await open(id)).text()).not.toMatch(/deleteKey/i);
});

test('only its own key deletes a sheet', async () => {
  freshServer();
  const [mine, theirs] = [await share(), await share()];
  expect((await remove(mine.id)).status).toBe(401);
  expect((await remove(mine.id, 'guess')).status).toBe(403);
  expect((await remove(mine.id, theirs.deleteKey)).status).toBe(403);
  expect((await open(mine.id)).status).toBe(200);

  expect((await remove(mine.id, mine.deleteKey)).status).toBe(204);
  expect((await open(mine.id)).status).toBe(410);
  expect((await open(theirs.id)).status).toBe(200);
});

test('deleting clears the design, and can be repeated', async () => {
  freshServer();
  const { id, deleteKey } = await share();
  expect(await storedRows()).toContain('Καρτ');
  await remove(id, deleteKey);
  expect(await storedRows()).not.toMatch(/Καρτ|verdict/);
  expect((await remove(id, deleteKey)).status).toBe(204);
});

test.each(['AAAAAAAAAAAAAAAA', 'cut-off', '\0', "' OR 1=1 --"])('the id %j is unknown', async (id) => {
  freshServer();
  await share();
  expect((await open(id)).status).toBe(404);
  expect((await remove(id, 'key')).status).toBe(404);
});

test('a malformed design stores nothing', async () => {
  freshServer();
  expect((await share({ design: { ...design, name: 7 } })).error.code).toBe('invalid-design');
  expect(await storedRows()).toBe('[]');
});

test('without a database, sharing, reading and health answer 503', async () => {
  serverWithoutDatabase();
  for (const response of [await call(POST, { body: { design } }), await open('AAAAAAAAAAAAAAAA'), await call(health)]) {
    expect(response.status).toBe(503);
    expect((await response.json()).error.code).toBe('database-unavailable');
  }
});

test.each([{ design }, { text: kart() }])(
  'a repeat under an Idempotency-Key gets the first sheet and its key',
  async (body) => {
    freshServer();
    const token = 'b1946ac92492d2347c6235b4d2611184';
    const post = (key: string, fields = {}) =>
      call(POST, { body: { ...body, ...fields }, headers: { 'Idempotency-Key': key } });
    const [first, again] = await Promise.all([post(token), post(token)].map(async (answer) => (await answer).json()));
    expect(again).toEqual(first);
    expect(JSON.parse(await storedRows())).toHaveLength(1);
    expect(await storedRows()).not.toMatch(new RegExp(`${token}|${first.deleteKey}`));

    for (const other of [await post(`${token}0`), await post(token, { division: 20 })])
      expect([other.status, (await other.json()).id === first.id]).toEqual([201, false]);
    const guessable = await Promise.all([post('short'), post('short')].map(async (answer) => (await answer).json()));
    expect(new Set(guessable.map(({ id }) => id)).size).toBe(2);
    expect((await remove(first.id, again.deleteKey)).status).toBe(204);
    expect([(await post(token)).status, (await open(first.id)).status]).toEqual([410, 410]);
  },
);
