import { bodies, bodyIs } from '@/lib/catalog';
import { armorLocationsOf, locationName } from '@/lib/catalog/armor-locations';
import { setArmor, type Change } from '@/lib/design/edits';
import { layerPoints, layersAt, unitAt } from '@/lib/design/queries';
import { listed } from '@/lib/stats/words';
import { defineRule, error, fix } from '../rule';
import { sources } from '../sources';

const LEAST = { plastic: 20, metal: 4 };

export const tankerArmor = defineRule({
  id: 'tanker-armor',
  title: 'A tanker is armored all round',
  source: sources.heavy,
  about: bodies.all.filter((body) => bodyIs(body, 'tanker')),
  check({ units }, report) {
    for (const { unit, index, body, at } of units) {
      if (!bodyIs(body, 'tanker')) continue;
      const thin = armorLocationsOf(body).filter(
        (location) => layersAt(unit, location).plastic < LEAST.plastic && layersAt(unit, location).metal < LEAST.metal,
      );
      if (thin.length === 0) continue;
      const layer = layerPoints(unit, 'plastic') === 0 && layerPoints(unit, 'metal') > 0 ? 'metal' : 'plastic';
      const thicken: Change = (draft) =>
        thin.forEach((location) => setArmor(unitAt(draft, index), location, layer, LEAST[layer]));
      report(
        error(
          `A tanker needs ${LEAST.plastic} points of plastic or ${LEAST.metal} of metal on every facing, and has less on the ${listed(thin.map((location) => locationName(body, location)))}.`,
          {
            path: at('armor'),
            excess: thin.length,
            fixes: () => [fix(`Bring those to ${LEAST[layer]} of ${layer}`, thicken)],
          },
        ),
      );
    }
  },
});
