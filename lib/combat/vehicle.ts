/** A design as a fight needs it: what can be damaged, sorted once into the groups that the rules ask about. */
import {
  accessories,
  armorLocationsOf,
  armorTypes,
  endOf,
  locationName,
  sideName,
  type Accessory,
  type ArmorLayer,
  type ArmorLocation,
} from '@/lib/catalog';
import { valueAt } from '@/lib/design/edits';
import {
  bodyOf,
  driverOf,
  isSidecar,
  layersAt,
  leadUnit,
  tireHas,
  unitAt,
  type HasFittings,
} from '@/lib/design/queries';
import type { CrewMember, Design, Fitting, Unit, Wheel } from '@/lib/design/schema';
import { layoutOf, type Part } from '@/lib/layout';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { figuresOf, type Figures } from '@/lib/stats/figures';
import { capitalized } from '@/lib/stats/words';

/** What tears off an airdam off-road (AVRO), or a plastic airfoil on a metal vehicle (p. 59). */
const AIRFOIL_POINTS = 30;

export interface Component extends Part {
  readonly unit: number;
  /** The unit's field that it comes from, such as "armor", "wheels" or "weapons". */
  readonly section: string;
  readonly metal?: boolean;
  readonly reflective?: boolean;
  /** For a person: in a fireproof suit. */
  readonly fireproof?: boolean;
  readonly fitting?: Fitting;
  /** A fitting's catalog row. */
  readonly row?: Accessory;
  /** For a tire. */
  readonly wheel?: Wheel;
  readonly person?: CrewMember;
}

export interface CombatVehicle {
  readonly design: Design;
  readonly figures: Figures;
  readonly rules: Ruleset;
  readonly components: ReadonlyMap<string, Component>;
  /** The catalog rows of the powered unit's accessories. */
  readonly fitted: readonly Accessory[];
  readonly people: readonly Component[];
  readonly driver?: Component;
  /** The tires at each corner of the powered unit and its sidecar. */
  readonly corners: readonly (readonly Component[])[];
  readonly airfoils: readonly Component[];
  readonly windshells: readonly Component[];
}

/** Works something out once for each vehicle, since a simulation asks for it millions of times. */
export function perVehicle<Value>(workOut: (vehicle: CombatVehicle) => Value): (vehicle: CombatVehicle) => Value {
  const known = new WeakMap<CombatVehicle, Value>();
  return (vehicle) => {
    let value = known.get(vehicle);
    if (value === undefined) known.set(vehicle, (value = workOut(vehicle)));
    return value;
  };
}

export function rowsOn({ fittings }: HasFittings): Accessory[] {
  return fittings.map(({ item }) => accessories.get(item));
}

export function armorKey(unit: number, location: ArmorLocation, layer: ArmorLayer): string {
  return `${unit}/armor/${location}/${layer}`;
}

/** A trailer or sidecar has parts of the same names as the unit that pulls it, so its own say whose they are. */
export function onUnit(design: Design, unit: number, name: string): string {
  if (unit === 0) return name;
  const owner = bodyOf(unitAt(design, unit)).family.split('-').at(-1) ?? '';
  return `${capitalized(owner)} ${name.replace(/^[A-Z](?=[a-z]*( [a-z]|$))/, (first) => first.toLowerCase())}`;
}

function madeOf(material: string): Pick<Component, 'metal' | 'reflective' | 'fireproof'> {
  const { layer, reflective, fireproof } = armorTypes.get(material);
  return { metal: layer === 'metal', reflective, fireproof };
}

function armorOf(unit: Unit, index: number): Component[] {
  const body = bodyOf(unit);
  return armorLocationsOf(body).flatMap((location) =>
    (['metal', 'plastic'] as const).map((layer) => ({
      key: armorKey(index, location, layer),
      name: `${capitalized(locationName(body, location))} ${layer === 'metal' ? 'metal' : 'armor'}`,
      path: ['units', index, 'armor', 'points', location],
      dp: layersAt(unit, location)[layer],
      unit: index,
      section: 'armor',
      ...madeOf(unit.armor[layer]),
    })),
  );
}

function componentOf(design: Design, part: Part): Component {
  const component = { ...part, unit: Number(part.path[1]), section: String(part.path[2]) };
  if (part.path.at(-2) === 'fittings') {
    const fitting = valueAt<Fitting>(design, part.path);
    const row = accessories.get(fitting.item);
    return { ...component, fitting, row, dp: row.airfoil ? AIRFOIL_POINTS : part.dp };
  }
  if (part.path.at(-1) === 'tire') {
    const wheel = unitAt(design, component.unit).wheels[Number(part.path[3])];
    if (!wheel) return component;
    const name = `${capitalized(sideName(wheel.position))} tire`;
    return { ...component, name, wheel, fireproof: tireHas(wheel, 'fireproof') };
  }
  if (component.section === 'crew') {
    const person = valueAt<CrewMember>(design, part.path);
    return { ...component, person, fireproof: rowsOn(person).some(({ fireproof }) => fireproof) };
  }
  // Only guards, hubs and shells have a material.
  const { material } = valueAt<{ material?: string }>(design, part.path);
  return material ? { ...component, ...madeOf(material) } : component;
}

function cornersAmong(design: Design, components: readonly Component[]): Component[][] {
  const corners = new Map<string, Component[]>();
  for (const tire of components) {
    if (!tire.wheel || (tire.unit > 0 && !isSidecar(unitAt(design, tire.unit)))) continue;
    const corner = tire.key.replace(/-(second|inner)/g, '');
    corners.set(corner, [...(corners.get(corner) ?? []), tire]);
  }
  return [...corners.values()];
}

export function vehicleOf(design: Design, rules: Ruleset): CombatVehicle {
  const components = [...design.units.flatMap(armorOf), ...layoutOf(design).map((part) => componentOf(design, part))]
    .filter(({ dp }) => dp > 0)
    .map((part) => ({ ...part, name: onUnit(design, part.unit, part.name) }));
  return {
    design,
    rules,
    figures: figuresOf(design, rules),
    components: new Map(components.map((component) => [component.key, component])),
    fitted: rowsOn(leadUnit(design)),
    people: components.filter(({ person }) => person),
    driver: components.find(({ person }) => person && person.id === driverOf(design)?.id),
    corners: cornersAmong(design, components),
    airfoils: components.filter(({ row }) => row?.airfoil),
    windshells: components.filter(({ row, unit }) => row?.windshell && unit === 0),
  };
}

export function componentsOf(vehicle: CombatVehicle, unit?: number): Component[] {
  return [...vehicle.components.values()].filter((component) => unit === undefined || component.unit === unit);
}

/** Those of these keys that the vehicle has, in the same order. */
export function componentsAt(vehicle: CombatVehicle, keys: readonly string[]): Component[] {
  return keys.flatMap((key) => vehicle.components.get(key) ?? []);
}

const armorByLocation = perVehicle((vehicle) =>
  vehicle.design.units.map(
    (unit, index) =>
      new Map(
        armorLocationsOf(bodyOf(unit)).map((location) => [
          location,
          componentsAt(vehicle, [armorKey(index, location, 'metal'), armorKey(index, location, 'plastic')]),
        ]),
      ),
  ),
);

/** Metal lies over plastic (p. 49). */
export function armorAt(vehicle: CombatVehicle, unit: number, location: ArmorLocation): readonly Component[] {
  return armorByLocation(vehicle)[unit]?.get(location) ?? [];
}

export function isWornBy({ key, row }: Component, person: Component): boolean {
  return row?.group === 'body-armor' && key.startsWith(`${person.key}/`);
}

const allTires = perVehicle((vehicle) => componentsOf(vehicle).filter(({ wheel }) => wheel));

export function tiresOf(vehicle: CombatVehicle, unit?: number): Component[] {
  return allTires(vehicle).filter((tire) => unit === undefined || tire.unit === unit);
}

export function rearTires(vehicle: CombatVehicle): Component[] {
  return tiresOf(vehicle, 0).filter(({ wheel }) => wheel && endOf(wheel.position) === 'back');
}
