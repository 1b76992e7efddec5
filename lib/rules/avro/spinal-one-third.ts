import { accessories, weapons } from '@/lib/catalog';
import type { Change } from '@/lib/design/edits';
import { isBooster } from '@/lib/stats/fittings';
import { plural } from '@/lib/stats/words';
import { facingSpaces, weaponsFacing } from '@/lib/stats/placement';
import { removal, weaponMoves, weaponRemoval } from '../fixes/parts';
import { defineRule, error, overrun, fix } from '../rule';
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
        const boosters = unit.fittings.flatMap(({ item, side }, nth) =>
          side === facing && isBooster(accessories.get(item))
            ? removal(accessories.get(item).name, at('fittings', nth))
            : [],
        );
        const customs = unit.customParts.flatMap(({ name, side }, nth) =>
          side === facing ? removal(name, at('customParts', nth)) : [],
        );
        const others = [...company.map((weapon) => weaponRemoval(each, weapon)), ...customs, ...boosters];
        const used = facingSpaces(unit, facing);
        if (others.length === 0 || used <= sideLimit) continue;
        const onlyBoosters = others.length === boosters.length;
        const clear: Change = (draft) => others.toReversed().forEach(({ change }) => change(draft));
        report(
          error(
            `The spinal ${weapons.get(spinal.item).name} shares the ${facing}${onlyBoosters ? ' with boosters' : ''}, so the one-third rule applies: ${plural(used, 'space')} against a limit of ${sideLimit}.`,
            {
              path: at('weapons', unit.weapons.indexOf(spinal)),
              source: onlyBoosters ? sources.ours : undefined,
              overrun: overrun(used, sideLimit),
              fixes: () => [
                ...company.slice(-4).flatMap((weapon) => [...weaponMoves(each, weapon), weaponRemoval(each, weapon)]),
                ...customs,
                ...boosters,
                ...(others.length > 1
                  ? [fix(`Remove the other ${facing} ${boosters.length > 0 ? 'equipment' : 'weapons'}`, clear)]
                  : []),
              ],
            },
          ),
        );
      }
    }
  },
});
