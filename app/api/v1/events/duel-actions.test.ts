import { expect, test } from 'vitest';
import { read, write } from '@/lib/server/database/access';
import { DUEL_SCHEMAS } from '@/lib/server/duel/schemas';
import { freshServer } from '@/lib/server/testing/setup';
import { codeOf, TestDuel } from './duel-testing';

const KEY = { key: 'one-key-for-one-action' };
const pointsIn = async ({ event }) =>
  (await (await event.read()).json()).scoreboard.standings.map(({ player, points }) => [player, points]);
const jumpTo = (revision) => write((tables) => tables.duel.updateMany({ data: { revision } }));

test('a repeat counts once and gives the first answer, with the server’s dice as they fell', async () => {
  freshServer();
  const table = await TestDuel.entered();
  const [ann, bob] = table.players;
  await table.start({});
  const start = ({ id, entryKey }, speed = 20) =>
    table.act({ type: 'deed', entry: id, deed: { type: 'start', speed } }, entryKey, KEY);
  const [first, twin] = await Promise.all([start(ann), start(ann)].map(async (answer) => (await answer).json()));
  expect(first).toMatchObject({ revision: 1, lines: twin.lines, duel: { revision: 1 } });
  expect(first.lines[0].text).toMatch(/20 mph/);
  expect(DUEL_SCHEMAS.DuelActionTaken.parse(first)).toEqual(first);
  expect(await codeOf(start(ann, 30))).toBe('409 edit-conflict');
  expect(await (await start(bob)).json()).toMatchObject({ revision: 2 });
  expect(await (await start(ann)).json()).toMatchObject({ revision: 1, lines: first.lines, duel: { revision: 2 } });
});

test('two at once both count, or the later is told why not', async () => {
  freshServer();
  const table = await TestDuel.underWay();
  const [ann, bob] = table.players;
  const speedUp = ({ id, entryKey }) =>
    table.act({ type: 'deed', entry: id, deed: { type: 'speed', speed: 25 } }, entryKey);
  expect(await Promise.all([ann, bob].map(speedUp).map(codeOf))).toEqual(['200', '200']);
  expect((await table.view(null)).vehicles.map(({ speed }) => speed)).toEqual([25, 25]);

  const end = () => table.act({ type: 'end-phase' }, undefined, { at: { turn: 1, phase: 1 } });
  const answers = await Promise.all([end(), end()].map(async (answer) => (await answer).json()));
  expect(answers.flatMap(({ error }) => error ?? [])).toEqual([
    { code: 'not-now', message: 'That was meant for turn 1, phase 1, and it is now turn 1, phase 2.' },
  ]);
});

test('only the right key acts, and bad input is named', async () => {
  freshServer();
  const table = await TestDuel.underWay();
  const [ann, bob] = table.players;
  const { revision } = await table.view();
  const deed = (fields) => table.act({ type: 'deed', entry: ann.id, deed: fields }, ann.entryKey);
  for (const [answer, code] of [
    [table.act({ type: 'moved', entry: ann.id }, null), '401 key-required'],
    [table.act({ type: 'moved', entry: ann.id }, bob.entryKey), '403 wrong-key'],
    [table.act({ type: 'pause', paused: true }, ann.entryKey), '403 wrong-key'],
    [deed({ type: 'mark', part: '0/plant', points: -1 }), '403 wrong-key'],
    [table.ask('undo', { key: ann.entryKey, body: { revision } }), '403 wrong-key'],
    [table.act({ type: 'fly' }), '400 invalid-request'],
    [table.act({ type: 'end-phase' }, undefined, { key: 'short' }), '400 invalid-request'],
    [table.ask('actions', { body: '{' }), '400 invalid-json'],
    [table.ask('log', { query: 'since=-1' }), '400 invalid-request'],
    [table.ask('undo', { body: { revision: 99 } }), '404 not-found'],
    [deed({ type: 'speed', speed: 1e300 }), '409 not-now'],
    [deed({ type: 'maneuver', maneuver: { kind: 'bend', size: -7.5, tail: 1e9 } }), '409 not-now'],
    [deed({ type: 'cross', counter: '__proto__', passage: 'over' }), '409 not-now'],
    [deed({ type: 'automatic', weapon: 'constructor', on: true }), '409 not-now'],
  ])
    expect(await codeOf(answer)).toBe(code);
  expect(await table.view()).toMatchObject({ revision });
});

test('an undo takes back just the action that it names, and its kill', async () => {
  freshServer();
  const table = await TestDuel.underWay();
  const [, bob] = table.players;
  await table.killSecond();
  const before = await table.view();
  const kill = (kind, fields) => table.act({ type: 'kill', entry: bob.id, kind, scored: true }, undefined, fields);
  const undo = (revision) => codeOf(table.ask('undo', { body: { revision } }));

  expect(await codeOf(kill('mobility', { by: 'nobody-entered' }))).toBe('422 against-rulings');
  expect(await table.view()).toEqual(before);
  const { revision } = await (await kill('mobility')).json();
  await kill('firepower', { by: null });
  expect(await pointsIn(table)).toEqual([
    ['Ann', 2],
    ['Bob', -4],
  ]);
  expect(await undo(revision)).toBe('409 edit-conflict');
  expect(await Promise.all([undo(revision + 1), undo(revision + 1)])).toEqual(['200', '200']);
  expect(await table.view()).toMatchObject({ undoable: { revision }, standings: [{ points: 2 }, { points: -2 }] });
  expect(await undo(revision)).toBe('200');
  expect(await table.view()).toEqual({ ...before, revision: before.revision + 4 });
  const log = await (await table.ask('log', { key: null, query: `since=${before.revision}` })).json();
  expect(log.undone).toEqual([revision + 1, revision]);
  expect(log.lines.map(({ text }) => text)).toEqual(Array(2).fill('The referee takes back an action.'));
});

test.each([
  ['mobility', 'firepower'],
  ['firepower', 'mobility'],
])('firepower that goes with mobility is scored once, tapping %s first', async (...kinds) => {
  freshServer();
  const table = await TestDuel.underWay([{}, { firepower: 'mobility' }]);
  await table.killSecond();
  for (const kind of kinds) await table.must({ type: 'kill', entry: table.players[1].id, kind, scored: true });
  expect((await table.view(null)).standings).toMatchObject([{ points: 4 }, { points: -4 }]);
});

test('old states are cleared, and the limit on actions is named', async () => {
  freshServer();
  const table = await TestDuel.entered();
  await table.start();
  await table.must({ type: 'pause', paused: true });
  await jumpTo(500);
  await table.must({ type: 'pause', paused: false });
  await table.ask('undo', { body: { revision: 501 } });
  expect((await read((tables) => tables.duelStep.findFirst({ where: { revision: 1 } }))).stateBefore).toBeNull();
  expect((await table.view()).undoable).toBeNull();
  expect(await codeOf(table.ask('undo', { body: { revision: 1 } }))).toBe('409 not-now');

  await jumpTo(50_000);
  const { error } = await (await table.act({ type: 'pause', paused: false })).json();
  expect(error).toMatchObject({ code: 'event-full', message: expect.stringContaining('50,000 actions') });
});

test('eight players behind one address each have a limit of their own', { timeout: 30_000 }, async () => {
  freshServer({ WRITES_PER_MINUTE: '10' });
  const table = await TestDuel.entered(Array(8).fill({}));
  expect(await codeOf(table.start())).toBe('201');
  expect(await codeOf(table.event.enter('Late'))).toBe('429 too-many-writes');
  const tap = ({ id, entryKey }) =>
    codeOf(table.act({ type: 'deed', entry: id, deed: { type: 'surface', surface: 'road' } }, entryKey));
  for (const player of table.players) {
    for (let taps = 0; taps < 10; taps++) expect(await tap(player)).toBe('200');
    expect(await tap(player)).toBe('429 too-many-writes');
  }
});
