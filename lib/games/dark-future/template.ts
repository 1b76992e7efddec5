/** The turning template, laid out in points so that it prints at true size. */
import { place, scenery } from '@/lib/sheet/blocks';
import { PAPERS, PRINT_PALETTE, type Page, type Paper } from '@/lib/sheet/page/page';
import { belowTitle, titleOn } from '@/lib/sheet/page/stationery';
import { cellText, line, paragraph } from '@/lib/sheet/page/type';
import { path, rect, type Paint, type Piece, type PagePoint, type Shape } from '@/lib/sheet/primitives';
import { pointAt } from '../bearing';
import { DEFAULT_DRIVE, safeSpeed, SHARPEST_TURN } from './off-road';

export const TEMPLATE_TITLE = 'Dark Future turning template';

const INCH = 72;
const CM = INCH / 2.54;
const LENGTH_CM = 8;
const LENGTH = LENGTH_CM * CM;
const EDGE: Paint = { stroke: 'ink', weight: 0.6 };

const CHECK =
  'Print at 100% or “Actual size”, never “Fit to page”. Before you cut, check either bar with a ruler. Each straight edge of a template is 8 cm, the length of one car.';
const USE =
  'Lay the 0° edge along the car’s heading, turn the car to its new angle, then move it one space. The outer figures are degrees; the inner ones are the safe speed on dry ground. Add 10 on pavement, then divide by 1.5 in rain, by 2 in heavy rain, snow or mud, or by 2.5 on ice, and round down. Heavy rain, the order and the rounding are our reading.';
const CREDIT =
  'Off-road rules by Chris French. Dark Future is a trademark of Games Workshop. Drawn by Scrutineer, an unofficial aid.';

/** 1 turns right, -1 left. */
type Hand = 1 | -1;

function ray(degrees: number, from: number, to: number, paint: Paint): Shape {
  const [[x1, y1], [x2, y2]] = [pointAt(degrees, from), pointAt(degrees, to)];
  return path(paint)`M${x1} ${y1}L${x2} ${y2}`;
}

function label(text: string, [x, y]: PagePoint, size: number, muted = false): Shape[] {
  return cellText(text, x - 50, y - size / 2, 100, size, size, muted ? 'muted' : 'ink');
}

function graduation(degrees: number, hand: Hand): Shape[] {
  const bearing = degrees * hand;
  if (degrees % 10 !== 0)
    return [ray(bearing, LENGTH - (degrees % 5 ? 7 : 12), LENGTH, { stroke: 'ink', weight: 0.35 })];
  // The figures at either end move in, clear of the cut.
  const beside = Math.min(SHARPEST_TURN - 3, Math.max(3, degrees)) * hand;
  return [
    ray(bearing, LENGTH - 17, LENGTH, EDGE),
    ...(degrees % SHARPEST_TURN ? [ray(bearing, 0, LENGTH - 62, { stroke: 'muted', weight: 0.3 })] : []),
    ...label(`${degrees}°`, pointAt(beside, LENGTH - 28), 11),
    ...label(String(safeSpeed(degrees, DEFAULT_DRIVE)), pointAt(beside, LENGTH - 50), 9, true),
  ];
}

function quadrant(hand: Hand): Piece {
  const outline = path(EDGE)`M0 0V${-LENGTH}A${LENGTH} ${LENGTH} 0 0 ${hand > 0 ? 1 : 0} ${hand * LENGTH} 0Z`;
  const marks = Array.from({ length: SHARPEST_TURN + 1 }, (_, degrees) => graduation(degrees, hand));
  const [x, y] = pointAt(45 * hand, LENGTH * 0.45);
  const plate = rect(x - 34, y - 11, 68, 22, 3, { fill: 'paper' });
  return scenery([outline, ...marks.flat(), plate, ...label(hand > 0 ? 'RIGHT TURN' : 'LEFT TURN', [x, y], 13)]);
}

function scaleBar(steps: number, step: number, unit: string): Piece {
  const blocks = Array.from({ length: steps }, (_, index) =>
    rect(index * step, 0, step, 7, 0, { fill: index % 2 ? 'paper' : 'ink', stroke: 'ink', weight: 0.4 }),
  );
  const figures = Array.from({ length: steps + 1 }, (_, index) =>
    label(index === steps ? `${index} ${unit}` : String(index), [index * step, 16], 9),
  );
  return scenery([...blocks, ...figures.flat()]);
}

export function templatePage(paper: Paper): Page {
  const { width, height } = PAPERS[paper];
  const room = belowTitle(paper);
  const at = (piece: Piece, x: number, y: number): Piece => ({ ...piece, x, y });
  const [left, right] = [width / 2 - CM / 2, width / 2 + CM / 2];
  const [bars, pivots] = [room.y + 50, room.y + 110 + LENGTH];
  const pieces = [
    ...titleOn(paper, 'Dark Future, off-road', 'Turning template'),
    ...place(paragraph(CHECK, room.width, 12), room.x, room.y),
    at(scaleBar(LENGTH_CM, CM, 'cm'), left - LENGTH, bars),
    at(scaleBar(3, INCH, 'in'), right, bars),
    at(quadrant(-1), left, pivots),
    at(quadrant(1), right, pivots),
    ...place(paragraph(USE, room.width, 12), room.x, pivots + 30),
    ...place(line(CREDIT, 8, 'muted'), room.x, room.y + room.height),
  ];
  return { title: TEMPLATE_TITLE, palette: PRINT_PALETTE, width, height, pieces };
}
