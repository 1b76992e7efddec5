import { expect, test } from 'vitest';
import { checkText } from '@/lib/notation/check-text';
import { legalDesignSchema } from '@/lib/report/legal-schema';
import { USUAL_DIVISIONS } from '@/lib/ruleset/packs';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { statsUnder } from '@/lib/testing/rule-tester';
import { stockVehicles } from '.';
import { STOCK } from './stat-blocks';

test.each(stockVehicles())(
  '$id is legal in Division $division, and too dear for the one below',
  ({ design, rules, division }) => {
    expect(legalDesignSchema(resolveRuleset({ rules, division })).safeParse(design).error).toBeUndefined();
    expect(statsUnder(design, { rules }).cost).toBeGreaterThan(Math.min(division - 5, division * 0.75) * 1000);
  },
);

test('each stat block is read in full, as one vehicle with a name of its own', () => {
  for (const { text } of STOCK) expect(checkText(text, resolveRuleset())).toMatchObject([{ unread: [] }]);
  expect(new Set(stockVehicles().map(({ id }) => id)).size).toBe(STOCK.length);
});

test.each(USUAL_DIVISIONS)('Division %i has five duellists', (division) => {
  const duellists = stockVehicles().filter((each) => each.division === division && each.rules.includes('avro-duel'));
  expect(duellists.length).toBeGreaterThanOrEqual(5);
});
