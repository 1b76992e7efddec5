import { expect, test } from 'vitest';
import { partsOf, readAll, readOne, wren } from '@/lib/testing/reading';

const BASE = wren('2 linked MGs front, SS back');

test.each([
  ['Replace the SS with an OJ', '2 linked MGs front, OJ back'],
  ['Replace MGs with RLs', '2 linked RLs front, SS back'],
  ['Remove one MG; add a spoiler', 'MG front, SS back, spoiler'],
  ['Add a gunner and a fire extinguisher', 'gunner, 2 linked MGs front, SS back, FE'],
])('"%s" is a variant, and leaves the vehicle alone', (change, parts) => {
  const report = readOne(`${BASE}\nOption: ${change}.`);
  expect(partsOf(report)).toEqual(partsOf(readOne(BASE)));
  expect(report.variants.map(partsOf)).toEqual([partsOf(readOne(wren(parts)))]);
});

test('an option has its own totals, and a misprint in them shows', () => {
  // $8,400, two MGs and a link at $3,050, an OJ at $500, and armor at $20 a point.
  const option = (price) =>
    readOne(`${BASE}\nOption II – Replace SS with OJ, add 10 points of armor; $${price}.`).variants[0];
  expect(option('12,150')).toMatchObject({
    name: 'Wren Option II',
    verdict: 'legal',
    mismatches: [],
    stats: { armorPoints: 100 },
  });
  expect(option('12,000').mismatches).toEqual([{ field: 'cost', stated: 12_000, computed: 12_150 }]);
});

test('an option that removes what is not there is incomplete, and its vehicle is not', () => {
  expect(readOne(`${BASE}\nOption: replace the laser with an RL.`)).toMatchObject({
    verdict: 'legal',
    variants: [{ verdict: 'incomplete' }],
  });
});

test('a variant’s own text gives it alone', () => {
  const [{ variants }] = readAll(`${BASE}\nOption: Replace the SS with an OJ. $1.`).vehicles;
  expect(readAll(variants[0].text).reports).toMatchObject([{ stats: { cost: 11_950 }, mismatches: [{ stated: 1 }] }]);
});

test.each([
  ['Remove 5 points of front armor', 'front', 15],
  ['Add 5 points of top armor and a spoiler', 'top', 15],
  ['As above but with F30', 'front', 30],
  ['Add a spoiler and no top armor', 'top', 0],
  ['As above but with HD tires and no top armor', 'top', 0],
])('"%s" changes that side', (change, side, plastic) => {
  const [{ verdict, design, assumptions }] = readOne(`${BASE}\nOption: ${change}.`).variants;
  expect([verdict, design.units[0].armor.points[side].plastic]).toEqual(['legal', plastic]);
  expect(JSON.stringify(assumptions)).not.toContain('tires armor');
});

test.each(['120 points of armor', '3 MGs front'])('"with %s" and no verb is not taken for an addition', (parts) => {
  expect(readOne(`${BASE}\nOption: as above but with ${parts}.`).variants[0].verdict).toBe('incomplete');
});
