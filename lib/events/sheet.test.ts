import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { checkDesign } from '@/lib/notation/check';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { pageMarkup } from '@/lib/sheet/page/markup';
import { sheetPages } from '@/lib/sheet/pages';
import { freeColour } from './colours';
import { MOST_ENTRIES } from './limits';

test('a full event of red cars has no color twice', () => {
  const taken: string[] = [];
  while (taken.length < MOST_ENTRIES) taken.push(freeColour(taken, 'red'));
  expect(new Set(taken.filter((colour) => /^[\da-f]{6}$/.test(colour))).size).toBe(MOST_ENTRIES);
});

test('an entry’s card and counters bear its color and its player’s name, and never the vehicle’s', () => {
  const ruleset = resolveRuleset();
  const report = checkDesign({ ...defaultDesign(), name: 'Velvet', paint: 'red' }, ruleset);
  const entry = { event: 'Saturday', firepower: 'weapons', admitted: false, colour: '123456' };
  const pages = sheetPages({ report, ruleset, player: 'Ann', entry }, { view: 'exterior', counters: true });
  const [card = '', counters = ''] = pages.map((page) => pageMarkup(page));
  expect(card + counters).not.toMatch(/velvet/i);
  expect(counters).toContain('#123456');
  // The page's title, six counters at game scale and two large ones.
  expect(counters.match(/>Ann</g)).toHaveLength(9);
});

test('a record sheet lists the house changes that its stamp speaks of', () => {
  const printed = (rules: string): string => {
    const ruleset = resolveRuleset({ rules });
    return sheetPages({ report: checkDesign(defaultDesign(), ruleset), ruleset })
      .map((page) => pageMarkup(page))
      .join('');
  };
  expect(printed('classic,ban:all-lasers')).toContain('Banned: All lasers');
  expect(printed('classic')).not.toMatch(/house changes/i);
});
