import { FACINGS, weapons } from '@/lib/catalog';
import { traitsOf } from '@/lib/design/queries';
import { plural } from '@/lib/stats/words';
import { weaponMoves, weaponRemoval } from '../fixes/parts';
import { defineRule, error, overrun } from '../rule';
import { sources } from '../sources';

export const dischargers = defineRule({
  id: 'dischargers',
  title: 'Dischargers on each side',
  source: sources.garage,
  about: weapons.all.filter(({ category }) => category === 'discharger'),
  check({ units }, report) {
    for (const each of units) {
      const { unit, at } = each;
      const fitted = unit.weapons.filter(
        ({ item, mount }) => mount === null && weapons.get(item).category === 'discharger',
      );
      for (const facing of fitted.length > 1 ? FACINGS : []) {
        const here = fitted.filter(({ side }) => side === facing);
        const most = facing === 'front' || facing === 'back' ? 1 : traitsOf(unit).dischargersPerSide;
        const last = here.at(-1);
        if (!last || here.length <= most) continue;
        report(
          error(`The ${facing} takes ${plural(most, 'discharger')}, and has ${here.length}.`, {
            path: at('weapons', unit.weapons.indexOf(last)),
            overrun: overrun(here.length, most),
            fixes: () => [...weaponMoves(each, last), weaponRemoval(each, last)],
          }),
        );
      }
    }
  },
});
