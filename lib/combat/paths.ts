/** What lies where in a unit, for a hit to pass through. */
import {
  ARMOR_LOCATIONS,
  armorLocationsOf,
  FACINGS,
  facingOfLocation,
  facingsOf,
  hasHalves,
  isBed,
  locationName,
  sideName,
  type ArmorLocation,
  type Facing,
} from '@/lib/catalog';
import { bodyOf, halfOf, mountOf, roleName, unitAt } from '@/lib/design/queries';
import type { MountedWeapon } from '@/lib/design/schema';
import { capitalized } from '@/lib/stats/words';
import type { Hit } from './actions';
import { componentsAt, componentsOf, isWornBy, perVehicle, type Component, type CombatVehicle } from './vehicle';

/** One thing that can be hit: its component armor or body armor first, and itself last. */
export interface Hittable {
  readonly name: string;
  readonly layers: readonly Component[];
}

export interface Compartment {
  readonly name: 'plant' | 'crew' | 'cargo';
  readonly items: readonly Hittable[];
}

export const OPPOSITES: Readonly<Record<Facing, Facing>> = {
  front: 'back',
  back: 'front',
  left: 'right',
  right: 'left',
  top: 'underbody',
  underbody: 'top',
};

/** Where a hit leaves the unit: across from it, in the same half. */
export function farSide(location: ArmorLocation): ArmorLocation {
  const far = OPPOSITES[facingOfLocation(location)];
  return location.endsWith('-back') && far !== 'front' && far !== 'back' ? `${far}-back` : far;
}

function itemOf(vehicle: CombatVehicle, unit: number, id: string, name?: string): Hittable[] {
  const own = vehicle.components.get(`${unit}/${id}`);
  if (!own) return [];
  const { shells } = unitAt(vehicle.design, unit);
  const parts = componentsOf(vehicle, unit);
  const shell = parts.filter(
    ({ section, path }) => section === 'shells' && shells[Number(path[3])]?.covers.includes(id),
  );
  const worn = parts.filter((part) => isWornBy(part, own));
  return [{ name: name ?? own.name, layers: [...shell, ...worn, own] }];
}

/** The unit's weapons, numbered so that twins can be told apart. */
export function weaponItems(
  vehicle: CombatVehicle,
  unit: number,
  chosen: (weapon: MountedWeapon) => boolean,
): Hittable[] {
  const earlier = vehicle.design.units.slice(0, unit).flatMap(({ weapons }) => weapons).length;
  return unitAt(vehicle.design, unit).weapons.flatMap((weapon, index) => {
    const name = `#${earlier + index + 1} ${vehicle.components.get(`${unit}/${weapon.id}`)?.name}`;
    return chosen(weapon) ? itemOf(vehicle, unit, weapon.id, name) : [];
  });
}

function findWeaponsAt(vehicle: CombatVehicle, index: number, location: ArmorLocation): Hittable[] {
  const unit = unitAt(vehicle.design, index);
  const facing = facingOfLocation(location);
  const half = location.endsWith('-back') ? 'back' : 'front';
  const isHere = (weapon: MountedWeapon): boolean => {
    const place = mountOf(unit, weapon) ?? weapon;
    return facingsOf(place.side).includes(facing) && (halfOf(unit, place) ?? half) === half;
  };
  const custom = unit.customParts.filter(({ side }) => side === facing).flatMap(({ id }) => itemOf(vehicle, index, id));
  return isBed(location) ? [] : [...weaponItems(vehicle, index, isHere), ...custom];
}

/** From front to back. Unused space is a cargo location, even with nothing in it (p. 29). */
function findCompartments(vehicle: CombatVehicle, index: number): Compartment[] {
  const unit = unitAt(vehicle.design, index);
  const stowed = componentsOf(vehicle, index).filter(({ section, row }) => row && section !== 'crew' && !row.visible);
  const items = {
    plant: itemOf(vehicle, index, 'plant'),
    crew: unit.crew.flatMap((person) => itemOf(vehicle, index, person.id, roleName(unit, person))),
    cargo: [
      ...itemOf(vehicle, index, 'tank'),
      ...unit.customParts.filter(({ side }) => !side).flatMap(({ id }) => itemOf(vehicle, index, id)),
      ...stowed.map((part) => ({ name: part.name, layers: [part] })),
    ],
  };
  const figures = vehicle.figures.units[index];
  const hasRoom = !!figures && (figures.cargoSpaces > 0 || figures.spaces > figures.spacesUsed);
  return unit.layout
    .map((name) => ({ name, items: items[name] }))
    .filter(({ name, items }) => items.length > 0 || (name === 'cargo' && hasRoom));
}

const insides = perVehicle((vehicle) =>
  vehicle.design.units.map((_, unit) => ({
    compartments: findCompartments(vehicle, unit),
    weapons: new Map(ARMOR_LOCATIONS.map((location) => [location, findWeaponsAt(vehicle, unit, location)])),
  })),
);

export function weaponsAt(vehicle: CombatVehicle, unit: number, location: ArmorLocation): readonly Hittable[] {
  return insides(vehicle)[unit]?.weapons.get(location) ?? [];
}

export function compartmentsOf(vehicle: CombatVehicle, unit: number): readonly Compartment[] {
  return insides(vehicle)[unit]?.compartments ?? [];
}

export function wheelParts(
  vehicle: CombatVehicle,
  unit: number,
  position: string,
): Record<'guard' | 'hub' | 'tire', Component[]> {
  const at = (kind: string): Component[] => componentsAt(vehicle, [`${unit}/${kind}/${position}`]);
  return { guard: at('guard'), hub: at('hub'), tire: at('tire') };
}

export interface Target {
  readonly name: string;
  readonly target: Hit['target'];
}

/** Everywhere that a unit can be hit, armored or not. */
export function targetsOf(vehicle: CombatVehicle, index: number): Target[] {
  const unit = unitAt(vehicle.design, index);
  const body = bodyOf(unit);
  const open = FACINGS.filter((facing) => body.family !== 'cycle' || !/top|underbody/.test(facing));
  const halves = open.flatMap((facing): ArmorLocation[] =>
    hasHalves(body, facing) ? [facing, `${facing}-back` as ArmorLocation] : [facing],
  );
  const locations = [...new Set([...halves, ...armorLocationsOf(body)])];
  return [
    ...locations.map((target) => ({ name: capitalized(locationName(body, target)), target })),
    ...(unit.mounts.some(({ side }) => side === 'top') ? [{ name: 'Turret', target: 'turret' } as const] : []),
    ...(body.family === 'cycle' ? [{ name: 'Rider', target: 'rider' } as const] : []),
    ...unit.wheels.map(({ position }) => ({
      name: `${capitalized(sideName(position))} tire`,
      target: { tire: position },
    })),
  ];
}
