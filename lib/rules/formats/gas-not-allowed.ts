import { burnsGas } from '@/lib/design/queries';
import { otherPlants } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const gasNotAllowed = defineRule({
  id: 'gas-not-allowed',
  title: 'Electric plants only',
  source: sources.event,
  inForce: ({ gas }) => !gas,
  check({ lead, ruleset }, report) {
    if (ruleset.gas || !burnsGas(lead.unit)) return;
    report(
      error('This event is for electric plants, unless its referee allows gas.', {
        path: lead.at('plant'),
        source: ruleset.format?.source,
        fixes: () => otherPlants(ruleset, lead),
      }),
    );
  },
});
