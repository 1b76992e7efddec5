import { accessories, suspensions } from '@/lib/catalog';
import { tireHas } from '@/lib/design/queries';
import { removal } from '../fixes/parts';
import { defineRule, note, warning } from '../rule';
import { sources } from '../sources';

export const airdamOffRoad = defineRule({
  id: 'airdam-off-road',
  title: 'An airdam off-road',
  source: sources.avro('Airdams & Off-Road'),
  about: accessories.all.filter(({ airfoil }) => airfoil === 'airdam'),
  check({ fitted }, report) {
    const airdam = fitted.find(({ item }) => item.airfoil === 'airdam');
    if (!airdam) return;
    const { unit, path } = airdam;
    const ruling =
      'Off-road the airdam gives no benefit, forces underbody checks and takes that damage itself; 30 points tear it off.';
    if (suspensions.get(unit.suspension).offRoad || unit.wheels.some((wheel) => tireHas(wheel, 'off-road'))) {
      report(
        warning(`This vehicle is built for off-road, yet has an airdam. ${ruling}`, {
          path,
          fixes: () => [removal('airdam', path)],
        }),
      );
    } else report(note(ruling, { path }));
  },
});
