/** Results and endings in words. */
import { listed } from '@/lib/stats/words';
import type { Ending } from './record';
import type { MatchStanding } from './tally';

export const CAUSES: Readonly<Record<Ending['cause'], string>> = {
  'driver out': 'Driver out',
  'no power': 'No power',
  'wheels lost': 'Wheels lost',
  overturned: 'Overturned',
  exploded: 'Exploded',
  disarmed: 'Disarmed',
};

export const MEANS: Readonly<Record<Ending['how'], string>> = {
  shot: 'Gunfire',
  ram: 'A collision',
  wall: 'A wall',
  counter: 'A dropped weapon',
  fire: 'Fire',
  crash: 'A crash',
};

/** In whole points, but never 0% of what happened or 100% of what once did not. */
export function wholePercent(share: number): string {
  if (share > 0 && share < 0.01) return '<1%';
  return share > 0.99 && share < 1 ? '>99%' : `${Math.round(share * 100)}%`;
}

/** Rounded outward, so that it claims no more than is known. */
export function intervalInWords([low, high]: readonly [number, number]): string {
  return `${Math.floor(low * 100)}–${Math.ceil(high * 100)}%`;
}

export function verdictInWords({ leaders, draws, runs }: MatchStanding, names: readonly string[]): string {
  if (draws === runs) return 'No winner: every duel was a draw';
  const leading = leaders.map((seat) => names[seat] ?? '');
  if (leading.length === 1) return `${leading[0]} wins most`;
  return leading.length === names.length ? 'A tie' : `A tie between ${listed(leading)}`;
}

/** Vehicles of one name are told apart by their places. */
export function distinctNames(names: readonly string[]): string[] {
  return names.map((name, seat) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${seat + 1})`));
}
