/** The duel as one reader may see it. Only this file decides that, and only the server calls it. */
import type { VehicleTarget } from '@/lib/catalog';
import { inchesToMove, isCrippled, isDriverOut } from '@/lib/combat/condition';
import { outlineOf, type UnitOutline } from '@/lib/combat/outline';
import { pointsLeft, type LiveSheet, type Question } from '@/lib/combat/state';
import { targetKindOf } from '@/lib/combat/targeting';
import { tiresOf } from '@/lib/combat/vehicle';
import type { Design } from '@/lib/design/schema';
import {
  isReady,
  placesOf,
  proposalsIn,
  yetToMove,
  type Duel,
  type DuelState,
  type Line,
  type TakenSeat,
  type ProposedKill,
} from './state';

/** The referee, the holder of one entry's key, or anyone. */
export type Viewer = 'referee' | { readonly entry: string } | null;

export interface VehicleView {
  readonly entry: string;
  readonly player: string;
  /** Negative in reverse. */
  readonly speed: number;
  readonly kind: VehicleTarget;
  /** More than one with a trailer or a sidecar. */
  readonly units: number;
  readonly outline: readonly UnitOutline[];
  /** What is plainly wrong with it, such as "on fire". */
  readonly signs: readonly string[];
  readonly started: boolean;
  readonly moved: boolean;
  /** The entries that it has collided with in this phase. */
  readonly collidedWith: readonly string[];
  readonly absent: boolean;
  /** It has a roll to make. */
  readonly rolling: boolean;
  /** Others learn of a pass only once all have moved, so that one made for a crew that is out looks like any other. */
  readonly ready: boolean;
  /** These are for its own player and the referee. */
  readonly sheet?: LiveSheet;
  readonly design?: Design;
  readonly firepower?: TakenSeat['firepower'];
  readonly driverOut?: boolean;
  readonly question?: Question | null;
}

export interface DuelView extends Pick<DuelState, 'stage' | 'turn' | 'phase' | 'paused' | 'typedDice'> {
  /** Who has yet to move in this phase, in order, and how far. A move is `begun` if a collision has broken into it. */
  readonly order: readonly { readonly entry: string; readonly inches: number; readonly begun?: true }[];
  readonly vehicles: readonly VehicleView[];
  /** For the referee. */
  readonly proposals?: readonly ProposedKill[];
}

function maySee(reader: Viewer, entry: string | undefined): boolean {
  return reader === 'referee' || (reader !== null && reader.entry === entry);
}

function signsOf(place: TakenSeat): string[] {
  const { vehicle, sheet } = place;
  const flat = tiresOf(vehicle).filter((tire) => pointsLeft(sheet, tire) === 0);
  return [
    sheet.exploded && 'exploded',
    Object.keys(sheet.turnsBurnt).length > 0 && 'on fire',
    sheet.lying && `on its ${sheet.lying}`,
    sheet.motion && `in a ${sheet.motion.kind.replace('t-stop', 'T-stop')}`,
    isCrippled(place) && 'cannot steer',
    ...flat.map(({ name }) => `${name.toLowerCase()} gone`),
  ].filter((sign) => typeof sign === 'string');
}

export function viewOf(duel: Duel, reader: Viewer): DuelView {
  const { stage, turn, phase, paused, typedDice } = duel.state;
  const order = yetToMove(duel).map(({ entry, seat: { moveBegun }, sheet }) =>
    moveBegun ? { entry, inches: moveBegun, begun: true as const } : { entry, inches: inchesToMove(sheet) },
  );
  const isTimeToFire = stage === 'playing' && order.length === 0;
  const vehicles = placesOf(duel).map((place): VehicleView => {
    const { entry, player, vehicle, seat, sheet } = place;
    return {
      ...{ entry, player, speed: sheet.speed, kind: targetKindOf(vehicle.design), signs: signsOf(place) },
      ...{
        units: vehicle.design.units.length,
        outline: outlineOf(vehicle),
        started: sheet.started,
        moved: seat.moved,
        collidedWith: seat.metWith.flatMap((other) => duel.contenders[other]?.entry ?? []),
        absent: seat.absent,
        rolling: !!seat.waiting,
        ready: (isTimeToFire || seat.absent || maySee(reader, entry)) && isReady(duel, place),
      },
      ...(maySee(reader, entry) && {
        sheet,
        design: vehicle.design,
        firepower: place.firepower,
        driverOut: isDriverOut(place),
        question: seat.waiting?.question ?? null,
      }),
    };
  });
  return {
    stage,
    turn,
    phase,
    paused,
    typedDice,
    order,
    vehicles,
    ...(reader === 'referee' && { proposals: proposalsIn(duel) }),
  };
}

export interface LineView {
  readonly turn: number;
  readonly phase: number;
  readonly entry: string | null;
  readonly text: string;
}

export function linesFor({ contenders }: Pick<Duel, 'contenders'>, lines: readonly Line[], reader: Viewer): LineView[] {
  return lines.flatMap(({ turn, phase, seat, open, secret }) => {
    const entry = contenders[seat ?? -1]?.entry;
    const text = (maySee(reader, entry) ? secret : undefined) ?? open;
    return text ? { turn, phase, entry: entry ?? null, text } : [];
  });
}
