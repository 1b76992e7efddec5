import {
  accessories,
  FACINGS,
  facingsOf,
  HALVES,
  hasHalves,
  mounts,
  weapons,
  type Facing,
  type Half,
} from '@/lib/catalog';
import { bodyOf, halfOf } from '@/lib/design/queries';
import type { FittedMount, MountedWeapon, Unit } from '@/lib/design/schema';
import { exact, inexact } from './exact';
import { boosterSpaces, isBooster } from './fittings';
import { personSpaces, shellSpaces } from './shells';
import { isExternal, weaponSpaces } from './weapons';

function sum(amounts: number[]): number {
  return inexact(amounts.reduce((total, amount) => total + exact(amount), 0));
}

function shellSpacesOn(unit: Unit, group: readonly MountedWeapon[]): number[] {
  return unit.shells
    .filter(({ covers }) => group.some(({ id }) => covers.includes(id)))
    .map((shell) => shellSpaces(unit, shell));
}

/** The weapons in the body that count against a facing. A corner's count against both of its facings. */
export function weaponsFacing(unit: Unit, facing: Facing): MountedWeapon[] {
  return unit.weapons.filter(({ mount, side }) => mount === null && side.includes(facing));
}

/** One side for the one-third rule: a facing, or half of one on a long body. */
export interface WeaponSide {
  readonly facing: Facing;
  readonly half?: Half;
  readonly name: string;
  readonly weapons: MountedWeapon[];
}

export function weaponSides(unit: Unit): WeaponSide[] {
  if (!bodyOf(unit).halves)
    return FACINGS.map((facing) => ({ facing, name: facing, weapons: weaponsFacing(unit, facing) }));
  return FACINGS.flatMap((facing): WeaponSide | WeaponSide[] => {
    const all = weaponsFacing(unit, facing);
    if (!hasHalves(bodyOf(unit), facing)) return { facing, name: facing, weapons: all };
    // A corner belongs to the half at its own end.
    const halfAt = (weapon: MountedWeapon): string | undefined => halfOf(unit, weapon) ?? facingsOf(weapon.side)[0];
    return HALVES.map((half) => ({
      facing,
      half,
      name: `${facing} ${half}`,
      weapons: all.filter((weapon) => halfAt(weapon) === half),
    }));
  });
}

export function weaponsIn(unit: Unit, mount: FittedMount): MountedWeapon[] {
  return unit.weapons.filter((weapon) => weapon.mount === mount.id);
}

/** The spaces that count toward a facing's limit: weapons, their magazines and shells, boosters and custom weapons. */
export function facingSpaces(unit: Unit, facing: Facing, group = weaponsFacing(unit, facing)): number {
  let total = 0;
  for (const weapon of group) total += exact(weaponSpaces(weapon));
  if (unit.shells.length > 0) for (const spaces of shellSpacesOn(unit, group)) total += exact(spaces);
  for (const fitting of unit.fittings)
    if (fitting.side === facing && isBooster(accessories.get(fitting.item))) total += exact(boosterSpaces(fitting));
  for (const { side, spaces } of unit.customParts) if (side === facing) total += exact(spaces);
  return inexact(total);
}

/** What lies inside a mount. A turret's magazines are in the body; a pod's are in the pod. */
export function mountSpaces(unit: Unit, mount: FittedMount): number {
  const inside = weaponsIn(unit, mount);
  const external = isExternal(mounts.get(mount.item));
  return sum([
    ...inside.map((weapon) => (external ? weaponSpaces(weapon) : weapons.get(weapon.item).spaces)),
    ...shellSpacesOn(unit, inside),
    ...unit.crew.filter((person) => person.mount === mount.id).map((person) => personSpaces(unit, person)),
    ...mount.fittings.filter(({ item }) => isBooster(accessories.get(item))).map(boosterSpaces),
  ]);
}

/** A mount is a side of its own for the one-third rule: its weapons and their magazines. */
export function mountSideSpaces(unit: Unit, mount: FittedMount): number {
  return sum(weaponsIn(unit, mount).map(weaponSpaces));
}
