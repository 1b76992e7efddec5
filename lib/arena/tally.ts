/** What many duels come to. Every figure is a whole-number sum, so tallies merge alike in any order. */
import { gunsOf, shotsLeft } from '@/lib/combat/guns';
import { fightRun, type Match } from './match';
import { count, type Counts } from './record';

export interface VehicleTally {
  /** `wins`, `rams`, `crashes`, `walls`, and `crashed` for the duels in which it lost control at all. */
  readonly totals: Counts;
  /** Of the duels that it did not win: by the cause of its first kill, by what dealt it, by the side, and by the turn. */
  readonly causes: Counts;
  readonly means: Counts;
  readonly sides: Counts;
  readonly turns: Counts;
  /** By weapon. Rams are among what is dealt. */
  readonly dealt: Counts;
  readonly fired: Counts;
  readonly left: Counts;
  /** Points lost, by part. */
  readonly damage: Counts;
}

export interface RunResult {
  readonly run: number;
  readonly winner: number | null;
  readonly turns: number;
}

export interface Tally {
  readonly results: RunResult[];
  /** In the order given. */
  readonly vehicles: readonly VehicleTally[];
}

export function emptyTally(vehicles: number): Tally {
  const empty = (): VehicleTally => ({
    totals: {},
    causes: {},
    means: {},
    sides: {},
    turns: {},
    dealt: {},
    fired: {},
    left: {},
    damage: {},
  });
  return { results: [], vehicles: Array.from({ length: vehicles }, empty) };
}

function addAll(counts: Counts, more: Counts): void {
  for (const [key, amount] of Object.entries(more)) count(counts, key, amount);
}

/** Fights the runs from `from` up to, and not with, `to`. */
export function fightRuns(match: Match, from: number, to: number): Tally {
  const tally = emptyTally(match.vehicles.length);
  for (let run = from; run < to; run += 1) {
    const { fighters, winner, turns } = fightRun(match, run);
    tally.results.push({ run, winner, turns });
    for (const [seat, fighter] of fighters.entries()) {
      const own = tally.vehicles[seat];
      const { dealt, rams, crashes, walls, end } = fighter.record;
      if (!own) continue;
      addAll(own.totals, { wins: Number(winner === seat), rams, crashes, walls, crashed: Number(crashes > 0) });
      addAll(own.dealt, dealt);
      addAll(own.fired, fighter.sheet.shotsFired);
      addAll(own.damage, fighter.sheet.damage);
      for (const gun of gunsOf(fighter.vehicle))
        if (gun.item.shots > 0) count(own.left, gun.key, shotsLeft(fighter, gun));
      if (!end || winner === seat) continue;
      count(own.causes, end.cause);
      count(own.means, end.how);
      count(own.turns, String(end.turn));
      if (end.side) count(own.sides, end.side);
    }
  }
  return tally;
}

/** Adds the second to the first, and gives that. */
export function addTally(tally: Tally, more: Tally): Tally {
  for (const result of more.results) tally.results.push(result);
  for (const [seat, own] of tally.vehicles.entries()) {
    for (const kind of Object.keys(own) as (keyof VehicleTally)[]) addAll(own[kind], more.vehicles[seat]?.[kind] ?? {});
  }
  return tally;
}

const Z_95 = 1.959964;

/** Wilson's 95% interval for a share, which holds up near 0 and 1. */
export function intervalOf(wins: number, runs: number): [low: number, high: number] {
  if (runs === 0) return [0, 1];
  const spread = Z_95 * Math.sqrt((wins * (runs - wins)) / runs + Z_95 ** 2 / 4);
  const bound = (way: number): number => (wins + Z_95 ** 2 / 2 + way * spread) / (runs + Z_95 ** 2);
  return [wins === 0 ? 0 : bound(-1), wins === runs ? 1 : bound(1)];
}

export interface MatchStanding {
  readonly runs: number;
  readonly draws: number;
  readonly vehicles: readonly { readonly wins: number; readonly interval: readonly [number, number] }[];
  /** The one with most wins, and any whose interval meets its own. More than one is a tie. */
  readonly leaders: readonly number[];
}

export function standingOf({ results, vehicles: tallies }: Tally): MatchStanding {
  const runs = results.length;
  const vehicles = tallies.map(({ totals: { wins = 0 } }) => ({ wins, interval: intervalOf(wins, runs) }));
  const floor = Math.max(...vehicles.map(({ interval: [low] }) => low));
  const leaders = vehicles.flatMap(({ interval: [, high] }, seat) => (high >= floor ? [seat] : []));
  return { runs, draws: runs - vehicles.reduce((sum, { wins }) => sum + wins, 0), vehicles, leaders };
}

/** The run of middling length among those that pass the test. */
export function typicalRun({ results }: Tally, passes: (result: RunResult) => boolean): RunResult | undefined {
  const passing = results.filter(passes).sort((a, b) => a.turns - b.turns || a.run - b.run);
  return passing[Math.floor(passing.length / 2)];
}
