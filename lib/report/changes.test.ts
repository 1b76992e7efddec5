import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { arbitraryDesign } from '@/lib/testing/arbitrary-design';
import { mule } from '@/lib/testing/build';
import { changesBetween, describeChange, type Changes } from './changes';
import { evaluate } from './evaluate';

const ruleset = resolveRuleset({ rules: 'classic' });
const between = (before: Design, after: Design): Changes =>
  changesBetween(evaluate(before, ruleset), evaluate(after, ruleset));
const gun = ['machine-gun', 'front'] as const;

test.each<[string, Design, string[]]>([
  ['armor', mule({ armor: [30, 15, 15, 20, 10, 5] }), ['Front armor: 20 → 30', 'Underbody armor: 10 → 5']],
  ['a plant', mule({ plant: 'super-power-plant' }), ['Large Power Plant → Super Power Plant']],
  ['a moved gun', mule({ weapons: [['machine-gun', 'back']] }), ['Machine Gun, front → Machine Gun, back']],
  ['a lost gun', mule({ weapons: [] }), ['Removed Machine Gun, front', 'Removed MG: 20 shots, Normal']],
  [
    'two more guns',
    mule({ weapons: [gun, gun, gun] }),
    ['Added Machine Gun, front ×2', 'Added MG: 20 shots, Normal ×2'],
  ],
  [
    'tires',
    mule({ tires: ['solid'] }),
    ['Puncture-Resistant tire → Solid tire (front left, front right, back left and back right)'],
  ],
  ['gear', mule({ driverHas: ['body-armor'] }), ['Added Body Armor (Driver)']],
  ['notes', { ...mule(), notes: 'Ram them.' }, ['The designer’s notes']],
])('tells of %s', (_, after, words) => {
  expect(between(mule(), after).parts.map(describeChange)).toEqual(words);
});

test('names a ramplate plainly, though its half pound brings a line of rounding', () => {
  const plain = { body: 'subcompact', armor: [15, 3, 3, 3, 2, 2] };
  const { parts } = between(mule(plain), mule({ ...plain, fittings: ['ramplate'] }));
  expect(parts.map(describeChange)).toEqual(['Added Ramplate']);
});

test('gives the totals that moved', () => {
  // A luxury car's armor is $20 and 10 lb a point.
  const after = mule({}, (draft) => void (leadUnit(draft).armor.points.front.plastic += 10));
  expect(between(mule(), after).totals.map(describeChange)).toEqual(
    expect.arrayContaining(['Cost: $8,100 → $8,300', 'Weight: 4,150 lb → 4,250 lb', 'Armor points: 90 → 100']),
  );
});

test('tells of a change of division, and of what that does to legality', () => {
  const poorer = resolveRuleset({ rules: 'classic', division: 5 });
  const { parts, totals } = changesBetween(evaluate(mule(), ruleset), evaluate(mule(), poorer));
  expect(parts.map(describeChange)).toEqual([expect.stringMatching(/^Rules: .* → .*Division 5$/)]);
  expect(totals.map(describeChange)).toEqual(['No longer legal']);
});

test('is silent on equal designs, and only on those', () => {
  const property = fc.property(arbitraryDesign, arbitraryDesign, (one, other) => {
    expect(between(one, structuredClone(one))).toEqual({ parts: [], totals: [] });
    const words = between(one, other).parts.map(describeChange);
    expect(words.length > 0).toBe(JSON.stringify(one) !== JSON.stringify(other));
    expect(words.join()).not.toMatch(/undefined|NaN|\[object/);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});
