import { bodyOf, displayName } from '@/lib/design/queries';
import type { Design, Path } from '@/lib/design/schema';
import { armorPieces } from './armor';
import { enclose, extentOf, padded, place, scenery } from '../blocks';
import type { Subject } from './cards';
import { shell } from './coachwork';
import { equipmentOf } from './equipment';
import { outsideOf } from './outside';
import { fitHull } from './fit';
import { interiorOf } from './interior';
import { OUTLINES } from './outlines';
import { OUTLINED, rect, type Block, type Part, type Piece } from '../primitives';

export interface Drawing extends Block {
  readonly title: string;
}

/** Room for the line work that stands out furthest: handlebars and mirrors. */
const MARGIN = 12;

/** A unit's pieces, with the middle of its hull at the origin. */
function unitPieces(subject: Subject): Piece[] {
  const outline = OUTLINES[bodyOf(subject.unit).shape];
  const equipment = equipmentOf(subject);
  const outside = outsideOf(equipment, outline);
  const { hull, pieces: inside } = fitHull(interiorOf(equipment, outline), outline, outside.clear);
  const attached = outside.attach(hull);
  const vehicle = [
    scenery([...attached.flatMap(({ struts }) => struts), ...shell(hull)]),
    // The hull's own bounds, so that the armor figures and the drawing's edge keep clear of it.
    { x: -hull.width / 2, y: 0, width: hull.width, height: hull.length, shapes: [] },
    ...inside,
    ...attached.flatMap(({ pieces }) => pieces),
  ];
  const pieces = [...vehicle, ...armorPieces(subject, hull, vehicle)];
  return place({ pieces }, 0, -hull.length / 2);
}

/** The vehicle from above, nose up, with each attached unit to the right of the one before. */
export function drawDesign(design: Design, numbers?: Subject['numbers']): Drawing {
  const pieces: Piece[] = [];
  design.units.forEach((unit, index) => {
    const own = unitPieces({ unit, index, numbers });
    const x = index === 0 ? 0 : extentOf(pieces).right + MARGIN - extentOf(own).left;
    if (index > 0) pieces.unshift(scenery([-34, 30].map((y) => rect(0, y, x, 4, 0, { ...OUTLINED, fill: 'muted' }))));
    pieces.push(...place({ pieces: own }, x, 0));
  });
  return { ...padded(enclose(pieces), MARGIN), title: `${displayName(design)}, from above` };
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
