import { expect, test } from 'vitest';
import { FRONT, table } from '@/lib/testing/shared-duel';
import { proposalsIn } from './state';
import { linesFor, viewOf } from './views';

test('p. 8: the faster moves first, fire waits for movement, and the phase ends when all are ready', () => {
  const { duel, tryTo, must, moveAll, shot } = table([30, 60]);
  expect(viewOf(duel, null).order).toEqual([
    { entry: 'bob', inches: 2 },
    { entry: 'ann', inches: 1 },
  ]);
  expect([tryTo({ type: 'moved', entry: 'ann' }), tryTo(shot)]).toEqual([
    'bob moves first.',
    expect.stringContaining('after movement'),
  ]);
  moveAll();
  for (const entry of ['ann', 'bob']) must({ type: 'ready', entry, until: 'phase' });
  expect(viewOf(duel, null)).toMatchObject({ turn: 1, phase: 2, order: [{ entry: 'bob', inches: 1 }] });
});

test('damage lands as the phase ends, and its control roll is put to the target', () => {
  const { duel, tryTo, must, moveAll, shot, sheets } = table([30, 50]);
  must({ type: 'status', entry: 'bob', status: -2 });
  moveAll();
  // 7 to hit, +2 for the computer and -3 for 50 mph from the side.
  must({ ...shot, aim: { ...shot.aim, side: 'right' } }, 8, 3, 4);
  expect([sheets()[1].damage, tryTo(shot)]).toEqual([{}, 'The driver has fired this turn.']);
  expect(tryTo({ type: 'deed', entry: 'ann', deed: { type: 'fire', weapon: '0/w1', ahead: false } })).toContain(
    'firing actions',
  );
  must({ type: 'end-phase' });
  expect(sheets()[1].damage).toEqual({ '0/armor/right/plastic': 7 });
  expect(viewOf(duel, { entry: 'bob' })).toMatchObject({
    phase: 1,
    vehicles: [{}, { question: { label: 'Control roll' } }],
  });
  expect(tryTo({ type: 'roll', entry: 'bob', value: 6 })).toBe('The server rolls the dice in this duel.');
  must({ type: 'roll', entry: 'bob' }, 6);
  expect(duel.state.phase).toBe(2);
});

test('an opponent learns the damage, and nothing of the armor or the inside; the referee is offered the kill', () => {
  const { duel, must, moveAll, shot } = table([20, 20]);
  moveAll();
  // 4 points of armor, then the crew's compartment.
  must(shot, 9, 3, 4);
  must({ type: 'end-phase' }, 3);
  const told = JSON.stringify([
    viewOf(duel, { entry: 'ann' }).vehicles[1],
    linesFor(duel, duel.lines, { entry: 'ann' }).filter(({ entry }) => entry === 'bob'),
  ]);
  expect(told).toContain('7 to the left');
  expect(told).not.toMatch(/driver|breached|killed|machine|sheet|status/i);
  expect(JSON.stringify(linesFor(duel, duel.lines, null))).not.toMatch(/needing|computer|left\b.*: \d+ left/i);
  expect(proposalsIn(duel)).toEqual(['mobility', 'firepower'].map((kind) => ({ entry: 'bob', kind, by: 'ann' })));
  must({ type: 'kill', entry: 'bob', kind: 'mobility', scored: true });
  expect([viewOf(duel, 'referee').proposals.length, viewOf(duel, null).proposals]).toEqual([1, undefined]);
});

test('a ram resolves for both, and once', () => {
  const { tryTo, must, sheets } = table([20, 20], true);
  const ram = { type: 'ram', kind: 'head-on', contact: FRONT, targetContact: FRONT };
  must({ ...ram, entry: 'ann', target: 'bob' });
  must({ type: 'roll', entry: 'ann', value: 14 });
  expect(sheets().map(({ speed, damage }) => [speed, damage])).toEqual(
    Array(2).fill([0, { '0/armor/front/plastic': 14 }]),
  );
  expect(tryTo({ ...ram, entry: 'bob', target: 'ann' })).toContain('already');
});

test('a pause stops the players, and an absent one is rolled for', () => {
  const { duel, tryTo, must } = table([50, 50], true);
  must({ type: 'status', entry: 'ann', status: -3 });
  must({ type: 'deed', entry: 'ann', deed: { type: 'maneuver', maneuver: { kind: 'drift', size: 0, tail: 0 } } });
  must({ type: 'pause', paused: true });
  expect(tryTo({ type: 'roll', entry: 'ann', value: 6 })).toContain('paused');
  must({ type: 'absent', entry: 'ann', absent: true }, 6);
  expect(duel.state.seats[0].waiting).toBeNull();
});
