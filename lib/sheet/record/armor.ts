import { armorTypes, locationName, type ArmorLayer, type ArmorLocation } from '@/lib/catalog';
import { bodyOf, hasBodywork, layersAt, ownMaterials } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { capitalized } from '@/lib/stats/words';
import { shownLocations } from '../armor-locations';
import { padded, row } from '../blocks';
import type { FlowEntry, FlowSection } from '../page/flow';
import { apart, line, stack, tabbed } from '../page/type';
import { ticks } from './ticks';

const LEAST_LABELS = 56;
const FIGURE_ROOM = 31;
/** The outer layer first. */
const LAYERS: readonly ArmorLayer[] = ['metal', 'plastic'];

function nameOf(unit: Unit, facing: ArmorLocation): string {
  return capitalized(locationName(bodyOf(unit), facing).replace('underbody', 'under'));
}

function facingEntry(unit: Unit, facing: ArmorLocation, labels: number): FlowEntry {
  const points = layersAt(unit, facing);
  const layers = LAYERS.filter((layer) => points[layer] > 0);
  const name = nameOf(unit, facing);
  return (width) => {
    const rows = (layers.length > 0 ? layers : (['plastic'] as const)).map((layer, nth) => {
      const label = apart(
        line(nth === 0 ? name : 'then', 9, nth === 0 ? 'ink' : 'muted'),
        line(String(points[layer])),
        labels - 10,
      );
      const kind = layer === 'metal' ? [line('metal', 7, 'muted')] : [];
      const boxes = ticks(points[layer], width - labels - 20 * kind.length, 'box');
      return tabbed(width, [
        [0, label],
        [labels, padded(row([boxes, ...kind], 3, 0), 0, 1, 0)],
      ]);
    });
    return stack(rows);
  };
}

export function armorSections(design: Design, units: readonly Unit[]): FlowSection[] {
  return units.map((unit) => {
    const facings = shownLocations(unit);
    const labels = Math.max(
      LEAST_LABELS,
      ...facings.map((facing) => line(nameOf(unit, facing), 9).width + FIGURE_ROOM),
    );
    const materials = ownMaterials(unit)
      .map((id) => armorTypes.get(id).name)
      .toReversed()
      .join(' over ');
    return {
      title: units.length > 1 ? `${bodyOf(unit).name} armor` : 'Armor',
      aside: materials + (hasBodywork(design, unit, 'sloped-armor') ? ', sloped' : ''),
      entries: facings.map((facing) => facingEntry(unit, facing, labels)),
    };
  });
}
