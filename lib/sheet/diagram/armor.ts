/** Armor, lettered like the dimensions of an engineering drawing. */
import { FACINGS, type Facing } from '@/lib/catalog';
import { traitsOf } from '@/lib/design/queries';
import type { Armor } from '@/lib/design/schema';
import { capitalized } from '@/lib/stats/format';
import { asPart, column, extentOf, padded, place, row, scenery } from '../blocks';
import { label, lettering, partOf, type Subject } from './cards';
import type { Hull } from './hull';
import { HAIRLINE, path, type Block, type Piece, type Shape } from '../primitives';

/** Enough to clear a muzzle. */
const STANDOFF = 12;

/** Composite armor is written metal first, as in 5/30. */
export function armorFigure({ metal, plastic }: Armor['points'][Facing]): string {
  return metal > 0 && plastic > 0 ? `${metal}/${plastic}` : String(metal + plastic);
}

function armorBlock(subject: Subject, facing: Facing): Block {
  const points = subject.unit.armor.points[facing];
  const figure = armorFigure(points);
  const layers = points.metal === 0 ? '' : points.plastic === 0 ? 'metal' : 'metal/plastic';
  const name = `${capitalized(facing)} armor, ${figure} ${layers}`.trim();
  const part = partOf(subject, `armor/${facing}`, name, ['armor', 'points', facing], points.metal + points.plastic);
  const [side, amount] = [label(facing === 'underbody' ? 'under' : facing, 'muted'), lettering(figure, 19)];
  const note = label(layers.replace('/', '/ '), 'muted', 30);
  const stacked = facing === 'left' || facing === 'right';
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
export function armorPieces(subject: Subject, { width, length }: Hull, others: readonly Piece[]): Piece[] {
  const { unit } = subject;
  const shown = FACINGS.filter(
    (facing) => traitsOf(unit).facings.includes(facing) || armorFigure(unit.armor.points[facing]) !== '0',
  );
  const block = (facing: Facing): Block => (shown.includes(facing) ? armorBlock(subject, facing) : column([]));
  const { left, top, right, bottom } = extentOf(others);
  const level = (figure: Block, y: number): Piece[] => [
    scenery(dimension(y + figure.height / 2, -width / 2, width / 2, figure.width, false)),
    ...place(figure, -figure.width / 2, y),
  ];
  const upright = (figure: Block, x: number): Piece[] => [
    scenery(figure.height > 0 ? dimension(x + figure.width / 2, 0, length, figure.height, true) : []),
    ...place(figure, x, (length - figure.height) / 2),
  ];
  const [front, back, leftSide] = [block('front'), block('back'), block('left')];
  const unseen = row([block('top'), block('underbody')]);
  return [
    ...level(front, top - STANDOFF - front.height),
    ...level(back, bottom + STANDOFF),
    ...upright(leftSide, left - STANDOFF - leftSide.width),
    ...upright(block('right'), right + STANDOFF),
    ...place(unseen, -unseen.width / 2, bottom + STANDOFF + back.height + 3),
  ];
}
