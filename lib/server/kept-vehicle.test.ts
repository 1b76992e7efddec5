import { expect, test } from 'vitest';
import { checkReading } from '@/lib/notation/check-text';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import first from '@/lib/testing/frozen/reading-1.json';
import { readAll, wren } from '@/lib/testing/reading';
import { columnsOf, vehicleIn } from './kept-vehicle';

test('a row of the first release keeps the reading that it was stored with', () => {
  const vehicle = vehicleIn({ design: JSON.stringify(first.design), reading: JSON.stringify(first.reading) });
  // That reader took "2 spare magazines" for tires, and the referee saw this price.
  expect(checkReading(vehicle, resolveRuleset())).toMatchObject({
    stats: { cost: 4498 },
    unread: ['rokket launcher back'],
    suggestions: [{ didYouMean: 'rocket launcher back' }],
    mismatches: first.reading.mismatches,
  });
});

test('guesses, variants and printed totals come back from a row', () => {
  const { vehicles, reports } = readAll(`${wren('MG front and another')} $1.\nOption: add a spoiler.`);
  expect(reports).toMatchObject([{ guesses: [{}], variants: [{}], mismatches: [{}] }]);
  expect(checkReading(vehicleIn(columnsOf(vehicles[0])), resolveRuleset())).toEqual(reports[0]);
});
