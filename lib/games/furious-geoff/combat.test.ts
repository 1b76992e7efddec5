import { expect, test } from 'vitest';
import { blowOf } from './ramming';
import { attackOf } from './shooting';
import { NEW_TURN, type GeoffVehicle } from './state';
import { newVehicle } from './warband';

function car(change: Partial<GeoffVehicle> = {}): GeoffVehicle {
  const state = { id: 0, band: 0, structure: 6, stressed: false, objectives: 0 };
  return { ...newVehicle(3), ...NEW_TURN, ...state, move: 'steady', ...change };
}

test.each<[string, Partial<GeoffVehicle>, Partial<GeoffVehicle>, number, number]>([
  ['nothing', {}, {}, 2, 5],
  ['focus', { markers: ['focus'] }, {}, 2, 4],
  ['the target’s focus', {}, { markers: ['focus'] }, 2, 5],
  ['a stationary shooter', { move: 'stationary' }, {}, 2, 4],
  ['evade', {}, { markers: ['evade'] }, 2, 6],
  ['a bike', {}, { type: 1 }, 2, 7],
  ['a speedster', {}, { type: 2 }, 2, 6],
  ['a truck', {}, { type: 4 }, 2, 5],
  ['a bus', {}, { type: 5 }, 2, 4],
  ['range band 1', {}, {}, 1, 4],
  ['range band 3', {}, {}, 3, 6],
  ['a stationary target', {}, { move: 'stationary' }, 2, 4],
])('to hit with %s', (_, shooter, target, range, needed) => {
  expect(attackOf(car(shooter), car(target), range, true).toHit.total).toBe(needed);
});

test.each<[string, Partial<GeoffVehicle>, Partial<GeoffVehicle>, Record<number, number>]>([
  ['two shots at 6 in 10', {}, {}, { 0: 0.16, 1: 0.48, 2: 0.36 }],
  ['three shots', { armament: 'heavy-machine-guns' }, {}, { 0: 0.064, 1: 0.288, 2: 0.432, 3: 0.216 }],
  ['a rocket at a chief, who saves 3 in 10', { armament: 'rocket-launcher' }, { chief: true }, { 0: 0.58, 2: 0.42 }],
])('the odds of %s are exact', (_, shooter, target, odds) => {
  expect([...attackOf(car(shooter), car(target), 2, true).damage]).toEqual(
    Object.entries(odds).map(([damage, chance]) => [Number(damage), expect.closeTo(chance, 12)]),
  );
});

test.each([
  [3, 3, 'rammer', 6, 0.5, 1],
  [3, 3, 'target', 8, 0.3, 1],
  [5, 2, 'rammer', 3, 0.8, 3],
  [2, 5, 'target', 11, 0, 1],
  [2, 4, 'rammer', 8, 0.3, 1],
  [4, 2, 'target', 6, 0.5, 2],
] as const)('type %i against %i, as %s, needs %i', (own, other, role, total, chance, damage) => {
  expect(blowOf(own, other, role)).toMatchObject({ total, chance: expect.closeTo(chance, 12), damage });
});
