import { accessories, armorTypes, type Accessory } from '@/lib/catalog';
import { materialOf, wheelArmorItem } from '@/lib/design/queries';
import type { Path } from '@/lib/design/schema';
import { plural } from '@/lib/stats/words';
import { maxPlating } from '@/lib/stats/plating';
import { setting } from '../fixes/parts';
import { defineRule, error, type Objection } from '../rule';
import { sources } from '../sources';

function tooHeavy(item: Accessory, points: number, material: string, path: Path): Objection[] {
  const most = maxPlating(item, material);
  if (most === null || points <= most) return [];
  return [
    error(
      `${item.name}: the weight limit allows ${plural(most, 'point')} of ${armorTypes.get(material).name}, and this has ${points}.`,
      {
        path,
        excess: points - most,
        source: item.tier === 'classic' ? undefined : sources.fanDesigners,
        fixes: () => [setting(`Cut it to ${plural(most, 'point')}`, [...path, 'points'], most)],
      },
    ),
  ];
}

export const platingWeight = defineRule({
  id: 'plating-weight',
  title: 'Weight limits on guards, hubs and component armor',
  source: sources.classic('53, 59'),
  about: accessories.all.filter(({ pricing }) => pricing?.by === 'points'),
  check({ units, fitted }, report) {
    for (const { unit, at } of units) {
      for (const [index, wheel] of unit.wheels.entries()) {
        for (const kind of ['guard', 'hub'] as const) {
          const plating = wheel[kind];
          if (plating)
            tooHeavy(wheelArmorItem(wheel, kind), plating.points, plating.material, at('wheels', index, kind)).forEach(
              report,
            );
        }
      }
      for (const [index, { item, points, material }] of unit.shells.entries()) {
        tooHeavy(accessories.get(item), points, material, at('shells', index)).forEach(report);
      }
    }
    for (const { item, fitting, unit, path } of fitted) {
      if (fitting.points) tooHeavy(item, fitting.points, materialOf(unit, fitting), path).forEach(report);
    }
  },
});
