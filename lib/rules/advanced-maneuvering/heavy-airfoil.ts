import { bodyIs, suspensions } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { setting } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const heavyAirfoil = defineRule({
  id: 'heavy-airfoil',
  title: 'Heavy Airfoil Suspension is for cars',
  source: sources.advancedManeuvering,
  about: [suspensions.get('heavy-airfoil')],
  check({ units }, report) {
    for (const { unit, body, at } of units) {
      if (unit.suspension !== 'heavy-airfoil' || body.family === 'car') continue;
      const [id, name] = body.racingHc
        ? ['racing', 'Racing']
        : bodyIs(body, 'oversized')
          ? ['light', 'Its own']
          : ['heavy', 'Heavy'];
      report(
        error(`Heavy Airfoil Suspension (8 × body cost, HC 4) is for ordinary cars, not ${an(body.name)}.`, {
          path: at('suspension'),
          fixes: () => [setting(`${name} suspension`, at('suspension'), id)],
        }),
      );
    }
  },
});
