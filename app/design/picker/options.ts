import {
  accessories,
  ammoFor,
  armorTypes,
  fitsBody,
  fitsWeapon,
  mounts,
  plants,
  weapons,
  type Accessory,
  type ArmorLayer,
  type Host,
  type Item,
} from '@/lib/catalog';
import { valueAt, type Change } from '@/lib/design/edits';
import { bodyOf, unitAt } from '@/lib/design/queries';
import type { Design, Load, MountedWeapon } from '@/lib/design/schema';
import { pathOf, setting, type At } from '../session/paths';
import { ammoCells, armorCells, weaponCells } from './cells';
import type { Option } from './option';

/** Rows for a field that holds one id. */
export function idOptions<Row extends Item>(
  rows: readonly Row[],
  at: At,
  current: string,
  describe?: (row: Row) => Partial<Option>,
): Option[] {
  return rows.map((item) => ({
    item,
    current: item.id === current,
    change: setting(at, item.id),
    ...describe?.(item),
  }));
}

/** With the index of a unit, they are for its own armor. */
export function materialOptions(
  current: string,
  change: (id: string) => Change,
  layer?: ArmorLayer,
  unit?: number,
): Option[] {
  return armorTypes.all
    .filter((item) => !layer || item.layer === layer)
    .map((item) => ({ item, cells: armorCells(item, unit), current: item.id === current, change: change(item.id) }));
}

export function weaponOptions(change: (id: string) => Change, current?: string): Option[] {
  return weapons.all.map((item) => ({
    item,
    group: item.category,
    detail: item.harmsOnly && `Harms only ${item.harmsOnly.replaceAll('-', ' ')}`,
    cells: weaponCells(item.id),
    common: item.tier === 'classic',
    current: item.id === current,
    change: change(item.id),
  }));
}

export function ammoOptions(weapon: MountedWeapon, change: (kind: string) => Change, current?: Load): Option[] {
  return ammoFor(weapon.item).map((item) => ({
    item,
    cells: ammoCells(weapon, { shots: 1, mods: [], ...current, ammo: item.kind }),
    current: item.kind === current?.ammo,
    change: change(item.kind),
  }));
}

export function accessoriesFor(host: Host): Accessory[] {
  return accessories.all.filter(({ hosts }) => hosts.includes(host));
}

/** Whether an accessory is made for the part at this path. The rules have the last word. */
export function suitsHost(design: Design, at: At, host: Host, item: Accessory): boolean {
  const path = pathOf(at);
  const unit = unitAt(design, Number(path[1]));
  if (!fitsBody(item, bodyOf(unit))) return false;
  if (item.fuel && unit.plant && plants.get(unit.plant.item).fuel !== item.fuel) return false;
  const hostItem = valueAt<{ item: string }>(design, path).item;
  if (host === 'weapon') return fitsWeapon(item, weapons.get(hostItem));
  return host !== 'mount' || !item.onMounts || item.onMounts.includes(mounts.get(hostItem).kind);
}
