import { expect, it } from 'vitest';
import { medianTurn } from './explanation';
import { emptyTally, standingOf } from './tally';
import { distinctNames, intervalInWords, verdictInWords, wholePercent } from './wording';

function verdictOf(wins: number[], runs: number): string {
  const tally = emptyTally(wins.length);
  for (let run = 0; run < runs; run += 1) tally.results.push({ run, winner: null, turns: 1 });
  tally.vehicles.forEach(({ totals }, seat) => (totals.wins = wins[seat] ?? 0));
  return verdictInWords(standingOf(tally), ['A', 'B', 'C'].slice(0, wins.length));
}

it('calls a difference within the interval a tie', () => {
  expect(verdictOf([55, 45], 100)).toBe('A tie');
  expect(verdictOf([550, 450], 1000)).toBe('A wins most');
  expect(verdictOf([5, 50, 45], 100)).toBe('A tie between B and C');
  expect(verdictOf([0, 0], 100)).toBe('No winner: every duel was a draw');
});

it('never rounds to a certainty, or narrows an interval', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(wholePercent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
  expect([1 / 200, 199 / 200, 0.01, 0.99].map(wholePercent)).toEqual(['<1%', '>99%', '1%', '99%']);
  expect(intervalInWords([0.469, 0.531])).toBe('46–54%');
});

it('tells vehicles of one name apart', () => {
  expect(distinctNames(['Mule', 'Gnat', 'Mule'])).toEqual(['Mule (1)', 'Gnat', 'Mule (3)']);
});

it('finds the turn by which half had died', () => {
  expect(medianTurn({ 12: 3, 2: 1, 9: 2 })).toBe(9);
});
