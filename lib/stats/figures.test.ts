import { describe, expect, test } from 'vitest';
import { checkText } from '@/lib/notation/check-text';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { figuresOf } from './figures';

const figures = (text, rules) => {
  const ruleset = resolveRuleset({ rules });
  const [{ design, unread }] = checkText(text, ruleset);
  expect(unread).toEqual([]);
  return figuresOf(design, ruleset);
};

// $4,800 and 3,050 lb before its armor.
const car = (parts = '', armor = 'No armor') =>
  `Luxury, std. chassis, hvy. suspension, large power plant, 4 PR tires, driver${parts}. ${armor}.`;
const added = (parts, armor) => {
  const [before, after] = [figures(car('', armor)), figures(car(parts, armor))];
  return [after.cost - before.cost, after.weight - before.weight, after.spacesUsed - before.spacesUsed];
};

describe('what a part adds, in dollars, pounds and spaces', () => {
  test.each([
    ['a frame, and the suspension priced from it', ', CA frame', undefined, [2400 + 3600, -900, 0]],
    ['a roll cage', ', roll cage', undefined, [900, 300, 1]],
    ['a ramplate over both layers', ', ramplate', 'Armor: F2/10', [450, 100, 0]],
    ['a ramplate on sloped armor', ', ramplate', 'Sloped armor: F10', [330, 50, 0]],
    ['spikes that match metal armor', ', bumper spikes front', 'Metal armor: F1', [250, 250, 0]],
    ['shocks on each wheel', ', HD shocks', undefined, [1600, 20, 0]],
    ['a hardtop', ', convertible hardtop', undefined, [1500, 50, 4]],
    ['110 lb of boosters', ', 110 lbs. of rocket boosters back', undefined, [550, 110, 2]],
    ['an infrared pulse laser', ', IR pulse laser front', undefined, [20000, 500, 2]],
    ['a turret’s magazine, in the body', ', MG in 1-space turret w/extra magazine', undefined, [3050, 415, 2]],
    ['a pod’s magazine, in the pod', ', MG in 2-space EWP w/extra magazine', undefined, [3050, 515, 0]],
    ['six guided rockets in one pod', ', laser-guided MFR front', undefined, [1650, 150, 2]],
    ['armor round the plant and its extinguisher', ', fire extinguisher, 10-pt. CA on plant', undefined, [600, 270, 2]],
    ['a loaded pistol and a loaded clip', ' w/heavy pistol and ammo clip', undefined, [166, 0, 0]],
  ])('%s', (_, parts, armor, expected) => {
    expect(added(parts, armor)).toEqual(expected);
  });
});

test('three mini rockets are exactly one space', () => {
  expect(added(', 3 mini rockets front')[2]).toBe(1);
});

test('halves are rounded once, and up', () => {
  // Three shots at $37.50 and 2.5 lb.
  expect(added(', MG front w/3 shots incendiary')).toEqual([1113, 158, 1]);
});

test('sloping and streamlining together take 15% of the spaces, rounded down', () => {
  expect(figures(car(', streamlining', 'Sloped armor: F0')).units[0]).toMatchObject({ spaces: 16, sideLimit: 5 });
});

test('a gas engine’s modifications add, and its fuel gives the range', () => {
  const { power, weight } = figures(
    car().replace('large power plant', '200 cid engine w/blueprinting and VP turbo, 6-gal. racing tank'),
  );
  // 2,500 × 1.35, against 1,800 + 480 + 66 + 200 + 150 lb; 240 × 3,375 ÷ 6,071 is 133.4.
  expect(weight).toBe(2696);
  expect(power).toMatchObject({ powerFactors: 3375, acceleration: 20, topSpeed: 132.5, range: 210 });
});

test.each([
  ['a driver without the skill', car(' w/no Driver skill'), 1],
  ['retractable front guards', car(', 2 10-pt. retractable wheelguards front'), 3],
  ['chains over radials', car().replace('PR tires', 'PR radial tires w/chains'), 2],
  ['a pickup of 5,495 lb', car('', 'Armor: F195').replace('Luxury', 'Pickup'), 3],
  ['a pickup of 5,506 lb', car('', 'Armor: F196').replace('Luxury', 'Pickup'), 2],
])('the HC of %s', (_, text, hc) => {
  expect(figures(text).handling.road.hc).toBe(hc);
});
