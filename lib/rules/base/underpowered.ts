import { plants } from '@/lib/catalog';
import { isTowed, traitsOf } from '@/lib/design/queries';
import { number, pounds } from '@/lib/stats/format';
import { lessArmor } from '../fixes/armor';
import { otherPlants } from '../fixes/parts';
import { lighter } from '../fixes/savings';
import { defineRule, error, overrun } from '../rule';
import { sources } from '../sources';

export const underpowered = defineRule({
  id: 'underpowered',
  title: 'Enough power to move',
  source: sources.classic(51),
  heavySource: sources.heavy,
  check(context, report) {
    const {
      lead,
      ruleset,
      figures: { weight, power, towing },
    } = context;
    if (power.acceleration > 0 || traitsOf(lead.unit).attachesTo || isTowed(lead.unit)) return;
    const message = lead.unit.plant
      ? `It cannot move: ${plants.get(lead.unit.plant.item).truck ? 'its plant moves' : `${number(power.powerFactors)} power factors move`} ${pounds(power.maxWeight)} at most, and it weighs ${pounds(weight)}.`
      : 'It cannot move: it has no power plant.';
    report(
      error(message, {
        path: lead.at('plant'),
        source: towing?.trailerWeight ? sources.heavy : undefined,
        overrun: overrun(weight, power.maxWeight, () => lighter(context, context.units)),
        fixes: () => [
          ...otherPlants(ruleset, lead),
          ...context.units.flatMap((each) => lessArmor(context, each, (figures) => figures.power.acceleration > 0)),
        ],
      }),
    );
  },
});
