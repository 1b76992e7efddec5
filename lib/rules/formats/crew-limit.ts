import { plural } from '@/lib/stats/words';
import { removal } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const crewLimit = defineRule({
  id: 'crew-limit',
  title: 'Crew that the event admits',
  source: sources.event,
  inForce: ({ maxGunners, passengers }) => maxGunners !== null || !passengers,
  check({ units, ruleset: { maxGunners, passengers, format } }, report) {
    let gunners = 0;
    for (const { unit, at } of units) {
      for (const [index, { role }] of unit.crew.entries()) {
        if (role === 'gunner') gunners += 1;
        const extraGunner = role === 'gunner' && maxGunners !== null && gunners > maxGunners;
        if (!extraGunner && (role !== 'passenger' || passengers)) continue;
        const path = at('crew', index);
        const message = extraGunner
          ? `This event allows ${plural(maxGunners, 'gunner')}, and this is gunner ${gunners}.`
          : 'This event allows no passengers.';
        report(error(message, { path, source: format?.source, fixes: () => [removal(role, path)] }));
      }
    }
  },
});
