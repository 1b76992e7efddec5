import { accessories } from '@/lib/catalog';
import { LIMITS } from '@/lib/design/limits';
import { boosterMph, isBooster } from '@/lib/stats/fittings';
import { pounds } from '@/lib/stats/format';
import { removal, setting } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

const LEAST_MPH = 10;

export const boosterThrust = defineRule({
  id: 'booster-thrust',
  title: 'Boosters worth at least 10 mph',
  source: sources.garage,
  about: accessories.all.filter(isBooster),
  check({ fitted, figures: { weight } }, report) {
    for (const { item, fitting, path } of fitted) {
      if (!isBooster(item) || boosterMph(fitting, weight) >= LEAST_MPH) continue;
      // The added booster weight must be lifted too.
      const rest = weight - fitting.count * item.weight;
      const count = Math.min(LIMITS.count, Math.ceil((LEAST_MPH * rest) / (1000 - LEAST_MPH) / item.weight));
      report(
        error(
          `${pounds(fitting.count * item.weight)} of ${item.name} give ${boosterMph(fitting, weight)} mph; the least is ${LEAST_MPH}.`,
          {
            path,
            excess: LEAST_MPH - boosterMph(fitting, weight),
            fixes: () => [
              setting(`Make it ${pounds(count * item.weight)}`, [...path, 'count'], count),
              removal(item.name, path),
            ],
          },
        ),
      );
    }
  },
});
