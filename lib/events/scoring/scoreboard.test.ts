import { describe, expect, test } from 'vitest';
import { arenaRulings } from '@/lib/reference/entries/avro-play';
import type { Happening, Points } from '../fields';
import { DEFAULT_POINTS, type Entrant } from './arena';
import { questionFor } from './questions';
import { RULINGS } from './rulings';
import { arenaAfter, scoreboardOf, type Scoreboard } from './scoreboard';

/** Players 1 to 4 stake firepower on weapons, "ram" on mobility, and "fool" comes on foot. */
const ENTRANTS: Entrant[] = ['1', '2', '3', '4', 'ram', 'fool'].map((id) => ({
  id,
  player: id,
  firepower: id === 'ram' ? 'mobility' : 'weapons',
  onFoot: id === 'fool',
}));

const stop = (player: string, by?: string): Happening => ({ kind: 'mobility-kill', player, by });
const disarm = (player: string, by?: string): Happening => ({ kind: 'firepower-kill', player, by });
const kill = (player: string, by?: string): Happening[] => [stop(player, by), disarm(player, by)];
const empty = (player: string): Happening => ({ kind: 'empty-guns', player });
const take = (player: string, wreck: string, mobility = true, firepower = true): Happening => ({
  kind: 'commandeer',
  player,
  wreck,
  mobility,
  firepower,
});

function board(log: Happening[], points = DEFAULT_POINTS, undo = 0): Scoreboard {
  const lines = log.map((happening, index) => ({ number: index + 1, happening, undone: index + 1 === undo }));
  return scoreboardOf(ENTRANTS, points, lines);
}

function scores({ standings }: Scoreboard): Record<string, number> {
  return Object.fromEntries(standings.filter(({ points }) => points !== 0).map(({ id, points }) => [id, points]));
}

describe('AVRO’s four-player example of stolen points', () => {
  const opening = [...kill('1', '2'), ...kill('3', '4')];

  test.each([
    ['drives and shoots', take('1', '3'), { 2: 4, 3: -4 }],
    ['only shoots', take('1', '3', false, true), { 1: -2, 2: 4, 3: -4, 4: 2 }],
    ['only drives', take('1', '3', true, false), { 1: -2, 2: 4, 3: -4, 4: 2 }],
    ['is beyond use', take('1', '3', false, false), { 1: -4, 2: 4, 3: -4, 4: 4 }],
  ])('when the wreck %s, 4 loses that much to 1, and 2 loses nothing', (_, theft, expected) => {
    expect(scores(board([...opening, theft]))).toEqual(expected);
  });

  test('what was recovered can be won again, from the thief', () => {
    expect(scores(board([...opening, take('1', '3'), stop('1', '4')]))).toEqual({ 1: -2, 2: 4, 3: -4, 4: 2 });
  });

  test('undoing a kill voids the theft that depended on it', () => {
    const after = board([...opening, take('1', '3')], DEFAULT_POINTS, 3);
    expect(scores(after)).toEqual({ 1: -4, 2: 4, 3: -2, 4: 2 });
    expect(after.log.at(-1)?.problem).toMatch(/no killed vehicle/);
  });
});

test.each<[string, Happening[], Record<string, number>]>([
  ['a mobility kill leaves firepower staked on weapons', [stop('1', '2')], { 1: -2, 2: 2 }],
  ['a mobility kill takes firepower staked on mobility', [stop('ram', '2')], { ram: -4, 2: 4 }],
  ['the two kills can go to different players', [stop('1', '2'), disarm('1', '3')], { 1: -4, 2: 2, 3: 2 }],
  ['empty guns alone score nothing', [empty('1')], {}],
  ['empty guns move firepower onto mobility', [empty('1'), stop('1', '2')], { 1: -4, 2: 4 }],
  ['empty guns on a stopped car pay whoever stopped it', [stop('1', '2'), empty('1')], { 1: -4, 2: 4 }],
  ['a self-inflicted kill is lost to everyone', [stop('1')], { 1: -2 }],
  ['naming oneself as the killer gains nothing', [stop('1', '1')], { 1: -2 }],
  ['leaving the vehicle nets 0', [{ kind: 'left-vehicle', player: '1' }], {}],
  ['leaving the vehicle undoes no kill', [stop('1', '2'), { kind: 'left-vehicle', player: '1' }], { 1: -2, 2: 2 }],
  ['leaving the arena loses both', [{ kind: 'left-arena', player: '1' }], { 1: -4 }],
  [
    'leaving the arena loses only what remains',
    [disarm('1', '2'), { kind: 'left-arena', player: '1' }],
    { 1: -4, 2: 2 },
  ],
  ['leaving the arena can be credited', [{ kind: 'left-arena', player: '1', by: '3' }], { 1: -4, 3: 4 }],
  ['an entrant on foot scores when killed', [{ kind: 'killed-on-foot', player: 'fool', by: '2' }], { fool: -4, 2: 4 }],
  ['an entrant on foot scores on surrender', [{ kind: 'surrender', player: 'fool', by: '2' }], { fool: -4, 2: 4 }],
  [
    'other pedestrians are worth nothing',
    [...kill('1', '2'), { kind: 'killed-on-foot', player: '1', by: '3' }],
    { 1: -4, 2: 4 },
  ],
  ['a surrender moves no points', [...kill('1', '2'), { kind: 'surrender', player: '1', by: '3' }], { 1: -4, 2: 4 }],
  ['a bonus is added as given', [{ kind: 'bonus', player: '1', points: 1.5, reason: 'Jump' }], { 1: 1.5 }],
])('%s', (_, log, expected) => {
  const result = board(log);
  expect(result.log.filter(({ problem }) => problem)).toEqual([]);
  expect(scores(result)).toEqual(expected);
});

test.each<[string, Happening[], RegExp]>([
  ['surrender before a kill', [{ kind: 'surrender', player: '1' }], /not killed/],
  ['surrender while still armed', [stop('1', '2'), { kind: 'surrender', player: '1' }], /not killed/],
  [
    'a theft after surrender',
    [...kill('1', '2'), ...kill('3', '4'), { kind: 'surrender', player: '1' }, take('1', '3')],
    /out of play/,
  ],
  ['a theft by one whose vehicle works', [...kill('3', '4'), take('1', '3')], /not killed/],
  ['taking back one’s own wreck', [...kill('1', '2'), take('1', '1')], /another’s/],
  [
    'taking a vehicle that drove out',
    [...kill('1', '2'), { kind: 'left-arena', player: '3' }, take('1', '3')],
    /no killed vehicle/,
  ],
  ['the same kill twice', [stop('1', '2'), stop('1', '3')], /already/],
  ['a firepower kill on a mobility basis', [disarm('ram', '2')], /go with mobility/],
  ['credit for a stranger', [stop('1', 'nobody')], /not entered/],
])('%s is refused', (_, log, why) => {
  expect(board(log).log.at(-1)).toMatchObject({ awards: [], problem: expect.stringMatching(why) });
});

test('values can be set, and leaving the vehicle still nets 0', () => {
  const points: Points = { mobility: { won: 5, lost: 1 }, firepower: { won: 3, lost: 0 } };
  expect(scores(board([...kill('1', '2'), { kind: 'left-vehicle', player: '3' }], points))).toEqual({ 1: -1, 2: 8 });
});

test('equal scores share a place', () => {
  expect(board([stop('1', '2')]).standings.map(({ place }) => place)).toEqual([1, 2, 2, 2, 2, 6]);
});

test('each ruling is in the rule reference, under the same title', () => {
  expect(Object.fromEntries(arenaRulings.map(({ id, title }) => [id, title]))).toMatchObject(RULINGS);
});

test('the pad offers only what the rulings allow', () => {
  const { answers } = questionFor(arenaAfter(ENTRANTS, DEFAULT_POINTS, []), { player: 'ram' });
  const labels = answers.map(({ label }) => label);
  expect(labels).toEqual(['Mobility killed', 'Left the vehicle', 'Left the arena', 'Bonus points']);
});
