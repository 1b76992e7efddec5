import { expect, test } from 'vitest';
import { scaleOf } from './plot-scale';

test('ticks are round, and cover every value', () => {
  const { ticks, at } = scaleOf([8_200, 14_990]);
  expect(ticks).toEqual([8_000, 10_000, 12_000, 14_000, 16_000]);
  expect(at(12_000)).toBe(0.5);
});

test('a lone value still has an axis', () => {
  expect(scaleOf([0]).ticks).toEqual([0, 1]);
  expect(scaleOf([325]).ticks).toEqual([300, 350]);
});
