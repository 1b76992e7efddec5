import { findAmmo, fitsWeapon, shotMods, weapons } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import { removeAt } from '@/lib/design/edits';
import { capacityOf, magazinesOf, shotsOf } from '@/lib/design/queries';
import type { Load, MountedWeapon } from '@/lib/design/schema';
import { setting } from '../fixes/parts';
import { defineRule, error, fix, type Fix } from '../rule';
import { sources } from '../sources';

/** Kinds that mix share magazines; each that does not needs whole magazines to itself. */
function magazinesNeeded(weapon: MountedWeapon, loads: readonly Load[]): number {
  const shotsByGroup = new Map<string, number>();
  for (const { ammo, shots } of loads) {
    const group = findAmmo(weapon.item, ammo)?.unmixable ? ammo : '';
    shotsByGroup.set(group, (shotsByGroup.get(group) ?? 0) + shots);
  }
  return [...shotsByGroup.values()].reduce((sum, shots) => sum + Math.ceil(shots / weapons.get(weapon.item).shots), 0);
}

export const ammoMix = defineRule({
  id: 'ammo-mix',
  title: 'Ammunition that goes together',
  source: sources.garage,
  check({ units }, report) {
    for (const { unit, at } of units) {
      for (const [index, weapon] of unit.weapons.entries()) {
        const { loads } = weapon;
        if (!loads) continue;
        const item = weapons.get(weapon.item);
        for (const [loadIndex, { ammo, mods }] of loads.entries()) {
          for (const [modIndex, id] of mods.entries()) {
            const mod = shotMods.get(id);
            const rival = [ammo, ...mods.toSpliced(modIndex, 1)].find((other) => mod.refuses?.includes(other));
            const path = at('weapons', index, 'loads', loadIndex, 'mods', modIndex);
            const details = {
              path,
              fixes: (): Fix[] => [fix(`Do without ${mod.name}`, (draft) => removeAt(draft, path))],
            };
            if (!fitsWeapon(mod, item)) report(error(`Shots for ${an(item.name)} cannot be ${mod.name}.`, details));
            else if (rival)
              report(error(`${An(mod.name)} shot cannot also be ${rival.replaceAll('-', ' ')}.`, details));
            else if (mods.indexOf(id) < modIndex) report(error(`${mod.name} is listed twice on one load.`, details));
          }
        }
        const loner = loads.map(({ ammo }) => findAmmo(weapon.item, ammo)).find((ammo) => ammo?.unmixable);
        if (
          loner &&
          shotsOf(weapon) <= capacityOf(weapon) &&
          magazinesNeeded(weapon, loads) > 1 + magazinesOf(weapon)
        ) {
          const path = at('weapons', index, 'loads');
          report(
            error(`${loner.name} shots cannot share the ${item.name}'s magazine with another kind.`, {
              path,
              fixes: () => [
                setting(`Load only ${loner.name}`, path, [{ ammo: loner.kind, shots: shotsOf(weapon), mods: [] }]),
              ],
            }),
          );
        }
      }
    }
  },
});
