import type { Basis, Points } from '../fields';

/** AVRO's Town Arena gives 2 for each kind of kill, and takes 2 from its victim. */
export const DEFAULT_POINTS: Points = { mobility: { won: 2, lost: 2 }, firepower: { won: 2, lost: 2 } };

export const STAKES = ['mobility', 'firepower'] as const;
export type Stake = (typeof STAKES)[number];

export interface Entrant {
  readonly id: string;
  readonly player: string;
  readonly firepower: Basis;
  readonly onFoot: boolean;
}

export interface Kill {
  /** Null when nobody scored it. */
  readonly by: string | null;
  readonly points: number;
}

/** Whatever carries an entry's mobility and firepower points: its vehicle, or the entrant who came on foot. */
export interface Prize {
  basis: Basis;
  kills: Partial<Record<Stake, Kill>>;
  /** It has left the arena. */
  gone: boolean;
}

export interface Duellist extends Entrant {
  /** The entry whose vehicle they are in. */
  driving: string | null;
  /** Why they take no further part. */
  out: string | null;
  readonly prize: Prize;
}

export interface ScoringState {
  readonly points: Points;
  readonly duellists: ReadonlyMap<string, Duellist>;
}

/** A happening that the rulings do not allow. Its message is for the referee. */
export class Foul extends Error {}

export function startArena(entrants: readonly Entrant[], points: Points): ScoringState {
  const duellists = entrants.map(({ id, player, firepower, onFoot }): [string, Duellist] => {
    const prize = { basis: firepower, kills: {}, gone: false };
    return [id, { id, player, firepower, onFoot, driving: onFoot ? null : id, out: null, prize }];
  });
  return { points, duellists: new Map(duellists) };
}

export function duellistOf({ duellists }: ScoringState, id: string): Duellist {
  const duellist = duellists.get(id);
  if (!duellist) throw new Foul('That player is not entered in this event.');
  return duellist;
}

export function vehicleOf(arena: ScoringState, { driving }: Duellist): Prize | null {
  return driving === null ? null : duellistOf(arena, driving).prize;
}

export function stakesLeft(prize: Prize | null): Stake[] {
  return prize ? STAKES.filter((stake) => !prize.kills[stake]) : [];
}

/** The entries whose vehicles are killed and still in the arena. */
export function wrecksIn({ duellists }: ScoringState): Duellist[] {
  return [...duellists.values()].filter(({ onFoot, prize }) => !onFoot && !prize.gone && !stakesLeft(prize).length);
}

/** Only what play has shown: it is public, and an entry's own details are not. */
export function stateOf(arena: ScoringState, duellist: Duellist): string {
  if (duellist.out) return duellist.out;
  if (duellist.driving === null) return duellist.onFoot ? 'In play' : 'On foot';
  const left = stakesLeft(vehicleOf(arena, duellist));
  if (left.length === 0) return 'Vehicle killed';
  if (duellist.driving !== duellist.id) return `In ${duellistOf(arena, duellist.driving).player}’s vehicle`;
  if (left.length === STAKES.length) return 'In play';
  return left.includes('mobility') ? 'Disarmed' : 'Immobile';
}
