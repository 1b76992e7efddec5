/** What a position is worth to a driver, in points of damage: shots to be had and to be feared, rams, walls and mines. */
import { chanceToHit, speedModifier } from '@/lib/combat/targeting';
import { ramDice } from '@/lib/stats/driving';
import type { Field } from '../field';
import {
  ahead,
  bearing,
  cos,
  crossing,
  gapTo,
  lengthOf,
  moved,
  rightward,
  sin,
  turned,
  type Box,
  type Point,
} from '../geometry';
import type { Appraisal } from './appraisal';

/** A vehicle as it will be: its inches a phase are along `course`. */
export interface Mover {
  readonly box: Box;
  readonly course: number;
  readonly speed: number;
  readonly appraisal: Appraisal;
}

const [FRONT, RIGHT, LEFT, BACK] = [0, 1, 2, 3];
const ARC_MIDDLES = [0, 90, -90, 180];

export function inchesAPhase(speed: number): number {
  return Math.abs(speed) / 50;
}

export function later({ box, course, speed }: Mover, phases: number): Box {
  return moved(box, course, inchesAPhase(speed) * phases);
}

/** An index into `ARCS`. */
export function sideAt(degrees: number, halfArc: number): number {
  const off = Math.abs(degrees);
  return off <= halfArc ? FRONT : off >= 180 - halfArc ? BACK : degrees > 0 ? RIGHT : LEFT;
}

/** Smooth, so that each inch nearer counts for something. */
function chanceAt(needs: number): number {
  const whole = Math.floor(Math.max(3, needs));
  return chanceToHit(whole) + (Math.max(3, needs) - whole) * (chanceToHit(whole + 1) - chanceToHit(whole));
}

/**
 * A turn's fire from one vehicle at another, at these bearings. A target outside an arc still counts for `offArc` of
 * it, less the further round it lies, since the firer can turn.
 */
export function fireWorth(
  firer: Appraisal,
  toTarget: number,
  target: Mover,
  toFirer: number,
  range: number,
  penalty: number,
  offArc: number,
): number {
  const side = sideAt(toFirer, target.appraisal.halfArc);
  const isEnd = side === FRONT || side === BACK;
  const distant = range < 1.8 ? (range - 1.8) * 3 : (range - 1.8) / 4;
  const modifiers = penalty + distant + Number(isEnd) - speedModifier(Math.abs(target.speed) / (isEnd ? 2 : 1));
  let best = 0;
  for (let arc = 0; arc < 4; arc += 1) {
    const damage = firer.damage[arc] ?? 0;
    if (damage === 0) continue;
    const turn = Math.abs(toTarget - (ARC_MIDDLES[arc] ?? 0));
    const off = Math.min(turn, 360 - turn);
    const outside = off - (arc === FRONT || arc === BACK ? firer.halfArc : 90 - firer.halfArc);
    const bears = outside <= 0 ? 1 - off / 250 : offArc * (1 - outside / 170);
    best = Math.max(best, bears * damage * chanceAt((firer.toHit[arc] ?? 7) + modifiers));
  }
  return best * (target.appraisal.softness[side] ?? 1);
}

function meanRam(speed: number): number {
  const { dice, plus } = ramDice(speed);
  return Math.max(0, dice * 3.5 + plus);
}

/** What a collision would give and cost, if the two met as they are heading. */
export function ramWorth(self: Mover, other: Mover, selfAt: Box, otherAt: Box): { given: number; taken: number } {
  const own = self.appraisal;
  const theirs = other.appraisal;
  const ownSide = sideAt(bearing(selfAt, otherAt), 35);
  const theirSide = sideAt(bearing(otherAt, selfAt), 35);
  const alike = cos(turned(self.course, -other.course));
  const speed = Math.abs(self.speed);
  const otherSpeed = Math.abs(other.speed);
  const isCrossing = Math.abs(alike) < 0.7;
  const closing = isCrossing
    ? ownSide === FRONT
      ? speed
      : otherSpeed
    : alike < 0
      ? speed + otherSpeed
      : Math.abs(speed - otherSpeed);
  const ram = meanRam(ownSide === FRONT || theirSide === FRONT ? closing : closing / 4);
  const plates = (own.ramplate && ownSide === FRONT ? 2 : 1) / (theirs.ramplate && theirSide === FRONT ? 2 : 1);
  return {
    given: ram * own.modifier * plates * (theirs.ramSoftness[theirSide] ?? 1),
    taken: ((ram * theirs.modifier) / plates) * (own.ramSoftness[ownSide] ?? 1),
  };
}

/** How surely the two will meet if both hold their course, and in how many phases. */
export function meeting(self: Mover, other: Mover): { chance: number; phases: number } {
  const own = inchesAPhase(self.speed);
  const theirs = inchesAPhase(other.speed);
  const x = other.box.x - self.box.x;
  const y = other.box.y - self.box.y;
  const dx = theirs * cos(other.course) - own * cos(self.course);
  const dy = theirs * sin(other.course) - own * sin(self.course);
  const closing = -(x * dx + y * dy);
  if (closing <= 0) return { chance: lengthOf(x, y) < 0.6 ? 1 : 0, phases: 0 };
  const phases = closing / (dx * dx + dy * dy);
  const miss = lengthOf(x + dx * phases, y + dy * phases);
  const chance = Math.max(0, Math.min(1, (1.2 + 0.1 * phases - miss) / (0.7 + 0.1 * phases)));
  return { chance: chance / (1 + (phases * phases) / 14), phases };
}

/** The inches ahead in which it must start to turn from a wall that it is meeting squarely. */
export function turningRoom(speed: number): number {
  return speed <= 5 ? 0.4 : 1.7 + (speed * speed) / 1100;
}

/** From 0, with room to turn away, to 1 or more when it will strike. */
export function wallDanger({ arena }: Field, box: Box, course: number, speed: number): number {
  const room = turningRoom(Math.abs(speed)) + box.halfLength;
  const dx = cos(course);
  const dy = sin(course);
  const gapX = dx > 0 ? arena.width - box.x : box.x;
  const gapY = dy > 0 ? arena.height - box.y : box.y;
  // Meeting a wall at a slant, it needs less room from it.
  const needed = (toward: number): number => 0.35 + room * Math.abs(toward) * (0.45 + 0.55 * Math.abs(toward));
  let danger = Math.max(0, 1 - gapX / needed(dx)) + Math.max(0, 1 - gapY / needed(dy));
  for (const block of arena.blocks) {
    if (gapTo(block, box) > room) continue;
    const strike = crossing(block, box, { x: box.x + dx * room, y: box.y + dy * room }, 0.45);
    if (strike) danger += 1 - 0.8 * strike[0];
  }
  return danger;
}

const MARKER_HARM: Readonly<Record<string, number>> = {
  mines: 14,
  spikes: 9,
  'flaming-oil': 8,
  debris: 2,
  paint: 2,
  oil: 0.6,
  ice: 1,
};

/** The counters that lie in the next three inches. */
export function markerDanger(markers: Field['markers'], box: Box): number {
  let danger = 0;
  for (const { counter, box: spot } of markers) {
    const along = ahead(box, spot);
    const across = Math.abs(rightward(box, spot));
    if (along > -0.7 && along < 3 && across < 0.85)
      danger += (MARKER_HARM[counter.kind] ?? 0) * (across < 0.5 ? 1 : 0.5) * (along < 1.5 ? 1 : 0.4);
  }
  return danger;
}

/** Where to head for a point: itself, or the corner of the block in the way that makes the shortest way round. */
export function waypoint({ arena }: Field, from: Point, to: Point): Point {
  const block = arena.blocks.find((each) => crossing(each, from, to, 0.1));
  if (!block) return to;
  const corners = [1, -1].flatMap((along) =>
    [1, -1].map((across) => ({
      x: block.x + along * (block.halfLength + 1.3),
      y: block.y + across * (block.halfWidth + 1.3),
    })),
  );
  const way = (corner: Point): number => {
    const leg = lengthOf(corner.x - from.x, corner.y - from.y);
    const detour = crossing(block, corner, to) ? block.halfLength + block.halfWidth : 0;
    return leg < 1.2 || crossing(block, from, corner)
      ? Infinity
      : leg + lengthOf(to.x - corner.x, to.y - corner.y) + detour;
  };
  return corners.reduce((best, corner) => (way(corner) < way(best) ? corner : best));
}
