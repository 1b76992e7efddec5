import { bodies, bodyIs, isDropped, weapons } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { isSidecar } from '@/lib/design/queries';
import { removal } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const sidecarLink = defineRule({
  id: 'sidecar-link',
  title: 'Links between a cycle and its sidecar',
  source: sources.classic(53),
  about: bodies.all.filter((body) => bodyIs(body, 'sidecar')),
  check({ design, units }, report) {
    if (!design.units.some(isSidecar)) return;
    for (const [index, link] of design.links.entries()) {
      const linked = units
        .map(({ unit }) => unit.weapons.filter(({ id }) => link.weapons.includes(id)))
        .filter((group) => group.length > 0);
      const aimed = linked
        .flat()
        .map(({ item }) => weapons.get(item))
        .find((item) => !isDropped(item) && item.category !== 'discharger');
      if (linked.length < 2 || !aimed) continue;
      const path = ['links', index];
      report(
        error(
          `A link can join a cycle to its sidecar only between dropped weapons, and this one has ${an(aimed.name)}.`,
          {
            path,
            fixes: () => [removal('link', path)],
          },
        ),
      );
    }
  },
});
