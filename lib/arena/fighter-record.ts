import type { Immobility } from '@/lib/combat/kills';

export type Counts = Record<string, number>;

export interface FighterRecord {
  /** Points of damage to others, by weapon, and under `RAMS`. */
  readonly dealt: Counts;
  rams: number;
  /** Times that it lost control, and that it ran into a wall. */
  crashes: number;
  walls: number;
  /** The first kill that it suffered, which is as a rule what loses the duel. */
  end?: Ending;
  /** The last damage that it took. */
  lastBlow?: Pick<Ending, 'how' | 'side'>;
}

export interface Ending {
  readonly cause: Immobility | 'disarmed';
  readonly how: 'shot' | 'ram' | 'wall' | 'counter' | 'fire' | 'crash';
  /** A side, or "tire" or "turret". Empty for a fire. */
  readonly side: string;
  readonly turn: number;
}
