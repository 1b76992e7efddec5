/** A design as play needs it: what can be damaged, under the diagram's keys. */
import {
  accessories,
  armorLocationsOf,
  armorTypes,
  locationName,
  sideName,
  type ArmorLayer,
  type ArmorLocation,
} from '@/lib/catalog';
import { bodyOf, has, layersAt, tireHas, unitAt } from '@/lib/design/queries';
import type { Design, Fitting, Path, CrewMember, Unit } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { drawDesign } from '@/lib/sheet/diagram';
import type { Part } from '@/lib/sheet/primitives';
import { figuresOf, type Figures } from '@/lib/stats/figures';
import { capitalized } from '@/lib/stats/format';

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
}

export interface Vehicle {
  readonly design: Design;
  readonly figures: Figures;
  readonly advanced: boolean;
  readonly avro: boolean;
  readonly components: ReadonlyMap<string, Component>;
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

function valueAt<Value>(design: Design, path: Path): Value {
  return path.reduce((value, key) => Object(value)[key], Object(design));
}

function componentOf(design: Design, part: Part): Component {
  const component = { ...part, unit: Number(part.path[1]), section: String(part.path[2]) };
  if (part.path.at(-2) === 'fittings') {
    const fitting = valueAt<Fitting>(design, part.path);
    return { ...component, fitting, dp: accessories.get(fitting.item).airfoil ? AIRFOIL_POINTS : part.dp };
  }
  if (part.path.at(-1) === 'tire') {
    const wheel = unitAt(design, component.unit).wheels[Number(part.path[3])];
    if (!wheel) return component;
    const name = `${capitalized(sideName(wheel.position))} tire`;
    return { ...component, name, fireproof: tireHas(wheel, 'fireproof') };
  }
  if (component.section === 'crew') {
    return { ...component, fireproof: has(valueAt<CrewMember>(design, part.path), 'fireproof-suit') };
  }
  // Only guards, hubs and shells have a material.
  const { material } = valueAt<{ material?: string }>(design, part.path);
  return material ? { ...component, ...madeOf(material) } : component;
}

export function vehicleOf(design: Design, ruleset: Ruleset): Vehicle {
  const drawn = drawDesign(design).pieces.flatMap(({ part }) =>
    part && part.path[2] !== 'armor' ? [componentOf(design, part)] : [],
  );
  const components = [...design.units.flatMap(armorOf), ...drawn]
    .filter(({ dp }) => dp > 0)
    .map((part) => ({ ...part, name: onUnit(design, part.unit, part.name) }));
  return {
    design,
    figures: figuresOf(design, ruleset),
    advanced: ruleset.packs.has('advanced-maneuvering'),
    avro: ruleset.packs.has('avro'),
    components: new Map(components.map((component) => [component.key, component])),
  };
}

export function componentsOf(vehicle: Vehicle, unit?: number): Component[] {
  return [...vehicle.components.values()].filter((component) => unit === undefined || component.unit === unit);
}

/** Those of these keys that the vehicle has, in the same order. */
export function componentsAt(vehicle: Vehicle, keys: readonly string[]): Component[] {
  return keys.flatMap((key) => vehicle.components.get(key) ?? []);
}

/** Metal lies over plastic (p. 49). */
export function armorAt(vehicle: Vehicle, unit: number, location: ArmorLocation): Component[] {
  return componentsAt(vehicle, [armorKey(unit, location, 'metal'), armorKey(unit, location, 'plastic')]);
}

export function isPerson({ section, fitting }: Component): boolean {
  return section === 'crew' && !fitting;
}

export function isWornBy({ key, fitting }: Component, person: Component): boolean {
  return key.startsWith(`${person.key}/`) && !!fitting && accessories.get(fitting.item).group === 'body-armor';
}

export function tiresOf(vehicle: Vehicle, unit?: number): Component[] {
  return componentsOf(vehicle, unit).filter(({ section, path }) => section === 'wheels' && path.at(-1) === 'tire');
}
