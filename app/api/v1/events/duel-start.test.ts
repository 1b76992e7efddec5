import { expect, test } from 'vitest';
import { DUEL_SCHEMAS } from '@/lib/server/duel/schemas';
import { call, freshServer } from '@/lib/server/testing/setup';
import { POST as postKey } from './[id]/entries/[entryId]/key/route';
import { PATCH as patchLine } from './[id]/log/[line]/route';
import { POST as postLine } from './[id]/log/route';
import { car, codeOf, TestDuel } from './duel-testing';
import { bearer } from './testing';

const newKey = async ({ event }, entryId) =>
  (
    await call(postKey, { method: 'POST', params: { id: event.id, entryId }, headers: bearer(event.refereeKey) })
  ).json();

test('it starts from the accepted and admitted vehicles, with their colors and the house rules', async () => {
  freshServer();
  const laser = { text: car('driver, laser front') };
  const table = await TestDuel.entered([{}, laser, laser, { text: undefined, onFoot: true }]);
  const { event, players } = table;
  await event.change({ revision: 1, house: { bannedItems: ['all-lasers'] }, division: 50 });
  await event.entry('PATCH', players[1].id, { revision: 1, note: 'Just this once' });
  const { entries } = await (await event.read(event.refereeKey)).json();
  expect(entries.map(({ status }) => status).slice(0, 3)).toEqual(['accepted', 'admitted', 'failed']);

  expect(await codeOf(table.ask('duel'))).toBe('404 no-duel');
  expect(await codeOf(table.ask('duel', { method: 'POST', key: null }))).toBe('401 key-required');
  expect(await codeOf(table.ask('duel', { method: 'POST', key: players[0].entryKey }))).toBe('403 wrong-key');
  expect(await codeOf(table.ask('duel', { method: 'POST' }))).toBe('201');
  await event.change({ revision: 2, house: {}, division: 5 });

  const duel = await table.view();
  expect(duel).toMatchObject({ turn: 1, phase: 1, revision: 0, typedDice: false, division: 50, undoable: null });
  expect(duel.rules).toContain('all-lasers');
  expect(duel.vehicles).toMatchObject(entries.slice(0, 2).map(({ id, colour }) => ({ entry: id, colour, speed: 0 })));
  expect(DUEL_SCHEMAS.Duel.parse(duel)).toEqual(duel);
  const sheetsFor = async (key) => (await table.view(key)).vehicles.map(({ sheet }) => !!sheet);
  expect(await Promise.all([undefined, players[1].entryKey, players[2].entryKey, null].map(sheetsFor))).toEqual([
    [true, true],
    [false, true],
    [false, false],
    [false, false],
  ]);
  const unseated = await table.act({ type: 'moved', entry: players[2].id }, players[2].entryKey);
  expect((await unseated.json()).error.message).toBe('That entry is not in this duel.');
});

test.each([1, 33])('%i vehicles are refused, with the limits', { timeout: 30_000 }, async (count) => {
  freshServer();
  const response = await (await TestDuel.entered(Array(count).fill({}))).start();
  expect([response.status, (await response.json()).error.message]).toEqual([
    422,
    expect.stringMatching(`2 to 32 vehicles.* has ${count}`),
  ]);
});

test('it starts once, and its entries stay as they are until it is discarded', async () => {
  freshServer();
  const table = await TestDuel.entered();
  const { event, players } = table;
  const [ann, bob] = players;
  expect((await Promise.all([table.start(), table.start()].map(codeOf))).sort()).toEqual(['201', '409 duel-started']);
  const other = { player: 'Ann', firepower: 'weapons', text: car('driver, MG front'), revision: 1 };
  for (const change of [
    event.entry('PUT', ann.id, other, ann.entryKey),
    event.entry('PATCH', ann.id, other),
    event.entry('DELETE', ann.id),
  ])
    expect(await codeOf(change)).toBe('409 in-play');
  expect(await codeOf(event.entry('PATCH', ann.id, { player: 'Anne', revision: 1 }))).toBe('200');
  expect((await table.view(null)).vehicles[0].player).toBe('Anne');

  await table.setOff();
  await table.killSecond();
  await table.must({ type: 'kill', entry: bob.id, kind: 'mobility', scored: true });
  const discard = (number) => codeOf(table.ask('duel', { method: 'DELETE', query: `number=${number}` }));
  const { number } = await table.view();
  expect([await discard(number), await discard(number)]).toEqual(['204', '204']);
  expect(await (await event.read()).json()).toMatchObject({ inDuel: null, inPlay: [] });
  expect(await (await table.start()).json()).toMatchObject({ revision: 0, standings: [{ points: 0 }, { points: 0 }] });
  expect(await discard(number)).toBe('409 edit-conflict');
});

test('a new key takes over the seat, and the old one stops even while it waits for news', async () => {
  freshServer();
  const table = await TestDuel.underWay();
  const [{ id, entryKey: old }] = table.players;
  const { cursor } = await (await table.ask('news', { key: old })).json();
  const waiting = table.ask('news', { key: old, query: `after=${cursor}` });
  const { entryKey } = await newKey(table, id);
  const move = { type: 'moved', entry: id };
  for (const answer of [waiting, table.act(move, old), table.ask('duel', { key: old })])
    expect(await codeOf(answer)).toBe('403 wrong-key');
  expect(await codeOf(table.act(move, entryKey))).toBe('200');
});

test('finishing fixes the results, and gives each player their own bill', async () => {
  freshServer();
  const table = await TestDuel.underWay();
  const { event, players } = table;
  const [ann, bob] = players;
  await table.killSecond();
  await table.must({ type: 'kill', entry: bob.id, kind: 'mobility', scored: true });
  const finish = (key) => table.ask('finish', { method: 'POST', key });
  expect(await codeOf(finish(ann.entryKey))).toBe('403 wrong-key');
  expect(await (await finish()).json()).toEqual(await (await finish()).json());

  const [params, headers] = [{ id: event.id, line: '1' }, bearer(event.refereeKey)];
  const happening = { kind: 'bonus', player: ann.id, points: 1, reason: 'Style' };
  const { revision, number } = await table.view();
  const refused = [
    table.act({ type: 'end-phase' }),
    table.ask('undo', { body: { revision } }),
    table.ask('duel', { method: 'DELETE', query: `number=${number}` }),
    table.start(),
    event.change({ revision: 1, name: 'Sunday' }),
    event.enter('Late'),
    event.entry('PATCH', ann.id, { player: 'Anne', revision: 1 }),
    event.entry('DELETE', ann.id),
    call(postLine, { params, headers, body: { happening, revision: 1 } }),
    call(patchLine, { method: 'PATCH', params, headers, body: { undone: true } }),
  ];
  expect(await Promise.all(refused.map(codeOf))).toEqual(refused.map(() => '409 event-finished'));
  expect(await (await event.read()).json()).toMatchObject({ finished: true, open: false, name: 'Saturday' });

  const duel = await table.view((await newKey(table, ann.id)).entryKey);
  // A recoilless rifle's shell costs $35.
  expect(duel.vehicles.map(({ bill }) => bill?.ammunitionCost)).toEqual([35, undefined]);
  expect(DUEL_SCHEMAS.Duel.parse(duel)).toEqual(duel);
});
