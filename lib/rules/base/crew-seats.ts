import { mounts } from '@/lib/catalog';
import { addCrew } from '@/lib/design/edits';
import { isTowed, leadUnit, mountOf, traitsOf } from '@/lib/design/queries';
import { removal, setting } from '../fixes/parts';
import { defineRule, error, fix } from '../rule';
import { sources } from '../sources';

export const crewSeats = defineRule({
  id: 'crew-seats',
  title: 'One driver, and a seat for everyone',
  source: sources.classic(51),
  heavySource: sources.heavy,
  check({ lead, units }, report) {
    if (
      !lead.unit.crew.some(({ role }) => role === 'driver') &&
      !traitsOf(lead.unit).attachesTo &&
      !isTowed(lead.unit)
    ) {
      report(
        error('It has no driver.', {
          path: lead.at('crew'),
          fixes: () => [fix('Add a driver', (draft) => void addCrew(draft, leadUnit(draft), 'driver'))],
        }),
      );
    }
    for (const { unit, index, body, at } of units) {
      const drives = index === 0 && !isTowed(unit);
      const driver = drives ? unit.crew.find(({ role }) => role === 'driver') : undefined;
      for (const [seat, person] of unit.crew.entries()) {
        const path = at('crew', seat);
        const mount = mountOf(unit, person);
        if (person.role === 'driver' && person !== driver) {
          report(
            error(drives ? 'A vehicle has only one driver.' : `The driver cannot ride in the ${body.name}.`, {
              path,
              fixes: () => [setting('Make this one a gunner', [...path, 'role'], 'gunner')],
            }),
          );
        }
        if (mount && (person.role !== 'gunner' || mounts.get(mount.item).kind !== 'cupola')) {
          report(
            error('Only a gunner can sit in a mount, and only in a cupola.', {
              path,
              source: 'Autoduel Quarterly 4/1',
              fixes: () => [setting('Seat them in the body', [...path, 'mount'], null)],
            }),
          );
        }
      }
      const passengers = unit.crew.filter(({ role }) => role === 'passenger');
      if (body.family === 'cycle' && passengers.length > 1) {
        const path = at(
          'crew',
          unit.crew.findLastIndex(({ role }) => role === 'passenger'),
        );
        report(
          error(`One passenger can ride behind a cyclist; this cycle has ${passengers.length}.`, {
            path,
            fixes: () => [removal('passenger', path)],
          }),
        );
      }
    }
  },
});
