import { bodies, bodyIs, weapons } from '@/lib/catalog';
import { setting } from '../fixes/parts';
import { defineRule, warning } from '../rule';
import { sources } from '../sources';
import { linkedSideGuns } from './trike-side-guns';

export const trikeSmartLink = defineRule({
  id: 'trike-smart-link',
  title: 'A trike’s side guns need a smart link',
  source: sources.avro('Trike Side Weapons, Links & Computers'),
  about: bodies.all.filter((body) => bodyIs(body, 'trike')),
  check(context, report) {
    for (const { left, link, smart } of linkedSideGuns(context)) {
      if (smart) continue;
      report(
        warning(`A plain link cannot aim the left and right ${weapons.get(left.item).name} together.`, {
          path: ['links', link],
          fixes: () => [setting('Make it a smart link', ['links', link, 'item'], 'smart-link')],
        }),
      );
    }
  },
});
