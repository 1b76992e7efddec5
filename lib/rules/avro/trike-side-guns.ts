import { accessories, bodyIs, isAimed, weapons } from '@/lib/catalog';
import type { MountedWeapon } from '@/lib/design/schema';
import { sitTogether } from '@/lib/stats/arcs';
import type { Context } from '../rule';

export interface LinkedGuns {
  /** Identical, and in more than one place. */
  readonly guns: readonly MountedWeapon[];
  readonly name: string;
  /** The index of the link that joins them. */
  readonly link: number;
  readonly smart: boolean;
}

/** For each link on a trike, the identical aimed weapons that it joins across different sides. A turret is a side. */
export function linkedSideGuns({ design, lead: { unit, body } }: Context): LinkedGuns[] {
  if (!bodyIs(body, 'trike')) return [];
  return design.links.flatMap(({ item, weapons: ids }, link) => {
    const members = unit.weapons.filter(({ id }) => ids.includes(id));
    return [...new Set(members.map((member) => weapons.get(member.item)))].filter(isAimed).flatMap(({ id, name }) => {
      const guns = members.filter((member) => member.item === id);
      const apart = guns.some((gun) => guns.some((other) => !sitTogether(gun, other)));
      return apart ? { guns, name, link, smart: !!accessories.get(item).aimsAcrossPlaces } : [];
    });
  });
}
