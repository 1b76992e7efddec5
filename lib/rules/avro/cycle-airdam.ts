import { accessories } from '@/lib/catalog';
import { bodyOf } from '@/lib/design/queries';
import { removal } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const cycleAirdam = defineRule({
  id: 'cycle-airdam',
  title: 'A cycle may have a spoiler, never an airdam',
  source: sources.avro('Cycles & Spoilers'),
  about: accessories.all.filter(({ airfoil }) => airfoil === 'airdam'),
  check({ fitted }, report) {
    for (const { item, unit, path } of fitted) {
      if (item.airfoil !== 'airdam' || bodyOf(unit).family !== 'cycle') continue;
      report(
        error(
          'A cycle cannot carry an airdam: its front wheel is in the way. A windshell pairs with a spoiler instead.',
          {
            path,
            fixes: () => [removal('airdam', path)],
          },
        ),
      );
    }
  },
});
