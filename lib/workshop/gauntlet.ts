/** A design against the stock cars of its division, one at a time. */
import type { ArenaId } from '@/lib/arena/arenas';
import { vehicleRefusal, type Contest } from '@/lib/arena/match';
import { intervalOf, type RunResult } from '@/lib/arena/tally';
import type { Design } from '@/lib/design/schema';
import type { Evaluation } from '@/lib/report/evaluate';
import { stockVehicles, type StockVehicle } from '@/lib/stock';

export const GAUNTLET_ARENA: ArenaId = 'open';

export interface Gauntlet {
  readonly rules: string;
  readonly division: number;
  /** Why it is that division: it is the design's own, the nearest that has stock cars, or found from the cost. */
  readonly basis: 'own' | 'nearest' | 'cost';
  readonly rivals: readonly StockVehicle[];
}

/** With no division set, it is the lowest that the design could enter, or else the highest. */
export function gauntletFor({ ruleset: { rules, division: own }, figures }: Evaluation): Gauntlet {
  const duellists = stockVehicles().filter(
    (stock) => !stock.rules.split(',').includes('avro-race') && !vehicleRefusal(stock.design, rules),
  );
  const divisions = duellists.map(({ division }) => division);
  const division =
    own === null
      ? (divisions.find((each) => each * 1000 >= figures.cost) ?? Math.max(...divisions))
      : divisions.reduce((best, each) => (Math.abs(each - own) < Math.abs(best - own) ? each : best));
  const basis = own === null ? 'cost' : own === division ? 'own' : 'nearest';
  return { rules, division, basis, rivals: duellists.filter((stock) => stock.division === division) };
}

/** Fights the runs from `from` up to, and not with, `to`, wherever it likes. */
export type Fight = (contest: Contest, from: number, to: number) => Promise<{ readonly results: readonly RunResult[] }>;

/** The runs against each rival. Trials that do not overlap share no dice. */
export interface GauntletRuns {
  readonly from: number;
  readonly each: number;
}

/** About so many duels in all. Each rival gets an even number, so that both starting places count alike. */
export function trialOf({ rivals }: Gauntlet, duels: number, after?: GauntletRuns): GauntletRuns {
  return { from: after ? after.from + after.each : 0, each: 2 * Math.ceil(duels / rivals.length / 2) };
}

const BATCH = 20;

/** Every design meets the same dice in a trial. Gives the results by rival, in the order of the runs. */
export function runGauntlet(
  design: Design,
  gauntlet: Gauntlet,
  trial: GauntletRuns,
  fight: Fight,
): Promise<RunResult[][]> {
  const starts = Array.from({ length: Math.ceil(trial.each / BATCH) }, (_, nth) => trial.from + nth * BATCH);
  const end = trial.from + trial.each;
  return Promise.all(
    gauntlet.rivals.map(async (rival, nth) => {
      const contest = { designs: [design, rival.design], rules: gauntlet.rules, arena: GAUNTLET_ARENA, seed: nth + 1 };
      const batches = await Promise.all(starts.map((from) => fight(contest, from, Math.min(end, from + BATCH))));
      return batches.flatMap(({ results }) => results);
    }),
  );
}

/** The same fights, telling what share of so many duels is done. */
export function counting(fight: Fight, duels: number, onProgress?: (share: number) => void): Fight {
  let done = 0;
  return async (contest, from, to) => {
    const fought = await fight(contest, from, to);
    done += to - from;
    onProgress?.(done / duels);
    return fought;
  };
}

export const isWin = ({ winner }: RunResult): boolean => winner === 0;

export interface Score {
  readonly runs: number;
  readonly draws: number;
  /** Of the duels, the share won, and its 95% interval. */
  readonly share: number;
  readonly interval: readonly [low: number, high: number];
}

export function scoreOf(results: readonly RunResult[]): Score {
  const [runs, wins] = [results.length, results.filter(isWin).length];
  const draws = results.filter(({ winner }) => winner === null).length;
  return { runs, draws, share: wins / runs, interval: intervalOf(wins, runs) };
}

export interface MatchUp extends Score {
  readonly rival: StockVehicle;
  /** It is the worst, or its interval meets the worst's. */
  readonly mayBeWorst: boolean;
}

export interface ArenaTest {
  readonly score: Score;
  /** The worst first. */
  readonly matchUps: readonly MatchUp[];
}

const TEST_DUELS = 600;

export async function testInArena(
  design: Design,
  gauntlet: Gauntlet,
  fight: Fight,
  onProgress?: (share: number) => void,
): Promise<ArenaTest> {
  const trial = trialOf(gauntlet, TEST_DUELS);
  const counted = counting(fight, trial.each * gauntlet.rivals.length, onProgress);
  const results = await runGauntlet(design, gauntlet, trial, counted);
  const scores = gauntlet.rivals
    .map((rival, nth) => ({ rival, ...scoreOf(results[nth] ?? []) }))
    .sort((a, b) => a.share - b.share);
  const ceiling = scores[0]?.interval[1] ?? 0;
  return {
    score: scoreOf(results.flat()),
    matchUps: scores.map((score) => ({ ...score, mayBeWorst: score.interval[0] <= ceiling })),
  };
}
