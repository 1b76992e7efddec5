import { weapons } from '@/lib/catalog';
import { addFitting, valueAt } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import { capacityOf, shotsOf } from '@/lib/design/queries';
import type { Load, MountedWeapon } from '@/lib/design/schema';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { setting } from '../fixes/parts';
import { defineRule, error, fix, warning } from '../rule';
import { sources } from '../sources';

export const ammoCapacity = defineRule({
  id: 'ammo-capacity',
  title: 'No more shots than the magazines hold',
  source: sources.classic(57),
  check({ units }, report) {
    for (const { unit, at } of units) {
      for (const [index, weapon] of unit.weapons.entries()) {
        const { loads } = weapon;
        if (!loads) continue;
        const [shots, capacity] = [shotsOf(weapon), capacityOf(weapon)];
        const { name, isShot } = weapons.get(weapon.item);
        const path = at('weapons', index);
        if (isShot && shots === 0) {
          report(
            warning(`This ${name} has no rocket in it.`, {
              path,
              fixes: () => [setting('Load it', [...path, 'loads'], null)],
            }),
          );
        }
        if (shots <= capacity) continue;
        report(
          error(`The ${name} holds ${plural(capacity, 'shot')}, and is loaded with ${number(shots)}.`, {
            path,
            excess: shots - capacity,
            fixes: () => [
              setting(`Unload ${plural(shots - capacity, 'shot')}`, [...path, 'loads'], firstShots(loads, capacity)),
              fix('Add a magazine', (draft) => {
                const grown = valueAt<MountedWeapon>(draft, path);
                const magazine = isShot ? 'rocket-magazine' : 'extra-magazine';
                const fitted = grown.fittings.find(({ item }) => item === magazine);
                if (fitted) fitted.count = Math.min(fitted.count + 1, LIMITS.count);
                else addFitting(grown, magazine);
              }),
            ],
          }),
        );
      }
    }
  },
});

function firstShots(loads: readonly Load[], count: number): Load[] {
  let room = count;
  return loads.flatMap((load) => {
    const shots = Math.min(load.shots, room);
    room -= shots;
    return shots > 0 ? [{ ...load, shots }] : [];
  });
}
