import type { Happening, Points } from '../fields';
import { Foul, startArena, stateOf, type ScoringState, type Entrant } from './arena';
import { applyHappening, type Award, type Ruling } from './rulings';

export interface LogLine {
  readonly number: number;
  readonly happening: Happening;
  readonly undone: boolean;
}

interface Outcome {
  readonly awards: readonly Award[];
  /** Why the line does not count, as when one that it depended on has been undone. */
  readonly problem: string | null;
}

export interface ScoredLine extends Outcome, Pick<LogLine, 'number' | 'undone'> {
  readonly text: string;
  readonly ruling: Ruling | null;
}

export interface Standing extends Pick<Entrant, 'id' | 'player'> {
  /** Players with equal points share a place. */
  readonly place: number;
  readonly points: number;
  readonly state: string;
}

export interface Scoreboard {
  readonly standings: readonly Standing[];
  readonly log: readonly ScoredLine[];
}

export const KINDS: Readonly<Record<Happening['kind'], { name: string; did: string; ruling: Ruling | null }>> = {
  'mobility-kill': { name: 'Mobility killed', did: 'lost mobility', ruling: 'maneuver-kills' },
  'firepower-kill': { name: 'Firepower killed', did: 'lost firepower', ruling: 'firepower-kills' },
  'empty-guns': { name: 'Fired last shot', did: 'fired the last shot', ruling: 'firepower-kills' },
  'left-vehicle': { name: 'Left the vehicle', did: 'left the vehicle', ruling: 'exiting-arenas' },
  'left-arena': { name: 'Left the arena', did: 'left the arena', ruling: 'exiting-arenas' },
  commandeer: { name: 'Took a wreck', did: 'commandeered', ruling: 'stealing-kills' },
  'killed-on-foot': { name: 'Killed on foot', did: 'was killed on foot', ruling: 'firepower-kills' },
  surrender: { name: 'Surrendered', did: 'surrendered', ruling: 'surrenders' },
  bonus: { name: 'Bonus points', did: 'was given points by the referee', ruling: null },
};

function describe({ duellists }: ScoringState, happening: Happening): string {
  const name = (id: string): string => duellists.get(id)?.player ?? 'A former entrant';
  const opening = `${name(happening.player)} ${KINDS[happening.kind].did}`;
  if (happening.kind === 'commandeer') return `${opening} ${name(happening.wreck)}’s vehicle`;
  const by = 'by' in happening && happening.by !== happening.player ? happening.by : null;
  if (by) return `${opening}, credited to ${name(by)}`;
  return happening.kind.endsWith('-kill') ? `${opening}, self-inflicted` : opening;
}

function attempt(arena: ScoringState, happening: Happening): Outcome {
  try {
    return { awards: applyHappening(arena, happening), problem: null };
  } catch (error) {
    if (error instanceof Foul) return { awards: [], problem: error.message };
    throw error;
  }
}

export function arenaAfter(
  entrants: readonly Entrant[],
  points: Points,
  happenings: readonly Happening[],
): ScoringState {
  const arena = startArena(entrants, points);
  for (const happening of happenings) attempt(arena, happening);
  return arena;
}

/** Why this cannot happen next, or null if it can. The arena is left as it is. */
export function problemWith(arena: ScoringState, happening: Happening): string | null {
  return attempt(structuredClone(arena), happening).problem;
}

function standingsOf(arena: ScoringState, awards: readonly Award[]): Standing[] {
  const totals = new Map<string, number>();
  for (const { entry, points } of awards) totals.set(entry, (totals.get(entry) ?? 0) + points);
  const rows = Array.from(arena.duellists.values(), (duellist) => {
    // Values may be fractions, whose sums must still tie.
    const points = Math.round((totals.get(duellist.id) ?? 0) * 1000) / 1000;
    return { id: duellist.id, player: duellist.player, points, state: stateOf(arena, duellist) };
  }).sort((a, b) => b.points - a.points);
  return rows.map((row) => ({ ...row, place: rows.findIndex(({ points }) => points === row.points) + 1 }));
}

/** Replays the log from the start, so that undoing a line or changing a value rescores all that follows. */
export function scoreboardOf(entrants: readonly Entrant[], points: Points, lines: readonly LogLine[]): Scoreboard {
  const arena = startArena(entrants, points);
  const log = lines.map(({ number, happening, undone }): ScoredLine => {
    const outcome = undone ? { awards: [], problem: null } : attempt(arena, happening);
    return { number, undone, text: describe(arena, happening), ruling: KINDS[happening.kind].ruling, ...outcome };
  });
  const awards = log.flatMap((line) => line.awards);
  return { standings: standingsOf(arena, awards), log };
}
