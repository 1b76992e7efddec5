import { expect, test } from 'vitest';
import { inchesToMove } from './condition';
import { blankSheet } from './state';

test('pp. 17-18: at 80 mph the chart gives 2" in phase 1, but a spin or a roll goes 1"', () => {
  const at = (speed, phase, kind) => inchesToMove({ ...blankSheet(), speed, phase, motion: kind ? { kind } : null });
  expect([at(80, 1), at(80, 1, 'spinout'), at(80, 1, 'roll'), at(10, 2, 'roll')]).toEqual([2, 1, 1, 0]);
});
