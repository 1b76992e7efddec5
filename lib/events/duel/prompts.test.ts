import { expect, test } from 'vitest';
import { doingOf, headlineOf, momentIn, promptFor } from './prompts';
import { untimely } from './timing';

function view(changes, ann = {}, bob = {}) {
  const seat = (entry, own) => ({ entry, player: entry, started: true, ready: false, rolling: false, ...own });
  return { stage: 'playing', order: [], vehicles: [seat('Ann', ann), seat('Bob', bob)], ...changes };
}
const prompts = (duel) => duel.vehicles.map((seat) => promptFor(duel, seat)).map(({ text, isDue }) => [text, isDue]);
const order = [
  { entry: 'Bob', inches: 2 },
  { entry: 'Ann', inches: 0.5 },
];

test('only the first in order is told to move', () => {
  const duel = view({ order });
  expect(prompts(duel)).toEqual([
    ['Bob moves 2". Your ½" is still to come.', false],
    ['Your move: 2".', true],
  ]);
  expect(doingOf(duel, duel.vehicles[0])).toBe('½" to move');
});

test('a seat knows from its view which deeds must wait', () => {
  const deeds = [{ type: 'speed' }, { type: 'maneuver', maneuver: { kind: 'bend' } }, { type: 'shoot' }];
  const waits = (duel, nth) => deeds.map((deed) => untimely(momentIn(duel, duel.vehicles[nth]), deed));
  const noFire = expect.stringContaining('Bob has yet to move');
  expect(waits(view({ order }), 0)).toEqual([undefined, 'Bob moves first.', noFire]);
  expect(waits(view({ order }), 1)).toEqual([undefined, undefined, noFire]);
  expect(waits(view({}, { moved: true }), 0)).toEqual([
    expect.stringContaining('before the move'),
    'It has moved in this phase.',
    undefined,
  ]);
});

test('after movement, those who have not passed are waited for', () => {
  expect(prompts(view({}, { ready: true }))).toEqual([
    ['Waiting for Bob to fire or pass.', false],
    ['Fire now, or pass.', true],
  ]);
  expect(headlineOf(view({}, { ready: true }, { ready: true }))).toContain('the referee to end the phase');
});

test('a crew that has fired, or is out, is not told to fire', () => {
  const duel = view({});
  expect(promptFor(duel, duel.vehicles[0], false)).toEqual({ text: 'No firing action left. Pass.', isDue: true });
});

test('nobody is told to fire while the hits land', () => {
  expect(prompts(view({ stage: 'landing' }, { rolling: true }))).toEqual([
    ['Your roll.', true],
    ['Waiting for Ann to roll.', false],
  ]);
});

test.each([{ paused: true }, { finished: true }])('nothing is due under %o', (halt) => {
  expect(prompts(view({ order, ...halt }, { rolling: true })).map(([, isDue]) => isDue)).toEqual([false, false]);
});
