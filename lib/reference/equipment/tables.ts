import { accessoryTable, personalGearTable, plantModTable, weaponModTable } from './fittings';
import type { EquipmentTable } from './rows';
import * as vehicle from './vehicle';
import { ammoTable, mountTable, shotModTable, spinalMountTable, weaponTable } from './weapons';

/** The whole catalog, in the order that a vehicle is built. */
export const EQUIPMENT_TABLES: readonly EquipmentTable[] = [
  vehicle.bodyTable,
  vehicle.chassisTable,
  vehicle.suspensionTable,
  vehicle.plantTable,
  plantModTable,
  vehicle.tankTable,
  vehicle.tireTable,
  vehicle.tireModTable,
  vehicle.armorTable,
  weaponTable,
  weaponModTable,
  ammoTable,
  shotModTable,
  mountTable,
  spinalMountTable,
  accessoryTable,
  personalGearTable,
];
