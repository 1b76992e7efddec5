import {
  accessories,
  ammoFor,
  bodies,
  hasHalves,
  isLoneWheel,
  plants,
  sideName,
  traitsOfBody,
  weapons,
  type Accessory,
  type AccessoryId,
  type ArmorLayer,
  type ArmorLocation,
  type Body,
  type FamilyTraits,
  type Half,
  type Side,
  type Skill,
  type TireModId,
} from '@/lib/catalog';
import { cleanName } from './clean-text';
import type {
  CrewMember,
  Design,
  FittedMount,
  Fitting,
  Layers,
  Load,
  MountedWeapon,
  Unit,
  UnitShelf,
  Wheel,
} from './shape';

/** Anything that carries accessories: a unit, a plant, a person, a weapon or a mount. */
export interface HasFittings {
  fittings: Fitting[];
}

export function carriersOf(unit: Unit): HasFittings[] {
  return [unit, ...(unit.plant ? [unit.plant] : []), ...unit.crew, ...unit.mounts, ...unit.weapons];
}

/** The powered unit. The schema ensures that there is one. */
export function leadUnit(design: Design): Unit {
  return unitAt(design, 0);
}

export function unitAt(design: Design, index: number): Unit {
  const unit = design.units[index];
  if (!unit) throw new Error(`The design has no unit ${index}.`);
  return unit;
}

export function displayName(design: Design): string {
  return cleanName(design.name) || `Unnamed ${bodyOf(leadUnit(design)).name}`;
}

export function bodyOf(unit: Unit): Body {
  return bodies.get(unit.body);
}

export function traitsOf(unit: Unit): FamilyTraits {
  return traitsOfBody(bodyOf(unit));
}

/** What a unit is called among the others of its vehicle: "cab", "carrier", "trailer", "sidecar". */
export function unitName(unit: Unit): string {
  if (isTowed(unit)) return 'trailer';
  return bodyOf(unit).family === 'ten-wheeler' ? 'cab' : traitsOf(unit).name.toLowerCase();
}

export function isSidecar(unit: Unit): boolean {
  return bodyOf(unit).family === 'sidecar';
}

export function burnsGas({ plant }: Unit): boolean {
  return plant !== null && plants.get(plant.item).fuel === 'gas';
}

export function countOf(host: HasFittings | null, id: AccessoryId): number {
  let count = 0;
  if (host) for (const fitting of host.fittings) if (fitting.item === id) count += fitting.count;
  return count;
}

export function has(host: HasFittings | null, id: AccessoryId): boolean {
  return countOf(host, id) > 0;
}

/** The frame, streamlining and sloping, which a sidecar takes from its cycle. */
export const SHARED_BODYWORK = ['carbon-aluminum-frame', 'streamlining', 'sloped-armor'] as const;

export function hasBodywork(design: Design, unit: Unit, id: (typeof SHARED_BODYWORK)[number]): boolean {
  return has(unit, id) || (isSidecar(unit) && has(leadUnit(design), id));
}

export function hasAirfoil(unit: Unit, kind: 'spoiler' | 'airdam'): boolean {
  return unit.fittings.some((fitting) => accessories.get(fitting.item).airfoil === kind);
}

export function tireHas(wheel: Wheel, mod: TireModId): boolean {
  return wheel.tire.mods.includes(mod);
}

export function tireKey({ tire }: Pick<Wheel, 'tire'>): string {
  return tire.mods.length === 0 ? tire.item : `${tire.item} ${tire.mods.toSorted().join(' ')}`;
}

/** The wheels that bear on handling: the powered unit's and a sidecar's, not a trailer's. */
export function wheelsOf(design: Design): Wheel[] {
  return design.units.length === 1
    ? leadUnit(design).wheels
    : design.units.flatMap((unit, index) => (index === 0 || isSidecar(unit) ? unit.wheels : []));
}

export function weaponsOf(design: Design): MountedWeapon[] {
  return design.units.flatMap((unit) => unit.weapons);
}

export function crewOf(design: Design): CrewMember[] {
  return design.units.flatMap((unit) => unit.crew);
}

/** The catalog row that prices a wheel's guard or hub. */
export function wheelArmorItem({ position }: Wheel, kind: 'guard' | 'hub'): Accessory {
  if (kind === 'guard') return accessories.get(isLoneWheel(position) ? 'cycle-wheelguard' : 'wheelguard');
  return accessories.get(isLoneWheel(position) ? 'cycle-wheel-hub' : 'armored-wheel-hub');
}

export function mountOf(unit: Unit, part: { mount: string | null }): FittedMount | undefined {
  return part.mount === null ? undefined : unit.mounts.find((mount) => mount.id === part.mount);
}

/** Where a weapon is: its own side, or that of its mount. */
export function sideOf(unit: Unit, weapon: MountedWeapon): Side {
  return mountOf(unit, weapon)?.side ?? weapon.side;
}

export function magazinesOf(weapon: MountedWeapon): number {
  return countOf(weapon, 'extra-magazine') + countOf(weapon, 'dual-weapon-magazine');
}

/** The shots that a weapon holds with all its magazines. */
export function capacityOf(weapon: MountedWeapon): number {
  const { shots, perMagazineSpace = 0, isShot } = weapons.get(weapon.item);
  return isShot ? shots + perMagazineSpace * countOf(weapon, 'rocket-magazine') : shots * (1 + magazinesOf(weapon));
}

export function loadsOf(weapon: MountedWeapon): Load[] {
  if (weapon.loads) return weapon.loads;
  const [usual] = ammoFor(weapon.item);
  return usual ? [{ ammo: usual.kind, shots: capacityOf(weapon), mods: [] }] : [];
}

export function shotsOf(weapon: MountedWeapon): number {
  return loadsOf(weapon).reduce((sum, load) => sum + load.shots, 0);
}

const NO_LAYERS: Readonly<Layers> = { plastic: 0, metal: 0 };

export function layersAt(unit: Unit, location: ArmorLocation): Readonly<Layers> {
  return unit.armor.points[location] ?? NO_LAYERS;
}

/** Which half of its side a weapon or mount is on, where the body has halves there. */
export function halfOf(unit: Unit, part: { side: Side; half?: Half }): Half | undefined {
  return hasHalves(bodyOf(unit), part.side) ? (part.half ?? 'front') : undefined;
}

/** "front", "back left" for a corner, or "left back" for half of a long side. */
export function placeOf(unit: Unit, part: { side: Side; half?: Half }): string {
  return [sideName(part.side), halfOf(unit, part)].filter(Boolean).join(' ');
}

export function hasKingpin({ fittings }: Unit): boolean {
  return fittings.some(({ item }) => accessories.get(item).group === 'kingpin');
}

export function isTowed(unit: Unit): boolean {
  return !!traitsOf(unit).towed;
}

export function layerPoints(unit: Unit, layer: ArmorLayer): number {
  let sum = 0;
  const points: Partial<Record<string, Layers>> = unit.armor.points;
  for (const location in points)
    sum += (layer === 'plastic' ? points[location]?.plastic : points[location]?.metal) ?? 0;
  return sum;
}

/** The armor types that count as this unit's own: those that it has points of, or else its chosen plastic. */
export function ownMaterials(unit: Unit): [string, ...string[]] {
  const { plastic, metal } = unit.armor;
  if (layerPoints(unit, 'metal') === 0) return [plastic];
  return layerPoints(unit, 'plastic') === 0 ? [metal] : [plastic, metal];
}

/** An accessory's armor type, where the designer left it open. */
export function materialOf(unit: Unit, fitting: Fitting): string {
  const { material } = accessories.get(fitting.item);
  if (!material) return 'plastic';
  if (fitting.material) return fitting.material;
  if (material === 'own') return ownMaterials(unit)[0];
  return material === 'metal' ? unit.armor.metal : 'plastic';
}

export function skillLevel(person: CrewMember, skill: Skill): number {
  return person.skills.find((entry) => entry.skill === skill)?.level ?? 0;
}

export function driverOf(design: Design): CrewMember | undefined {
  return leadUnit(design).crew.find((person) => person.role === 'driver');
}

export function roleName(unit: Unit, person: CrewMember): string {
  if (person.role === 'driver') return bodyOf(unit).family === 'cycle' ? 'Cyclist' : 'Driver';
  return person.role === 'gunner' ? 'Gunner' : 'Passenger';
}

/** A unit's place in its design, which stays the same as others come and go. */
export function berthOf(design: Design, unit: Unit): UnitShelf['berth'] {
  if (unit === design.units[0]) return 'lead';
  return isTowed(unit) ? 'trailer' : isSidecar(unit) ? 'sidecar' : 'carrier';
}

/** The design as others get it. */
export function withoutShelf({ shelf: _shelf, ...design }: Design): Design {
  return design;
}

/** A semi-trailer with no front wheels. */
export function needsFifthWheel(unit: Unit): boolean {
  return bodyOf(unit).family === 'semi-trailer' && unit.wheels.length === 8;
}
