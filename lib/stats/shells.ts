import { accessories, plants, weapons } from '@/lib/catalog';
import { roleName, traitsOf } from '@/lib/design/queries';
import type { CrewMember, MountedWeapon, Shell, Unit } from '@/lib/design/schema';
import { fittingPrice } from './fittings';
import { listed, plural } from './words';
import { platingName, platingPrice, scaled } from './plating';
import type { Pricer } from './types';
import { weaponSpaces } from './weapons';

/** Up to 5 gallons take no space, and each further 10 or part take one. */
export function tankSpaces(gallons: number): number {
  return Math.max(0, Math.ceil((gallons - 5) / 10));
}

export function personSpaces(unit: Unit, { role }: CrewMember): number {
  return role === 'passenger' ? traitsOf(unit).passenger.spaces : 2;
}

function sharedSpaces({ fittings }: CrewMember): number {
  return fittings.reduce((sum, { item, count }) => {
    const { sharesShell, spaces } = accessories.get(item);
    return sum + (sharesShell ? spaces * count : 0);
  }, 0);
}

/** It is plating, as against an insulator. */
export function isArmorShell({ item }: Shell): boolean {
  return accessories.get(item).material !== undefined;
}

function plantSpaces(pricer: Pricer): number {
  const { plant, fittings } = pricer.unit;
  if (!plant) return 0;
  return [...plant.fittings, ...fittings.filter(({ item }) => accessories.get(item).besidePlant)].reduce(
    (sum, fitting) => sum + (fittingPrice(pricer, fitting).spaces ?? 0),
    plants.get(plant.item).spaces,
  );
}

function spacesOf(pricer: Pricer, id: string): number {
  const { unit } = pricer;
  if (id === 'plant') return plantSpaces(pricer);
  if (id === 'tank') return tankSpaces(unit.tank?.gallons ?? 0);
  const person = unit.crew.find((candidate) => candidate.id === id);
  if (person) return personSpaces(unit, person) + sharedSpaces(person);
  const weapon = unit.weapons.find((candidate) => candidate.id === id);
  return weapon ? weaponSpaces(weapon) : 0;
}

export function coveredWeapons(unit: Unit, shell: Shell): MountedWeapon[] {
  return unit.weapons.filter(({ id }) => shell.covers.includes(id));
}

export function coveredName(unit: Unit, id: string): string {
  if (id === 'plant') return 'power plant';
  if (id === 'tank') return 'gas tank';
  const person = unit.crew.find((candidate) => candidate.id === id);
  if (person) return roleName(unit, person).toLowerCase();
  const weapon = unit.weapons.find((candidate) => candidate.id === id);
  return weapon ? weapons.get(weapon.item).name : id;
}

export function shellName(unit: Unit, shell: Shell): string {
  const item = accessories.get(shell.item);
  const name = item.pricing ? platingName(shell.points, shell.material, item.name) : item.name;
  return `${name} on ${listed(shell.covers.map((id) => coveredName(unit, id)))}`;
}

/** The spaces that a shell takes, in the body or in the mount of the weapons that it covers. */
export function shellSpaces(unit: Unit, shell: Shell): number {
  return isArmorShell(shell) ? traitsOf(unit).shellSpaces : 1;
}

export function priceShell(pricer: Pricer, shell: Shell, index: number): void {
  const { unit, add } = pricer;
  const item = accessories.get(shell.item);
  const covered = Math.max(1, Math.ceil(shell.covers.reduce((sum, id) => sum + spacesOf(pricer, id), 0) - 1e-9));
  const perSpace = item.pricing ? platingPrice(item, shell.points, shell.material) : item;
  const price = scaled(perSpace, covered, covered, () => `for each of ${plural(covered, 'space')} protected`);
  const inMount = coveredWeapons(unit, shell).some(({ mount }) => mount !== null);
  add('armor', () => shellName(unit, shell), ['shells', index], item, {
    ...price,
    spaces: inMount ? 0 : shellSpaces(unit, shell),
  });
}
