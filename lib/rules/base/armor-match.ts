import { accessories, armorTypes, sideName } from '@/lib/catalog';
import { An } from '@/lib/catalog/article';
import { layerPoints, materialOf, ownMaterials } from '@/lib/design/queries';
import type { Path, Unit } from '@/lib/design/schema';
import { listed } from '@/lib/stats/words';
import { setting } from '../fixes/parts';
import { defineRule, error, type Objection } from '../rule';
import { sources } from '../sources';

export const armorMatch = defineRule({
  id: 'armor-match',
  title: 'Guards, hubs and spikes match the armor',
  source: sources.classic('57, 59'),
  about: accessories.all.filter(({ material }) => material),
  check({ units, fitted }, report) {
    const mismatch = (unit: Unit, name: string, material: string, path: Path): Objection[] => {
      const own = ownMaterials(unit);
      if (own.includes(material)) return [];
      const names = own.map((id) => armorTypes.get(id).name);
      return [
        error(
          `The ${name} is ${armorTypes.get(material).name}, but must match the vehicle's ${listed(names, 'or')} armor.`,
          {
            path,
            fixes: () => own.map((id, index) => setting(`Make it ${names[index]}`, [...path, 'material'], id)),
          },
        ),
      ];
    };
    for (const { unit, at } of units) {
      for (const [index, wheel] of unit.wheels.entries()) {
        for (const kind of ['guard', 'hub'] as const) {
          const plating = wheel[kind];
          if (plating)
            mismatch(unit, `${sideName(wheel.position)} ${kind}`, plating.material, at('wheels', index, kind)).forEach(
              report,
            );
        }
      }
    }
    for (const { item, fitting, unit, path } of fitted) {
      if (item.material === 'own') mismatch(unit, item.name, materialOf(unit, fitting), path).forEach(report);
      if (
        item.material === 'metal' &&
        (layerPoints(unit, 'metal') === 0 || armorTypes.get(materialOf(unit, fitting)).layer !== 'metal')
      ) {
        report(
          error(`${An(item.name)} is made of metal, for a vehicle with metal armor.`, {
            path,
            source: sources.fanDesigners,
            fixes: () => [setting(`Fit an ordinary ${item.airfoil}`, path, { item: item.airfoil, count: 1 })],
          }),
        );
      }
    }
  },
});
