import { accessories } from '@/lib/catalog';
import { removal, setting } from '../fixes/parts';
import { defineRule, error, type Fix } from '../rule';
import { sourceOfItem, sources } from '../sources';

export const accessoryConflict = defineRule({
  id: 'accessory-conflict',
  title: 'Accessories that exclude each other',
  source: sources.classic('57-59'),
  check({ fitted }, report) {
    for (const { item, fitting, carrier, path } of fitted) {
      const source = sourceOfItem(item);
      const position = carrier.fittings.indexOf(fitting);
      const rivalAt = carrier.fittings.findIndex((other, index) => {
        const { id, group } = accessories.get(other.item);
        return (
          id !== item.id &&
          (item.refuses?.includes(id) || (index < position && group !== undefined && group === item.group))
        );
      });
      const rival = carrier.fittings[rivalAt];
      if (rival) {
        const { name } = accessories.get(rival.item);
        const fixes = (): Fix[] => [removal(item.name, path), removal(name, [...path.slice(0, -1), rivalAt])];
        report(error(`${item.name} cannot be combined with ${name}.`, { path, source, fixes }));
      }

      const { max } = item;
      if (max === undefined) continue;
      const earlier = carrier.fittings
        .slice(0, position)
        .reduce((sum, other) => sum + (other.item === item.id && other.side === fitting.side ? other.count : 0), 0);
      if (earlier + fitting.count <= max) continue;
      report(
        error(`${item.name}: at most ${max} here, and there are ${earlier + fitting.count}.`, {
          path,
          excess: earlier + fitting.count - max,
          source,
          fixes: () => [
            earlier < max
              ? setting(`Keep ${max}`, [...path, 'count'], max - earlier)
              : removal(`extra ${item.name}`, path),
          ],
        }),
      );
    }
  },
});
