import type { Accessory, Host, Item, Weapon } from '@/lib/catalog';
import { ownMaterials, wheelArmorItem, type HasFittings } from './queries';
import type { Design, Fitting, Path, TireChoice, Unit } from './shape';
import * as catalog from '@/lib/catalog';

/** One use of a catalog row in a design. */
export interface ItemUse {
  readonly item: Item;
  /** A `detail` qualifies another part, as a tire's tread or a shot's fuse does. */
  readonly kind: 'body' | 'suspension' | 'plant' | 'tire' | 'armor' | 'equipment' | 'detail';
  readonly path: Path;
  readonly unit: Unit;
  readonly unitIndex: number;
  /** The item again, where it is a weapon. */
  readonly weapon?: Weapon;
  readonly fitting?: Fitting;
  readonly host?: Host;
  readonly carrier?: HasFittings;
}

export interface FittedPart extends ItemUse {
  readonly item: Accessory;
  readonly fitting: Fitting;
  readonly host: Host;
  /** The unit, plant, person, weapon or mount that it is fitted to. */
  readonly carrier: HasFittings;
}

export function isFitted(part: ItemUse): part is FittedPart {
  return part.fitting !== undefined;
}

/** Every catalog row that a design uses, with where, so that one rule can speak for all of them. */
export function partsOf(design: Design): ItemUse[] {
  const parts: ItemUse[] = [];
  design.units.forEach((unit, unitIndex) => addUnit(parts, unit, unitIndex));
  const [unit] = design.units;
  design.links.forEach((link, index) => {
    const item = catalog.accessories.get(link.item);
    if (unit) parts.push({ item, kind: 'equipment', path: ['links', index], unit, unitIndex: 0 });
  });
  return parts;
}

export function hasDisputedPart(design: Design): boolean {
  return partsOf(design).some(({ item }) => item.disputed);
}

function addUnit(parts: ItemUse[], unit: Unit, unitIndex: number): void {
  const add = (item: Item, kind: ItemUse['kind'], ...at: Path): void => {
    parts.push({ item, kind, path: ['units', unitIndex, ...at], unit, unitIndex });
  };
  const addTire = (tire: TireChoice, ...at: Path): void => {
    add(catalog.tires.get(tire.item), 'tire', ...at, 'item');
    tire.mods.forEach((mod, index) => add(catalog.tireMods.get(mod), 'detail', ...at, 'mods', index));
  };
  const addFittings = (carrier: HasFittings, host: Host, ...at: Path): void => {
    carrier.fittings.forEach((fitting, index) => {
      const path = ['units', unitIndex, ...at, 'fittings', index];
      const item = catalog.accessories.get(fitting.item);
      parts.push({ item, kind: 'equipment', path, unit, unitIndex, fitting, host, carrier });
      if (fitting.tire) addTire(fitting.tire, ...at, 'fittings', index, 'tire');
      if (fitting.material)
        add(catalog.armorTypes.get(fitting.material), 'armor', ...at, 'fittings', index, 'material');
    });
  };

  add(catalog.bodies.get(unit.body), 'body', 'body');
  add(catalog.suspensions.get(unit.suspension), 'suspension', 'suspension');
  if (unit.plant) {
    add(catalog.plants.get(unit.plant.item), 'plant', 'plant', 'item');
    addFittings(unit.plant, 'plant', 'plant');
  }
  if (unit.tank) add(catalog.tanks.get(unit.tank.item), 'equipment', 'tank');
  unit.wheels.forEach((wheel, index) => {
    addTire(wheel.tire, 'wheels', index, 'tire');
    if (wheel.guard) add(wheelArmorItem(wheel, 'guard'), 'equipment', 'wheels', index, 'guard');
    if (wheel.hub) add(wheelArmorItem(wheel, 'hub'), 'equipment', 'wheels', index, 'hub');
  });
  unit.crew.forEach((person, index) => addFittings(person, 'crew', 'crew', index));
  unit.mounts.forEach((mount, index) => {
    add(catalog.mounts.get(mount.item), 'equipment', 'mounts', index);
    addFittings(mount, 'mount', 'mounts', index);
  });
  unit.weapons.forEach((weapon, index) => {
    const item = catalog.weapons.get(weapon.item);
    parts.push({
      item,
      weapon: item,
      kind: 'equipment',
      path: ['units', unitIndex, 'weapons', index],
      unit,
      unitIndex,
    });
    const spinalMount = weapon.spinal ? catalog.spinalMountFor(weapon.item) : undefined;
    if (spinalMount) add(spinalMount, 'detail', 'weapons', index, 'spinal');
    addFittings(weapon, 'weapon', 'weapons', index);
    weapon.loads?.forEach((load, loadIndex) => {
      const at = ['weapons', index, 'loads', loadIndex];
      const ammo = catalog.ammunition.get(`${weapon.item}/${load.ammo}`);
      // The usual load goes wherever its weapon does.
      if (ammo !== catalog.ammoFor(weapon.item)[0]) add(ammo, 'detail', ...at, 'ammo');
      load.mods.forEach((mod, modIndex) => add(catalog.shotMods.get(mod), 'detail', ...at, 'mods', modIndex));
    });
  });
  addFittings(unit, 'unit');
  unit.shells.forEach((shell, index) => {
    add(catalog.accessories.get(shell.item), 'equipment', 'shells', index);
    add(catalog.armorTypes.get(shell.material), 'armor', 'shells', index, 'material');
  });
  for (const layer of ['plastic', 'metal'] as const) {
    if (ownMaterials(unit).includes(unit.armor[layer]))
      add(catalog.armorTypes.get(unit.armor[layer]), 'armor', 'armor', layer);
  }
}
