import { FACINGS, type Facing } from '@/lib/catalog';
import type { Change } from '@/lib/design/edits';
import { traitsOf, unitAt } from '@/lib/design/queries';
import { listed, plural } from '@/lib/stats/format';
import { defineRule, error, fix } from '../rule';
import { sources } from '../sources';

export const armorFacing = defineRule({
  id: 'armor-facing',
  title: 'Armor only where the body has a side',
  source: sources.classic(52),
  *check({ units }) {
    for (const { unit, index, body, at } of units) {
      const { facings } = traitsOf(unit);
      if (facings.length === FACINGS.length) continue;
      const pointsOn = (facing: Facing): number => unit.armor.points[facing].plastic + unit.armor.points[facing].metal;
      const stray = FACINGS.filter((facing) => !facings.includes(facing) && pointsOn(facing) > 0);
      if (stray.length === 0) continue;
      const points = plural(
        stray.reduce((sum, facing) => sum + pointsOn(facing), 0),
        'point',
      );
      const strip: Change = (draft) => {
        for (const facing of stray) unitAt(draft, index).armor.points[facing] = { plastic: 0, metal: 0 };
      };
      yield error(
        `A ${body.name} carries armor on the ${listed(facings)} only; this one has ${points} on the ${listed(stray)}.`,
        {
          path: at('armor'),
          fixes: () => [fix(`Remove those ${points}`, strip)],
        },
      );
    }
  },
});
