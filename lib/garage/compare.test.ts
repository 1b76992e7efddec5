import { expect, test } from 'vitest';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { mule } from '@/lib/testing/build';
import { compare } from './compare';

const marked = (...designs) =>
  compare(designs.map((design) => evaluate(design, resolveRuleset()))).flatMap(({ name, cells }) =>
    cells.some(({ best }) => best) ? name : [],
  );
const THIN = mule({ armor: [5, 5, 5, 5, 5, 5] });

test('cost has a best, and points of armor have none', () => {
  expect(marked(mule(), THIN)).toContain('Cost');
  expect(marked(mule(), THIN)).not.toContain('Armor points');
});

test('nothing is best beside a design that was not read in full', () => {
  expect(marked(mule(), { ...THIN, doubts: [{ text: 'flux capacitor' }] })).toEqual([]);
});
