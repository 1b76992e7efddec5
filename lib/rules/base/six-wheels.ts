import { bodies } from '@/lib/catalog';
import { An } from '@/lib/catalog/article';
import { setWheelCount } from '@/lib/design/edits';
import { unitAt } from '@/lib/design/queries';
import { setting } from '../fixes/parts';
import { defineRule, error, fix, type Fix } from '../rule';
import { sources } from '../sources';

export const sixWheels = defineRule({
  id: 'six-wheels',
  title: 'Six-wheeled chassis',
  source: sources.classic(49),
  about: bodies.all.filter(({ sixWheels }) => sixWheels),
  check({ units }, report) {
    for (const { unit, index, body, at } of units) {
      const wheels = (count: number): Fix =>
        fix(`Fit ${count} wheels`, (draft) => setWheelCount(unitAt(draft, index), count));
      if (body.sixWheels === 'never' && unit.wheels.length === 6) {
        report(error(`${An(body.name)} is too small for 6 wheels.`, { path: at('wheels'), fixes: () => [wheels(4)] }));
      }
      if (body.sixWheels === 'with-extra-heavy' && unit.chassis === 'extra-heavy' && unit.wheels.length < 6) {
        report(
          error(`${An(body.name)} on an extra-heavy chassis needs 6 wheels; this one has ${unit.wheels.length}.`, {
            path: at('wheels'),
            fixes: () => [wheels(6), setting('Heavy chassis', at('chassis'), 'heavy')],
          }),
        );
      }
    }
  },
});
