import { expect, test } from 'vitest';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { mule } from '@/lib/testing/build';
import { findPlants } from './find-plant';

test('in Classic, acceleration 10 for 3,250 lb and a plant needs a super or better', () => {
  // The sport plant is 100 lb lighter than the super, and the Thundercat is beaten on every count.
  const options = findPlants(mule(), resolveRuleset({ rules: 'classic' }), { acceleration: 10 });
  expect(options.map(({ name, cost, weight, spaces }) => [name, cost, weight, spaces])).toEqual([
    ['Super Power Plant', 3000, 1100, 6],
    ['Sport Power Plant', 6000, 1000, 6],
  ]);
});

test('with every book, upgrades and gas engines join in, with fuel for the range', () => {
  const options = findPlants(mule(), resolveRuleset(), { acceleration: 10, topSpeed: 90, range: 150 });
  expect(options[0]).toMatchObject({ name: 'Large Power Plant with platinum catalysts', cost: 2400 });
  expect(options.some(({ design }) => design.units[0].tank)).toBe(true);
  for (const one of options) {
    expect(one.acceleration >= 10 && one.topSpeed >= 90 && one.range >= 150).toBe(true);
    expect(
      options.filter((other) => other.cost < one.cost && other.weight <= one.weight && other.spaces <= one.spaces),
    ).toEqual([]);
  }
});
