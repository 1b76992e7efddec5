import { expect, test } from 'vitest';
import { progressOn, resultLines, type DuelResult } from './duel-output';

const entrant = (name, wins, interval) => ({
  name,
  wins,
  interval,
  ignored: [],
  verdict: 'legal' as const,
  errors: [],
});
const result = (vehicles, draws, leaders): DuelResult => ({
  ...{ runs: 100, seed: 7, arena: 'ring', rules: 'classic' },
  ...{ vehicles, draws, leaders },
});

test('the table lines up, and names the winner', () => {
  const vehicles = [entrant('Gnat', 5, [0.022, 0.112]), entrant('Long\nDivision', 90, [0.826, 0.945])];
  expect(resultLines(result(vehicles, 5, [1]), 'Classic')).toEqual([
    '100 duels under Classic',
    'Arena: The ring. Seed: 7.',
    '',
    'Vehicle        Wins  Share    95% interval',
    'Gnat              5   5.0%   2.2% to 11.2%',
    'Long Division    90  90.0%  82.6% to 94.5%',
    'Draws             5   5.0%',
    '',
    'Long Division wins most often.',
  ]);
});

test('namesakes are numbered, and a tie is not called for either', () => {
  const twins = (wins) => [entrant('Gnat', wins, [0, 1]), entrant('Gnat', wins, [0, 1])];
  expect(resultLines(result(twins(50), 0, [0, 1]), '').at(-1)).toBe(
    'A tie: Gnat (1) and Gnat (2) are too close to call.',
  );
  expect(resultLines(result(twins(0), 100, [0, 1]), '').at(-1)).toBe('Nobody won a duel.');
});

test('progress is drawn on a terminal only, and wiped', () => {
  const drawnOn = (isTTY) => {
    const written = [];
    const progress = progressOn({ isTTY, write: (text) => written.push(text) > 0 }, 1000);
    progress.show(250);
    progress.wipe();
    return written;
  };
  expect(drawnOn(true)).toEqual(['\r\x1b[K[#####---------------] 250 of 1,000 duels', '\r\x1b[K']);
  expect(drawnOn(false)).toEqual([]);
});
