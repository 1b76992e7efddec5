/** What is on the outside of the body: wheels, bumpers, and whatever hangs from the sides. */
import type { Half } from '@/lib/catalog';
import { column, flow, GAP, isEmpty, place } from '../blocks';
import { blades, endBar, endCard, type End } from './bodywork';
import { strut } from './coachwork';
import { drawgear } from './couplings';
import type { Equipment } from './equipment';
import type { Clearance } from './fit';
import { fittingCard } from './fittings';
import { halfWidths, type Hull } from './hull';
import { MUZZLE } from './interior';
import type { Outline } from './outlines';
import { OUTLINED, path, type Block, type Piece, type Shape } from '../primitives';
import { cornerWheels, loneWheel } from './wheels';

const HANDS = ['left', 'right'] as const;
const ENDS = ['front', 'back'] as const;
/** How far a lone wheel is sunk into the body. */
const SUNK = 6;

type Hand = (typeof HANDS)[number];

/** Struts are painted before the hull, and pieces after it. */
export interface OutsideParts {
  readonly struts: Shape[];
  readonly pieces: Piece[];
}

function flank(equipment: Equipment, hand: Hand, half: Half): Block {
  const fittings = [
    ...equipment.fittings(hand).map((fitting) => fittingCard(fitting)),
    ...equipment.fittings('flanks').map((fitting) => blades(fitting, hand)),
  ];
  return column(
    [...equipment.attachments(hand, half), ...(half === 'front' ? fittings : [])],
    GAP,
    hand === 'left' ? 1 : 0,
  );
}

function beside(hull: Hull, block: Block, hand: Hand, top: number, gap: number): OutsideParts {
  if (isEmpty(block)) return { struts: [], pieces: [] };
  const x = halfWidths(hull, top, top + block.height)[1] + gap;
  const pieces = place(block, hand === 'left' ? -x - block.width : x, top);
  return { struts: [strut(hand === 'left' ? -x - 2 : x + 2, top + block.height / 2)], pieces };
}

/** A bracket from the hull to the near edge of a part. */
function pylon({ x, y, width, height }: Piece, hand: Hand): Shape {
  const edge = hand === 'left' ? x + width - 1 : x + 1;
  return path({ ...OUTLINED, fill: 'muted' })`M0 ${y + height / 2 - 2}H${edge}v4H0Z`;
}

function atEnd(equipment: Equipment, hull: Hull, end: End): OutsideParts {
  const wheel = loneWheel(equipment, end);
  const span = 2 * halfWidths(hull, end === 'front' ? hull.outline.nose : hull.length - hull.outline.tail)[0] - 6;
  const fittings = equipment.fittings(end).toSorted((a, b) => Number(!a.item.airfoil) - Number(!b.item.airfoil));
  const bars = fittings.map((fitting) => endBar(fitting, end, span));
  const cards = fittings.filter((_, index) => !bars[index]).map((fitting) => endCard(fitting, end));
  const outward = [
    wheel,
    ...bars.filter((bar) => bar !== null),
    flow([...equipment.attachments(end), ...cards], hull.width),
    ...(end === 'front' ? [drawgear(equipment)] : []),
  ];
  const block = column(end === 'front' ? outward.toReversed() : outward, 2);
  if (isEmpty(block)) return { struts: [], pieces: [] };

  const armed = equipment.guns(end).length > 0 || equipment.spinalGuns.some(({ side }) => side === end);
  const gap = isEmpty(wheel) ? (armed ? MUZZLE + 1 : 4) : -SUNK;
  const [edge, out] = end === 'front' ? [0, -1] : [hull.length, 1];
  const [x, reach] = isEmpty(wheel) ? [Math.min(span / 4, block.width / 4), gap + 5] : [13, 21];
  return {
    struts: [
      path({
        stroke: 'ink',
        weight: 2.4,
      })`M${-x} ${edge - out * 20}v${out * (20 + reach)}M${x} ${edge - out * 20}v${out * (20 + reach)}`,
    ],
    pieces: place(block, -block.width / 2, end === 'front' ? -gap - block.height : edge + gap),
  };
}

/** The room that the outside needs along the hull, and a way to attach it once the hull is sized. */
export function outsideOf(
  equipment: Equipment,
  outline: Outline,
): { clear: Clearance; attach(hull: Hull): OutsideParts[] } {
  const corners = ENDS.flatMap((end) =>
    HANDS.map((hand) => ({ end, hand, block: cornerWheels(equipment, end, hand) })),
  );
  const flanks = HANDS.map((hand) => {
    const front = flank(equipment, hand, 'front');
    return { hand, front, block: column([front, flank(equipment, hand, 'back')], GAP, hand === 'left' ? 1 : 0) };
  });
  const tallest = (things: { block: Block }[]): number => Math.max(...things.map(({ block }) => block.height));
  const wheels = { front: tallest(corners.slice(0, 2)), back: tallest(corners.slice(2)) };
  const [frontOverhang, backOverhang] = outline.overhang;
  const clear = {
    front: frontOverhang + wheels.front + GAP,
    middle: tallest(flanks),
    back: backOverhang + wheels.back + GAP,
  };
  return {
    clear,
    attach: (hull) => [
      ...corners.map(({ end, hand, block }) => {
        const top = end === 'front' ? frontOverhang : hull.length - backOverhang - wheels.back;
        return beside(hull, block, hand, top + (wheels[end] - block.height) / 2, -outline.tuck);
      }),
      ...flanks.map(({ hand, front, block }) => {
        const lowest = hull.length - clear.back - block.height;
        const top =
          hull.seam === undefined
            ? (clear.front + lowest) / 2
            : Math.max(clear.front, Math.min(lowest, hull.seam - front.height));
        const { pieces } = beside(hull, block, hand, top, equipment.guns(hand).length > 0 ? MUZZLE + 2 : 0);
        return { pieces, struts: pieces.filter(({ part }) => part).map((piece) => pylon(piece, hand)) };
      }),
      ...ENDS.map((end) => atEnd(equipment, hull, end)),
    ],
  };
}
