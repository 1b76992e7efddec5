import { describe, expect, it } from 'vitest';
import { newUnit } from './create';
import { setTires, setWheelCount } from './edits';
import type { Unit } from './shape';
import { matchTires, tireGrouping, wheelArmorGroups, wheelGroups, withTireMod } from './wheel-groups';

const SOLID = { item: 'solid', mods: [] };

function van(): Unit {
  const unit = newUnit('van');
  setWheelCount(unit, 6);
  return unit;
}

describe('wheel groups', () => {
  it('count inner wheels with their end', () => {
    expect(wheelGroups(van().wheels, 'end')).toMatchObject([
      { name: 'front', indexes: [0, 1] },
      { name: 'back', indexes: [2, 3, 4, 5] },
    ]);
  });

  it('never hide a difference between tires', () => {
    const { wheels } = van();
    expect([tireGrouping(wheels, 'all'), tireGrouping(wheels, 'end')]).toEqual(['all', 'end']);
    setTires(wheels.slice(0, 1), SOLID);
    expect(tireGrouping(wheels, 'all')).toBe('wheel');
    setTires(wheels.slice(0, 2), SOLID);
    expect(tireGrouping(wheels, 'all')).toBe('end');
  });

  it('match each group to its first wheel', () => {
    const unit = van();
    setTires(unit.wheels.slice(2, 3), SOLID);
    matchTires(unit, 'end');
    expect(unit.wheels.map(({ tire }) => tire.item)).toEqual([
      'standard',
      'standard',
      'solid',
      'solid',
      'solid',
      'solid',
    ]);
  });

  it('guard the outer wheels, by end until one differs', () => {
    const { wheels } = van();
    const groups = (): unknown => wheelArmorGroups(wheels, 'guard', false).map(({ indexes }) => indexes);
    expect(groups()).toEqual([
      [0, 1],
      [2, 3],
    ]);
    for (const wheel of wheels.slice(0, 1)) wheel.guard = { points: 5, material: 'plastic' };
    expect(groups()).toEqual([[0], [1], [2], [3]]);
  });

  it('replace one tread with another, and keep other modifications', () => {
    const tire = { item: 'solid', mods: ['steelbelted', 'radial'] };
    expect(withTireMod(tire, 'racing-slick').mods).toEqual(['steelbelted', 'racing-slick']);
  });
});
