import { heavyBodyRows } from './data/heavy-bodies';
import { towingRows } from './data/towing';
import { truckPlantRows } from './data/truck-plants';
import { accessoryRows } from './data/accessories';
import { ammoAliases, ammoRows } from './data/ammo';
import { armorTypeRows } from './data/armor-types';
import { bodyRows } from './data/bodies';
import { mountRows } from './data/mounts';
import { personalGearRows } from './data/personal-gear';
import { plantModRows } from './data/plant-mods';
import { plantRows } from './data/plants';
import { chassisRows, suspensionRows } from './data/running-gear';
import { shotModRows } from './data/shot-mods';
import { spinalMountRows } from './data/spinal-mounts';
import { tankRows } from './data/tanks';
import { tireModRows } from './data/tire-mods';
import { tireRows } from './data/tires';
import { weaponModRows } from './data/weapon-mods';
import { weaponRows } from './data/weapons';
import { slug, table } from './table';
import type { Accessory, Ammo, ShotMod, SpinalMount, TireMod } from './types';

export * from './types';
export * from './combat-types';
export * from './armor-locations';
export * from './families';
export * from './wheel-positions';
export * from './matching';
export * from './skills';
export type { CatalogTable } from './table';

const fittingRows = [...accessoryRows, ...towingRows, ...plantModRows, ...weaponModRows, ...personalGearRows];

export type AccessoryId = (typeof fittingRows)[number]['id'];
export type TireModId = (typeof tireModRows)[number]['id'];

export const bodies = table([...bodyRows, ...heavyBodyRows]);
export const chassisTypes = table(chassisRows);
export const suspensions = table(suspensionRows);
export const plants = table([...plantRows, ...truckPlantRows]);
export const tanks = table(tankRows);
export const tires = table(tireRows);
export const tireMods = table<TireMod>(tireModRows);
export const armorTypes = table(armorTypeRows);
export const weapons = table(weaponRows);
export const shotMods = table<ShotMod>(shotModRows);
export const mounts = table(mountRows);
export const spinalMounts = table(spinalMountRows);
export const accessories = table<Accessory>(fittingRows);

const ammoByWeapon = new Map<string, Ammo[]>(
  Object.entries(ammoRows).map(([weapon, kinds]) => [
    weapon,
    kinds.map((row) => ({
      ...row,
      id: `${weapon}/${slug(row.name)}`,
      weapon,
      kind: slug(row.name),
      aliases: ammoAliases[row.name],
    })),
  ]),
);

export const ammunition = table([...ammoByWeapon.values()].flat());

/** The kinds of shot that a weapon fires, its usual load first. Lasers and dischargers have none. */
export function ammoFor(weapon: string): readonly Ammo[] {
  return ammoByWeapon.get(weapon) ?? [];
}

export function findAmmo(weapon: string, kind: string): Ammo | undefined {
  return ammoFor(weapon).find((ammo) => ammo.kind === kind);
}

export function spinalMountFor(weapon: string): SpinalMount | undefined {
  return spinalMounts.all.find((mount) => mount.weapon === weapon);
}
