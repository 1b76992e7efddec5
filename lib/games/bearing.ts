import type { PagePoint } from '@/lib/sheet/primitives';

/** From a pivot at the origin. Degrees run clockwise from straight ahead, which is up the page. */
export function pointAt(degrees: number, radius: number): PagePoint {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** Path data for the slice of a circle between two bearings. Rounded, so that server and browser agree. */
export function sector(from: number, to: number, radius: number): string {
  const rim = (degrees: number): string =>
    pointAt(degrees, radius)
      .map((length) => Math.round(length * 100) / 100)
      .join(' ');
  const arcTo = (degrees: number): string => `A${radius} ${radius} 0 0 1 ${rim(degrees)}`;
  // Two arcs, as one cannot make a whole circle.
  return `${to - from < 360 ? 'M0 0L' : 'M'}${rim(from)}${arcTo((from + to) / 2)}${arcTo(to)}Z`;
}
