import { expect, test } from 'vitest';
import { FACINGS } from '@/lib/catalog';
import { newDesign, newUnit } from '@/lib/design/create';
import { addUnit, edit } from '@/lib/design/edits';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { build, mule } from '@/lib/testing/build';
import { statsUnder } from '@/lib/testing/rule-tester';
import { PROFILES } from './armor-plan';
import { fillArmor } from './fill-armor';
import fc from 'fast-check';

const fill = (design, options, division) => {
  const ruleset = resolveRuleset({ division });
  const filled = fillArmor(design, ruleset, { profile: 'even', ...options });
  return {
    ...filled,
    stats: statsUnder(filled.design),
    points: FACINGS.map((facing) => filled.design.units[0].armor.points[facing].plastic),
  };
};

test('it fills to the maximum load, evenly', () => {
  // 5,500 - 4,150 lb is 135 more points, making 225.
  expect(fill(mule())).toMatchObject({ added: 135, points: [38, 38, 38, 37, 37, 37], limits: ['the maximum load'] });
});

test('it stops at the budget, and leaves locked sides alone', () => {
  const { added, points, limits } = fill(mule(), { locked: ['top', 'underbody'] }, 9);
  expect([added, points.slice(4), limits]).toEqual([45, [10, 10], ['the budget']]);
});

test('it keeps reserved cargo, and acceleration unless told otherwise', () => {
  expect(fill(mule({}, (draft) => (draft.reservedCargo.weight = 500))).stats.weight).toBe(5000);
  const quick = mule({ plant: 'super-power-plant' });
  expect(fill(quick).stats).toMatchObject({ weight: 5200, acceleration: 10 });
  expect(fill(quick, { mayLoseAcceleration: true }).stats).toMatchObject({ weight: 5500, acceleration: 5 });
});

test('it fills a rig: all ten facings of the trailer, up to what the plant pulls', () => {
  const rig = build(
    { body: 'standard-cabover-tractor', suspension: 'light', plant: 'regular-truck-power-plant' },
    (draft) => addUnit(draft, '40-van-semi-trailer'),
  );
  const { design, stats } = fill(rig);
  expect(Object.values(design.units[1].armor.points).filter(({ plastic }) => plastic > 0)).toHaveLength(10);
  // A point weighs 14 or 18 lb.
  expect(40_000 - stats.weight).toBeLessThan(18);
  expect(stats.acceleration).toBe(2.5);
});

test('afterwards one more point on any open side would break a limit', () => {
  const outlines = fc.record({
    fittings: fc.subarray(['ramplate', 'sloped-armor']),
    armorType: fc.constantFrom('plastic', 'laser-reflective-fireproof'),
    metal: fc.nat(4),
    profile: fc.constantFrom(...Object.keys(PROFILES)),
    locked: fc.subarray([...FACINGS], { maxLength: 3 }),
    division: fc.constantFrom(14, 15, 30),
  });
  const property = fc.property(outlines, ({ metal, profile, locked, division, ...outline }) => {
    const ruleset = resolveRuleset({ division });
    const start = mule(outline, (draft) => (draft.units[0].armor.points.back.metal = metal));
    const { design } = fillArmor(start, ruleset, { profile, locked });
    expect(evaluate(design, ruleset).legal).toBe(true);
    for (const facing of FACINGS) {
      const thicker = edit(design, (draft) => (draft.units[0].armor.points[facing].plastic += 1));
      if (locked.includes(facing))
        expect(design.units[0].armor.points[facing]).toEqual(start.units[0].armor.points[facing]);
      else expect(evaluate(thicker, ruleset).legal).toBe(false);
    }
  });
  fc.assert(property, { seed: 2040, numRuns: 40, endOnFailure: true });
});

test('the flanks stay equal, whatever is left over', () => {
  for (const division of [9, 9.02, 9.04, 9.06, 9.08, 9.1, 9.12]) {
    const { design } = fillArmor(mule(), resolveRuleset({ division }), { profile: 'even' });
    const { left, right } = design.units[0].armor.points;
    expect(left).toEqual(right);
  }
});

test('a trailer alone is filled to its load, and a semi-trailer only to a budget', () => {
  const alone = (body) => newDesign([newUnit(body)]);
  expect(fill(alone('10-van-trailer')).limits).toEqual(['the maximum load']);
  expect(fill(alone('40-van-semi-trailer'))).toMatchObject({ added: 0, limits: [] });
  expect(fill(alone('40-van-semi-trailer'), {}, 20).limits).toEqual(['the budget']);
});
