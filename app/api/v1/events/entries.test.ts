import { NextRequest } from 'next/server';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { PAINTS } from '@/lib/design/paint';
import { write } from '@/lib/server/database/access';
import { requireEvent } from '@/lib/server/events/store';
import { publicView } from '@/lib/server/events/views';
import { call, freshServer, serverWithoutDatabase } from '@/lib/server/testing/setup';
import { proxy } from '@/proxy';
import { POST as issueKey } from './[id]/entries/[entryId]/key/route';
import { POST as addLine } from './[id]/log/route';
import { bearer, TestEvent } from './testing';

vi.setConfig({ testTimeout: 30_000 });
beforeEach(() => void freshServer());

const claim = { id: 'i'.repeat(16), key: 'k'.repeat(32) };

test('a claim counts once, even after entries close, and opens nobody else’s entry', async () => {
  const [event, other] = [await TestEvent.create(), await TestEvent.create()];
  const first = await (await event.enter('Ann', { claim })).json();
  expect(first).toMatchObject({ id: claim.id, entryKey: claim.key });
  expect((await event.enter('Bob', { claim: { ...claim, key: 'x'.repeat(32) } })).status).toBe(409);
  expect((await other.enter('Bob', { claim: { ...claim, id: 'x'.repeat(16) } })).status).toBe(409);
  expect((await event.enter('Bob', { claim: { ...claim, key: 'short' } })).status).toBe(400);
  await event.change({ revision: 1, closed: true });
  expect(await (await event.enter('Anne', { claim })).json()).toEqual(first);
  expect((await (await event.read()).json()).entries).toHaveLength(1);
});

test('an id that is claimed again after a withdrawal shows the new entry', async () => {
  const event = await TestEvent.create();
  await event.enter('Ann', { claim });
  await event.entry('DELETE', claim.id);
  expect(await (await event.enter('Bob', { claim })).json()).toMatchObject({ player: 'Bob' });
});

test('a new key opens the entry, and the old one no longer does', async () => {
  const event = await TestEvent.create();
  const { id, entryKey: old } = await (await event.enter('Ann')).json();
  const issued = await call(issueKey, {
    method: 'POST',
    params: { id: event.id, entryId: id },
    headers: bearer(event.refereeKey),
  });
  const opens = async (key: string): Promise<number> => (await event.entry('GET', id, undefined, key)).status;
  expect([issued.status, await opens(old), await opens((await issued.json()).entryKey)]).toEqual([201, 403, 200]);
});

test('a later deadline leaves entries closed once exteriors are out, until the referee reopens them', async () => {
  const event = await TestEvent.create({ deadline: '2001-01-01T12:00', revealed: true });
  expect(await (await event.change({ revision: 1, deadline: '2135-01-01T12:00' })).json()).toMatchObject({
    open: false,
  });
  expect(await (await event.change({ revision: 2, closed: false })).json()).toMatchObject({ open: true });
});

test('the first to wear a paint has it, and nobody’s color changes when another leaves', async () => {
  const event = await TestEvent.create();
  const { id, report } = await (await event.enter('Ann')).json();
  const painted = { text: undefined, design: { ...report.design, paint: 'teal' } };
  for (const player of ['Bob', 'Cy']) await event.enter(player, painted);
  const colours = async (): Promise<string[]> =>
    (await (await event.read(event.refereeKey)).json()).entries.map(({ colour }: { colour: string }) => colour);
  const before = await colours();
  expect([new Set(before).size, `#${before[1]}`]).toEqual([3, PAINTS.teal.hex]);
  await event.entry('DELETE', id);
  expect(await colours()).toEqual(before.slice(1));
});

test('the briefing keeps its lines, and house changes among the rules are shown to players', async () => {
  const event = await TestEvent.create({
    briefing: 'Gates at 7.\r\nBring dice.',
    rules: 'classic,ban:all-lasers',
    house: { gas: false },
  });
  expect(await (await event.read()).json()).toMatchObject({
    briefing: 'Gates at 7.\nBring dice.',
    rules: 'classic',
    houseChanges: ['Gas engines: not allowed', 'Banned: All lasers'],
  });
});

test('each version is worked out once, and a line in the log leaves the exteriors as they were', async () => {
  const event = await TestEvent.create();
  const { id: player } = await (await event.enter('Ann')).json();
  await event.change({ revision: 1, revealed: true });
  const view = async (): ReturnType<typeof publicView> => publicView(await requireEvent(event.id), '');
  const views = [...(await Promise.all(Array.from({ length: 30 }, view))), await view()];
  expect(new Set(views.map(({ entries }) => entries)).size).toBe(1);
  const body = { revision: 0, happening: { kind: 'mobility-kill', player } };
  await call(addLine, { params: { id: event.id }, body, headers: bearer(event.refereeKey) });
  const next = await view();
  expect(next.inPlay).toEqual([player]);
  expect(next.entries[0]?.exterior).toBe(views[0]?.entries[0]?.exterior);
});

test('a kept answer follows the clock, and what another server writes', async () => {
  const event = await TestEvent.create({ deadline: '2135-01-01T12:00' });
  const { id } = await (await event.enter('Ann')).json();
  expect(await (await event.read()).json()).toMatchObject({ open: true });
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2135-01-02') });
  onTestFinished(() => void vi.useRealTimers());
  expect(await (await event.read()).json()).toMatchObject({ open: false });
  await write(async (tables) => {
    await tables.event.update({ where: { id: event.id }, data: { version: { increment: 1 } } });
    await tables.entry.update({ where: { id }, data: { player: 'Anne', revision: 2 } });
  });
  expect((await (await event.read()).json()).entries).toEqual([{ id, player: 'Anne' }]);
});

test.each(['', '/referee'])('the page /events/:id%s answers 503 without its database', async (rest) => {
  serverWithoutDatabase();
  expect((await proxy(new NextRequest(`http://club.test/events/${claim.id}${rest}`))).status).toBe(503);
});

test('a change can be repeated after a lost reply, and a different one from the same old copy is refused', async () => {
  const event = await TestEvent.create();
  const { id, entryKey, text } = await (await event.enter('Ann')).json();
  const changes = [
    (player: string) => event.entry('PUT', id, { revision: 1, player, text, firepower: 'mobility' }, entryKey),
    (name: string) => event.entry('PATCH', id, { revision: 2, player: `${name} B.` }),
    (name: string) => event.change({ revision: 1, name }),
  ];
  for (const change of changes) {
    const answers = [await change('Anne'), await change('Anne'), await change('Bob')];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 409]);
  }
  expect(await (await event.read(event.refereeKey)).json()).toMatchObject({
    revision: 2,
    entries: [{ player: 'Anne B.', revision: 3 }],
  });
});
