import { mounts } from '@/lib/catalog';
import { mountOf, placeOf } from '@/lib/design/queries';
import type { Design, Link } from '@/lib/design/schema';
import { MOUNT_KIND_NAMES } from '../mount-kinds';
import type { References } from './fittings';
import { weaponGroups, weaponWord } from './weapons';
import { alike, ordinal, words } from './words';

export function referencesTo(design: Design): References {
  const groups = design.units.flatMap((unit) => weaponGroups(unit).map((group) => ({ unit, group })));
  const written = groups.flatMap(({ unit, group }) =>
    group.map((weapon) => {
      const mount = mountOf(unit, weapon);
      const place = mount ? `in ${MOUNT_KIND_NAMES[mounts.get(mount.item).kind]}` : placeOf(unit, weapon);
      return { id: weapon.id, item: weapon.item, place };
    }),
  );
  const lookAlikes = alike(written, ({ item, place }) => `${item} ${place}`);

  const inlineLinks = new Map<string, Link>();
  for (const { group } of groups) {
    const link = design.links.find(
      ({ item, weapons: ids }) =>
        item === 'link' && ids.length === group.length && group.every(({ id }) => ids.includes(id)),
    );
    if (link && group.length > 1) inlineLinks.set(group[0].id, link);
  }

  return {
    inlineLinks,
    weapons: (ids) =>
      lookAlikes.flatMap((peers) => {
        const [{ item, place }] = peers;
        const chosen = peers.filter(({ id }) => ids.includes(id));
        if (chosen.length < peers.length)
          return chosen.map((weapon) => words(weaponWord(item, 1), place, ordinal(weapon, peers)));
        return [words(peers.length > 1 && peers.length, weaponWord(item, peers.length), place)];
      }),
  };
}
