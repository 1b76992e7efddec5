/** The line work that makes an outline a vehicle: glass, lamps, panels and struts. */
import { halfWidths, hullPath, type Hull } from './hull';
import type { Outline } from './outlines';
import { HAIRLINE, OUTLINED, path, rect, spaced, type Shape } from '../primitives';
import { ROOFS } from './roofs';

/** Draws behind a stretch of the interior, once the hull's size is known. */
export type Backdrop = (hull: Hull, top: number, bottom: number, contentsWidth: number) => Shape[];

const HANDS = [-1, 1];
const GLASS = { ...OUTLINED, fill: 'glass' } as const;
const PANEL = { ...OUTLINED, fill: 'body' } as const;

/** A painted body is a tint that can be lettered on, with a band of the paint itself around it. */
export function shell(hull: Hull, painted = false): Shape[] {
  const { length, outline } = hull;
  const [front] = halfWidths(hull, 14);
  const [back] = halfWidths(hull, length - 10);
  const lamps = HANDS.flatMap((hand) => [
    path({
      ...OUTLINED,
      weight: 0.6,
    })`M${hand * (front - 30)} 8L${hand * (front - 14)} 11Q${hand * (front - 8)} 14 ${hand * (front - 7)} 21L${hand * (front - 28)} 14Z`,
    rect(hand * (back - 22) - 9, length - 10, 18, 3, 1.5, { fill: 'accent' }),
  ]);
  return [
    hullPath(hull, { fill: 'body', stroke: 'ink', weight: 1.8 }),
    painted ? hullPath(hull, { stroke: 'trim', weight: 3.6 }, 2.6) : hullPath(hull, HAIRLINE, 3.5),
    path({ ...HAIRLINE, dash: '12 3 2 3' })`M0 4V${length - 4}`,
    ...(outline.roof ? ROOFS[outline.roof](hull.width / 2, length) : []),
    ...(outline.hold && outline.cabin !== 'none' ? lamps : []),
  ];
}

function glasshouse(rearWindow: number): Backdrop {
  return (hull, top, bottom) => {
    const [side] = halfWidths(hull, top, bottom);
    const [sill, roof] = [side - 6.5, side - 12];
    const [roofTop, roofEnd] = [top + 27, bottom - rearWindow];
    const mirrors = HANDS.map(
      (hand) => path(PANEL)`M${hand * (side - 2)} ${top + 22}l${hand * 9} 3v4l${hand * -9} -1Z`,
    );
    return [
      ...mirrors,
      path(
        GLASS,
      )`M${-sill} ${top + 12}Q0 ${top - 10} ${sill} ${top + 12}V${bottom - 5}Q0 ${bottom + 4} ${-sill} ${bottom - 5}Z`,
      path({ stroke: 'paper', weight: 1.2 })`M${-roof + 14} ${top + 19}l8 -10m-2 9l7 -9`,
      path({
        stroke: 'ink',
        weight: 1.6,
      })`M${-sill} ${top + 12}L${-roof} ${roofTop}M${sill} ${top + 12}L${roof} ${roofTop}
        M${-sill} ${bottom - 5}L${-roof} ${roofEnd}M${sill} ${bottom - 5}L${roof} ${roofEnd}M${-sill} ${(roofTop + roofEnd) / 2}H${sill}`,
      path(
        PANEL,
      )`M${-roof} ${roofTop}Q0 ${roofTop - 11} ${roof} ${roofTop}V${roofEnd}Q0 ${roofEnd + 5} ${-roof} ${roofEnd}Z`,
    ];
  };
}

const cockpit: Backdrop = (hull, top, bottom, contentsWidth) => {
  const half = Math.min(halfWidths(hull, top, bottom)[0] - 6.5, contentsWidth / 2 + 10);
  return [
    path(GLASS)`M${-half} ${top + 22}Q${-half} ${top} 0 ${top}T${half} ${top + 22}V${bottom - 12}
      Q${half} ${bottom} ${half - 12} ${bottom}H${12 - half}Q${-half} ${bottom} ${-half} ${bottom - 12}Z`,
    path(HAIRLINE)`M${-half} ${top + 22}Q0 ${top + 2} ${half} ${top + 22}`,
  ];
};

const saddle: Backdrop = (hull, top, bottom) => {
  const grip = halfWidths(hull, top)[0] + 8;
  return [
    rect(-15, top + 12, 30, bottom - top - 12, 12, { ...OUTLINED, fill: 'rubber' }),
    path({ stroke: 'ink', weight: 2 })`M${-grip} ${top + 12}Q0 ${top - 6} ${grip} ${top + 12}`,
    path({ stroke: 'ink', weight: 4.5 })`M${-grip} ${top + 12}l9 -2.6M${grip} ${top + 12}l-9 -2.6`,
  ];
};

/** Each kind of cabin, with the room that it needs ahead of the crew and behind them. */
export const CABINS: Readonly<Record<Outline['cabin'], { ahead: number; behind: number; draw: Backdrop }>> = {
  closed: { ahead: 31, behind: 24, draw: glasshouse(19) },
  cab: { ahead: 31, behind: 13, draw: glasshouse(9) },
  cockpit: { ahead: 20, behind: 6, draw: cockpit },
  saddle: { ahead: 11, behind: 9, draw: saddle },
  none: { ahead: 0, behind: 0, draw: () => [] },
};

function hold(draw: (half: number, top: number, bottom: number) => Shape[]): Backdrop {
  return (hull, top, bottom) => draw(halfWidths(hull, top, bottom)[0] - 9, top, bottom);
}

function lid(half: number, top: number, bottom: number): Shape {
  return rect(-half, top, 2 * half, bottom - top, 3, PANEL);
}

/** Each kind of cargo hold, with its least length. */
export const HOLDS: Readonly<Record<NonNullable<Outline['hold']>, { length: number; draw: Backdrop }>> = {
  boot: {
    length: 22,
    draw: hold((half, top, bottom) => [
      rect(6 - half, top, 2 * half - 12, bottom - top, 7, { ...HAIRLINE, fill: 'body' }),
    ]),
  },
  estate: {
    length: 84,
    draw: hold((half, top, bottom) => [
      rect(-half - 2.5, top, 2 * half + 5, bottom - top, 6, GLASS),
      lid(half - 3, top, bottom - 8),
      ...HANDS.map((hand) => path({ stroke: 'muted', weight: 2 })`M${hand * (half - 8)} ${top + 7}V${bottom - 15}`),
    ]),
  },
  bed: {
    length: 124,
    draw: hold((half, top, bottom) => [
      lid(half, top, bottom),
      ...spaced(4 - half, half - 4, 11).map((x) => rect(x - 2, top + 5, 4, bottom - top - 10, 2, HAIRLINE)),
    ]),
  },
  deck: {
    length: 70,
    draw: hold((half, top, bottom) => [
      path({ stroke: 'ink', weight: 3 })`M${-half - 8} ${top - 2}H${half + 8}`,
      rect(-half, top + 3, 2 * half, bottom - top - 3, 0, { ...HAIRLINE, fill: 'paper' }),
      ...spaced(-half, half, 12).map((x) => path(HAIRLINE)`M${x} ${top + 3}V${bottom}`),
      ...HANDS.flatMap((hand) =>
        spaced(top, bottom, 36).map((y) => rect(hand * (half + 4) - 2, y - 4, 4, 8, 0, OUTLINED)),
      ),
    ]),
  },
  box: {
    length: 124,
    draw: hold((half, top, bottom) => [
      lid(half, top, bottom),
      ...spaced(top, bottom, 18).map((y) => rect(8 - half, y - 2.5, 2 * half - 16, 5, 2.5, HAIRLINE)),
    ]),
  },
};

/** The creases of the panel over the power plant. */
export const bonnet: Backdrop = (hull, top, bottom) => {
  const half = halfWidths(hull, top, bottom)[0] - 18;
  return HANDS.map(
    (hand) => path(HAIRLINE)`M${hand * (half - 8)} ${top - 8}Q${hand * half} ${top + 8} ${hand * half} ${bottom + 8}`,
  );
};

/** A wishbone from the centre line out to a wheel. The hull hides its inner end. */
export function strut(x: number, y: number): Shape {
  return path({ stroke: 'ink', weight: 1.4 })`M0 ${y - 22}L${x} ${y - 3}v6L0 ${y + 22}`;
}
