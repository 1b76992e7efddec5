/** An outline at a given size. Its centre line is x = 0, and its nose y = 0. */
import type { Outline } from './outlines';
import { tidy, type Paint, type PathShape, type PagePoint } from '../primitives';

export interface Hull {
  readonly outline: Outline;
  readonly width: number;
  readonly length: number;
  /** Where the halves of a long body meet. */
  readonly seam?: number;
}

interface Corner {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

function cornersOf({ outline, width, length }: Hull): Corner[] {
  return outline.stations.map(([across, along, shift, radius]) => ({
    x: (across * width) / 2,
    y: along * length + shift,
    radius,
  }));
}

/** The least and greatest distance from the centre line to the side, over a stretch of the length. */
export function halfWidths(hull: Hull, top: number, bottom = top): readonly [least: number, most: number] {
  const corners = cornersOf(hull);
  const reached = corners.flatMap((to, index) => {
    const from = corners[index - 1];
    if (!from || from.y >= to.y || to.y < top || from.y > bottom) return [];
    const xAt = (y: number): number => from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
    return [xAt(Math.max(top, from.y)), xAt(Math.min(bottom, to.y))];
  });
  return [Math.min(...reached), Math.max(...reached)];
}

function toward(from: Corner, to: Corner): PagePoint {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  const share = Math.min(0.5, from.radius / (distance || 1));
  return [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
}

/** The closed outline with its corners rounded, or a line that runs just inside it. */
export function hullPath(hull: Hull, paint: Paint, inset = 0): PathShape {
  const right = cornersOf({ ...hull, length: hull.length - 2 * inset }).map(({ x, y, radius }) => ({
    x: Math.max(0, x - inset),
    y: y + inset,
    radius,
  }));
  const left = right.slice(1, -1).map((corner) => ({ ...corner, x: -corner.x }));
  const ring = [...right, ...left.reverse()];
  const bends = ring.map((corner, index) => {
    const [before = corner, after = corner] = [ring.at(index - 1), ring[(index + 1) % ring.length]];
    const curve = [corner.x, corner.y, ...toward(corner, after)];
    return `${toward(corner, before).map(tidy).join(' ')}Q${curve.map(tidy).join(' ')}`;
  });
  return { kind: 'path', x: 0, y: 0, d: `M${bends.join('L')}Z`, ...paint };
}
