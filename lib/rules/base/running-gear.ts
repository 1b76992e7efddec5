import { bodyIs } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import { traitsOf } from '@/lib/design/queries';
import { setting } from '../fixes/parts';
import { defineRule, error, type Fix } from '../rule';
import { sources } from '../sources';

export const runningGear = defineRule({
  id: 'running-gear',
  title: 'A chassis and suspension that suit the body',
  source: sources.classic(52),
  heavySource: sources.heavy,
  check({ units }, report) {
    for (const { unit, body, at } of units) {
      const { choosesChassis, runningGear: gear } = traitsOf(unit);
      if (choosesChassis ? unit.chassis === 'light' && bodyIs(body, 'truck') : unit.chassis !== 'standard') {
        report(
          error(`${An(body.name)} cannot have ${an(unit.chassis)} chassis.`, {
            path: at('chassis'),
            fixes: () => [setting('Standard chassis', at('chassis'), 'standard')],
          }),
        );
      }
      if (gear === 'fixed') {
        if (unit.suspension === 'light') continue;
        const fixes = (): Fix[] => [setting('Use its own suspension', at('suspension'), 'light')];
        report(
          error(`${An(body.name)} has no choice of suspension.`, {
            path: at('suspension'),
            source: sources.garage,
            fixes,
          }),
        );
        continue;
      }
      const racer = body.racingHc !== undefined;
      if (racer === (unit.suspension === 'racing')) continue;
      report(
        error(
          racer
            ? `${An(body.name)} keeps its own racing suspension.`
            : 'Racing suspension comes only with a racing body.',
          {
            path: at('suspension'),
            source: sources.garage,
            fixes: () => [
              setting(`Fit ${racer ? 'racing' : 'heavy'} suspension`, at('suspension'), racer ? 'racing' : 'heavy'),
            ],
          },
        ),
      );
    }
  },
});
