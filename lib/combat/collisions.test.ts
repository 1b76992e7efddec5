import { expect, test } from 'vitest';
import { act, lossesOf, luxury, underWay, vehicleFrom } from '@/lib/testing/fights';
import { helplessness } from './condition';
import { damageDealt, impactOf, temporarySpeed, wallOutcome } from './impact';

const KART = { speed: 20, modifier: 2 / 3 };
const HOTSHOT = { speed: 20, modifier: 1 };
const FRONT = { unit: 0, side: 'front' };
const NEXT = { type: 'next-phase' };
const crash = (damage, kind = 'collision') => ({ type: 'hit', hit: { unit: 0, target: 'front', damage, kind } });
const after = ({ speed, ours, theirs }) => [speed, ours.speedAfter, theirs.speedAfter, ours.hazard, theirs.hazard];

test('p. 19: at 40 mph and a roll of 14, the Kart gives 9 and takes 14', () => {
  expect(impactOf('head-on', KART, HOTSHOT).dice).toEqual({ dice: 3, plus: 0 });
  expect([damageDealt(KART, HOTSHOT, 14), damageDealt(HOTSHOT, KART, 14)]).toEqual([9, 14]);
});

test('p. 21: temporary speed is rounded up to 5 mph', () => {
  const of = (modifier, other) => temporarySpeed({ speed: 50, modifier }, other);
  expect([of(1, 1), of(1, 1 / 3), of(1 / 3, 1), of(1 / 3, 3), of(3, 1 / 3), of(30, 30)]).toEqual([
    25, 40, 15, 0, 50, 25,
  ]);
});

test.each([
  ['head-on', false, [100, 10, 0, 5, 4]],
  ['rear-end', false, [20, 50, 50, 1, 1]],
  ['t-bone', false, [60, 30, 40, 3, 1]],
  ['sideswipe', false, [5, 60, 40, 1, 1]],
  ['sideswipe', true, [25, 60, 40, 3, 3]],
])('pp. 20-21: like cars at 60 and 40, %s', (kind, opposite, expected) => {
  expect(after(impactOf(kind, { speed: 60, modifier: 1 }, { speed: 40, modifier: 1 }, opposite))).toEqual(expected);
});

test('p. 22: a 20-point tree takes 12 and gives 12; at 80 mph it breaks, and gives only 20', () => {
  expect(wallOutcome('head-on', { speed: 40, modifier: 1 }, 12, 20)).toMatchObject({
    given: 12,
    taken: 12,
    speedAfter: 0,
    hazard: 4,
  });
  expect(wallOutcome('head-on', { speed: 80, modifier: 1 }, 41, 20)).toMatchObject({ taken: 20, breaks: true });
});

test('p. 57: a ramplate gives twice and takes half, until the front armor is gone', () => {
  const combatant = underWay(luxury('driver, ramplate'), 20);
  const ram = { type: 'collide', kind: 'head-on', rammed: false, contact: FRONT, other: HOTSHOT };
  act(combatant, ram, 14);
  expect(combatant.events[0]).toMatchObject({ given: 28, taken: 7 });
  expect([lossesOf(combatant), combatant.sheet.speed, combatant.sheet.status]).toEqual([{ 'Front armor': 7 }, 0, 1]);
  act(combatant, { type: 'mark', part: '0/armor/front/plastic', points: 23 });
  act(combatant, ram, 3);
  expect(combatant.events.findLast(({ type }) => type === 'collision')).toMatchObject({ given: 3, taken: 3 });
});

test('p. 57: bumper spikes add a die, times the damage modifier', () => {
  expect(damageDealt({ ...KART, extraDice: 1 }, HOTSHOT, 14, 4)).toBe(12);
});

test('p. 29: 3 points on two exposed guns are 2 and 1', () => {
  const combatant = underWay(luxury('driver, 2 MGs front', 'Armor: F0, R5, L5, B5, T5, U5'));
  act(combatant, crash(3));
  expect(Object.values(combatant.sheet.damage)).toEqual([2, 1]);
});

test('p. 59: a safety seat halves its occupant’s share, and body armor is no help in a crash (p. 46)', () => {
  const combatant = underWay(luxury('driver w/safety seat, gunner w/body armor', 'Armor: F0, R5, L5, B5, T5, U5'));
  act(combatant, crash(12 + 4));
  expect(lossesOf(combatant)).toEqual({ 'Super Power Plant': 12, Driver: 1, Gunner: 2 });
});

test('p. 58: a roll cage keeps a roll outside', () => {
  const combatant = underWay(luxury('driver, roll cage', 'Armor: F2, R5, L5, B5, T5, U5'));
  act(combatant, crash(6, 'roll'));
  expect(lossesOf(combatant)).toEqual({ 'Front armor': 2 });
});

/** At 50 mph and status -6, a failed control roll after a D6 bend adds 1 + 3 to Classic's crash table. */
function crashed(...rolls) {
  const combatant = underWay(luxury('driver', undefined, 'classic'), 50);
  combatant.sheet.status = -6;
  act(combatant, { type: 'maneuver', maneuver: { kind: 'bend', size: 90, tail: 0 } }, 1, ...rolls);
  return combatant;
}

test('p. 18: a roll does 1d to each side in turn, and to each tire for the underbody', () => {
  const combatant = crashed(7, 1);
  for (const rolls of [[2], [3], [4], [1, 1, 1, 1]]) act(combatant, NEXT, ...rolls);
  expect(lossesOf(combatant)).toMatchObject({ 'Left armor': 2, 'Top armor': 3, 'Right armor': 4, 'Back left tire': 1 });
  act(combatant, NEXT, 1);
  act(combatant, { type: 'force-speed', speed: 0 });
  expect(helplessness(combatant)).toBe('The vehicle is lying on its left.');
});

test('p. 18: a vault of one inch does 3d to two tires, lands on the roof at 5d, and hurts the crew', () => {
  // The wounded driver is then a hazard, whose control roll is made.
  const combatant = crashed(11, 6, 3, 3, 1, 9, 6);
  expect(lossesOf(combatant)).toEqual({ Driver: 1, 'Front right tire': 3, 'Back right tire': 3, 'Top armor': 9 });
});

test('p. 17: a severe skid is followed by a minor one', () => {
  const combatant = crashed(3);
  expect(combatant.sheet.speed).toBe(30);
  act(combatant, { type: 'end-turn' });
  expect([combatant.sheet.speed, combatant.events.find(({ type }) => type === 'skid-on').inches]).toEqual([25, 0.5]);
});

test('AVRO: a rolling vehicle sets mines off, and on its roof its tires are spared', () => {
  const combatant = underWay(
    vehicleFrom('Compact, medium power plant, 4 HD tires, driver. Armor: F5, R5, L5, B5, T9, U5.'),
    10,
  );
  combatant.sheet.motion = { kind: 'roll', quarters: 2, onto: 'left' };
  act(combatant, { type: 'cross', counter: 'minedropper/normal', passage: 'beside' }, 2, 2);
  expect(lossesOf(combatant)).toEqual({ 'Top armor': 4 });
});
