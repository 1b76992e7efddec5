import { expect, test } from 'vitest';
import { bodies, families } from '@/lib/catalog';
import { attachUnit, changeBody, isHeavy } from './body-edits';
import { defaultDesign } from './default';
import { edit } from './edits';
import { leadUnit } from './queries';
import { designSchema, type Design } from './schema';

function through(...ids: string[]): Design {
  return edit(defaultDesign(), (draft) => ids.forEach((id) => changeBody(draft, leadUnit(draft), id)));
}

const leads = bodies.all.filter((body) => isHeavy(body) && !families[body.family].attachesTo);

test.each(leads.map(({ id }) => id))(
  'a car that becomes a %s and a car again is itself, but for its suspension',
  (id) => {
    expect(designSchema.safeParse(through(id)).success).toBe(true);
    expect(through(id, 'mid-sized').units).toEqual([{ ...leadUnit(defaultDesign()), suspension: 'light' }]);
  },
);

test('a ten-wheeler gets a truck plant and a carrier', () => {
  expect(through('cabover-ten-wheeler').units).toMatchObject([
    { plant: { item: 'small-truck-power-plant' } },
    { body: '15-van-carrier' },
  ]);
});

test('a trailer has no plant or driver, and armor on both halves of a side', () => {
  const trailer = leadUnit(through('standard-cabover-tractor', '40-van-semi-trailer'));
  expect(trailer).toMatchObject({
    plant: null,
    crew: [],
    armor: { points: { left: { plastic: 20 }, 'left-back': { plastic: 20 } } },
  });
  expect(trailer.wheels).toHaveLength(8);
});

test.each([
  ['standard-cabover-tractor', 8],
  ['30-bus', 10],
])('behind a %s, a semi-trailer has %i wheels', (id, count) => {
  expect(edit(through(id), (draft) => attachUnit(draft, '40-van-semi-trailer')).units[1]?.wheels).toHaveLength(count);
});

test('a car that becomes a cycle gets a cycle plant, and keeps only its front and back armor', () => {
  const { plant, armor } = leadUnit(through('light-cycle'));
  // 400 power factors are half of the light cycle's 800 lb.
  expect(plant.item).toBe('small-cycle-power-plant');
  expect(
    Object.values(armor.points)
      .map(({ plastic }) => plastic)
      .filter(Boolean),
  ).toEqual([30, 25]);
});
