/** What the map works out from a recording's frames. */
import type { Arena } from '@/lib/arena/arenas';
import { FULL_TURN, STEP_DEGREES } from '@/lib/arena/geometry';
import type { Frame } from '@/lib/arena/recording';
import { INCH } from '../floor';

/** A vehicle's heading in each frame, running on past 360° so that its counter turns the short way. */
export function degreesOf(frames: readonly Frame[], seat: number): number[] {
  let steps = 0;
  return frames.map(({ vehicles }) => {
    const change = (vehicles[seat]?.box.heading ?? 0) - steps;
    steps += change - FULL_TURN * Math.round(change / FULL_TURN);
    return steps * STEP_DEGREES;
  });
}

export function trackOf(frames: readonly Frame[], seat: number): string {
  return frames
    .flatMap(({ vehicles }) => vehicles[seat]?.box ?? [])
    .map(({ x, y }) => `${(x * INCH).toFixed(1)},${(y * INCH).toFixed(1)}`)
    .join(' ');
}

const MOST_ZOOM = 2.75;
const MARGIN_INCHES = 1.5;
/** The view takes in so many phases before and after, which keeps it steady. */
const NEARBY = 4;

export interface Viewport {
  readonly zoom: number;
  /** The corner of what is in view, in inches. */
  readonly x: number;
  readonly y: number;
}

export const WHOLE_FLOOR: Viewport = { zoom: 1, x: 0, y: 0 };

/** The closest view that holds those still fighting. */
export function viewOf({ width, height }: Arena, frames: readonly Frame[], index: number): Viewport {
  const boxes = frames
    .slice(Math.max(0, index - NEARBY), index + NEARBY + 1)
    .flatMap(({ vehicles }) => vehicles.flatMap(({ box, out }) => (out ? [] : [box])));
  if (boxes.length === 0) return WHOLE_FLOOR;
  const span = (axis: 'x' | 'y'): { middle: number; size: number } => {
    const values = boxes.map((box) => box[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, size: most - least + 2 * MARGIN_INCHES };
  };
  const [across, down] = [span('x'), span('y')];
  const zoom = Math.max(1, Math.min(MOST_ZOOM, width / across.size, height / down.size));
  const corner = (middle: number, whole: number): number =>
    Math.max(0, Math.min(whole - whole / zoom, middle - whole / zoom / 2));
  return { zoom, x: corner(across.middle, width), y: corner(down.middle, height) };
}
