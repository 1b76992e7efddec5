import { plural } from '@/lib/stats/words';
import { setting } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const fuelRange = defineRule({
  id: 'fuel-range',
  title: 'Fuel for 150 miles',
  source: sources.event,
  inForce: ({ minGasRange }) => minGasRange !== null,
  check(
    {
      lead,
      ruleset: { minGasRange, format },
      figures: {
        power: { mpg, range },
      },
    },
    report,
  ) {
    const { tank } = lead.unit;
    if (minGasRange === null || !mpg || !tank || range >= minGasRange) return;
    const gallons = Math.ceil(minGasRange / mpg);
    report(
      error(`${plural(tank.gallons, 'gallon')} at ${mpg} mpg go ${range} miles; this event asks for ${minGasRange}.`, {
        path: lead.at('tank'),
        excess: minGasRange - range,
        source: format?.source,
        fixes: () => [setting(`Carry ${gallons} gallons`, lead.at('tank', 'gallons'), gallons)],
      }),
    );
  },
});
