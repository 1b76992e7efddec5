import { ammunition, findAmmo, mounts, shotMods, spinalMountFor, weapons, type Ammo, type Mount } from '@/lib/catalog';
import { bodyOf, countOf, loadsOf, magazinesOf, mountOf, placeOf } from '@/lib/design/queries';
import type { Load, MountedWeapon, Unit } from '@/lib/design/schema';
import { dollars, pounds } from './format';
import { plural } from './words';
import type { Price, Pricer } from './types';

function ammoIn(weapon: MountedWeapon, load: Load): Ammo {
  return findAmmo(weapon.item, load.ammo) ?? ammunition.get(`${weapon.item}/${load.ammo}`);
}

export function loadName(weapon: MountedWeapon, load: Load): string {
  const plain = load.ammo === 'normal' && load.mods.length > 0;
  return [...load.mods.map((id) => shotMods.get(id)), ...(plain ? [] : [ammoIn(weapon, load)])]
    .map(({ name }) => name)
    .join(' ');
}

/** "front", or "in Two-Space Turret". */
export function placeName(unit: Unit, weapon: MountedWeapon): string {
  const mount = mountOf(unit, weapon);
  if (!mount) return placeOf(unit, weapon);
  return `in ${mounts.get(mount.item).name}${placeOf(unit, mount) === 'top' ? '' : `, ${placeOf(unit, mount)}`}`;
}

export function loadPrice(weapon: MountedWeapon, load: Load): Price {
  let { cost, weight } = ammoIn(weapon, load);
  let surcharge = 0;
  for (const id of load.mods) {
    const mod = shotMods.get(id);
    cost *= mod.costFactor ?? 1;
    weight = mod.weightEach ?? weight * (mod.weightFactor ?? 1);
    surcharge += mod.userPriced ? (load.modCost ?? 0) : (mod.costAdd ?? 0) * (weapons.get(weapon.item).salvo ?? 1);
  }
  cost += surcharge;
  return {
    cost: cost * load.shots,
    weight: weight * load.shots,
    formula: () => `${load.shots} × ${dollars(cost)} and ${pounds(weight)}`,
  };
}

export function loadedPrice(weapon: MountedWeapon): Price {
  const item = weapons.get(weapon.item);
  return loadsOf(weapon)
    .map((load) => loadPrice(weapon, load))
    .reduce(
      (sum, { cost, weight }) => ({ cost: sum.cost + cost, weight: sum.weight + weight }),
      item.isShot ? { cost: 0, weight: 0 } : item,
    );
}

export function magazineSpaces(weapon: MountedWeapon): number {
  return magazinesOf(weapon) + countOf(weapon, 'rocket-magazine');
}

/** The weapon and its magazines. */
export function weaponSpaces(weapon: MountedWeapon): number {
  return weapons.get(weapon.item).spaces + magazineSpaces(weapon);
}

/** Each extra magazine adds a damage point. */
export function weaponDp(weapon: MountedWeapon): number {
  return weapons.get(weapon.item).dp + magazinesOf(weapon);
}

/** A pod hangs outside, so that everything in it, magazines too, takes the pod's spaces. */
export function isExternal({ kind }: Mount): boolean {
  return kind === 'pod' || kind === 'rocket-pod' || kind === 'rocket-platform';
}

export function priceMount({ unit, add }: Pricer, index: number, item: Mount, side: string): void {
  const isFirst = unit.mounts.findIndex((mount) => mount.item === item.id) === index;
  const included = isFirst && item.kind === 'turret' && !item.popUp && item.holds === bodyOf(unit).includedTurret;
  const price: Price = included ? { cost: 0, weight: 0, formula: () => 'part of the body' } : item;
  add('weapons', () => `${item.name}, ${side}`, ['mounts', index], item, price);
}

export function priceWeapon({ design, unit, add }: Pricer, weapon: MountedWeapon, index: number): void {
  const item = weapons.get(weapon.item);
  const at = ['weapons', index];
  const spaces = weapon.mount === null ? item.spaces : 0;
  const label = (): string => `${item.name}, ${placeName(unit, weapon)}`;
  if (item.isShot) add('weapons', label, at, item, { cost: 0, weight: 0, spaces, formula: () => 'priced by its shot' });
  else
    add('weapons', label, at, item, {
      cost: (design.disputedFigures && item.disputed?.cost) || item.cost,
      weight: item.weight,
      spaces,
    });

  const spinal = weapon.spinal ? spinalMountFor(weapon.item) : undefined;
  if (spinal) add('weapons', () => spinal.name, at, spinal, { cost: spinal.cost, weight: 0, spaces: spinal.spaces });

  for (const load of loadsOf(weapon)) {
    const ammo = ammoIn(weapon, load);
    const name = (): string => `${item.abbr ?? item.name}: ${plural(load.shots, 'shot')}, ${loadName(weapon, load)}`;
    add('weapons', name, at, ammo, loadPrice(weapon, load));
  }
}
