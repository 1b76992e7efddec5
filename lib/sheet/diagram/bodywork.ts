/** Accessories with a shape of their own, cut to the width of the body. */
import { flankPart, type PlacedFitting } from '@/lib/layout';
import { isBooster } from '@/lib/stats/fittings';
import { asPart, atLeast, column, drawn, over, padded } from '../blocks';
import { damageBoxes, label } from './cards';
import { booster, fittingCard } from './fittings';
import { HAIRLINE, OUTLINED, path, polygon, rect, spaced, type Block, type Shape } from '../primitives';

export type End = 'front' | 'back';

const STEEL = { ...OUTLINED, fill: 'muted' } as const;

function plate({ part }: PlacedFitting, span: number, height: number, draw: (width: number) => Shape[]): Block {
  const name = label(part.name, 'ink', Infinity);
  const face = atLeast(name, Math.max(span, name.width + 36), height);
  return asPart(part, over(draw(face.width), face));
}

function ramplate(width: number): Shape[] {
  const hatching = [5, 9, 13].flatMap((x) => [path(HAIRLINE)`M${x} 10v9`, path(HAIRLINE)`M${width - x} 10v9`]);
  return [
    path({ ...OUTLINED, weight: 1.6 })`M0 8L${width / 2} -1L${width} 8V22L${width - 16} 18H16L0 22Z`,
    ...hatching,
  ];
}

function airdam(width: number): Shape[] {
  return [path(OUTLINED)`M0 16Q0 1 16 1H${width - 16}Q${width} 1 ${width} 16L${width - 12} 13H12Z`];
}

function spoiler(width: number): Shape[] {
  const endPlates = [0, width - 3].map((x) => rect(x, 0, 3, 20, 1, STEEL));
  return [rect(0, 3, width, 14, 1, OUTLINED), path(HAIRLINE)`M3 15.2H${width - 3}`, ...endPlates];
}

function spikes({ part }: PlacedFitting, end: End, width: number): Block {
  const [base, tip] = end === 'front' ? [11, 0] : [2, 13];
  const points = spaced(0, width, 14).map((x) => path(STEEL)`M${x - 3} ${base}L${x} ${tip}L${x + 3} ${base}Z`);
  return drawn(width, 13, [...points, rect(0, base - 1.5, width, 3, 1, STEEL)], part);
}

/** What spans the whole nose or tail, or null for an accessory that does not. */
export function endBar(fitting: PlacedFitting, end: End, span: number): Block | null {
  const { bumper, airfoil } = fitting.item;
  if (bumper === 'spikes') return spikes(fitting, end, span);
  if (airfoil) return airfoil === 'airdam' ? plate(fitting, span, 15, airdam) : plate(fitting, span + 8, 20, spoiler);
  return bumper === 'plate' ? plate(fitting, span, 22, ramplate) : null;
}

export function endCard(fitting: PlacedFitting, end: End): Block {
  return isBooster(fitting.item) ? booster(fitting, end) : fittingCard(fitting);
}

export function blades(fitting: PlacedFitting, side: 'left' | 'right'): Block {
  const [base, tip] = side === 'left' ? [12, 0] : [0, 12];
  const edges = spaced(0, 48, 16).map((y) =>
    polygon(
      [
        [base, y - 8],
        [tip, y + 8],
        [base, y + 3],
      ],
      STEEL,
    ),
  );
  return drawn(12, 48, [...edges, path({ stroke: 'ink', weight: 1.6 })`M${base} 0V44`], flankPart(fitting, side));
}

export function windshell({ part }: PlacedFitting): Block {
  const face = padded(column([label('Windshell'), damageBoxes(part.dp)], 1.5), 10, 10, 6);
  const { width, height } = face;
  const glass = path({ ...OUTLINED, fill: 'glass' })`M0 ${height}Q0 0 ${width * 0.3} 0H${width * 0.7}
    Q${width} 0 ${width} ${height}Q${width / 2} ${height - 6} 0 ${height}Z`;
  return asPart(part, over([glass], face));
}
