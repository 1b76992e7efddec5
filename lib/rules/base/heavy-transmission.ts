import { accessories, chassisTypes, plants } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { traitsOf } from '@/lib/design/queries';
import { removal, setting } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const heavyTransmission = defineRule({
  id: 'heavy-transmission',
  title: 'What a heavy-duty transmission needs',
  source: sources.garage,
  about: accessories.all.filter(({ lowGear }) => lowGear),
  check({ fitted }, report) {
    for (const { item, unit, unitIndex, path } of fitted) {
      if (!item.lowGear || !traitsOf(unit).choosesChassis) continue;
      const remove = removal(item.name, path);
      if (chassisTypes.get(unit.chassis).loadFactor <= 1) {
        report(
          error(`A heavy-duty transmission needs a heavy or extra-heavy chassis, not ${an(unit.chassis)} one.`, {
            path,
            fixes: () => [setting('Heavy chassis', ['units', unitIndex, 'chassis'], 'heavy'), remove],
          }),
        );
      }
      if (unit.plant && plants.get(unit.plant.item).noLowGear) {
        report(error('A heavy-duty transmission cannot take a Thundercat.', { path, fixes: () => [remove] }));
      }
    }
  },
});
