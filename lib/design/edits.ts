/**
 * Changes that keep a design well-formed. Each alters the draft that it is given; `edit` makes them pure.
 * None of them makes a design legal: what no longer fits stays, for the rules to report.
 */
import {
  bodies,
  bodyIs,
  endOf,
  mounts,
  plants,
  traitsOfBody,
  type Body,
  type ArmorLayer,
  type ArmorLocation,
  type Facing,
  type Side,
} from '@/lib/catalog';
import { freshId, newCrewMember, newFitting, newUnit, newWeapon, newWheel } from './create';
import { berthOf, carriersOf, hasKingpin, isTowed, leadUnit, traitsOf, type HasFittings } from './queries';
import type {
  CrewMember,
  Design,
  FittedMount,
  Fitting,
  MountedWeapon,
  Path,
  CrewRole,
  TireChoice,
  Unit,
  Wheel,
} from './shape';

export type Change = (draft: Design) => void;

export function clone<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(clone) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const copy = { ...value };
  for (const key in copy) copy[key] = clone(copy[key]);
  return copy;
}

export function edit(design: Design, change: Change): Design {
  const draft = clone(design);
  change(draft);
  return draft;
}

type Container = Record<string | number, unknown>;

export function valueAt<Value>(design: Design, path: Path): Value {
  return path.reduce<unknown>((value, key) => (value as Container)[key], design) as Value;
}

export function setAt(draft: Design, path: Path, value: unknown): void {
  valueAt<Container>(draft, path.slice(0, -1))[path.at(-1) ?? ''] = clone(value);
}

/** Takes out a list entry, or empties a field, along with every reference to it. */
export function removeAt(draft: Design, path: Path): void {
  const key = path.at(-1);
  if (draft.shelf && path.length === 2 && path[0] === 'units') {
    const berth = berthOf(draft, valueAt<Unit>(draft, path));
    draft.shelf = draft.shelf.filter((shelf) => shelf.berth !== berth);
    if (draft.shelf.length === 0) delete draft.shelf;
  }
  if (typeof key === 'number') valueAt<unknown[]>(draft, path.slice(0, -1)).splice(key, 1);
  else setAt(draft, path, null);
  dropLooseEnds(draft);
}

/** Forgets references to parts that are gone. A weapon whose mount went stays, on its own side. */
export function dropLooseEnds(draft: Design): void {
  const weaponIds = new Set(draft.units.flatMap((unit) => unit.weapons.map(({ id }) => id)));
  for (const unit of draft.units) {
    const present = new Set([...unit.crew, ...unit.weapons, ...unit.mounts].map(({ id }) => id));
    if (unit.plant) present.add('plant');
    if (unit.tank) present.add('tank');
    for (const part of [...unit.crew, ...unit.weapons]) if (part.mount && !present.has(part.mount)) part.mount = null;
    for (const shell of unit.shells) shell.covers = shell.covers.filter((id) => present.has(id));
    unit.shells = unit.shells.filter((shell) => shell.covers.length > 0);
    for (const fitting of carriersOf(unit).flatMap((carrier) => carrier.fittings)) {
      if (fitting.weapons) fitting.weapons = fitting.weapons.filter((id) => weaponIds.has(id));
    }
  }
  const isFitted = (id: string): boolean =>
    draft.units.flatMap(carriersOf).some(({ fittings }) => fittings.some(({ item }) => item === id));
  draft.links = draft.links.filter((link) => {
    const members = (): number => link.weapons.length + (link.fittings?.length ?? 0);
    const before = members();
    if (link.fittings) link.fittings = link.fittings.filter(isFitted);
    link.weapons = link.weapons.filter((id) => weaponIds.has(id));
    return members() === before || members() > 1;
  });
}

export function setArmor(unit: Unit, location: ArmorLocation, layer: ArmorLayer, points: number): void {
  (unit.armor.points[location] ??= { plastic: 0, metal: 0 })[layer] = points;
}

export function setTires(wheels: readonly Wheel[], tire: TireChoice): void {
  for (const wheel of wheels) wheel.tire = clone(tire);
}

/** Lays out this many wheels, if the body can have as many. Each keeps what its position, or else its end, had. */
export function setWheelCount(unit: Unit, count: number): void {
  const { wheelLayouts } = traitsOf(unit);
  const old = unit.wheels;
  const layout = wheelLayouts.find((positions) => positions.length === count) ?? wheelLayouts[0] ?? [];
  unit.wheels = layout.map((position) => {
    const same = old.find((wheel) => wheel.position === position);
    if (same) return same;
    const near = old.find((wheel) => endOf(wheel.position) === endOf(position)) ?? old[0];
    const inner = position.endsWith('inner');
    return near && !inner ? { ...clone(near), position } : newWheel(position, near?.tire);
  });
}

/** Asked before each step of a refit, by the name of what is amiss. A name that starts with + is something missing. */
export type Permit = (fault: string) => boolean;

export function chassisSuits(body: Body, chassis: string): boolean {
  return traitsOfBody(body).choosesChassis ? chassis !== 'light' || !bodyIs(body, 'truck') : chassis === 'standard';
}

export function suspensionSuits(body: Body, suspension: string): boolean {
  if (traitsOfBody(body).runningGear === 'fixed') return suspension === 'light';
  return (suspension === 'racing') === (body.racingHc !== undefined);
}

/** Changes the running gear to suit, and adds what comes with the body. `changeBody` also keeps what this displaces. */
export function setBody(draft: Design, unit: Unit, bodyId: string, may: Permit = () => true): void {
  const body = bodies.get(bodyId);
  unit.body = bodyId;
  setWheelCount(unit, unit.wheels.length);
  if (!chassisSuits(body, unit.chassis) && may('chassis')) unit.chassis = 'standard';
  if (!suspensionSuits(body, unit.suspension) && may('suspension'))
    unit.suspension = ['racing', 'heavy'].find((id) => suspensionSuits(body, id)) ?? 'light';
  if (body.family === 'semi-trailer' && !hasKingpin(unit) && may('+kingpin')) addFitting(unit, 'standard-kingpin');
  if (body.includedTurret !== undefined) fitIncludedTurret(draft, unit, body.includedTurret, may);
}

function fitIncludedTurret(draft: Design, unit: Unit, size: number, may: Permit): void {
  const turret = mounts.all.find((mount) => mount.kind === 'turret' && !mount.popUp && mount.holds === size);
  const fitted = unit.mounts.find((mount) => mount.side === 'top');
  if (!turret || fitted?.item === turret.id || !may('turret')) return;
  if (fitted) fitted.item = turret.id;
  else addMount(draft, unit, turret.id);
}

/** Attaches a sidecar, a carrier or a trailer, on tires like the powered unit's. A carrier goes ahead of a trailer. */
export function addUnit(draft: Design, bodyId: string): Unit {
  const unit = newUnit(bodyId);
  const [model] = leadUnit(draft).wheels;
  if (model) setTires(unit.wheels, model.tire);
  const firstTowed = draft.units.findIndex((other, index) => index > 0 && isTowed(other));
  draft.units.splice(firstTowed < 0 || isTowed(unit) ? draft.units.length : firstTowed, 0, unit);
  setBody(draft, unit, bodyId);
  return unit;
}

/** A change of fuel brings or removes the tank. */
export function setPlant(draft: Design, unit: Unit, plantId: string): void {
  unit.plant = { item: plantId, fittings: unit.plant?.fittings ?? [] };
  unit.tank = plants.get(plantId).fuel === 'gas' ? (unit.tank ?? { item: 'heavy-duty-tank', gallons: 5 }) : null;
  dropLooseEnds(draft);
}

export function addCrew(draft: Design, unit: Unit, role: CrewRole): CrewMember {
  const person = newCrewMember(freshId(draft, 'c'), role);
  unit.crew.push(person);
  return person;
}

export function addMount(draft: Design, unit: Unit, item: string, side?: Facing): FittedMount {
  const mount = { id: freshId(draft, 'm'), item, side: side ?? mounts.get(item).sides[0] ?? 'top', fittings: [] };
  unit.mounts.push(mount);
  return mount;
}

export function addWeapon(draft: Design, unit: Unit, item: string, side: Side, mount?: string): MountedWeapon {
  const weapon = newWeapon(freshId(draft, 'w'), item, side, mount);
  unit.weapons.push(weapon);
  return weapon;
}

export function duplicateWeapon(draft: Design, unit: Unit, weapon: MountedWeapon): MountedWeapon {
  const copy = { ...clone(weapon), id: freshId(draft, 'w') };
  unit.weapons.splice(unit.weapons.indexOf(weapon) + 1, 0, copy);
  return copy;
}

export function addFitting(carrier: HasFittings, item: string): Fitting {
  const fitting = newFitting(item);
  carrier.fittings.push(fitting);
  return fitting;
}
