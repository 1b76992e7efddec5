/** Armor, lettered like the dimensions of an engineering drawing. */
import { facingOfLocation, locationName, type ArmorLocation, type Facing } from '@/lib/catalog';
import { bodyOf, layersAt, traitsOf } from '@/lib/design/queries';
import type { Layers } from '@/lib/design/schema';
import { partOf } from '@/lib/layout';
import { capitalized } from '@/lib/stats/words';
import { shownLocations } from '../armor-locations';
import { asPart, column, extentOf, flow, GAP, isEmpty, padded, place, row, scenery } from '../blocks';
import { label, lettering, type Subject } from './cards';
import type { Hull } from './hull';
import { HAIRLINE, path, type Block, type Piece, type Shape } from '../primitives';

/** Enough to clear a muzzle. */
const STANDOFF = 12;
const DRAWBAR_ROOM = 8;

/** Composite armor is written metal first, as in 5/30. */
export function armorFigure({ metal, plastic }: Layers): string {
  return metal > 0 && plastic > 0 ? `${metal}/${plastic}` : String(metal + plastic);
}

function armorBlock(subject: Subject, facing: ArmorLocation): Block {
  const points = layersAt(subject.unit, facing);
  const where = locationName(bodyOf(subject.unit), facing);
  const figure = armorFigure(points);
  const layers = points.metal === 0 ? '' : points.plastic === 0 ? 'metal' : 'metal/plastic';
  const name = `${capitalized(where)} armor, ${figure} ${layers}`.trim();
  const at = subject.unit.armor.points[facing] ? ['armor', 'points', facing] : ['armor', 'plastic'];
  const part = partOf(subject, `armor/${facing}`, name, at, points.metal + points.plastic);
  const [side, amount] = [label(where.replace('underbody', 'under'), 'muted', 26), lettering(figure, 19)];
  const note = label(layers.replace('/', '/ '), 'muted', 30);
  const stacked = /^(left|right)/.test(facing);
  return asPart(
    part,
    stacked ? padded(column([side, amount, note], 0), 2, 4) : padded(row([side, amount, note]), 6, 0),
  );
}

/** A dimension line with a tick at each end, broken for its figure. */
function dimension(at: number, from: number, to: number, gap: number, upright: boolean): Shape[] {
  const middle = (from + to) / 2;
  if (to - from < gap + 8) return [];
  return [
    [from, middle - gap / 2],
    [to, middle + gap / 2],
  ].map(([end = 0, inner = 0]) =>
    upright
      ? path(HAIRLINE)`M${at} ${inner}V${end}m-5 0h10m-8 3l6 -6`
      : path(HAIRLINE)`M${inner} ${at}H${end}m0 -5v10m-3 -2l6 -6`,
  );
}

/** The figures for each facing that the body has, or that has armor all the same, set clear of all else. */
export function armorPieces(subject: Subject, { width, length, seam }: Hull, others: readonly Piece[]): Piece[] {
  const shown = shownLocations(subject.unit);
  const block = (facing: ArmorLocation): Block => (shown.includes(facing) ? armorBlock(subject, facing) : column([]));
  const { left, top, right, bottom } = extentOf(others);
  const level = (figure: Block, y: number): Piece[] => [
    scenery(dimension(y + figure.height / 2, -width / 2, width / 2, figure.width, false)),
    ...place(figure, -figure.width / 2, y),
  ];
  const flank = (hand: 'left' | 'right'): Piece[] => {
    const figures = [block(hand), block(`${hand}-back`)].filter((figure) => !isEmpty(figure));
    const ends = figures.length > 1 ? [0, seam ?? length / 2, length] : [0, length];
    const across = Math.max(0, ...figures.map((figure) => figure.width));
    const x = hand === 'left' ? left - STANDOFF - across / 2 : right + STANDOFF + across / 2;
    return figures.flatMap((figure, nth) => {
      const [from = 0, to = length] = ends.slice(nth);
      return [
        scenery(dimension(x, from, to, figure.height, true)),
        ...place(figure, x - figure.width / 2, (from + to - figure.height) / 2),
      ];
    });
  };
  const [front, back] = [block('front'), block('back')];
  const on = (side: Facing): Block[] => shown.filter((facing) => facingOfLocation(facing) === side).map(block);
  const { coupled } = subject;
  const unseen = (y: number): Piece[] => {
    // At a coupled end the figures stand aside for the drawbar.
    if (coupled?.back) return place(flow([...on('top'), ...on('underbody')], 130), DRAWBAR_ROOM, y);
    const [above, beneath] = [flow(on('top'), 130), flow(on('underbody'), 130)];
    // A truck's wheels leave room to either side of its tail.
    if (traitsOf(subject.unit).tireSize === 'truck' && subject.unit.wheels.length > 0)
      return [...place(above, -width / 2 - 6 - above.width, y), ...place(beneath, width / 2 + 6, y)];
    const both = row([above, beneath], GAP, 0);
    return place(both, -both.width / 2, y + back.height + 3);
  };
  return [
    ...(coupled?.front
      ? place(front, -DRAWBAR_ROOM - front.width, top - front.height - 2)
      : level(front, top - STANDOFF - front.height)),
    ...(coupled?.back ? place(back, -DRAWBAR_ROOM - back.width, bottom + STANDOFF) : level(back, bottom + STANDOFF)),
    ...flank('left'),
    ...flank('right'),
    ...unseen(bottom + STANDOFF),
  ];
}
