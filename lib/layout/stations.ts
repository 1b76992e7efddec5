/** Where a unit's weapons, mounts, crew and wheels sit. */
import { isCorner, weapons, type Half, type Side, type WeaponCategory } from '@/lib/catalog';
import { halfOf, mountOf, sideOf } from '@/lib/design/queries';
import type { CrewMember, FittedMount, MountedWeapon, Unit, Wheel } from '@/lib/design/schema';
import type { Part, Site } from './part';
import { customPart, weaponPart } from './parts';

/** A weapon, or a custom part that has a side and so counts as one. */
export interface Armament {
  readonly part: Part;
  readonly weapon: MountedWeapon | null;
  readonly side: Side;
  readonly half?: Half;
  readonly mount: string | null;
  readonly category: WeaponCategory;
  readonly spinal: boolean;
}

export function armamentOf(site: Site): Armament[] {
  const { unit } = site;
  const own = unit.weapons.map((weapon) => ({
    part: weaponPart(site, weapon),
    weapon,
    side: sideOf(unit, weapon),
    half: halfOf(unit, mountOf(unit, weapon) ?? weapon),
    mount: weapon.mount,
    category: weapons.get(weapon.item).category,
    spinal: weapon.spinal,
  }));
  const custom = unit.customParts.flatMap((each): Armament | [] => {
    const { side } = each;
    if (!side) return [];
    return { part: customPart(site, each), weapon: null, side, mount: null, category: 'small-bore', spinal: false };
  });
  return [...own, ...custom];
}

/** A side that has no halves is all front half. */
export interface Stations<Gun> {
  /** Those in the body that fire from this side. */
  guns(side: Side, half?: Half): Gun[];
  /** Those that run down the centre line. */
  readonly spinalGuns: readonly Gun[];
  /** Those stuck on the outside of this side. */
  dischargers(side: Side, half?: Half): Gun[];
  mounts(side: Side, half?: Half): FittedMount[];
}

export function stationsOf<Gun extends Armament>(unit: Unit, guns: readonly Gun[]): Stations<Gun> {
  const inBody = guns.filter(({ mount }) => mount === null);
  const isStuckOn = ({ category, side }: Gun): boolean => category === 'discharger' && !isCorner(side);
  const isSpine = (gun: Gun): boolean => gun.spinal && !isStuckOn(gun) && (gun.side === 'front' || gun.side === 'back');
  const isOn = (part: Pick<Armament, 'side' | 'half'>, side: Side, half?: Half): boolean =>
    part.side === side && (!half || (halfOf(unit, part) ?? 'front') === half);
  return {
    guns: (side, half) => inBody.filter((gun) => isOn(gun, side, half) && !isStuckOn(gun) && !isSpine(gun)),
    spinalGuns: inBody.filter(isSpine),
    dischargers: (side, half) => inBody.filter((gun) => isOn(gun, side, half) && isStuckOn(gun)),
    mounts: (side, half) => unit.mounts.filter((mount) => isOn(mount, side, half)),
  };
}

/** Those who are not in a mount, from the driver's side. */
export function seatedCrew({ crew }: Unit): CrewMember[] {
  return crew
    .filter(({ mount }) => mount === null)
    .toSorted((a, b) => Number(b.role === 'driver') - Number(a.role === 'driver'));
}

/** The wheels at one corner, axle behind axle. A sidecar's wheel is at its back right. */
export function axlesAt({ wheels }: Unit, end: 'front' | 'back', hand: 'left' | 'right'): Wheel[][] {
  const own = wheels.filter(({ position }) =>
    position === 'side' ? end === 'back' && hand === 'right' : position.startsWith(`${end}-${hand}`),
  );
  return [false, true].map((second) => own.filter(({ position }) => position.includes('second') === second));
}
