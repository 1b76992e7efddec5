import { weapons } from '@/lib/catalog';
import type { Change } from '@/lib/design/edits';
import { plural } from '@/lib/stats/format';
import { facingSpaces, weaponsFacing } from '@/lib/stats/placement';
import { weaponMoves, weaponRemoval } from '../fixes/parts';
import { defineRule, error, fix } from '../rule';
import { sources } from '../sources';

export const spinalOneThird = defineRule({
  id: 'spinal-one-third',
  title: 'A spinal weapon exceeds a third only alone',
  source: sources.avro('Spinal-Mounts & 1/3 Space Rule'),
  check({ units }, report) {
    for (const each of units) {
      const {
        unit,
        figures: { sideLimit },
        at,
      } = each;
      for (const facing of ['front', 'back'] as const) {
        const spinal = unit.weapons.find((weapon) => weapon.spinal && weapon.mount === null && weapon.side === facing);
        if (!spinal || sideLimit === null) continue;
        const company = weaponsFacing(unit, facing).filter(
          (weapon) => weapon !== spinal && weapons.get(weapon.item).category !== 'discharger',
        );
        const alone = company.length === 0 && !unit.customParts.some(({ side }) => side === facing);
        const used = facingSpaces(unit, facing);
        if (alone || used <= sideLimit) continue;
        const clear: Change = (draft) =>
          company.toReversed().forEach((weapon) => weaponRemoval(each, weapon).change(draft));
        report(
          error(
            `The spinal ${weapons.get(spinal.item).name} shares the ${facing}, so the one-third rule applies: ${plural(used, 'space')} against a limit of ${sideLimit}.`,
            {
              path: at('weapons', unit.weapons.indexOf(spinal)),
              fixes: () => [
                ...company.slice(-4).flatMap((weapon) => [...weaponMoves(each, weapon), weaponRemoval(each, weapon)]),
                ...(company.length > 1 ? [fix(`Remove the other ${facing} weapons`, clear)] : []),
              ],
            },
          ),
        );
      }
    }
  },
});
