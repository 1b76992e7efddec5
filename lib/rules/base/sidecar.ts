import { traitsOf } from '@/lib/design/queries';
import { otherBodies, removal } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const sidecar = defineRule({
  id: 'sidecar',
  title: 'One sidecar, on a medium or heavy cycle',
  source: sources.classic(52),
  *check({ lead, units, ruleset }) {
    if (traitsOf(lead.unit).attachesTo) {
      yield error(`A ${lead.body.name} cannot travel alone.`, {
        path: lead.at('body'),
        fixes: () => otherBodies(ruleset, lead, ['cycle']),
      });
    }
    for (const { unit, index, body, at } of units.slice(1)) {
      const remove = removal(body.name, at());
      if (index > 1)
        yield error(`A vehicle pulls one sidecar at most; this one has ${units.length - 1}.`, {
          path: at('body'),
          fixes: () => [remove],
        });
      else if (traitsOf(unit).attachesTo !== lead.body.family || lead.body.id === 'light-cycle') {
        yield error(`A ${lead.body.name} cannot pull a ${body.name}. Only medium and heavy cycles take a sidecar.`, {
          path: at('body'),
          fixes: () => [remove, ...otherBodies(ruleset, lead)],
        });
      }
    }
  },
});
