import { tireMods } from '@/lib/catalog';
import { defineRule, note } from '../rule';
import { sources } from '../sources';

export const radialHc = defineRule({
  id: 'radial-hc',
  title: 'Radials may lift HC above 3',
  source: sources.avro('Radial Tires & Handling Class'),
  about: [tireMods.get('radial')],
  check(
    {
      lead,
      figures: {
        handling: { road },
      },
    },
    report,
  ) {
    if (road.hc <= 3 || !road.modifiers.some((modifier) => modifier === tireMods.get('radial').hc)) return;
    report(
      note(`Radial tires bring HC to ${road.hc}. Older printings stop them at 3; AVRO does not.`, {
        path: lead.at('wheels'),
      }),
    );
  },
});
