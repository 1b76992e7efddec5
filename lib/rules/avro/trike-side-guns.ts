import { fitsBody, weapons, type Facing } from '@/lib/catalog';
import type { MountedWeapon } from '@/lib/design/schema';
import { weaponsFacing } from '@/lib/stats/placement';
import type { Context } from '../rule';

export interface LinkedPair {
  readonly left: MountedWeapon;
  readonly right: MountedWeapon;
  /** The index of a link that joins them: a smart one if there is one. */
  readonly link: number;
  readonly smart: boolean;
}

/** Identical aimed weapons on a trike's two sides that a link joins, one pair for each kind of weapon. */
export function linkedSideGuns({ design, lead: { unit, body } }: Context): LinkedPair[] {
  if (!fitsBody({ fits: ['trike'] }, body)) return [];
  const pairs = new Map<string, LinkedPair>();
  for (const [link, { item, weapons: ids }] of design.links.entries()) {
    const joined = (side: Facing): MountedWeapon[] => weaponsFacing(unit, side).filter(({ id }) => ids.includes(id));
    const smart = item === 'smart-link';
    for (const left of joined('left')) {
      const right = joined('right').find((weapon) => weapon.item === left.item);
      const aimed = weapons.get(left.item).toHit !== undefined;
      if (right && aimed && (smart || !pairs.has(left.item))) pairs.set(left.item, { left, right, link, smart });
    }
  }
  return [...pairs.values()];
}
