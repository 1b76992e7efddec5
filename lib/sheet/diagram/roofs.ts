/** The line work that runs the length of a heavy body. */
import { circle, HAIRLINE, OUTLINED, path, rect, spaced, type Shape } from '../primitives';
import { FRAME_LENGTH } from './heavy-outlines';
import type { Outline } from './outlines';

const HANDS = [-1, 1];
const STEEL = { ...OUTLINED, fill: 'muted' } as const;
const FAINT = { stroke: 'faint', weight: 1 } as const;

export const ROOFS: Readonly<Record<NonNullable<Outline['roof']>, (half: number, length: number) => Shape[]>> = {
  ribs: (half, length) => [
    ...spaced(8, length - 12, 20).map((y) => path(FAINT)`M${8 - half} ${y}H${half - 8}`),
    ...HANDS.map((hand) => rect(hand < 0 ? 6 - half : 1, length - 9, half - 7, 4, 1, OUTLINED)),
  ],
  tank: (half, length) => [
    ...spaced(20, length - 20, 62).map((y) => path(HAIRLINE)`M${4 - half} ${y + 5}Q0 ${y - 9} ${half - 4} ${y + 5}`),
    rect(-15, 16, 30, length - 32, 15, { ...HAIRLINE, fill: 'body' }),
    ...spaced(20, length - 20, 124).flatMap((y) => [circle(0, y, 11, OUTLINED), circle(0, y, 6, HAIRLINE)]),
  ],
  hopper: (half, length) => [
    rect(9 - half, 26, 2 * half - 18, length - 42, 2, { ...OUTLINED, fill: 'body' }),
    rect(26 - half, 48, 2 * half - 52, length - 64, 1, HAIRLINE),
    ...HANDS.flatMap((hand) => [
      path(HAIRLINE)`M${hand * (half - 9)} 26L${hand * (half - 26)} 48`,
      ...spaced(26, length - 16, 34).map((y) => rect(hand * (half - 4.5) - 4.5, y - 2, 9, 4, 0, STEEL)),
    ]),
  ],
  coach: (half, length) =>
    HANDS.flatMap((hand) =>
      spaced(26, length - 22, 32).map((y) =>
        rect(hand * (half - 7.5) - 2.5, y - 13, 5, 26, 2, { ...OUTLINED, fill: 'glass', weight: 0.6 }),
      ),
    ),
  frame: (half, length) => {
    const [rail, top] = [half * 0.56 - 10, length - FRAME_LENGTH];
    return [
      ...spaced(top, length - 10, 30).map((y) => rect(-rail, y - 2, 2 * rail, 4, 0, OUTLINED)),
      ...HANDS.flatMap((hand) => [
        rect(hand * rail - 3, top - 2, 6, FRAME_LENGTH - 11, 0, STEEL),
        circle(hand * (half - 12), top - 15, 4.5, STEEL),
      ]),
    ];
  },
};

/** The slotted plate that takes a kingpin, from its corner. */
export function fifthWheelPlate(width: number, height: number): Shape {
  const middle = width / 2;
  return path({
    ...OUTLINED,
    weight: 1.4,
  })`M0 ${height - 8}V22Q0 0 ${middle} 0T${width} 22V${height - 8}L${middle + 13} ${height}
    L${middle + 3} ${height - 13}a3 3 0 0 0 -6 0L${middle - 13} ${height}Z`;
}
