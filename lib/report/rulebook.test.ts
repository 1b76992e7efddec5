import { describe, expect, test } from 'vitest';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { build } from '@/lib/testing/build';
import { evaluate } from './evaluate';
import { statsOf } from './summary';

const MG = 'machine-gun';
const HD = ['heavy-duty'];
const on = (item, ...places) => places.map((place) => [item, place]);

// The sample vehicles of Car Wars Classic, pp. 6 and 60-61: cost, weight, acceleration, top speed and HC.
// Four of the book's totals and three of its HCs do not follow from its own tables; these are the tables' figures.
// prettier-ignore
const SAMPLES = [
  ['Hotshot', [14600, 6600, 5, 100, 3], { body: 'luxury', chassis: 'extra-heavy', plant: 'super-power-plant', weapons: [...on(MG, 'front', 'front'), ...on('flamethrower', 'back', 'back', 'right', 'left')], links: 2, fittings: ['fire-extinguisher'], armor: [20, 10, 10, 20, 10, 10] }],
  ['Killer Kart', [3848, 2300, 10, 135, 4], { body: 'subcompact', plant: 'medium-power-plant', tires: HD, weapons: on(MG, 'front'), armor: [5, 3, 3, 3, 2, 2] }],
  ['Stinger', [5268, 2400, 5, 90, 4], { body: 'subcompact', chassis: 'heavy', plant: 'small-power-plant', tires: HD, weapons: on(MG, 'front', 'front'), links: 1, armor: [10, 5, 5, 8, 5, 5] }],
  ['Yellow Jacket', [9998, 2400, 5, 90, 4], { body: 'subcompact', chassis: 'heavy', plant: 'small-power-plant', tires: HD, weapons: on('laser', 'front'), armor: [5, 4, 4, 5] }],
  ['Mini-Sherman', [8334, 3693, 10, 125, 3], { body: 'compact', tires: HD, weapons: [...on(MG, 'front', 'front'), ['smokescreen', 'back']], links: 1, armor: [35, 20, 20, 23, 10, 10] }],
  ['Capricorn', [11451, 4437, 5, 110, 3], { body: 'compact', chassis: 'extra-heavy', tires: ['puncture-resistant', 'radial'], weapons: [['rocket-launcher', 'front'], ['smokescreen', 'back']], driverHas: ['targeting-computer'], armor: [45, 35, 35, 40, 37, 35], guards: [10, 10, 10, 10] }],
  ['Spitfire', [14550, 4200, 5, 90, 3], { body: 'compact', chassis: 'extra-heavy', plant: 'medium-power-plant', weapons: [['vulcan-machine-gun', 'front'], ['flamethrower', 'back']], driverHas: ['hi-res-targeting-computer'], armorType: 'fireproof', armor: [35, 25, 25, 35, 15, 15] }],
  ['Joseph Special', [9940, 4755, 5, 105, 2], { body: 'mid-sized', suspension: 'improved', tires: HD, weapons: [['anti-tank-gun', 'front'], ['rocket-launcher', 'back'], ['paint-spray', 'right']], armor: [30, 15, 15, 25, 15, 15] }],
  ['Mauler', [21925, 5610, 5, 92.5, 3], { body: 'mid-sized', chassis: 'extra-heavy', tires: ['solid', 'radial'], weapons: [['autocannon', 'front'], ['flaming-oil-jet', 'back']], fittings: ['spoiler', 'airdam'], armor: [50, 40, 40, 40, 15, 15], guards: [10, 10, 10, 10] }],
  ['Bodyguard', [15400, 5925, 5, 90, 3], { body: 'luxury', chassis: 'heavy', tires: ['solid'], weapons: [...on('minedropper', 'left', 'right'), ...on('oil-jet', 'left', 'right', 'back'), ...on('paint-spray', 'left', 'right')], links: 4, armor: [20, 45, 45, 50, 20, 20] }],
  ['Intimidator', [17400, 5200, 10, 120, 2], { body: 'station-wagon', suspension: 'improved', plant: 'super-power-plant', weapons: on('laser', 'two-space-turret'), armor: [25, 15, 15, 25, 30, 15] }],
  ['Ventura', [31040, 7314, 5, 92.5, 2], { body: 'pickup', chassis: 'extra-heavy', plant: 'super-power-plant', wheels: 6, tires: ['solid'], weapons: [['autocannon', 'front'], ['vulcan-machine-gun', 'two-space-turret']], fittings: ['spoiler'], armorType: 'laser-reflective-fireproof', armor: [40, 30, 30, 33, 25, 20] }],
  ['Shogun 100', [3120, 798, 10, 120, 2], { body: 'light-cycle', plant: 'small-cycle-power-plant', weapons: on(MG, 'front'), armor: [6, 0, 0, 6] }],
  ['Shogun 200', [5020, 1000, 15, 180, 2], { body: 'medium-cycle', plant: 'super-cycle-power-plant', weapons: on(MG, 'front'), armor: [10, 0, 0, 10] }],
  ['Sandcrab', [9450, 2095, 5, 97.5, 2], { body: 'medium-trike', suspension: 'off-road', plant: 'large-cycle-power-plant', tires: ['solid', 'off-road'], weapons: [['vulcan-machine-gun', 'front'], ['rocket-launcher', 'back']], armor: [12, 12, 12, 15, 9, 15] }],
  ['Blastmaster', [14846, 3499, 5, 90, 2], { body: 'extra-heavy-trike', plant: 'super-trike-power-plant', tires: ['solid'], weapons: on('rocket-launcher', 'right', 'right', 'left', 'left'), links: 3, fittings: ['fire-extinguisher'], driverHas: ['targeting-computer'], armor: [20, 20, 20, 20, 15, 6], guards: [7, 8, 8] }],
];

const classic = resolveRuleset({ rules: 'classic' });
const sample = (wanted) => evaluate(build(SAMPLES.find(([name]) => name === wanted)[2]), classic);

describe('the sample vehicles of Car Wars Classic', () => {
  test.each(SAMPLES)('%s', (name, [cost, weight, acceleration, topSpeed, hc]) => {
    const { findings, figures } = sample(name);
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(statsOf(figures)).toMatchObject({ cost, weight, acceleration, topSpeed, hc });
  });

  test('the Intimidator carries 300 lb in 11 spaces, and is slower for it', () => {
    expect(sample('Intimidator').figures.cargo).toEqual({
      weight: 300,
      spaces: 11,
      loaded: { acceleration: 5, topSpeed: 115 },
    });
  });

  test('the Sandcrab has HC 3 off-road, and the Killer Kart loses 3', () => {
    expect(sample('Sandcrab').figures.handling.offRoad.hc).toBe(3);
    expect(sample('Killer Kart').figures.handling.offRoad.hc).toBe(1);
  });

  test('the Mauler’s spoiler and airdam add 1 at speed, once', () => {
    expect(sample('Mauler').figures.handling).toMatchObject({ atSpeed: { hc: 4 }, airfoilPair: true });
  });
});
