import { expect, test } from 'vitest';
import { car, cycle, gasCar, racer, sidecar, trike } from '@/lib/reference/specimens';
import { severitiesIn } from '@/lib/testing/text-tester';

const topArmor = (top: string): { armor: string } => ({ armor: `Armor: F10, R10, L10, B10, T${top}, U0` });

// Each rule's main case is its example in the reference. These are the others.
test.each([
  ['six-wheels', 'on a compact', car('', { body: 'Compact', tires: '6 HD tires' }), ['error']],
  ['six-wheels', 'an extra-heavy camper without them', car('', { body: 'Camper', chassis: 'extra-heavy' }), ['error']],
  [
    'overweight',
    'a sidecar over its own limit',
    cycle() + sidecar('', { armor: 'Armor: F40, R20, L20, B20, T0, U0' }),
    ['error'],
  ],
  ['running-gear', 'a racer on other springs', racer('', { suspension: 'heavy' }), ['error']],
  ['plant-fit', 'a cycle’s plant in a car', car('', { plant: 'super cycle power plant' }), ['error']],
  ['laser-battery', 'radar without one', gasCar('radar'), ['warning']],
  ['laser-battery', 'a targeting laser without one', gasCar('targeting laser front'), []],
  [
    'heavy-transmission',
    'a Thundercat',
    car('heavy-duty transmission', { chassis: 'heavy', plant: 'Thundercat' }),
    ['error'],
  ],
  ['tire-match', 'odd sides on a car', car('', { tires: '2 HD tires left, 2 PR tires right' }), ['warning', 'warning']],
  ['tire-match', 'different ends on a car', car('', { tires: '2 HD tires front, 2 PR tires back' }), []],
  ['race-car', 'guards on open wheels', racer('2 5-pt. wheelguards back', { body: 'Sprint' }), ['error']],
  ['race-car', 'front slicks on a funny car', racer('', { body: 'Funny car', tires: '4 HD racing slicks' }), ['error']],
  ['race-car', 'three spaces in a dragster’s nose', racer('3 MGs front', { body: 'Dragster' }), ['error']],
  ['side-spaces', 'a magazine that tips it over', car('2 RLs front, MG front w/extra magazine'), ['error']],
  ['side-spaces', 'a cycle, which is exempt', cycle('RL front, MG front'), []],
  ['turret-size', 'an overfull turret', car('RL in one-space turret'), ['error']],
  ['weapon-side', 'a gun on a corner', car('MG back left'), ['error']],
  ['weapon-side', 'a dropped weapon on a corner', car('minedropper back left'), []],
  ['weapon-side', 'a corner of a trike', trike('minedropper back left'), ['error']],
  ['mount-placement', 'a pintle with no opening', car('MG on one-space pintle mount'), ['error']],
  ['spinal-mount', 'a second one', car('spinal-mounted ATG front, spinal-mounted ATG back'), ['error']],
  ['spinal-mount', 'on a cycle', cycle('spinal-mounted ATG front'), ['error']],
  [
    'plating-weight',
    'three points of metal on the plant',
    car('', { plant: 'large power plant w/3-pt. metal component armor' }),
    ['error'],
  ],
  ['roof', 'a convertible at its limit', car('convertible hardtop', topArmor('20')), []],
  ['roof', 'a convertible over it', car('convertible hardtop', topArmor('21')), ['error']],
  [
    'accessory-conflict',
    'two computers for one person',
    car('', { crew: 'driver w/targeting computer and cyberlink' }),
    ['error'],
  ],
  [
    'accessory-conflict',
    'a vehicular computer beside one',
    car('vehicular computer', { crew: 'driver w/targeting computer' }),
    [],
  ],
])('%s: %s', (rule, _, text, severities) => {
  expect(severitiesIn(rule, text)).toEqual(severities);
});

test.each([
  ['classic', ['error']],
  ['compendium', []],
])('a camper’s three-space turret under %s', (rules, severities) => {
  expect(severitiesIn('turret-size', car('RL in three-space turret', { body: 'Camper' }), { rules })).toEqual(
    severities,
  );
});

test('a referee can leave cargo spaces out of the third', () => {
  const house = { settings: { cargoCountsForSides: false } };
  expect(severitiesIn('side-spaces', car('3 RLs front', { body: 'Pickup' }), { house })).toEqual(['error']);
});
