import { expect, test } from 'vitest';
import { checkText } from '@/lib/notation/check-text';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { NEW_GAME, reducerFor } from '@/lib/play/game';
import { replay } from '@/lib/play/log';
import { vehicleOf } from './vehicle';

/** What a hit marks, in the order that it marks them. */
function marksOf(text, hit, ...rolls) {
  const [{ design, unread }] = checkText(text, resolveRuleset());
  const vehicle = vehicleOf(design, resolveRuleset());
  const actions = [{ type: 'hit', hit: { kind: 'plain', ...hit } }, ...rolls.map((value) => ({ type: 'roll', value }))];
  const { log, refusal } = replay(NEW_GAME, reducerFor(vehicle), actions);
  expect([unread, refusal, log.state.waiting]).toEqual([[], null, null]);
  return Object.entries(log.state.sheet.damage).map(([key, points]) => `${vehicle.components.get(key).name} ${points}`);
}

test('pp. 28-29: from the front, a hit passes armor, weapon, plant, driver, the back weapon and the back armor', () => {
  const car = 'Compact, medium power plant, 4 HD tires, driver, MG front, RL back. Armor: F5, R5, L5, B5, T5, U5.';
  expect(marksOf(car, { unit: 0, target: 'front', damage: 23 })).toEqual([
    'Front armor 5',
    'Machine Gun, front 3',
    'Medium Power Plant 8',
    'Driver 3',
    'Rocket Launcher, back 2',
    'Back armor 2',
  ]);
});

test('a hit on a trailer’s back half meets only that half’s weapons and armor', () => {
  const rig =
    'Standard cabover tractor, regular truck power plant, 10 solid tires, driver. Armor: F9, R9, L9, B9, T9, U9.\n' +
    "Towing 40' van semi-trailer, 8 solid tires, MG left front, RL left back, standard kingpin. " +
    'Armor: F9, RF9, RB7, LF9, LB4, B9, TF9, TB9, UF9, UB9.';
  expect(marksOf(rig, { unit: 1, target: 'left-back', damage: 10 })).toEqual([
    'Trailer left back armor 4',
    'Trailer Rocket Launcher, left back 2',
    'Trailer right back armor 4',
  ]);
});

test('a shot at a trike’s front finds its wheel on 11 or 12, and its armor otherwise', () => {
  const trike = 'Heavy trike, large cycle power plant, 3 HD tires, cyclist. Armor: F9, R5, L5, B5, T5, U5.';
  const hit = { unit: 0, target: 'front', damage: 4 };
  expect(marksOf(trike, hit, 10)).toEqual(['Front armor 4']);
  expect(marksOf(trike, hit, 11)).toEqual(['Front tire 4']);
});

test('a hit on a sidecar passes through it, and spares the cycle', () => {
  const outfit =
    'Heavy cycle, large cycle power plant, 2 HD tires, cyclist. Armor: F6, B6.\n' +
    'Heavy sidecar, HD tire, MG front. Armor: F3, R3, L1, B3, T0, U1.';
  expect(marksOf(outfit, { unit: 1, target: 'front', damage: 8 })).toEqual([
    'Sidecar front armor 3',
    'Sidecar Machine Gun, front 3',
    'Sidecar back armor 2',
  ]);
});
