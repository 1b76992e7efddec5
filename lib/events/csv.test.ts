import { expect, test } from 'vitest';
import { resultsCsv } from './csv';
import { entrySchema } from './fields';
import { scoreboardOf } from './scoring/scoreboard';

test('a stored name reaches a spreadsheet clean, and no unseen mark hides a formula', () => {
  const entrants = ['Ann\u202e\x07', '\u200b=1+1'].map((player, index) => ({
    ...{ id: String(index), player, firepower: 'weapons' as const, onFoot: false },
  }));
  const stake = { won: 1, lost: 1 };
  const csv = resultsCsv(scoreboardOf(entrants, { mobility: stake, firepower: stake }, []));
  expect(csv).toContain(",'=1+1,");
  expect(csv).not.toMatch(/[\u202e\x07\u200b]/);
});

test('a player’s name is cleaned, and must have something to see', () => {
  const playerOf = (player: string) => entrySchema.safeParse({ player, firepower: 'weapons' }).data?.player;
  expect(playerOf('\u202eAnn \u200b Lee')).toBe('Ann Lee');
  expect(playerOf('\u3164\u2800')).toBeUndefined();
});
