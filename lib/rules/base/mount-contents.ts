import { mounts, weaponIs, weapons, type Mount } from '@/lib/catalog';
import { mountOf } from '@/lib/design/queries';
import type { MountedWeapon } from '@/lib/design/schema';
import { magazineSpaces } from '@/lib/stats/weapons';
import { weaponMoves, weaponRemoval } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

function faultOf(mount: Mount, weapon: MountedWeapon): string | null {
  const item = weapons.get(weapon.item);
  if (item.category === 'discharger') return 'A discharger is fixed to the body.';
  if (mount.holds === 0) return weaponIs(item, 'targeting') ? null : 'It holds a targeting laser only.';
  if (mount.kind !== 'rocket-pod' && mount.kind !== 'rocket-platform') return null;
  if (mount.kind === 'rocket-platform' && weaponIs(item, 'targeting')) return null;
  if (!weaponIs(item, 'single-rocket')) return 'It takes single rockets only.';
  return magazineSpaces(weapon) > 0 ? 'It has no magazine feed.' : null;
}

export const mountContents = defineRule({
  id: 'mount-contents',
  title: 'What each mount can hold',
  source: sources.fanDesigners,
  about: mounts.all,
  check({ units }, report) {
    for (const each of units) {
      for (const [index, weapon] of each.unit.weapons.entries()) {
        const fitted = mountOf(each.unit, weapon);
        const mount = fitted && mounts.get(fitted.item);
        const fault = mount && faultOf(mount, weapon);
        if (!fault) continue;
        report(
          error(`This ${weapons.get(weapon.item).name} cannot go in the ${mount.name}. ${fault}`, {
            path: each.at('weapons', index),
            fixes: () => [...weaponMoves(each, weapon), weaponRemoval(each, weapon)],
          }),
        );
      }
    }
  },
});
