import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { addFitting, edit } from '@/lib/design/edits';
import { leadUnit } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { carriedGe } from './encumbrance';
import { figuresOf } from './figures';
import { driveOf, powerAt } from './power';

const changed = (change: (unit: Unit) => void): Design => edit(defaultDesign(), (draft) => change(leadUnit(draft)));

function roadModifiers(mods: string[], ...fittings: string[]): [string, number][] {
  const design = changed((unit) => {
    for (const wheel of unit.wheels) wheel.tire.mods = mods;
    unit.fittings = fittings.map((item) => ({ item, count: 1 }));
  });
  return figuresOf(design, resolveRuleset()).handling.road.modifiers.map(({ label, value }) => [label, value]);
}

test('slicks count at each end, and chains cover any tread', () => {
  expect(roadModifiers(['racing-slick'])).toEqual([
    ['Racing slicks, front', 1],
    ['Racing slicks, back', 1],
  ]);
  expect(roadModifiers(['radial', 'chains'])).toEqual([['Tire chains', -1]]);
});

test('a second active suspension adds nothing', () => {
  expect(roadModifiers([], 'active-suspension', 'active-suspension')).toEqual([['Active suspension', 1]]);
});

test('the plant’s modes come before the vehicle’s, and each changes the usual figures', () => {
  const design = changed((unit) => {
    addFitting(unit, 'overdrive');
    if (unit.plant) addFitting(unit.plant, 'heavy-duty-high-torque-motors');
  });
  const { acceleration, topSpeed, modes } = powerAt(driveOf(design), 3000);
  expect(modes).toMatchObject([
    { name: 'Heavy-duty high-torque motors', acceleration: 2 * acceleration },
    { name: 'Overdrive', acceleration: acceleration - 5, topSpeed: topSpeed + 20 },
  ]);
});

test('a battle vest pockets one pistol and a knife, and no second pistol', () => {
  const carried = (...items: string[]): number => {
    const [driver] = leadUnit(defaultDesign()).crew;
    return driver ? carriedGe({ ...driver, fittings: items.map((item) => ({ item, count: 1 })) }) : NaN;
  };
  const pocketed = ['battle-vest', 'heavy-pistol', 'bowie-knife'];
  expect(carried(...pocketed)).toBe(carried('battle-vest'));
  expect(carried(...pocketed, 'light-pistol')).toBe(carried('battle-vest') + 1);
});
