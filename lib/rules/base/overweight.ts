import { chassisTypes } from '@/lib/catalog';
import { traitsOf } from '@/lib/design/queries';
import { pounds } from '@/lib/stats/format';
import { lessArmor } from '../fixes/armor';
import { otherBodies, setting } from '../fixes/parts';
import { lighter } from '../fixes/savings';
import { defineRule, error, overrun } from '../rule';
import { sources } from '../sources';

export const overweight = defineRule({
  id: 'overweight',
  title: 'Weight within the maximum load',
  source: sources.classic('48-49'),
  heavySource: sources.heavy,
  check(context, report) {
    for (const each of context.units) {
      const {
        unit,
        index,
        body,
        figures: { load: weight, maxWeight },
        at,
      } = each;
      if (maxWeight === null || weight <= maxWeight) continue;
      const borne = context.units.filter((other) => other === each || (index === 0 && other.body.family === 'carrier'));
      report(
        error(
          `${pounds(weight - maxWeight)} over the limit: it weighs ${pounds(weight)}, and this ${body.name} carries ${pounds(maxWeight)}.`,
          {
            path: at(traitsOf(unit).choosesChassis ? 'chassis' : 'body'),
            overrun: overrun(weight, maxWeight, () => lighter(context, borne)),
            fixes: () => [
              ...borne.flatMap((part) =>
                lessArmor(context, part, ({ units }) => (units[index]?.load ?? 0) <= maxWeight),
              ),
              ...(traitsOf(unit).choosesChassis ? chassisTypes.all : []).map(({ id, name }) =>
                setting(`${name} chassis`, at('chassis'), id, 'chassis'),
              ),
              ...otherBodies(context.ruleset, each),
            ],
          },
        ),
      );
    }
  },
});
