/** An event's duel. `DuelState` is plain JSON and is stored as it stands, so a later engine never replays it. */
import type { Deed } from '@/lib/combat/actions';
import type { Contact } from '@/lib/combat/collisions';
import { helplessness, inchesNow } from '@/lib/combat/condition';
import { gunsOf } from '@/lib/combat/guns';
import type { Impact } from '@/lib/combat/impact';
import { immobility, killsOf, type Kills } from '@/lib/combat/kills';
import type { RigSection } from '@/lib/combat/outline';
import type { Attack } from '@/lib/combat/shots';
import { blankSheet, PHASES, type LiveSheet, type Question, type Situation } from '@/lib/combat/state';
import type { CombatVehicle } from '@/lib/combat/vehicle';
import { freeFirers, isReady as canFire } from '@/lib/combat/volleys';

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
  | ({ readonly type: 'shot'; readonly deed: Extract<Deed, { type: 'shoot' }>; readonly at: number } & RigSection)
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
  /** The inches of a move in which it has collided with something, whatever its speed is now. */
  moveBegun?: number;
  /** Those that it has collided with in this phase. */
  metWith: number[];
  /** The last phase, counted from the start, in which it has said that it will not fire. */
  readyUntil: number;
  /** The turn in which its player asked to be waited for, though it has nothing to do. */
  awaitedInTurn?: number;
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
  const pace = ({ seat, sheet }: TakenSeat): number => (seat.moveBegun ? Number.MAX_VALUE : Math.abs(sheet.speed));
  return placesOf(duel)
    .filter(({ seat, sheet }) => !seat.moved && (seat.moveBegun ?? inchesNow(sheet)) > 0)
    .sort((a, b) => pace(b) - pace(a) || b.sheet.reflexes - a.sheet.reflexes);
}

/** It is out of the fight; or nobody can drive it, and nobody has a shot left in this turn. */
export function isIdle(place: TakenSeat): boolean {
  if (!immobility(place)) return false;
  if (killsAt(place).out) return true;
  const canBrake = place.sheet.speed !== 0 && !helplessness(place);
  return !canBrake && !(freeFirers(place).length > 0 && gunsOf(place.vehicle).some((gun) => canFire(place, gun)));
}

export function isReady({ state }: Duel, place: TakenSeat): boolean {
  const { absent, readyUntil, awaitedInTurn } = place.seat;
  return absent || readyUntil >= phasesSoFar(state) || (awaitedInTurn !== state.turn && isIdle(place));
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
