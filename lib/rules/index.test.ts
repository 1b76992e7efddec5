import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figuresOf } from '@/lib/stats/figures';
import { arbitraryDesign, arbitraryRuleset } from '@/lib/testing/arbitrary-design';
import { RULES_BY_PACK, rulesFor } from '.';
import { contextOf } from './context';

test('a rule that is passed over would have found nothing', () => {
  const property = fc.property(arbitraryDesign, arbitraryRuleset, (design, ruleset) => {
    const context = contextOf(design, ruleset, figuresOf(design, ruleset));
    const run = rulesFor(ruleset, context.parts);
    const passedOver = [...ruleset.packs]
      .flatMap((id) => RULES_BY_PACK[id] ?? [])
      .filter((rule) => !run.includes(rule));
    const missed = [];
    for (const rule of passedOver) rule.check(context, ({ message }) => missed.push(`${rule.id}: ${message}`));
    expect(missed).toEqual([]);
  });
  fc.assert(property, { seed: 2041, numRuns: 1500, endOnFailure: true });
});
