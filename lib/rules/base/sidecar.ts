import { bodies, bodyIs } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import { isSidecar } from '@/lib/design/queries';
import { otherBodies, removal } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const sidecar = defineRule({
  id: 'sidecar',
  title: 'One sidecar, on a medium or heavy cycle',
  source: sources.classic(52),
  about: bodies.all.filter((body) => bodyIs(body, 'sidecar')),
  check({ lead, units, ruleset }, report) {
    if (isSidecar(lead.unit)) {
      report(
        error(`${An(lead.body.name)} cannot travel alone.`, {
          path: lead.at('body'),
          fixes: () => otherBodies(ruleset, lead, ['cycle']),
        }),
      );
    }
    const sidecars = units.slice(1).filter(({ unit }) => isSidecar(unit));
    for (const [earlier, { body, at }] of sidecars.entries()) {
      const remove = removal(body.name, at());
      if (earlier > 0)
        report(
          error(`A cycle pulls one sidecar at most; this one has ${sidecars.length}.`, {
            path: at('body'),
            fixes: () => [remove],
          }),
        );
      else if (lead.body.family !== 'cycle' || lead.body.noSidecar) {
        report(
          error(`${An(lead.body.name)} cannot pull ${an(body.name)}. Only medium and heavy cycles take a sidecar.`, {
            path: at('body'),
            fixes: () => [remove, ...otherBodies(ruleset, lead)],
          }),
        );
      }
    }
  },
});
