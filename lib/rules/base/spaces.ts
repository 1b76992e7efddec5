import { mounts } from '@/lib/catalog';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { weaponsIn } from '@/lib/stats/placement';
import { otherBodies, otherPlants, removal, weaponRemoval } from '../fixes/parts';
import { removals } from '../fixes/savings';
import { defineRule, error, overrun } from '../rule';
import { sources } from '../sources';

export const spaces = defineRule({
  id: 'spaces',
  title: 'Equipment within the body’s spaces',
  source: sources.classic(48),
  heavySource: sources.heavy,
  check(context, report) {
    const { units, ruleset } = context;
    for (const each of units) {
      const { unit, body, figures, at } = each;
      const over = figures.spacesUsed - figures.spaces;
      if (over <= 0) continue;
      const cargo = figures.cargoSpaces > 0 ? ' Cargo spaces cannot hold components.' : '';
      report(
        error(
          `${plural(over, 'space')} too many: it uses ${number(figures.spacesUsed)}, and this ${body.name} has ${figures.spaces}.${cargo}`,
          {
            path: at('body'),
            overrun: overrun(figures.spacesUsed, figures.spaces, () => removals(context, each, 'spaces')),
            fixes: () => [
              ...unit.mounts.flatMap((mount, nth) =>
                weaponsIn(unit, mount).length > 0
                  ? []
                  : [removal(`empty ${mounts.get(mount.item).name}`, at('mounts', nth))],
              ),
              ...otherBodies(ruleset, each),
              ...otherPlants(ruleset, each).map((plant) => ({ ...plant, oneOf: 'plant' })),
              ...unit.weapons
                .slice(-8)
                .map((weapon) => weaponRemoval(each, weapon))
                .reverse(),
            ],
          },
        ),
      );
    }
  },
});
