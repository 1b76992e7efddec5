/** How good the duellist is: against another driver in the same vehicle, and how often it draws against itself. */
import type { Design } from '@/lib/design/schema';
import { ARENAS } from '../arenas';
import type { Driver } from '../field';
import { matchOf } from '../match';
import { fightRuns, standingOf } from '../tally';
import { duellist } from './duellist';

/** Of the decided duels, with each design in turn, and the arenas by turns. */
export function shareAgainst(
  other: () => Driver,
  designs: readonly Design[],
  rules: string,
  runs: number,
  seed: number,
): number {
  let [won, decided] = [0, 0];
  for (const [nth, design] of designs.entries()) {
    const contest = {
      designs: [design, design],
      rules,
      arena: ARENAS[nth % ARENAS.length]?.id ?? 'open',
      seed: seed + nth,
    };
    const { draws, vehicles } = standingOf(fightRuns(matchOf(contest, [duellist, other]), 0, runs));
    won += vehicles[0]?.wins ?? 0;
    decided += runs - draws;
  }
  return won / decided;
}

/** Over every pair, a design and itself included. */
export function shareDrawn(designs: readonly Design[], rules: string, runs: number, seed: number): number {
  const pairs = designs.flatMap((one, nth) => designs.slice(nth).map((other) => [one, other]));
  const draws = pairs.map(
    (pair, nth) =>
      standingOf(fightRuns(matchOf({ designs: pair, rules, arena: 'open', seed: seed + nth }), 0, runs)).draws,
  );
  return draws.reduce((sum, count) => sum + count, 0) / (pairs.length * runs);
}
