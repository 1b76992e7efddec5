/** A counter's move in one phase, with its maneuver or its crash result (Classic pp. 11-18). */
import type { Maneuver } from '@/lib/combat/actions';
import { aerodynamics, inchesNow, inchesToMove } from '@/lib/combat/condition';
import { perform } from '@/lib/combat/deeds';
import type { CombatEvent } from '@/lib/combat/events';
import { maneuverRefusal, maneuverRisk, phaseRefusal } from '@/lib/combat/maneuvers';
import { BEND_ANGLES, SURFACES } from '@/lib/combat/tables';
import { perVehicle } from '@/lib/combat/vehicle';
import { advance, COUNTER_REACH, forgetParted, isFree, travelOf } from './contact';
import { resolve, type Field, type Fighter, type Move } from './field';
import {
  distance,
  gapTo,
  moved,
  offset,
  placed,
  QUARTER_TURN,
  STEP_DEGREES,
  swung,
  turned,
  type Box,
} from './geometry';
import { meetMarkers } from './markers';

/** Near anything solid, a counter moves a square at a time. */
const SQUARE = 0.25;
const STRAIGHT: Move = { maneuver: null, steps: 0, drift: 0, difficulty: 0, chanceOfLoss: 0 };

type Shape = Pick<Move, 'steps' | 'drift'> & { readonly maneuver: Maneuver };

const eitherWay = (kind: Maneuver['kind'], size: number, steps: number, drift = 0): Shape[] =>
  [1, -1].map((way) => ({ maneuver: { kind, size, tail: 0 }, steps: way * steps, drift: way * drift }));

const SHAPES = [
  ...BEND_ANGLES.flatMap((degrees) => eitherWay('bend', degrees, degrees / STEP_DEGREES)),
  ...eitherWay('drift', 0, 0, SQUARE),
  ...[1, 2, 3, 4, 6, 8, 10].flatMap((steps) => eitherWay('pivot', 0, steps)),
];

const knownMoves = perVehicle(() => new Map<number, readonly Move[]>());

/** Going straight, then each bend, drift and pivot that the rules allow now, with its exact risk. */
export function legalMoves(fighter: Fighter): readonly Move[] {
  const { vehicle, sheet } = fighter;
  if (fighter.skid > 0 || phaseRefusal(fighter)) return [STRAIGHT];
  const flags =
    Number(inchesNow(sheet) < 1) + 2 * Number(aerodynamics(fighter).pair) + 4 * SURFACES[sheet.surface].adds;
  // One number for all that a move's risk depends on here.
  const situation = (sheet.speed * 2 * 32 + sheet.status) * 32 + flags;
  const known = knownMoves(vehicle);
  const listed = known.get(situation);
  if (listed) return listed;
  const moves = [
    STRAIGHT,
    ...SHAPES.filter(({ maneuver }) => !maneuverRefusal(fighter, maneuver)).map(({ maneuver, steps, drift }) => {
      const { difficulty, chanceOfLoss } = maneuverRisk(fighter, maneuver);
      return { maneuver, steps, drift, difficulty, chanceOfLoss };
    }),
  ];
  known.set(situation, moves);
  return moves;
}

/** The inches of a move that come before its maneuver. */
function runUp(move: Move, inches: number): number {
  return move.maneuver?.kind === 'pivot' ? SQUARE : Math.min(1, inches);
}

/** A bend keeps the inner back corner still. A cycle's counter is the front half of a car's (p. 11). */
function maneuvered(box: Box, { maneuver, steps, drift }: Move, isReversing: boolean): Box {
  if (drift) return placed(box, offset(box, 0, drift));
  const back = maneuver?.kind === 'pivot' ? -box.halfLength : isReversing ? 0.5 : box.halfLength - 1;
  return steps ? swung(box, steps, back, Math.sign(steps) * box.halfWidth) : box;
}

/** Where a move ends, if nothing is in the way. */
export function afterMove(fighter: Fighter, move: Move): Box {
  const inches = inchesNow(fighter.sheet);
  const isReversing = fighter.sheet.speed < 0;
  const first = runUp(move, inches);
  const box = maneuvered(moved(fighter.box, travelOf(fighter), first), move, isReversing);
  return inches > 1 ? moved(box, box.heading, (isReversing ? -1 : 1) * (inches - first)) : box;
}

function isCrowded({ solids, fighters, markers }: Field, self: Fighter, inches: number): boolean {
  const { box } = self;
  return (
    solids.some((solid) => gapTo(solid, box) < inches + COUNTER_REACH) ||
    fighters.some((other) => other !== self && distance(other.box, box) < inches + 2 * COUNTER_REACH) ||
    markers.some((marker) => marker.counter.kind !== 'smoke' && gapTo(marker.box, box) < inches + 1)
  );
}

function stepTo(field: Field, fighter: Fighter, next: Box, course: number): boolean {
  const goesOn = advance(field, fighter, next, course);
  if (field.markers.length > 0) meetMarkers(field, fighter, moved(fighter.box, course, 2 * SQUARE));
  return goesOn && fighter.sheet.speed !== 0;
}

/** With no `course`, it goes the way that it points, which a wall may change. False if it was stopped. */
function travel(field: Field, fighter: Fighter, inches: number, course?: number): boolean {
  const stride = isCrowded(field, fighter, inches) ? SQUARE : inches;
  for (let left = inches; left > 0; left -= stride) {
    const way = course ?? travelOf(fighter);
    if (!stepTo(field, fighter, moved(fighter.box, way, Math.min(stride, left)), way)) return false;
  }
  return true;
}

function swingIfFree(field: Field, fighter: Fighter, box: Box): void {
  if (isFree(field, box, fighter)) fighter.box = box;
}

/** Keeps a crash result for the next move (p. 17). */
export function noteCrash(field: Field, fighter: Fighter, event: CombatEvent): void {
  if (event.type === 'skid-on') fighter.skid = event.inches;
  else if (event.type === 'vault') fighter.flight = event.inches;
  if (event.type !== 'crash' || event.under) return;
  const { skid, degrees, motion } = event.result;
  if (degrees || (motion && fighter.fishtail === 0)) fighter.spin = field.throwDie(2) === 1 ? 1 : -1;
  if (degrees) fighter.fishtail = (fighter.spin * degrees) / STEP_DEGREES;
  if (skid) fighter.skid = skid;
}

/** A spin turns a quarter on each move, and a roll goes sideways. */
function slide(field: Field, fighter: Fighter, inches: number): void {
  const { box, course, spin, sheet, flight } = fighter;
  const heading = turned(sheet.motion?.kind === 'spinout' ? box.heading : course, spin * QUARTER_TURN);
  fighter.skid = fighter.flight = 0;
  swingIfFree(field, fighter, placed(box, box, heading));
  travel(field, fighter, flight || inches, course);
}

/** Our reading: a vehicle that is wedged, and cannot move at all, has stopped. */
function haltIfWedged(field: Field, fighter: Fighter, from: Box): void {
  const isWedged = fighter.box === from && fighter.sheet.speed !== 0;
  const isPressedOn = fighter.touching.some((other) => 'sheet' in other && other.sheet.speed !== 0);
  if (isWedged && !isPressedOn) resolve(field, perform(fighter, { type: 'force-speed', speed: 0 }));
}

function drive(field: Field, fighter: Fighter, inches: number): void {
  const skid = Math.min(fighter.skid, inches);
  const move = skid > 0 ? STRAIGHT : (fighter.driver.steer(field, fighter, legalMoves(fighter)) ?? STRAIGHT);
  fighter.skid = 0;
  if (skid > 0 && !travel(field, fighter, skid, fighter.course)) return;
  const course = (fighter.course = travelOf(fighter));
  const { maneuver } = move;
  if (!maneuver) return void travel(field, fighter, inches - skid);
  const first = runUp(move, inches);
  // A collision or a mine on the way may have taken the maneuver from it.
  if (!travel(field, fighter, first) || maneuverRefusal(fighter, maneuver)) return;
  const next = maneuvered(fighter.box, move, fighter.sheet.speed < 0);
  resolve(field, perform(fighter, { type: 'maneuver', maneuver }));
  if (fighter.sheet.speed === 0) return swingIfFree(field, fighter, next);
  const way = fighter.sheet.motion || fighter.sheet.speed < 0 ? course : next.heading;
  if (stepTo(field, fighter, next, way) && inches > 1) travel(field, fighter, inches - first);
}

export function move(field: Field, fighter: Fighter): void {
  const inches = inchesNow(fighter.sheet);
  if (inches === 0) return;
  const { box, fishtail } = fighter;
  fighter.fishtail = 0;
  if (fishtail) swingIfFree(field, fighter, swung(box, fishtail, box.halfLength, Math.sign(fishtail) * box.halfWidth));
  const from = fighter.box;
  if (fighter.sheet.motion) slide(field, fighter, inchesToMove(fighter.sheet));
  else drive(field, fighter, inches);
  haltIfWedged(field, fighter, from);
  forgetParted(fighter);
}
