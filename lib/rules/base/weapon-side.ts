import { isCorner, isDropped, sideName, weapons } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import { bodyOf, traitsOf } from '@/lib/design/queries';
import type { MountedWeapon, Unit } from '@/lib/design/schema';
import { number } from '@/lib/stats/format';
import { listed } from '@/lib/stats/words';
import { weaponMoves, weaponRemoval } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

function faultOf(unit: Unit, weapon: MountedWeapon): string | null {
  const item = weapons.get(weapon.item);
  const { weaponFacings, cornerSpaces } = traitsOf(unit);
  const { name } = bodyOf(unit);
  if (!isCorner(weapon.side)) {
    const fits = weaponFacings.some((facing) => facing === weapon.side);
    return fits
      ? null
      : `${An(name)} mounts weapons on the ${listed(weaponFacings, 'or')} only, and the ${item.name} is on the ${weapon.side}.`;
  }
  if (cornerSpaces === 0) return `${An(name)} has no corner mounts.`;
  if (!isDropped(item)) return `A corner mount takes dropped weapons only, not ${an(item.name)}.`;
  const sharing = unit.weapons
    .slice(0, unit.weapons.indexOf(weapon) + 1)
    .filter(({ mount, side }) => !mount && side === weapon.side);
  const used = sharing.reduce((sum, other) => sum + weapons.get(other.item).spaces, 0);
  return used > cornerSpaces
    ? `A corner holds ${cornerSpaces} spaces of weapons; the ${sideName(weapon.side)} has ${number(used)}.`
    : null;
}

export const weaponSide = defineRule({
  id: 'weapon-side',
  title: 'Weapons on sides and corners that the body has',
  source: sources.classic(53),
  heavySource: sources.heavy,
  check({ units, ruleset }, report) {
    for (const each of units) {
      for (const [index, weapon] of each.unit.weapons.entries()) {
        if (weapon.mount !== null) continue;
        const corner = isCorner(weapon.side);
        const fault =
          corner && ruleset.tier === 'classic'
            ? 'Corner mounts come from the Compendium, which these rules leave out.'
            : faultOf(each.unit, weapon);
        if (!fault) continue;
        report(
          error(fault, {
            path: each.at('weapons', index),
            source: corner ? sources.garage : undefined,
            fixes: () => [...weaponMoves(each, weapon), weaponRemoval(each, weapon)],
          }),
        );
      }
    }
  },
});
