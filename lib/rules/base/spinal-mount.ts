import { spinalMountFor, weapons } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import type { MountedWeapon } from '@/lib/design/schema';
import { placeName } from '@/lib/stats/weapons';
import { setting, weaponMoves } from '../fixes/parts';
import { defineRule, error, type UnitContext } from '../rule';
import { sources } from '../sources';

function faultOf(
  { unit, body, figures }: UnitContext,
  weapon: MountedWeapon,
  first: MountedWeapon | undefined,
): string | null {
  if (!spinalMountFor(weapon.item)) return `No spinal mount is made for ${an(weapons.get(weapon.item).name)}.`;
  if (figures.sideLimit === null) return `${An(body.name)} cannot take a spinal mount.`;
  if (weapon.mount !== null || (weapon.side !== 'front' && weapon.side !== 'back')) {
    return `A spinal weapon fires front or back from the body; this one is ${placeName(unit, weapon)}.`;
  }
  return weapon === first ? null : 'A vehicle has one spinal mount at most.';
}

export const spinalMount = defineRule({
  id: 'spinal-mount',
  title: 'One spinal weapon, front or back',
  source: sources.ours,
  check({ units }, report) {
    let first: MountedWeapon | undefined;
    for (const each of units) {
      for (const [index, weapon] of each.unit.weapons.entries()) {
        if (!weapon.spinal) continue;
        first ??= weapon;
        const fault = faultOf(each, weapon, first);
        if (!fault) continue;
        const path = each.at('weapons', index);
        report(
          error(fault, {
            path,
            fixes: () => [...weaponMoves(each, weapon), setting('Use an ordinary mount', [...path, 'spinal'], false)],
          }),
        );
      }
    }
  },
});
