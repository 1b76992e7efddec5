/**
 * Counters as boxes on a map, in inches, with y down. Headings count steps of 15° clockwise from the x axis.
 * It uses only arithmetic and square roots, which every engine rounds alike, so a replay is the same in any browser.
 */
import type { Arc } from '@/lib/stats/arcs';

export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  heading: number;
}

export interface Box extends Pose {
  readonly halfLength: number;
  readonly halfWidth: number;
}

export const STEP_DEGREES = 15;
export const FULL_TURN = 24;
export const QUARTER_TURN = 6;

const SINES_TO_90 = [0, 0.25881904510252074, 0.5, Math.SQRT1_2, 0.8660254037844386, 0.9659258262890683, 1];
const SINES = Float64Array.from({ length: FULL_TURN }, (_, step) => {
  const sine = SINES_TO_90[QUARTER_TURN - Math.abs(QUARTER_TURN - (step % 12))] ?? 0;
  return step < 12 ? sine : 0 - sine;
});

export function turned(heading: number, steps: number): number {
  return (heading + steps + 2 * FULL_TURN) % FULL_TURN;
}

export const sin = (heading: number): number => SINES[heading] ?? 0;
export const cos = (heading: number): number => SINES[(heading + QUARTER_TURN) % FULL_TURN] ?? 0;

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(b.x - a.x, b.y - a.y);
}

export function ahead({ x, y, heading }: Pose, point: Point): number {
  return (point.x - x) * cos(heading) + (point.y - y) * sin(heading);
}

export function rightward({ x, y, heading }: Pose, point: Point): number {
  return (point.y - y) * cos(heading) - (point.x - x) * sin(heading);
}

/** The point so far ahead of a pose, and so far to its right. */
export function offset({ x, y, heading }: Pose, forward: number, right: number): Point {
  return { x: x + forward * cos(heading) - right * sin(heading), y: y + forward * sin(heading) + right * cos(heading) };
}

export function placed(box: Box, { x, y }: Point, heading = box.heading): Box {
  return { x, y, heading, halfLength: box.halfLength, halfWidth: box.halfWidth };
}

export function moved(box: Box, course: number, inches: number): Box {
  return placed(box, { x: box.x + inches * cos(course), y: box.y + inches * sin(course) });
}

/** Turned about one of its corners, which stays where it is. */
export function swung(box: Box, steps: number, forward: number, right: number): Box {
  const heading = turned(box.heading, steps);
  const { x, y } = offset(box, forward, right);
  return placed(box, offset({ x, y, heading }, -forward, -right), heading);
}

/** Degrees to the right of a pose's heading, from -180 to 180, and true to a third of a degree. */
export function bearing(from: Pose, point: Point): number {
  const forward = ahead(from, point);
  const right = rightward(from, point);
  const along = Math.abs(forward);
  const across = Math.abs(right);
  const slope = Math.min(along, across) / (Math.max(along, across) || 1);
  const eighth = slope * (45 + 15.64 * (1 - slope));
  const quarter = across > along ? 90 - eighth : eighth;
  return (forward < 0 ? 180 - quarter : quarter) * (right < 0 ? -1 : 1);
}

/** A counter's arcs lie between its diagonals (Classic p. 25). */
export function arcOf(box: Box, point: Point): Arc {
  const forward = ahead(box, point);
  const right = rightward(box, point);
  if (Math.abs(forward) * box.halfWidth >= Math.abs(right) * box.halfLength) return forward >= 0 ? 'front' : 'back';
  return right > 0 ? 'right' : 'left';
}

export function cornersOf(box: Box): Point[] {
  const { halfLength, halfWidth } = box;
  return [
    offset(box, halfLength, -halfWidth),
    offset(box, halfLength, halfWidth),
    offset(box, -halfLength, halfWidth),
    offset(box, -halfLength, -halfWidth),
  ];
}

export function middleOf(box: Box, side: Arc): Point {
  const forward = side === 'front' ? 1 : side === 'back' ? -1 : 0;
  const right = side === 'right' ? 1 : side === 'left' ? -1 : 0;
  return offset(box, forward * box.halfLength, right * box.halfWidth);
}

/** From a point to the nearest part of a box. */
export function gapTo(box: Box, point: Point): number {
  return lengthOf(
    Math.max(0, Math.abs(ahead(box, point)) - box.halfLength),
    Math.max(0, Math.abs(rightward(box, point)) - box.halfWidth),
  );
}

/** The least push that parts two boxes: the first goes `depth` along `course`. */
export interface Overlap {
  readonly course: number;
  readonly depth: number;
}

/** Boxes that only touch do not overlap. */
const TOUCH = 1e-6;

function reachAlong({ heading, halfLength, halfWidth }: Box, course: number): number {
  const between = turned(heading, -course);
  return Math.abs(cos(between)) * halfLength + Math.abs(sin(between)) * halfWidth;
}

/** With a `margin`, boxes within that of each other count too. */
export function overlap(a: Box, b: Box, margin = 0): Overlap | null {
  let course = 0;
  let depth = Infinity;
  for (let nth = 0; nth < 4; nth += 1) {
    const axis = turned(nth < 2 ? b.heading : a.heading, (nth % 2) * QUARTER_TURN);
    const apart = (a.x - b.x) * cos(axis) + (a.y - b.y) * sin(axis);
    const shared = reachAlong(a, axis) + reachAlong(b, axis) + margin - Math.abs(apart);
    if (shared <= TOUCH) return null;
    if (shared < depth) {
      course = apart < 0 ? turned(axis, 12) : axis;
      depth = shared;
    }
  }
  return { course, depth };
}

/** Where the line from one point to another enters and leaves a box, as shares of its length. */
export function crossing(box: Box, from: Point, to: Point, margin = 0): [enters: number, leaves: number] | null {
  let enters = 0;
  let leaves = 1;
  for (let axis = 0; axis < 2; axis += 1) {
    const start = axis === 0 ? ahead(box, from) : rightward(box, from);
    const run = (axis === 0 ? ahead(box, to) : rightward(box, to)) - start;
    const half = (axis === 0 ? box.halfLength : box.halfWidth) + margin;
    if (run === 0 && Math.abs(start) >= half) return null;
    if (run === 0) continue;
    const one = (-half - start) / run;
    const other = (half - start) / run;
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
    if (enters >= leaves) return null;
  }
  return [enters, leaves];
}
