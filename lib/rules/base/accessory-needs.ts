import { accessories } from '@/lib/catalog';
import { addFitting, valueAt } from '@/lib/design/edits';
import { listed } from '@/lib/stats/words';
import { removal } from '../fixes/parts';
import { defineRule, fix, warning } from '../rule';
import { sourceOfItem, sources } from '../sources';

export const accessoryNeeds = defineRule({
  id: 'accessory-needs',
  title: 'Accessories that depend on others',
  source: sources.garage,
  about: accessories.all.filter(({ needs }) => needs),
  check({ fitted }, report) {
    for (const { item, host, carrier, path } of fitted) {
      for (const need of item.needs ?? []) {
        // A vehicle's accessory can draw on anything aboard; a weapon's or a person's, only on its own.
        if (fitted.some((other) => need.includes(other.item.id) && (host === 'unit' || other.carrier === carrier)))
          continue;
        const options = need.map((id) => accessories.get(id));
        const additions = options
          .filter(({ hosts }) => hosts.includes(host))
          .map(({ id, name }) =>
            fix(`Add: ${name}`, (draft) => void addFitting(valueAt(draft, path.slice(0, -2)), id), 'add'),
          );
        report(
          warning(
            `${item.name} does nothing without: ${listed(
              options.map(({ name }) => name),
              'or',
            )}.`,
            {
              path,
              source: sourceOfItem(item),
              fixes: () => [...additions, removal(item.name, path)],
            },
          ),
        );
      }
    }
  },
});
