import { expect, test } from 'vitest';
import { mule, slicksAt } from '@/lib/testing/build';
import { severitiesOf, statsUnder } from '@/lib/testing/rule-tester';

const off = { rules: 'compendium,avro' };
const back = slicksAt('back-left', 'back-right');
const left = slicksAt('front-left', 'back-left');
const trike = { body: 'heavy-trike', plant: 'super-trike-power-plant' };

test.each([
  ['the front pair', mule({}, slicksAt('front-left', 'front-right')), 4],
  ['the back pair', mule({}, back), 4],
  ['every wheel', mule({ tires: ['heavy-duty', 'racing-slick'] }), 5],
  ['all four at the back of six', mule({ wheels: 6 }, back, slicksAt('back-left-inner', 'back-right-inner')), 4],
  ['a trike’s pair', mule(trike, back), 3],
])('%s is legal', (_, design, hc) => {
  expect(severitiesOf('slick-placement', design)).toEqual([]);
  expect(statsUnder(design).hc).toBe(hc);
});

test.each([
  ['one side', mule({}, left)],
  ['three wheels', mule({}, back, slicksAt('front-left'))],
  ['two of four at the back', mule({ wheels: 6 }, back)],
  ['a trike’s lone wheel', mule(trike, slicksAt('front'))],
])('%s is an error', (_, design) => {
  expect(severitiesOf('slick-placement', design)).toEqual(['error']);
});

test('with the pack off, slicks on one side only cost 1 HC for the unmatched tires', () => {
  expect(severitiesOf('slick-placement', mule({}, left), off)).toEqual([]);
  expect(statsUnder(mule({}, left), off).hc).toBe(2);
});

test('a guard over a slick costs double and weighs half as much again, with the pack on', () => {
  const guarded = mule({ guards: [0, 0, 10, 10] }, back);
  expect(statsUnder(guarded)).toMatchObject({ cost: 9700, weight: 4370 });
  expect(severitiesOf('plating-weight', guarded)).toEqual([]);
  expect(statsUnder(guarded, off)).toMatchObject({ cost: 9500, weight: 4330 });
  expect(statsUnder(mule({ guards: [0, 0, 10, 10] }, slicksAt('front-left', 'front-right')))).toMatchObject({
    cost: 9500,
    weight: 4330,
  });
});
