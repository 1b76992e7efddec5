/** Counters meeting walls and each other: which kind of collision it is, and who gives way (Classic pp. 18-22). */
import { colliderOf, hitWall, rollImpact, sufferImpact } from '@/lib/combat/collisions';
import { impactOf, turnedAbout, type CollisionKind } from '@/lib/combat/impact';
import type { Arc } from '@/lib/stats/arcs';
import { blaming, resolve, type Field, type Fighter } from './field';
import {
  arcOf,
  cos,
  distance,
  FULL_TURN,
  gapTo,
  moved,
  overlap,
  placed,
  QUARTER_TURN,
  rightward,
  turned,
} from './geometry';
import type { Box, Overlap } from './geometry';

/** Nothing further from a counter's middle can touch it. */
export const COUNTER_REACH = 0.56;
/** Further apart than this, two are no longer in contact. */
const PARTED = 0.2;
const EIGHTH_TURN = 3;
/** How fast a counter that is pushed slips aside, in inches an inch. It stands in for pivoting on a corner. */
const SLIP = 0.7;

export function travelOf({ sheet, box, course }: Fighter): number {
  if (sheet.motion) return course;
  return sheet.speed < 0 ? turned(box.heading, FULL_TURN / 2) : box.heading;
}

/** From 0 to 12. */
function stepsBetween(a: number, b: number): number {
  const steps = turned(a, -b);
  return Math.min(steps, FULL_TURN - steps);
}

function sideFacing(box: Box, course: number): Arc {
  const steps = turned(course, -box.heading);
  if (stepsBetween(course, box.heading) <= EIGHTH_TURN) return 'front';
  if (stepsBetween(course, box.heading) >= 3 * EIGHTH_TURN) return 'back';
  return steps < FULL_TURN / 2 ? 'right' : 'left';
}

export function wallAt({ solids }: Field, box: Box): Box | undefined {
  return solids.find((solid) => gapTo(solid, box) < COUNTER_REACH && overlap(box, solid));
}

export function fighterAt({ fighters }: Field, box: Box, self: Fighter, besides?: Fighter): Fighter | undefined {
  return fighters.find(
    (other) =>
      other !== self && other !== besides && distance(box, other.box) < 2 * COUNTER_REACH && overlap(box, other.box),
  );
}

export function isFree(field: Field, box: Box, self: Fighter): boolean {
  return !wallAt(field, box) && !fighterAt(field, box, self);
}

export function forgetParted(fighter: Fighter): void {
  if (fighter.touching.length === 0) return;
  fighter.touching = fighter.touching.filter((other) =>
    overlap(fighter.box, 'box' in other ? other.box : other, PARTED),
  );
}

function takeFirstFree(field: Field, fighter: Fighter, boxes: readonly Box[]): boolean {
  const free = boxes.find((box) => isFree(field, box, fighter));
  if (free) fighter.box = free;
  return !!free;
}

/** Our reading: after a sideswipe it lies along the wall. */
function slideAlong(field: Field, fighter: Fighter, next: Box, wall: Box, { course, depth }: Overlap): boolean {
  const along = [QUARTER_TURN, -QUARTER_TURN].map((steps) => turned(course, steps));
  const straight = placed(
    next,
    next,
    along.find((heading) => stepsBetween(heading, next.heading) <= QUARTER_TURN),
  );
  const clear = moved(straight, course, overlap(straight, wall)?.depth ?? 0);
  return takeFirstFree(field, fighter, [...(fighter.sheet.motion ? [] : [clear]), moved(next, course, depth)]);
}

function meetWall(field: Field, fighter: Fighter, next: Box, wall: Box, travel: number): boolean {
  const push = overlap(next, wall);
  if (!push) return false;
  const into = turned(push.course, FULL_TURN / 2);
  const isHeadOn = stepsBetween(travel, into) < EIGHTH_TURN;
  const isNew = !fighter.touching.includes(wall);
  if (isNew) fighter.touching.push(wall);
  if (isNew || isHeadOn) {
    const side = sideFacing(
      next,
      isHeadOn ? travel : turned(travel, turned(into, -travel) < 12 ? QUARTER_TURN : -QUARTER_TURN),
    );
    blaming(
      field,
      { by: null, how: 'wall', side },
      hitWall(fighter, isHeadOn ? 'head-on' : 'sideswipe', { unit: 0, side }),
    );
  }
  return fighter.sheet.speed !== 0 && slideAlong(field, fighter, next, wall, push);
}

interface Meeting {
  readonly kind: CollisionKind;
  readonly rammer: Fighter;
  readonly rammed: Fighter;
  readonly sides: readonly [rammer: Arc, rammed: Arc];
  readonly opposite: boolean;
}

/** Figure 9: by the angle between their courses, and by whether the mover's end or its flank leads. */
function meetingOf(mover: Fighter, next: Box, travel: number, other: Fighter): Meeting {
  const course = travelOf(other);
  const angle = stepsBetween(travel, course);
  const leading = sideFacing(next, travel);
  const flank = (box: Box, toward: Box): Arc => (rightward(box, toward) > 0 ? 'right' : 'left');
  const [isFacing, struck] = [arcOf(next, other.box) === leading, arcOf(other.box, next)];
  const isCrossing = angle > EIGHTH_TURN && angle < 3 * EIGHTH_TURN;
  const opposite = angle > QUARTER_TURN;
  const [theirLead, theirTail] = [sideFacing(other.box, course), sideFacing(other.box, turned(course, 12))];
  const meeting = (kind: CollisionKind, sides: Meeting['sides']): Meeting => ({
    kind,
    rammer: mover,
    rammed: other,
    sides,
    opposite,
  });
  if (isCrossing) {
    if (isFacing || struck !== theirLead || other.sheet.speed === 0)
      return meeting('t-bone', [leading, flank(other.box, next)]);
    return { kind: 't-bone', rammer: other, rammed: mover, sides: [theirLead, flank(next, other.box)], opposite };
  }
  if (isFacing && opposite) return meeting('head-on', [leading, theirLead]);
  if (isFacing && Math.abs(mover.sheet.speed) > Math.abs(other.sheet.speed))
    return meeting('rear-end', [leading, theirTail]);
  return meeting('sideswipe', [flank(next, other.box), flank(other.box, next)]);
}

function collide(field: Field, { kind, rammer, rammed, sides: [ours, theirs], opposite }: Meeting): void {
  const contacts = [
    { unit: 0, side: ours },
    { unit: 0, side: theirs },
  ] as const;
  const impact = impactOf(kind, colliderOf(rammer, contacts[0]), colliderOf(rammed, contacts[1]), opposite);
  const { given, taken } = resolve(field, rollImpact(impact));
  rammer.record.rams += 1;
  rammer.battered[ours] += taken;
  rammed.battered[theirs] += given;
  blaming(field, { by: rammed, how: 'ram', side: ours }, sufferImpact(rammer, contacts[0], impact, given, taken));
  blaming(
    field,
    { by: rammer, how: 'ram', side: theirs },
    sufferImpact(rammed, contacts[1], turnedAbout(impact), taken, given),
  );
}

/** The other conforms if the mover runs into it with any speed left. Otherwise the mover slides along it. */
function meetFighter(field: Field, mover: Fighter, next: Box, other: Fighter, travel: number): boolean {
  if (!mover.touching.includes(other)) {
    mover.touching.push(other);
    if (!other.touching.includes(mover)) other.touching.push(mover);
    collide(field, meetingOf(mover, next, travel, other));
  }
  const push = overlap(next, other.box);
  if (!push || mover.sheet.speed === 0) return false;
  const isInFront = cos(turned(push.course, -travel)) < -0.5;
  if (isInFront && !wallAt(field, next) && !fighterAt(field, next, mover, other)) {
    const aside = turned(
      travel,
      rightward({ x: next.x, y: next.y, heading: travel }, other.box) < 0 ? -QUARTER_TURN : QUARTER_TURN,
    );
    const shoved = moved(other.box, turned(push.course, FULL_TURN / 2), push.depth);
    const from = mover.box;
    mover.box = next;
    if (takeFirstFree(field, other, [moved(shoved, aside, SLIP * push.depth), shoved])) return true;
    mover.box = from;
  }
  return !isInFront && takeFirstFree(field, mover, [moved(next, push.course, push.depth)]);
}

/** Moves a counter to `next`, or as near as what is in the way allows. False if it can go no further this phase. */
export function advance(field: Field, fighter: Fighter, next: Box, travel: number): boolean {
  const wall = wallAt(field, next);
  if (wall) return meetWall(field, fighter, next, wall, travel);
  const other = fighterAt(field, next, fighter);
  if (other) return meetFighter(field, fighter, next, other, travel);
  fighter.box = next;
  return true;
}
