import { weapons } from '@/lib/catalog';
import { weaponMoves } from '../fixes/parts';
import { defineRule, note, warning } from '../rule';
import { sources } from '../sources';

export const flamethrowerForward = defineRule({
  id: 'flamethrower-forward',
  title: 'A flamethrower fired along the line of travel',
  source: sources.avro('Flamethrowers & Forward Fire'),
  about: weapons.all.filter(({ category }) => category === 'flamethrower'),
  check({ units }, report) {
    let noted = false;
    for (const each of units) {
      for (const [index, weapon] of each.unit.weapons.entries()) {
        const { category, name } = weapons.get(weapon.item);
        if (category !== 'flamethrower') continue;
        const path = each.at('weapons', index);
        if (weapon.mount === null && weapon.side === 'front') {
          report(
            warning(`From 30 mph forward, the front ${name} burns its own vehicle, with no roll to hit.`, {
              path,
              fixes: () => weaponMoves(each, weapon),
            }),
          );
        } else if (!noted && (weapon.mount !== null || weapon.side === 'back')) {
          noted = true;
          report(
            note(
              `Fired in the direction of travel at 30 mph or more, reversing included, the ${name} burns its own vehicle.`,
              { path },
            ),
          );
        }
      }
    }
  },
});
