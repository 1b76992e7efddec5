import { mounts } from '@/lib/catalog';
import { mountOf, placeOf } from '@/lib/design/queries';
import type { Design, Link } from '@/lib/design/schema';
import { MOUNT_KIND_NAMES } from '../mount-kinds';
import { weaponGroups, weaponWord } from './weapons';
import { alike, ordinal, words } from './words';

/** How one part of a stat block names weapons that are described in another. */
export interface References {
  /** As in "2 MGs front" or "RL back #2". Ids that are not weapons' are passed over. */
  weapons(ids: readonly string[]): string[];
  /** Links written as "2 linked MGs", by the first weapon of the group. */
  readonly inlineLinks: ReadonlyMap<string, Link>;
}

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
