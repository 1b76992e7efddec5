import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plants } from '@/lib/catalog';
import { edit, setPlant } from '@/lib/design/edits';
import { arbitraryDesign, arbitraryRuleset } from '@/lib/testing/arbitrary-design';
import { ledgerOf, plantLinesOf } from './ledger';

const sums = (lines) => ['cost', 'weight', 'spaces'].map((key) => lines.reduce((sum, line) => sum + line[key], 0));

test('a change of plant changes no line but the plant’s lines', () => {
  const property = fc.property(
    arbitraryDesign,
    arbitraryRuleset,
    fc.constantFrom(...plants.all),
    (design, ruleset, { id }) => {
      const rest = (each) => {
        const ofPlant = sums(plantLinesOf(each, ruleset));
        return sums(ledgerOf(each, each.units[0], 0, ruleset)).map((all, at) => all - ofPlant[at]);
      };
      expect(rest(edit(design, (draft) => setPlant(draft, draft.units[0], id)))).toEqual(rest(design));
    },
  );
  fc.assert(property, { seed: 2040, numRuns: 300, endOnFailure: true });
});
