import { accessories, bodies, bodyIs } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { newFitting } from '@/lib/design/create';
import { setting } from '../fixes/parts';
import { defineRule, warning } from '../rule';
import { sources } from '../sources';
import { linkedSideGuns } from './trike-side-guns';

export const trikeComputer = defineRule({
  id: 'trike-computer',
  title: 'A single-weapon computer helps one side of a trike',
  source: sources.avro('Trike Side Weapons, Links & Computers'),
  about: bodies.all.filter((body) => bodyIs(body, 'trike')),
  check(context, report) {
    const pairs = linkedSideGuns(context);
    for (const { item, fitting, path } of pairs.length > 0 ? context.fitted : []) {
      if (!item.narrowFormOf) continue;
      const served = fitting.weapons ?? [];
      const pair = pairs.find(({ guns }) => served.length === 0 || guns.some(({ id }) => served.includes(id)));
      if (!pair) continue;
      const full = accessories.get(item.narrowFormOf);
      report(
        warning(`The ${item.name} gives its +${item.toHitBonus} to only one side's ${pair.name}.`, {
          path,
          fixes: () => [setting(`Use ${an(full.name)}`, path, newFitting(full.id))],
        }),
      );
    }
  },
});
