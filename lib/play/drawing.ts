import { armorLocationsOf } from '@/lib/catalog';
import { bodyOf } from '@/lib/design/queries';
import { drawDesign, type Drawing } from '@/lib/sheet/diagram';
import { BOX, boxAt, rect, type Piece } from '@/lib/sheet/primitives';
import { twinNumbers } from '@/lib/sheet/record/weapons';
import type { Situation } from '@/lib/combat/state';
import { armorKey } from '@/lib/combat/vehicle';

function shaded(piece: Piece, lost: number): Piece {
  const boxes = piece.shapes.find((shape) => shape.kind === 'boxes');
  if (!boxes || lost === 0) return piece;
  const marks = Array.from({ length: Math.min(lost, boxes.count) }, (_, nth) =>
    rect(...boxAt(boxes, nth), BOX, BOX, 0, { fill: 'accent', stroke: 'ink', weight: 0.6 }),
  );
  return { ...piece, shapes: [...piece.shapes, ...marks] };
}

/** The diagram with the armor that is left, and damage boxes filled in. */
export function drawDamage({ vehicle, sheet }: Situation): Drawing {
  const design = structuredClone(vehicle.design);
  design.units.forEach((unit, index) => {
    for (const location of armorLocationsOf(bodyOf(unit))) {
      const layers = unit.armor.points[location];
      const lost = (layer: 'metal' | 'plastic'): number => sheet.damage[armorKey(index, location, layer)] ?? 0;
      if (!layers) continue;
      unit.armor.points[location] = { metal: layers.metal - lost('metal'), plastic: layers.plastic - lost('plastic') };
    }
  });
  const drawing = drawDesign(design, twinNumbers(design));
  return { ...drawing, pieces: drawing.pieces.map((piece) => shaded(piece, sheet.damage[piece.part?.key ?? ''] ?? 0)) };
}
