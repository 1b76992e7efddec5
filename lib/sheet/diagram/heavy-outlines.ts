/** Cabs, buses and the bodies that carry freight. Their length follows the body's. */
import type { Body, BodyShape } from '@/lib/catalog';
import { feetOf } from '../lengths';
import type { Outline, Station } from './outline-types';

export type HeavyShape = Extract<BodyShape, 'cabover' | 'longnose' | 'bus' | 'box' | 'flatbed' | 'tanker' | 'dumper'>;

/** The bare chassis behind a cab, which its two back axles stand beside. */
export const FRAME_LENGTH = 126;

const cab = {
  width: 150,
  length: 170,
  nose: 18,
  tail: 12,
  margin: 14,
  overhang: [24, 12],
  tuck: 10,
  cabin: 'cab',
  hold: 'boot',
} as const;
const freight = {
  width: 150,
  length: 0,
  nose: 14,
  tail: 14,
  margin: 14,
  overhang: [24, 22],
  tuck: 12,
  cabin: 'none',
} as const;

// prettier-ignore
const FRAME: readonly Station[] = [[1, 1, -FRAME_LENGTH - 4, 8], [0.56, 1, -FRAME_LENGTH, 3], [0.56, 1, 0, 4], [0, 1, 0, 0]];
// prettier-ignore
const SQUARE_TAIL: readonly Station[] = [[1, 1, 0, 6], [0, 1, 0, 0]];

// prettier-ignore
const HEAVY: Readonly<Record<HeavyShape, Outline>> = {
  cabover: { ...cab, stations: [[0, 0, -1, 30], [1, 0, 1, 14], ...SQUARE_TAIL] },
  longnose: {
    ...cab, length: 210, nose: 12, tuck: 4, narrowNose: true,
    stations: [[0, 0, 0, 0], [0.62, 0, 0, 10], [0.7, 0, 96, 4], [1, 0, 102, 10], ...SQUARE_TAIL],
  },
  bus: {
    ...cab, width: 150, overhang: [30, 16], roof: 'coach',
    stations: [[0, 0, -3, 60], [1, 0, 3, 24], [1, 1, -1, 16], [0, 1, 1, 60]],
  },
  box: { ...freight, roof: 'ribs', stations: [[0, 0, 0, 0], [1, 0, 0, 9], [1, 1, 0, 2], [0, 1, 0, 0]] },
  flatbed: {
    ...freight, hold: 'deck',
    stations: [[0, 0, 0, 0], [0.86, 0, 0, 2], [1, 0, 12, 2], [1, 1, 0, 1], [0, 1, 0, 0]],
  },
  tanker: { ...freight, nose: 24, tail: 24, roof: 'tank', stations: [[0, 0, -3, 70], [1, 0, 2, 50], [1, 1, -2, 50], [0, 1, 3, 70]] },
  dumper: {
    ...freight, roof: 'hopper',
    stations: [[0, 0, 0, 0], [0.78, 0, 0, 3], [0.84, 0, 14, 2], [1, 0, 18, 3], [1, 1, -12, 2], [0.92, 1, 0, 2], [0, 1, 0, 0]],
  },
};

export function isHeavyShape(shape: BodyShape): shape is HeavyShape {
  return shape in HEAVY;
}

/** A cab ends in a bare frame, unless a carrier covers it. */
export function heavyOutline(body: Body, shape: HeavyShape, covered: boolean): Outline {
  const outline = HEAVY[shape];
  if (shape !== 'cabover' && shape !== 'longnose')
    return { ...outline, length: 110 + 9 * feetOf(body), ...(body.family === 'car-trailer' && { width: 128 }) };
  if (covered) return outline;
  const stations = [...outline.stations.slice(0, -SQUARE_TAIL.length), ...FRAME];
  return { ...outline, stations, length: outline.length + FRAME_LENGTH, roof: 'frame' };
}
