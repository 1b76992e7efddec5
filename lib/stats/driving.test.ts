import { expect, test } from 'vitest';
import { collisionModifier, controlRoll, crashModifier, inchesByPhase, ramDice, statusRegained } from './driving';

test.each([
  [0, [0, 0, 0, 0, 0], 0, 0],
  [5, [0.5, 0, 0, 0, 0], 1, -4],
  [12.5, [1, 0, 0.25, 0, 0], 1, -2],
  [15, [1, 0, 0.5, 0, 0], 1, -1],
  [30, [1, 0, 1, 0, 1], 1, 0],
  [35, [1, 0.5, 1, 0, 1], 2, 0],
  [45, [1, 1, 1, 0.5, 1], 4, 0],
  [75, [2, 1, 2, 1, 1.5], 10, 0],
  [185, [4, 3.5, 4, 3, 4], 32, 0],
  [300, [6, 6, 6, 6, 6], 55, 0],
])('the movement chart of p. 7 at %d mph', (speed, inches, dice, plus) => {
  expect(inchesByPhase(speed)).toEqual(inches);
  expect(ramDice(speed)).toEqual({ dice, plus });
});

test.each([
  [0, -6, 'safe', -3],
  [10, -6, 2, -3],
  [15, -5, 2, -2],
  [60, -1, 'safe', 1],
  [60, -2, 2, 1],
  [60, -9, 5, 1],
  [85, -6, 'lost', 2],
  [115, 0, 2, 3],
  [300, 6, 3, 9],
  [300, 9, 'safe', 9],
])('the control table of p. 10 at %d mph and status %d', (speed, status, roll, modifier) => {
  expect([controlRoll(speed, status), crashModifier(speed)]).toEqual([roll, modifier]);
});

test('the collision modifier changes just past each weight of p. 19', () => {
  const weights = [800, 2000, 2001, 4000, 4001, 8000, 8001, 12_000, 12_001];
  expect(weights.map(collisionModifier)).toEqual([1 / 3, 1 / 3, 2 / 3, 2 / 3, 1, 1, 2, 2, 3]);
});

test('a turn restores HC plus skill, and at least 1', () => {
  expect([statusRegained(2, 1), statusRegained(-2, 0)]).toEqual([3, 1]);
});
