import { expect, test } from 'vitest';
import { build, mule } from '@/lib/testing/build';
import { severitiesOf, statsUnder } from '@/lib/testing/rule-tester';

const suspension = 'heavy-airfoil';

test('it costs 8 times the body and gives HC 4, and the spoiler and airdam are free but weigh', () => {
  const design = mule({ suspension, fittings: ['spoiler', 'airdam'] });
  expect(severitiesOf('heavy-airfoil', design)).toEqual([]);
  expect(statsUnder(design)).toMatchObject({ cost: 13300, weight: 4350, hc: 4, hcAtSpeed: 5 });
});

test.each([
  ['subcompact', 5],
  ['van', 3],
])('on a %s it gives HC %i', (body, hc) => {
  expect(statsUnder(mule({ suspension, body })).hc).toBe(hc);
});

test.each(['heavy-cycle', 'heavy-trike', 'can-am'])('on a %s it is an error', (body) => {
  expect(severitiesOf('heavy-airfoil', build({ body, suspension }))).toEqual(['error']);
});

test('with the pack off it is not in the rules', () => {
  expect(severitiesOf('not-in-rules', mule({ suspension }), { rules: 'compendium,avro' })).toEqual(['error']);
});
