import { an, An } from '@/lib/catalog/article';
import { addFitting, addUnit } from '@/lib/design/edits';
import { hasKingpin, isSidecar, isTowed, needsFifthWheel, unitAt } from '@/lib/design/queries';
import { otherBodies, removal } from '../fixes/parts';
import { defineRule, error, fix, warning, type Context, type UnitContext } from '../rule';
import { sources } from '../sources';

function faultOf({ unit, body, index }: UnitContext, { lead, units }: Context): string | null {
  const ahead = units.slice(0, index);
  if (body.family === 'carrier')
    return index === 1 && lead.body.family === 'ten-wheeler'
      ? null
      : 'A carrier rides on a ten-wheeler’s cab, one to a cab.';
  if (!isTowed(unit)) return `${An(body.name)} cannot be attached to another vehicle.`;
  if (ahead.some((other) => isTowed(other.unit))) return 'A rig has one trailer.';
  return needsFifthWheel(unit) && lead.body.family !== 'tractor'
    ? `A semi-trailer needs a tractor's fifth wheel, which ${an(lead.body.name)} lacks.`
    : null;
}

export const coupling = defineRule({
  id: 'coupling',
  title: 'Units that go together',
  source: sources.heavy,
  check(context, report) {
    const { lead, units, ruleset } = context;
    if (lead.body.family === 'carrier') {
      report(
        error(`${An(lead.body.name)} needs a cab.`, {
          path: lead.at('body'),
          fixes: () => otherBodies(ruleset, lead, ['car-trailer']),
        }),
      );
    }
    if (lead.body.family === 'ten-wheeler' && !units.some(({ body }) => body.family === 'carrier')) {
      report(
        warning('This ten-wheeler has a cab and no carrier.', {
          path: lead.at('body'),
          fixes: () => [fix('Add a van carrier', (draft) => void addUnit(draft, '15-van-carrier'))],
        }),
      );
    }
    for (const each of units) {
      const { unit, index, body, at } = each;
      const fault = index > 0 && !isSidecar(unit) && faultOf(each, context);
      if (fault) report(error(fault, { path: at('body'), fixes: () => [removal(body.name, at())] }));
      if (body.family === 'semi-trailer' && !hasKingpin(unit)) {
        report(
          error('A semi-trailer needs a kingpin.', {
            path: at('fittings'),
            fixes: () => [
              fix('Add a standard kingpin', (draft) => void addFitting(unitAt(draft, index), 'standard-kingpin')),
            ],
          }),
        );
      }
    }
  },
});
