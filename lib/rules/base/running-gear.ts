import { traitsOf } from '@/lib/design/queries';
import { setting } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const runningGear = defineRule({
  id: 'running-gear',
  title: 'A chassis and suspension that suit the body',
  source: sources.classic(52),
  *check({ units }) {
    for (const { unit, body, at } of units) {
      if (!traitsOf(unit).choosesChassis && unit.chassis !== 'standard') {
        yield error(`A ${body.name} has no choice of chassis.`, {
          path: at('chassis'),
          fixes: () => [setting('Standard chassis', at('chassis'), 'standard')],
        });
      }
      const racer = body.racingHc !== undefined;
      if (racer === (unit.suspension === 'racing')) continue;
      yield error(
        racer ? `A ${body.name} keeps its own racing suspension.` : 'Racing suspension comes only with a racing body.',
        {
          path: at('suspension'),
          source: sources.garage,
          fixes: () => [
            setting(`Fit ${racer ? 'racing' : 'heavy'} suspension`, at('suspension'), racer ? 'racing' : 'heavy'),
          ],
        },
      );
    }
  },
});
