import { isTowed } from '@/lib/design/queries';
import { fitsBody, plants } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import { accessoriesOn } from '@/lib/stats/effects';
import { otherPlants, removal } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const plantFit = defineRule({
  id: 'plant-fit',
  title: 'A plant that suits the body',
  source: sources.classic(53),
  heavySource: sources.heavy,
  check({ units, ruleset }, report) {
    for (const each of units) {
      const { unit, index, body, at } = each;
      if (!unit.plant) continue;
      const plant = plants.get(unit.plant.item);
      if (!fitsBody(plant, body)) {
        report(
          error(`${An(plant.name)} does not suit ${an(body.name)}.`, {
            path: at('plant'),
            source: plant.truck ? sources.heavy : undefined,
            fixes: () =>
              index === 0 && !isTowed(unit) ? otherPlants(ruleset, each) : [removal(plant.name, at('plant'))],
          }),
        );
      }
      const fitted = accessoriesOn(unit.plant);
      const blower = fitted.find(({ minCid = 0 }) => plant.cid !== undefined && plant.cid < minCid);
      if (blower) {
        const path = at('plant', 'fittings', fitted.indexOf(blower));
        report(
          error(`${An(blower.name.toLowerCase())} needs ${blower.minCid} cid; this engine has ${plant.cid}.`, {
            path,
            source: sources.garage,
            fixes: () => [removal(blower.name, path), ...otherPlants(ruleset, each)],
          }),
        );
      }
    }
  },
});
