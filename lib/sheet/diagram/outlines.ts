/** Each body's shape from above. It stretches to hold whatever is put in it. */
import type { Body, BodyShape } from '@/lib/catalog';
import { heavyOutline, isHeavyShape, type HeavyShape } from './heavy-outlines';
import type { Outline, Station } from './outline-types';

export type { Outline, Station };

const car = { nose: 18, tail: 14, margin: 14, overhang: [34, 34], tuck: 10, cabin: 'closed', hold: 'boot' } as const;
const open = { nose: 22, tail: 14, margin: 8, overhang: [20, 8], tuck: -12, cabin: 'cockpit' } as const;

// prettier-ignore
const OUTLINES: Readonly<Record<Exclude<BodyShape, HeavyShape>, Outline>> = {
  'small-car': {
    ...car, width: 124, length: 250, nose: 22, tail: 18, overhang: [36, 26],
    stations: [[0, 0, -3, 60], [0.92, 0, 4, 36], [1, 0.3, 0, 60], [1, 0.8, 0, 60], [0.94, 1, -2, 28], [0, 1, 2, 60]],
  },
  saloon: {
    ...car, width: 134, length: 300, overhang: [36, 42],
    stations: [[0, 0, -3, 50], [0.9, 0, 6, 20], [1, 0, 56, 40], [0.97, 0.5, 0, 80], [1, 1, -66, 40], [0.9, 1, -3, 16], [0, 1, 2, 60]],
  },
  wagon: {
    ...car, width: 134, length: 330, overhang: [34, 50], hold: 'estate',
    stations: [[0, 0, -2, 40], [0.92, 0, 5, 16], [1, 0, 56, 40], [1, 1, -40, 30], [0.96, 1, 0, 10], [0, 1, 0, 0]],
  },
  pickup: {
    ...car, width: 142, length: 340, overhang: [28, 48], cabin: 'cab', hold: 'bed', tail: 10,
    stations: [
      [0, 0, 0, 0], [0.6, 0, 0, 4], [0.92, 0, 5, 10], [1, 0, 26, 8], [1, 0, 84, 6], [0.95, 0, 94, 6],
      [0.95, 1, -114, 6], [1, 1, -104, 6], [1, 1, -42, 6], [0.95, 1, -32, 6], [0.95, 1, 0, 4], [0, 1, 0, 0],
    ],
  },
  van: {
    ...car, width: 150, length: 330, overhang: [28, 44], cabin: 'cab', hold: 'box', tail: 10,
    stations: [[0, 0, -1, 30], [0.84, 0, 2, 16], [1, 0, 36, 24], [1, 1, 0, 7], [0, 1, 0, 0]],
  },
  racer: {
    ...open, width: 124, length: 320, nose: 44, overhang: [30, 10],
    stations: [
      [0, 0, -6, 14], [0.26, 0, 2, 16], [0.52, 0, 50, 50], [0.58, 0.33, 0, 12], [1, 0.41, 0, 16], [0.98, 0.66, 0, 40],
      [0.6, 0.82, 0, 30], [0.52, 1, 0, 8], [0, 1, 0, 0],
    ],
  },
  dragster: {
    ...open, width: 100, length: 380, nose: 76, overhang: [10, 14], tuck: -8,
    stations: [[0, 0, -3, 6], [0.2, 0, 0, 6], [0.66, 0, 80, 60], [1, 0.72, 0, 60], [1, 1, -22, 10], [0.72, 1, 0, 5], [0, 1, 0, 0]],
  },
  cycle: {
    ...open, width: 66, length: 150, margin: 6, nose: 16, tail: 20, cabin: 'saddle',
    stations: [[0, 0, -4, 16], [0.62, 0, 2, 18], [1, 0, 34, 30], [0.9, 0.62, 0, 40], [0.86, 1, -26, 20], [0.36, 1, 0, 8], [0, 1, 0, 0]],
  },
  sidecar: {
    ...open, width: 66, length: 140, nose: 36, tail: 16, overhang: [0, 22], tuck: -3,
    stations: [[0, 0, -8, 16], [0.7, 0, 16, 30], [1, 0, 50, 40], [1, 1, -24, 30], [0.72, 1, 0, 20], [0, 1, 0, 0]],
  },
  trike: {
    ...open, width: 128, length: 220, overhang: [0, 10], tuck: 2, margin: 9,
    stations: [[0, 0, -4, 16], [0.42, 0, 4, 22], [0.62, 0.2, 0, 50], [1, 0.7, 0, 40], [1, 1, -4, 16], [0, 1, 3, 60]],
  },
  'reversed-trike': {
    ...open, width: 128, length: 220, tail: 24, overhang: [22, 0], tuck: 2, margin: 9,
    stations: [[0, 0, -5, 50], [1, 0, 10, 26], [1, 0.42, 0, 50], [0.6, 0.84, 0, 50], [0.36, 1, 0, 14], [0, 1, 0, 0]],
  },
};

/** `covered` is for a cab with its carrier on. */
export function outlineOf(body: Body, covered = false): Outline {
  return isHeavyShape(body.shape) ? heavyOutline(body, body.shape, covered) : OUTLINES[body.shape];
}
