import { RADIALS } from '@/lib/stats/handling';
import { defineRule, note } from '../rule';
import { sources } from '../sources';

export const radialHc = defineRule({
  id: 'radial-hc',
  title: 'Radials may lift HC above 3',
  source: sources.avro('Radial Tires & Handling Class'),
  *check({
    lead,
    figures: {
      handling: { road },
    },
  }) {
    if (road.hc <= 3 || !road.modifiers.includes(RADIALS)) return;
    yield note(`Radial tires bring HC to ${road.hc}. Older printings stop them at 3; AVRO does not.`, {
      path: lead.at('wheels'),
    });
  },
});
