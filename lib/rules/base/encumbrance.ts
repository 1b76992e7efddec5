import { accessories } from '@/lib/catalog';
import { addFitting, valueAt } from '@/lib/design/edits';
import { roleName } from '@/lib/design/queries';
import { carriedGe, carryingLimit } from '@/lib/stats/encumbrance';
import { number } from '@/lib/stats/format';
import { removal } from '../fixes/parts';
import { defineRule, error, fix } from '../rule';
import { sources } from '../sources';

export const encumbrance = defineRule({
  id: 'encumbrance',
  title: 'What one person can carry',
  source: sources.classic('44-46'),
  about: accessories.all.filter(({ hosts }) => hosts.includes('crew')),
  check({ design, ruleset, units }, report) {
    if (design.weighGear || ruleset.weighGear) return;
    for (const { unit, at } of units) {
      for (const [index, person] of unit.crew.entries()) {
        const [carried, limit] = [carriedGe(person), carryingLimit(person)];
        if (carried <= limit) continue;
        const path = at('crew', index);
        report(
          error(
            `The ${roleName(unit, person).toLowerCase()} carries ${number(carried)} grenade equivalents, and can manage ${limit}.`,
            {
              path,
              excess: carried - limit,
              fixes: () => [
                fix('Add a backpack', (draft) => void addFitting(valueAt(draft, path), 'backpack')),
                ...person.fittings
                  .slice(0, 12)
                  .map(({ item }, place) => removal(accessories.get(item).name, [...path, 'fittings', place])),
              ],
            },
          ),
        );
      }
    }
  },
});
