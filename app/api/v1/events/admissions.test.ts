import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import type { FullEntry } from '@/lib/events/views';
import { read, write } from '@/lib/server/database/access';
import { freshServer } from '@/lib/server/testing/setup';
import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { bearer, TestEvent } from './testing';

vi.setConfig({ testTimeout: 30_000 });
beforeEach(() => void freshServer());

const NOTE = 'Guest of honor';

/** The kart costs $3,848. */
async function admitted(
  settings: object,
  text = kart(),
): Promise<{ event: TestEvent; id: string; entryKey: string; now(): Promise<FullEntry> }> {
  const event = await TestEvent.create(settings);
  const { id, entryKey } = await (await event.enter('Ann', { text, note: NOTE }, bearer(event.refereeKey))).json();
  return { event, id, entryKey, now: async () => (await event.entry('GET', id)).json() };
}

test.each([
  [3.5, 'admitted'],
  [2, 'failed'],
  [4, 'accepted'],
])('admitted over Division 3, in Division %d it is %s', async (division, status) => {
  const { event, now } = await admitted({ division: 3 });
  await event.change({ revision: 1, division });
  expect((await now()).status).toBe(status);
});

test('an admission of the first release holds, and outlasts a looser budget', async () => {
  const { event, id, now } = await admitted({ division: 3 });
  const data = { admission: readFileSync('lib/testing/frozen/admission-1.json', 'utf8'), colour: null, revision: 2 };
  await write((tables) => tables.entry.update({ where: { id }, data }));
  expect(await now()).toMatchObject({ status: 'admitted', note: NOTE, colour: expect.stringMatching(/^[\da-f]{6}$/) });
  await event.change({ revision: 1, division: 3.5 });
  expect((await now()).status).toBe('admitted');
  await event.change({ revision: 2, division: 2 });
  expect((await now()).status).toBe('failed');
});

test('a new name admits nothing, even with the old note beside it', async () => {
  const { event, id, now } = await admitted({ division: 3 });
  await event.change({ revision: 1, division: 1 });
  const whole = { player: 'Anne', firepower: 'weapons', text: kart(), note: NOTE, revision: 1 };
  expect((await event.entry('PUT', id, whole)).status).toBe(422);
  await event.entry('PATCH', id, { player: 'Anne', revision: 1 });
  expect(await now()).toMatchObject({
    player: 'Anne',
    status: 'failed',
    outstanding: [expect.stringContaining('$2,848 over')],
  });
  await event.entry('PATCH', id, { note: NOTE, revision: 2 });
  expect((await now()).status).toBe('admitted');
  await event.entry('PATCH', id, { note: null, revision: 3 });
  expect(await now()).toMatchObject({ status: 'failed', note: null });
});

test('a correction keeps the text and the unread pieces', async () => {
  const { event, id, now } = await admitted({}, kart({ extra: UNKNOWN_PART, totals: '2,300 lbs., $3,500' }));
  const stored = (): Promise<unknown> =>
    read((tables) => tables.entry.findUnique({ where: { id }, select: { design: true, reading: true } }));
  const before = await stored();
  await event.entry('PATCH', id, { player: 'Anne', firepower: 'mobility', revision: 1 });
  expect(await stored()).toEqual(before);
  expect(await now()).toMatchObject({
    status: 'admitted',
    firepower: 'mobility',
    text: expect.stringContaining('$3,500'),
    report: { unread: [UNKNOWN_PART] },
  });
});

test('a corrected stat block keeps the paint and the notes', async () => {
  const { event, id, now } = await admitted({});
  await event.entry('PATCH', id, {
    design: { ...(await now()).report?.design, paint: 'teal', notes: 'Ram them' },
    revision: 1,
  });
  await event.entry('PATCH', id, { text: kart().replace('F5', 'F4'), revision: 2 });
  expect((await now()).report).toMatchObject({
    design: { paint: 'teal', notes: 'Ram them' },
    stats: { armorPoints: 17 },
  });
});

test.each([
  ['the gun in another place in the list', 'smokescreen back, MG front', 200],
  ['a second gun', 'MG front, MG back', 422],
  ['another gun of the family', 'Vulcan MG front', 422],
])('admitted with one banned gun, its player sends %s', async (_, weapons, status) => {
  const house = { bannedItems: ['all-small-bore-guns'], rulesOff: ['spaces', 'overweight', 'underpowered'] };
  const { event, id, entryKey, now } = await admitted({ house });
  expect((await now()).objections).toEqual(['Machine Gun is banned: the referee has barred all small-bore guns.']);
  const body = { player: 'Ann', firepower: 'weapons', text: kart().replace('MG front', weapons), revision: 1 };
  expect((await event.entry('PUT', id, body, entryKey)).status).toBe(status);
  expect((await now()).status).toBe('admitted');
});
