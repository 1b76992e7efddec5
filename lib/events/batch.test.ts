import { expect, test } from 'vitest';
import { parseInput } from '@/lib/notation/input';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { matchRows, type BatchRow } from './batch';
import { nextRoundName } from './next-round';

const kart = (front: number): string =>
  `Killer Kart -- Subcompact, medium power plant, four HD tires, driver, MG front. Armor: F${front}, R3, L3, B3, T2, U2.`;

function rowsOf(fronts: number[], earlier: BatchRow[] = []): BatchRow[] {
  const input = parseInput(fronts.map(kart).join('\n\n'), resolveRuleset());
  return matchRows(input.ok ? input.vehicles : [], earlier).rows;
}

const anns = (fields: Partial<BatchRow>): BatchRow[] =>
  rowsOf([5]).map((row) => ({ ...row, player: 'Ann', ...fields }));

test.each([
  ['in its place', [4], ['']],
  ['above it', [4, 5], ['', 'Ann first']],
  ['below it, word for word', [5, 5], ['Ann first', '']],
])('a second Killer Kart %s does not take the entry of the first', (_, fronts, expected) => {
  const rows = rowsOf(fronts, anns({ entryId: 'first' }));
  expect(rows.map(({ player, entryId = '' }) => `${player} ${entryId}`.trim())).toEqual(expected);
});

test('a mended stat block keeps its player, and loses the note on its old findings', () => {
  expect(rowsOf([4], anns({ note: 'Fine' }))).toMatchObject([{ player: 'Ann', note: '' }]);
});

test.each([
  ['Spring Duel 2035', 'Spring Duel 2035 (round 2)'],
  ['Spring Duel (round 2)', 'Spring Duel (round 3)'],
  ['Heat 9', 'Heat 10'],
])('%s is followed by %s', (name, next) => {
  expect(nextRoundName(name)).toBe(next);
});
