import { expect, it } from 'vitest';
import { rangeRefusal, readNumber } from './number-text';

it.each([
  ['12,5', 12.5],
  ['12.5', 12.5],
  [',5', 0.5],
  ['0,125', 0.125],
  ['1,50', 1.5],
  ['1,500', 1500],
  ['1 500', 1500],
  ['1,234,567.5', 1_234_567.5],
  ['1234,567', 1234.567],
  ['12,', 12],
  [' −2,5 ', -2.5],
  ['-0', 0],
  ['１２', 12],
])('reads "%s" as %d', (typed, value) => {
  expect(readNumber(typed)).toBe(value);
});

it.each(['', '-', '12x', '1e3', '0x10', '1,2,3', '1.500,5', '1 5', 'Infinity'])('takes no part of "%s"', (typed) => {
  expect(readNumber(typed)).toBeNaN();
});

it('reads every comma as a decimal point in a field that counts in thousands', () => {
  expect(readNumber('7,500', { thousands: false })).toBe(7.5);
});

it('says what the range is', () => {
  const turn = { min: 0, max: 90 };
  expect([0, 90].map((value) => rangeRefusal(value, turn))).toEqual([null, null]);
  for (const value of [120, -1, 1.5, NaN]) expect(rangeRefusal(value, turn)).toBe('Enter a whole number from 0 to 90.');
  expect(rangeRefusal(0, { min: 0.1, max: 9999, decimal: true })).toBe('Enter a number from 0.1 to 9,999.');
});
