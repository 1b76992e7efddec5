import { expect, test } from 'vitest';
import { mule } from '@/lib/testing/build';
import { severitiesOf, statsUnder } from '@/lib/testing/rule-tester';

const radials = { suspension: 'light', tires: ['puncture-resistant', 'radial'] };
const boosted = { ...radials, fittings: ['active-suspension'] };

test.each([
  ['exactly twice the base', mule(radials), [], 2],
  ['base 1 lifted to 3', mule(boosted), ['error'], 2],
  ['front guards bring it back', mule({ ...boosted, guards: [10, 10] }), [], 2],
  ['a spoiler’s bonus is lost', mule({ ...radials, fittings: ['spoiler'] }), ['warning'], 2],
  ['base 3 reaches 5', mule({ ...boosted, suspension: 'heavy' }), [], 5],
  ['base 3 reaches 6', mule({ tires: ['heavy-duty', 'racing-slick'], fittings: ['active-suspension'] }), [], 6],
  ['base 0 allows nothing', mule({ ...radials, body: 'van' }), ['error'], 0],
])('%s', (_, design, severities, hc) => {
  expect(severitiesOf('hc-cap', design)).toEqual(severities);
  expect(statsUnder(design).hc).toBe(hc);
});

test('with the pack off there is no cap', () => {
  expect(severitiesOf('hc-cap', mule(boosted), { rules: 'compendium,avro' })).toEqual([]);
  expect(statsUnder(mule(boosted), { rules: 'compendium,avro' }).hc).toBe(3);
});
