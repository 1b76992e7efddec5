/** An event's duel. `DuelState` is plain JSON and is stored as it stands, so a later engine never replays it. */
import type { Deed } from '@/lib/combat/actions';
import type { Contact } from '@/lib/combat/collisions';
import { inchesNow } from '@/lib/combat/condition';
import type { Impact } from '@/lib/combat/impact';
import { killsOf, type Kills } from '@/lib/combat/kills';
import type { Attack } from '@/lib/combat/shots';
import { blankSheet, PHASES, type LiveSheet, type Question, type Situation } from '@/lib/combat/state';
import type { CombatVehicle } from '@/lib/combat/vehicle';

export const DUEL_FORMAT = 1;

/** What stays the same all through. */
export interface SeatHolder {
  readonly entry: string;
  readonly player: string;
  readonly firepower: 'weapons' | 'mobility';
  readonly vehicle: CombatVehicle;
}

/** Something that must be played out on one sheet. Others are named by their seats. */
export type Task =
  | { readonly type: 'deed'; readonly deed: Deed }
  | { readonly type: 'shot'; readonly deed: Extract<Deed, { type: 'shoot' }>; readonly at: number }
  | {
      readonly type: 'ram';
      readonly impact: Impact;
      readonly at: number;
      readonly contacts: readonly [Contact, Contact];
    }
  | { readonly type: 'attack'; readonly attack: Omit<Attack, 'gun'>; readonly by: number }
  | {
      readonly type: 'impact';
      readonly impact: Impact;
      readonly contact: Contact;
      readonly given: number;
      readonly taken: number;
      readonly by: number;
    };

/** A task that waits for dice. It is run again from its start with each roll, and `told` of its events are in the log. */
export interface Attempt {
  readonly task: Task;
  readonly from: LiveSheet;
  readonly answers: readonly number[];
  readonly told: number;
  readonly question: Question;
}

export type KillKind = 'mobility' | 'firepower';

export interface Seat {
  sheet: LiveSheet;
  waiting: Attempt | null;
  queue: Task[];
  /** Hits that land when the phase ends. */
  incoming: Task[];
  moved: boolean;
  /** Those that it has collided with in this phase. */
  metWith: number[];
  /** The last phase, counted from the start, in which it has said that it will not fire. */
  readyUntil: number;
  absent: boolean;
  /** The last to harm it, to whom a kill is proposed. */
  lastHitBy: number | null;
  /** Kills that the referee has scored or dismissed. */
  settled: KillKind[];
}

export interface DuelState {
  readonly format: typeof DUEL_FORMAT;
  /** Starting speeds are set; vehicles move and fire; the phase's hits land; each sheet steps to the next phase. */
  stage: 'setting-up' | 'playing' | 'landing' | 'stepping';
  turn: number;
  phase: number;
  paused: boolean;
  typedDice: boolean;
  seats: Seat[];
}

export interface Duel {
  readonly contenders: readonly SeatHolder[];
  readonly state: DuelState;
}

/** A line of the log. `secret` is for that seat and the referee, and `open`, if there is any, is for everyone. */
export interface Line {
  readonly turn: number;
  readonly phase: number;
  readonly seat: number | null;
  readonly open?: string;
  readonly secret?: string;
}

export function newDuelState(vehicles: number, typedDice: boolean): DuelState {
  const seat = (): Seat => ({
    sheet: blankSheet(),
    waiting: null,
    queue: [],
    incoming: [],
    moved: false,
    metWith: [],
    readyUntil: 0,
    absent: false,
    lastHitBy: null,
    settled: [],
  });
  return {
    format: DUEL_FORMAT,
    stage: 'setting-up',
    turn: 1,
    phase: 1,
    paused: false,
    typedDice,
    seats: Array.from({ length: vehicles }, seat),
  };
}

/** One seat, with what is known of it. */
export interface TakenSeat extends SeatHolder, Situation {
  readonly index: number;
  readonly seat: Seat;
}

export function placesOf({ contenders, state }: Duel): TakenSeat[] {
  return contenders.flatMap((contender, index) => {
    const seat = state.seats[index];
    return seat ? { ...contender, index, seat, sheet: seat.sheet } : [];
  });
}

export function phasesSoFar({ turn, phase }: DuelState): number {
  return (turn - 1) * PHASES + phase;
}

export function killsAt(place: TakenSeat): Kills {
  return killsOf(place, place.firepower);
}

export function isBusy({ waiting, queue }: Seat): boolean {
  return waiting !== null || queue.length > 0;
}

/** Those yet to move in this phase: the faster first, then the better reflexes (Classic p. 8), then by entry. */
export function yetToMove(duel: Duel): TakenSeat[] {
  if (duel.state.stage !== 'playing') return [];
  return placesOf(duel)
    .filter(({ seat, sheet }) => !seat.moved && inchesNow(sheet) > 0)
    .sort((a, b) => Math.abs(b.sheet.speed) - Math.abs(a.sheet.speed) || b.sheet.reflexes - a.sheet.reflexes);
}

export function isReady({ state }: Duel, place: TakenSeat): boolean {
  // One that is out in secret is waited for like any other, or the board would give it away.
  const { absent, readyUntil, settled } = place.seat;
  return absent || readyUntil >= phasesSoFar(state) || (settled.length === 2 && killsAt(place).out);
}

export interface ProposedKill {
  readonly entry: string;
  readonly kind: KillKind;
  /** Null if no opponent has harmed it. */
  readonly by: string | null;
}

/** The kills that the engine sees, and that the referee has not yet ruled on. */
export function proposalsIn(duel: Duel): ProposedKill[] {
  return placesOf(duel).flatMap((place) => {
    const { entry, seat } = place;
    const kills = killsAt(place);
    const by = duel.contenders[seat.lastHitBy ?? -1]?.entry ?? null;
    return (['mobility', 'firepower'] as const)
      .filter((kind) => kills[kind] && !seat.settled.includes(kind) && !isBusy(seat))
      .map((kind) => ({ entry, kind, by }));
  });
}
