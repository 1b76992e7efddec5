import { an } from '@/lib/catalog/article';
import { setTires } from '@/lib/design/edits';
import { leadUnit, traitsOf, unitAt, wheelsOf } from '@/lib/design/queries';
import { listed } from '@/lib/stats/words';
import { tiresMatch, unmatchedEnds, wheelsAt } from '@/lib/stats/handling';
import { tireName } from '@/lib/stats/wheels';
import { defineRule, error, fix, warning } from '../rule';
import { sources } from '../sources';

export const tireMatch = defineRule({
  id: 'tire-match',
  title: 'Matching tires',
  source: sources.classic('50, 53'),
  check({ design, lead, units }, report) {
    for (const { unit, index, body, at } of units) {
      if (traitsOf(unit).runningGear !== 'fixed' || tiresMatch(unit.wheels)) continue;
      report(
        warning(`The tires of ${an(body.name)} should all match.`, {
          path: at('wheels'),
          source: sources.garage,
          fixes: () =>
            unit.wheels.map(({ tire }) =>
              fix(`Make them all ${tireName(tire)}`, (draft) => setTires(unitAt(draft, index).wheels, tire)),
            ),
        }),
      );
    }
    if (traitsOf(lead.unit).runningGear === 'fixed') return;
    if (lead.body.family === 'cycle') {
      const wheels = wheelsOf(design);
      if (tiresMatch(wheels)) return;
      report(
        error(
          `A cycle's tires must all match, a sidecar's too. These are ${listed(wheels.map(({ tire }) => tireName(tire)))}.`,
          {
            path: lead.at('wheels'),
            fixes: () =>
              wheels.map(({ tire }) =>
                fix(`Make them all ${tireName(tire)}`, (draft) => setTires(wheelsOf(draft), tire)),
              ),
          },
        ),
      );
      return;
    }
    for (const end of unmatchedEnds(lead.unit)) {
      const wheels = wheelsAt(lead.unit, end);
      report(
        warning(`The ${end} tires do not match. Unmatched tires cost 1 HC.`, {
          path: lead.at('wheels'),
          fixes: () =>
            wheels.map(({ tire }) =>
              fix(`Make the ${end} ${tireName(tire)}`, (draft) => setTires(wheelsAt(leadUnit(draft), end), tire)),
            ),
        }),
      );
    }
  },
});
