import { plants, tanks } from '@/lib/catalog';
import { burnsGas } from '@/lib/design/queries';
import { removal, setting } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const gasTank = defineRule({
  id: 'gas-tank',
  title: 'A tank for a gas engine, and for nothing else',
  source: sources.garage,
  about: [...plants.all.filter(({ fuel }) => fuel === 'gas'), ...tanks.all],
  check({ units }, report) {
    for (const { unit, at } of units) {
      const path = at('tank');
      if (burnsGas(unit) && !unit.tank) {
        report(
          error('A gas engine needs a tank of at least 1 gallon.', {
            path,
            fixes: () => [setting('Add a 5-gallon heavy-duty tank', path, { item: 'heavy-duty-tank', gallons: 5 })],
          }),
        );
      }
      if (!burnsGas(unit) && unit.tank) {
        report(
          error(`There is no gas engine for this ${unit.tank.gallons}-gallon tank to feed.`, {
            path,
            fixes: () => [removal('tank', path)],
          }),
        );
      }
    }
  },
});
