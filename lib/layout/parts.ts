/** The key, name and points of each part that is not an accessory. */
import { chassisTypes, mounts, plants, sideName, tanks, tireMods, tires, tireSizeAt, weapons } from '@/lib/catalog';
import { bodyOf, mountOf, placeOf, roleName, wheelArmorItem } from '@/lib/design/queries';
import type { CrewMember, CustomPart, FittedMount, MountedWeapon, Wheel } from '@/lib/design/schema';
import { PERSON_DP } from '@/lib/stats/driving';
import { plantDp } from '@/lib/stats/power';
import { weaponDp } from '@/lib/stats/weapons';
import { tireDp } from '@/lib/stats/wheels';
import { partOf, type Part, type Site } from './part';

const FIFTH_WHEEL_DP = 8;

export function personPart(site: Site, person: CrewMember): Part {
  return partOf(site, person.id, roleName(site.unit, person), ['crew', site.unit.crew.indexOf(person)], PERSON_DP);
}

export function plantPart(site: Site): Part | null {
  const { plant } = site.unit;
  return plant && partOf(site, 'plant', plants.get(plant.item).name, ['plant'], plantDp(site.unit));
}

export function tankPart(site: Site): Part | null {
  if (!site.unit.tank) return null;
  const { name, dp } = tanks.get(site.unit.tank.item);
  return partOf(site, 'tank', name, ['tank'], dp);
}

export function cargoPart(site: Site): Part {
  return partOf(site, 'cargo', 'Cargo', ['layout']);
}

export function weaponPart(site: Site, weapon: MountedWeapon): Part {
  const { unit } = site;
  const name = `${weapons.get(weapon.item).name}, ${placeOf(unit, mountOf(unit, weapon) ?? weapon)}`;
  return partOf(site, weapon.id, name, ['weapons', unit.weapons.indexOf(weapon)], weaponDp(weapon));
}

export function mountPart(site: Site, mount: FittedMount): Part {
  const name = `${mounts.get(mount.item).name}, ${placeOf(site.unit, mount)}`;
  return partOf(site, mount.id, name, ['mounts', site.unit.mounts.indexOf(mount)]);
}

export function customPart(site: Site, custom: CustomPart): Part {
  const at = ['customParts', site.unit.customParts.indexOf(custom)];
  return partOf(site, custom.id, custom.name.trim() || 'Unnamed part', at, custom.dp);
}

export function tirePart(site: Site, wheel: Wheel): Part {
  const { tire, position } = wheel;
  const kind = [...tire.mods.map((mod) => tireMods.get(mod).name), tires.get(tire.item).name].join(' ');
  const at = ['wheels', site.unit.wheels.indexOf(wheel), 'tire'];
  const dp = tireDp(tire, tireSizeAt(bodyOf(site.unit), position));
  return partOf(site, `tire/${position}`, `${kind} tire, ${sideName(position)}`, at, dp);
}

export function wheelArmorPart(site: Site, wheel: Wheel, kind: 'guard' | 'hub'): Part | null {
  const plating = wheel[kind];
  if (!plating) return null;
  const name = `${wheelArmorItem(wheel, kind).name}, ${sideName(wheel.position)}`;
  const at = ['wheels', site.unit.wheels.indexOf(wheel), kind];
  return partOf(site, `${kind}/${wheel.position}`, name, at, plating.points);
}

export function fifthWheelPart(site: Site): Part | null {
  const isTractor = bodyOf(site.unit).family === 'tractor';
  return isTractor ? partOf(site, 'fifth-wheel', 'Fifth wheel', ['body'], FIFTH_WHEEL_DP) : null;
}

/** The chassis scales a tongue's points, and a fraction is rounded toward the standard figure. */
export function tonguePart(site: Site): Part | null {
  const { tongueDp } = bodyOf(site.unit);
  if (!tongueDp) return null;
  const change = Math.trunc(tongueDp * (chassisTypes.get(site.unit.chassis).tongueFactor - 1));
  return partOf(site, 'tongue', 'Tongue', ['body'], tongueDp + change);
}
