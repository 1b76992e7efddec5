import { expect, test } from 'vitest';
import { armorLocationsOf, bodies, FACINGS } from '@/lib/catalog';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { mule } from '@/lib/testing/build';
import { armorKindOf, convertArmor } from './armor-kind';
import { newDesign, newUnit } from './create';
import { edit, setArmor } from './edits';
import { LIMITS } from './limits';
import { parseDesign } from './parse';

const as = (kind, design) => edit(design, (draft) => convertArmor(draft.units[0], kind));
const points = (design, layer) => FACINGS.map((facing) => design.units[0].armor.points[facing][layer]);
const judged = (design) => evaluate(design, resolveRuleset());
const weight = (design) => judged(design).figures.weight;

test('five points of plastic become one of metal, and come back', () => {
  const metal = as('metal', mule());
  expect(points(metal, 'metal')).toEqual([4, 3, 3, 4, 2, 2]);
  expect(armorKindOf(metal.units[0])).toBe('metal');
  expect(as('plastic', metal)).toEqual(mule());
});

test('composite puts up to half of each side’s weight into metal', () => {
  const composite = as('composite', mule());
  expect(points(composite, 'metal')).toEqual([2, 1, 1, 2, 1, 1]);
  expect(points(composite, 'plastic')).toEqual([10, 10, 10, 10, 5, 5]);
  expect(as('plastic', composite)).toEqual(mule());
});

test('what rounding leaves goes to a bare side first, and never to one flank alone', () => {
  // 70 points make 14 of metal. Rounding down gives 12; the top gets one, and the last cannot serve both flanks.
  expect(points(as('metal', mule({ armor: [22, 13, 13, 21, 1, 0] })), 'metal')).toEqual([5, 2, 2, 4, 1, 0]);
});

test('reflective plastic weighs a tenth more', () => {
  const reflective = mule({ armor: [50, 0, 0, 0, 0, 0], armorType: 'laser-reflective' });
  expect(points(as('metal', reflective), 'metal')).toEqual([11, 0, 0, 0, 0, 0]);
});

test('wheelguards follow the armor, so that the car stays legal', () => {
  const metal = as('metal', mule({ guards: [10, 10, 10, 10] }));
  expect(metal.units[0].wheels[0].guard).toEqual({ points: 2, material: 'metal' });
  expect(judged(metal).legal).toBe(true);
  expect(as('plastic', metal).units[0].wheels[0].guard).toEqual({ points: 10, material: 'plastic' });
});

test('a ramplate gains no weight from rounding', () => {
  const ram = mule({ armor: [24, 15, 15, 21, 10, 10], fittings: ['ramplate'] });
  expect(weight(as('metal', ram))).toBeLessThanOrEqual(weight(ram));
});

test('a side stops at the most points that it can have', () => {
  const thick = mule({}, (draft) => setArmor(draft.units[0], 'front', 'metal', LIMITS.armorPoints));
  expect(parseDesign(as('plastic', thick)).ok).toBe(true);
});

test('on every body, no conversion gains weight, or loses more than a point of metal on each flank', () => {
  for (const [seed, body] of bodies.all.entries()) {
    const unit = newUnit(body.id);
    armorLocationsOf(body).forEach((location, at) => setArmor(unit, location, 'plastic', 5 + ((seed + 7 * at) % 31)));
    const design = newDesign([unit]);
    for (const kind of ['metal', 'composite']) {
      const lost = weight(design) - weight(as(kind, design));
      expect(lost, body.id).toBeGreaterThanOrEqual(0);
      expect(lost, body.id).toBeLessThan(2 * 5 * Math.max(body.armorWeight, body.flatbed?.boxWeight ?? 0));
    }
  }
});
