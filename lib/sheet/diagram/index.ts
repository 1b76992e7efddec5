import { PAINTS, type PaintColor } from '@/lib/design/paint';
import { bodyOf, displayName, isSidecar } from '@/lib/design/queries';
import type { Design, Path } from '@/lib/design/schema';
import { armorPieces } from './armor';
import { enclose, extentOf, padded, place, scenery } from '../blocks';
import type { Subject } from './cards';
import { shell } from './coachwork';
import { equipmentOf } from './equipment';
import { outsideOf } from './outside';
import { fitHull } from './fit';
import { interiorOf } from './interior';
import { outlineOf } from './outlines';
import { OUTLINED, path, rect, type Block, type Part, type Piece, type Shape } from '../primitives';

export interface Drawing extends Block {
  readonly title: string;
  /** The colors for its `body` and `trim`, if it is painted. */
  readonly paint?: PaintColor;
}

/** Room for the line work that stands out furthest: handlebars and mirrors. */
const MARGIN = 12;

/** A unit's pieces, with the middle of its hull at the origin. */
function unitPieces(subject: Subject, painted: boolean): Piece[] {
  const outline = outlineOf(bodyOf(subject.unit), subject.backAxles === null);
  const equipment = equipmentOf(subject);
  const outside = outsideOf(equipment, outline);
  const { hull, pieces: inside } = fitHull(interiorOf(equipment, outline), outline, outside.clear);
  const attached = outside.attach(hull);
  const seam =
    hull.seam === undefined
      ? []
      : [path({ stroke: 'muted', weight: 0.8, dash: '5 3' })`M${-hull.width / 2} ${hull.seam}h${hull.width}`];
  const vehicle = [
    scenery([...attached.flatMap(({ struts }) => struts), ...shell(hull, painted), ...seam]),
    // The hull's own bounds, so that the armor figures and the drawing's edge keep clear of it.
    { x: -hull.width / 2, y: 0, width: hull.width, height: hull.length, shapes: [], hullOf: subject.index },
    ...inside,
    ...attached.flatMap(({ pieces }) => pieces),
  ];
  const pieces = [...vehicle, ...armorPieces(subject, hull, vehicle)];
  return place({ pieces }, 0, -hull.length / 2);
}

/** The units to draw, each knowing how it joins its neighbours. */
function subjectsOf(design: Design, numbers: Subject['numbers'], only?: readonly number[]): Subject[] {
  const all = design.units
    .map((unit, index) => ({ unit, index, numbers }))
    .filter(({ index }) => only?.includes(index) ?? true);
  const inLine = all.filter(({ unit }, nth) => nth === 0 || !isSidecar(unit));
  const [cab, carrier] = inLine;
  const carried =
    cab && carrier && bodyOf(cab.unit).family === 'ten-wheeler' && bodyOf(carrier.unit).family === 'carrier';
  return all.map((subject) => {
    const nth = inLine.indexOf(subject);
    const coupled = { front: nth > 0, back: nth >= 0 && nth < inLine.length - 1 };
    return { ...subject, coupled, backAxles: carried ? [null, cab][nth] : undefined };
  });
}

/** Grey and orange letters would be lost on paint. */
function inInk(piece: Piece): Piece {
  const shapes = piece.shapes.map((shape): Shape => {
    const isPale = shape.kind === 'text' && (shape.fill === 'muted' || shape.fill === 'accent');
    return isPale ? { ...shape, fill: 'ink' } : shape;
  });
  return { ...piece, shapes };
}

/** The vehicle from above, nose up: a sidecar to the right, and a carrier or trailer behind. `only` lists units. */
export function drawDesign(design: Design, numbers?: Subject['numbers'], only?: readonly number[]): Drawing {
  const pieces: Piece[] = [];
  const paint = design.paint && PAINTS[design.paint];
  const steel = { ...OUTLINED, fill: 'muted' } as const;
  for (const subject of subjectsOf(design, numbers, only)) {
    const own = unitPieces(subject, !!paint);
    const [drawn, next] = [extentOf(pieces), extentOf(own)];
    if (pieces.length === 0) pieces.push(...own);
    else if (subject.coupled?.front) {
      const y = drawn.bottom + 2 - next.top;
      pieces.unshift(scenery([rect(-2.5, 0, 5, y, 0, steel)]));
      pieces.push(...place({ pieces: own }, 0, y));
    } else {
      const x = drawn.right + MARGIN - next.left;
      pieces.unshift(scenery([-34, 30].map((y) => rect(0, y, x, 4, 0, steel))));
      pieces.push(...place({ pieces: own }, x, 0));
    }
  }
  const title = `${displayName(design)}, from above`;
  return { ...padded(enclose(paint ? pieces.map(inInk) : pieces), MARGIN), title, paint };
}

function startsWith(path: Path, start: Path): boolean {
  return start.every((key, index) => path[index] === key);
}

/** The depth of one entry in a unit's list, as in `['units', 0, 'wheels', 2]`. */
const ENTRY_DEPTH = 4;

/** Whether a part holds one of these fields, or belongs to one of these entries as a tire does to its wheel. */
export function isFlagged({ path }: Part, flagged: readonly Path[]): boolean {
  return flagged.some((field) => startsWith(field, path) || (field.length >= ENTRY_DEPTH && startsWith(path, field)));
}

/** The units with a fault that none of their parts shows, such as too much weight. */
export function flaggedUnits({ pieces }: Block, flagged: readonly Path[]): number[] {
  const unshown = flagged.filter((field) => !pieces.some(({ part }) => part && isFlagged(part, [field])));
  return unshown.flatMap(([list, index]) => (list === 'units' ? Number(index ?? 0) : []));
}
