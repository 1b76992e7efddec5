import { armorTypes, FACINGS, type ArmorLayer, type Facing } from '@/lib/catalog';
import { bodyOf, hasBodywork, ownMaterials, traitsOf } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { capitalized } from '@/lib/stats/format';
import { padded, row } from '../blocks';
import type { Entry, Section } from '../page/flow';
import { apart, line, stack, tabbed } from '../page/type';
import { ticks } from './ticks';

const LABELS = 56;
/** The outer layer first. */
const LAYERS: readonly ArmorLayer[] = ['metal', 'plastic'];

function facingEntry(unit: Unit, facing: Facing): Entry {
  const points = unit.armor.points[facing];
  const layers = LAYERS.filter((layer) => points[layer] > 0);
  const name = facing === 'underbody' ? 'Under' : capitalized(facing);
  return (width) => {
    const rows = (layers.length > 0 ? layers : (['plastic'] as const)).map((layer, nth) => {
      const label = apart(
        line(nth === 0 ? name : 'then', 9, nth === 0 ? 'ink' : 'muted'),
        line(String(points[layer])),
        LABELS - 10,
      );
      const kind = layer === 'metal' ? [line('metal', 7, 'muted')] : [];
      const boxes = ticks(points[layer], width - LABELS - 20 * kind.length, 'box');
      return tabbed(width, [
        [0, label],
        [LABELS, padded(row([boxes, ...kind], 3, 0), 0, 1, 0)],
      ]);
    });
    return stack(rows);
  };
}

export function armorSections(design: Design): Section[] {
  return design.units.map((unit) => {
    const armored = (facing: Facing): boolean => LAYERS.some((layer) => unit.armor.points[facing][layer] > 0);
    const facings = FACINGS.filter((facing) => traitsOf(unit).facings.includes(facing) || armored(facing));
    const materials = ownMaterials(unit)
      .map((id) => armorTypes.get(id).name)
      .toReversed()
      .join(' over ');
    return {
      title: design.units.length > 1 ? `${bodyOf(unit).name} armor` : 'Armor',
      aside: materials + (hasBodywork(design, unit, 'sloped-armor') ? ', sloped' : ''),
      entries: facings.map((facing) => facingEntry(unit, facing)),
    };
  });
}
