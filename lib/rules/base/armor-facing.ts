import { armorLocationsOf, facingOfLocation, locationName, type ArmorLocation } from '@/lib/catalog';
import { An } from '@/lib/catalog/article';
import type { Change } from '@/lib/design/edits';
import { layersAt, unitAt } from '@/lib/design/queries';
import type { Unit } from '@/lib/design/schema';
import { listed, plural } from '@/lib/stats/words';
import { defineRule, error, fix } from '../rule';
import { sources } from '../sources';

function pointsAt(unit: Unit, location: ArmorLocation): number {
  const { plastic, metal } = layersAt(unit, location);
  return plastic + metal;
}

export const armorFacing = defineRule({
  id: 'armor-facing',
  title: 'Armor only where the body has a side',
  source: sources.classic(52),
  heavySource: sources.heavy,
  check({ units }, report) {
    for (const { unit, index, body, at } of units) {
      const own = armorLocationsOf(body);
      const open = body.shape === 'dumper';
      const stray = (Object.keys(unit.armor.points) as ArmorLocation[]).filter(
        (location) =>
          (!own.includes(location) || (open && facingOfLocation(location) === 'top')) && pointsAt(unit, location) > 0,
      );
      if (stray.length === 0) continue;
      const points = plural(
        stray.reduce((sum, location) => sum + pointsAt(unit, location), 0),
        'point',
      );
      const strip: Change = (draft) => {
        for (const location of stray) unitAt(draft, index).armor.points[location] = { plastic: 0, metal: 0 };
      };
      report(
        error(
          `${An(body.name)} carries no armor on the ${listed(
            stray.map((location) => locationName(body, location)),
            'or',
          )}; this one has ${points} there.`,
          {
            path: at('armor'),
            fixes: () => [fix(`Remove the ${points} of armor that it cannot carry`, strip)],
          },
        ),
      );
    }
  },
});
