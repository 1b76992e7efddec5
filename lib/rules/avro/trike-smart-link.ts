import { bodies, bodyIs, mounts, sideName } from '@/lib/catalog';
import { mountOf } from '@/lib/design/queries';
import type { MountedWeapon, Unit } from '@/lib/design/schema';
import { listed } from '@/lib/stats/words';
import { setting } from '../fixes/parts';
import { defineRule, warning } from '../rule';
import { sources } from '../sources';
import { linkedSideGuns } from './trike-side-guns';

function placeOf(unit: Unit, gun: MountedWeapon): string {
  const mount = mountOf(unit, gun);
  if (!mount) return sideName(gun.side);
  const { kind } = mounts.get(mount.item);
  return `${mount.side === 'top' ? '' : `${mount.side} `}${kind.replace('-', ' ')}`;
}

export const trikeSmartLink = defineRule({
  id: 'trike-smart-link',
  title: 'A trike’s side guns need a smart link',
  source: sources.avro('Trike Side Weapons, Links & Computers'),
  about: bodies.all.filter((body) => bodyIs(body, 'trike')),
  check(context, report) {
    const linked = linkedSideGuns(context);
    for (const { guns, name, link } of linked) {
      if (linked.some((other) => other.smart && guns.every((gun) => other.guns.includes(gun)))) continue;
      const places = new Set(guns.map((gun) => placeOf(context.lead.unit, gun)));
      report(
        warning(`A plain link cannot aim the ${listed([...places])} ${name} together.`, {
          path: ['links', link],
          fixes: () => [setting('Make it a smart link', ['links', link, 'item'], 'smart-link')],
        }),
      );
    }
  },
});
