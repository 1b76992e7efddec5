import { beforeEach, expect, test, vi } from 'vitest';
import { write } from '@/lib/server/database/access';
import { EVENT_SCHEMAS } from '@/lib/server/events/schemas';
import { call, freshServer } from '@/lib/server/testing/setup';
import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { GET as entriesCsv } from './[id]/entries.csv/route';
import { PUT as admit } from './[id]/entries/[entryId]/admission/route';
import { DELETE as withdraw, PUT as replace } from './[id]/entries/[entryId]/route';
import { POST as addLine } from './[id]/log/route';
import { GET as resultsCsv } from './[id]/results.csv/route';
import { POST as create } from './route';
import { bearer, TestEvent } from './testing';

vi.setConfig({ testTimeout: 30_000 });
beforeEach(() => void freshServer());

const outcome = async (response: Response): Promise<string> =>
  response.ok ? 'ok' : (await response.json()).error.code;
const outcomes = async (calls: Promise<Response>[]): Promise<string[]> =>
  (await Promise.all((await Promise.all(calls)).map(outcome))).sort();
const statuses = async (event: TestEvent): Promise<string[]> =>
  (await (await event.read(event.refereeKey)).json()).entries.map(({ status }: { status: string }) => status);

test('a name is enough for an event, and three fields for an entry', async () => {
  const made = await (await call(create, { body: { name: 'Saturday' } })).json();
  expect(made).toMatchObject({ url: `http://club.test/events/${made.id}`, refereeKey: expect.any(String) });
  const event = await TestEvent.create();
  const entry = EVENT_SCHEMAS.NewEntry.parse(await (await event.enter('Ann')).json());
  expect(entry.report?.stats.cost).toBe(3848);
  const view = EVENT_SCHEMAS.Event.parse(await (await event.read(event.refereeKey)).json());
  expect(view.entries).toMatchObject([{ player: 'Ann', report: { verdict: 'legal' } }]);
});

test.each([
  [{ name: ' ' }, 'name'],
  [{ rules: 'chess' }, 'rules'],
  [{ date: '2035-02-30' }, 'date'],
  [{ deadline: 'soon' }, 'deadline'],
  [{ timeZone: 'Mars/Olympus' }, 'timeZone'],
  [{ house: { bannedItems: ['teapot'] } }, 'house.bannedItems.0'],
  [{ house: { gass: true } }, 'house'],
])('%j is refused by name', async (fields, field) => {
  const response = await call(create, { body: { name: 'Saturday', ...fields } });
  expect([response.status, (await response.json()).error.message.split(':')[0]]).toEqual([400, field]);
});

test('a deadline is read on its zone’s clocks, summer time included', async () => {
  const event = await TestEvent.create({ deadline: '2135-07-01T18:00', timeZone: 'Europe/Berlin' });
  expect(new Date((await (await event.read()).json()).deadline).toISOString()).toBe('2135-07-01T16:00:00.000Z');
});

test.each([
  ['illegal', { division: 3 }, {}],
  ['incomplete', {}, { text: kart({ extra: UNKNOWN_PART }) }],
])('an %s entry is refused with its report', async (verdict, rules, fields) => {
  const event = await TestEvent.create(rules);
  const response = await event.enter('Ann', fields);
  expect([response.status, await response.json()]).toMatchObject([
    422,
    { error: { code: 'not-legal' }, report: { verdict } },
  ]);
  expect(await statuses(event)).toEqual([]);
});

test.each([
  ['smokescreen back', 'weapons', 'not-legal'],
  ['smokescreen back', 'mobility', 'ok'],
  ['spikedropper back', 'weapons', 'ok'],
  ['light laser front', 'weapons', 'ok'],
])('%s, with firepower by %s: %s', async (weapon, firepower, expected) => {
  const text = kart().replace('MG front', weapon).replace('standard chassis', 'heavy chassis');
  expect(await outcome(await (await TestEvent.create()).enter('Ann', { text, firepower }))).toBe(expected);
});

test('changed rules inspect every entry again, and a note excuses only what it saw', async () => {
  const event = await TestEvent.create();
  const { id: entryId } = await (await event.enter('Ann')).json();
  await event.change({ revision: 1, house: { bannedItems: ['machine-gun'] } });
  expect(await statuses(event)).toEqual(['failed']);
  const body = { note: 'It fires blanks', revision: 1 };
  await call(admit, { method: 'PUT', params: { id: event.id, entryId }, body, headers: bearer(event.refereeKey) });
  expect(await statuses(event)).toEqual(['admitted']);
  await event.change({ revision: 2, division: 3 });
  expect(await statuses(event)).toEqual(['failed']);
  await event.change({ revision: 3, house: { rulesOff: ['over-budget'] } });
  expect(await statuses(event)).toEqual(['accepted']);
  expect(await outcome(await event.enter('Bob', { note: 'Let me in' }))).toBe('wrong-key');
});

test('the public sees names, and then exteriors, and never the vehicle’s own name', async () => {
  const event = await TestEvent.create();
  const { id } = await (await event.enter('Ann')).json();
  const first = await event.read();
  const unchanged = { 'If-None-Match': first.headers.get('ETag') ?? '' };
  expect((await first.json()).entries).toEqual([{ id, player: 'Ann' }]);
  expect((await event.read(undefined, unchanged)).status).toBe(304);
  await event.change({ revision: 1, revealed: true });
  const text = await (await event.read(undefined, unchanged)).text();
  expect(JSON.parse(text).entries[0].exterior.units[0].ports).toEqual([{ kind: 'small-bore', side: 'front' }]);
  expect(text).not.toMatch(/Kart|machine|3848|armor|weapons|medium/i);
});

test('after the deadline only the referee can enter, replace or withdraw', async () => {
  const event = await TestEvent.create();
  const { id: entryId, entryKey } = await (await event.enter('Ann')).json();
  await event.change({ revision: 1, deadline: '2001-01-01T12:00', timeZone: 'America/Vancouver' });
  expect((await (await event.enter('Bob')).json()).error.message).toContain(
    '1 January 2001 at 12:00 (America/Vancouver)',
  );
  const own = { params: { id: event.id, entryId }, headers: bearer(entryKey) };
  const body = { player: 'Ann', firepower: 'mobility', text: kart(), revision: 1 };
  const late = [call(withdraw, { ...own, method: 'DELETE' }), call(replace, { ...own, method: 'PUT', body })];
  expect(await outcomes(late)).toEqual(['entries-closed', 'entries-closed']);
  expect(await outcome(await event.enter('Bob', {}, bearer(event.refereeKey)))).toBe('ok');
});

test('the last place goes to one player, and a withdrawal frees it', async () => {
  const event = await TestEvent.create();
  await write((tables) => tables.event.update({ where: { id: event.id }, data: { entryCount: 254 } }));
  const { id: entryId, entryKey } = await (await event.enter('Ann')).json();
  expect(await outcomes(['Bob', 'Cy'].map((player) => event.enter(player)))).toEqual(['event-full', 'ok']);
  await call(withdraw, { method: 'DELETE', params: { id: event.id, entryId }, headers: bearer(entryKey) });
  expect(await outcome(await event.enter('Di'))).toBe('ok');
});

test('a double click makes one entry, with or without an idempotency key', async () => {
  const event = await TestEvent.create();
  const click = async (): Promise<unknown> =>
    (await event.enter('Ann', {}, { 'Idempotency-Key': 'k'.repeat(16) })).json();
  const [first, second] = await Promise.all([click(), click()]);
  expect(second).toEqual(first);
  expect(await outcomes([event.enter('Bob'), event.enter(' BOB')])).toEqual(['ok', 'player-taken']);
  expect(await statuses(event)).toHaveLength(2);
});

test('of two edits from the same copy, one is refused', async () => {
  const event = await TestEvent.create();
  const { id: entryId, entryKey } = await (await event.enter('Ann')).json();
  const params = { id: event.id, entryId };
  const rename = (name: string): Promise<Response> => event.change({ revision: 1, name });
  const swap = (player: string): Promise<Response> => {
    const body = { player, firepower: 'weapons', text: kart(), revision: 1 };
    return call(replace, { method: 'PUT', params, body, headers: bearer(entryKey) });
  };
  const award = (reason: string): Promise<Response> => {
    const body = { revision: 0, happening: { kind: 'bonus', player: entryId, points: 1, reason } };
    return call(addLine, { params, body, headers: bearer(event.refereeKey) });
  };
  for (const edit of [rename, swap, award])
    expect(await outcomes(['A', 'B'].map(edit))).toEqual(['edit-conflict', 'ok']);
  expect(await outcome(await call(withdraw, { method: 'DELETE', params, headers: bearer(entryKey) }))).toBe('in-play');
});

test('a name that starts with = stays text in the CSV, and a negative score stays a number', async () => {
  const event = await TestEvent.create();
  const { id: player } = await (await event.enter('=SUM(1,2)')).json();
  const asReferee = { params: { id: event.id }, headers: bearer(event.refereeKey) };
  await call(addLine, { ...asReferee, body: { revision: 0, happening: { kind: 'mobility-kill', player } } });
  expect(await (await call(entriesCsv, asReferee)).text()).toContain(
    `\r\n"'=SUM(1,2)",Büro Kart,Accepted,weapons,3848,`,
  );
  expect(await (await call(resultsCsv, asReferee)).text()).toContain(`\r\n1,"'=SUM(1,2)",-2,Immobile,`);
});
