import { accessories, bodies, traitsOfBody, type Side, type WheelPosition } from '@/lib/catalog';
import {
  COMPARTMENTS,
  FORMAT_VERSION,
  type Armor,
  type CrewMember,
  type Design,
  type Fitting,
  type MountedWeapon,
  type RebodyMove,
  type CrewRole,
  type TireChoice,
  type Unit,
  type Wheel,
} from './shape';

export function noArmor(): Armor {
  const bare = (): Armor['points']['front'] => ({ plastic: 0, metal: 0 });
  return {
    plastic: 'plastic',
    metal: 'metal',
    points: { front: bare(), right: bare(), left: bare(), back: bare(), top: bare(), underbody: bare() },
  };
}

export function newWheel(position: WheelPosition, tire: TireChoice = { item: 'standard', mods: [] }): Wheel {
  return { position, tire: { item: tire.item, mods: [...tire.mods] }, guard: null, hub: null };
}

/** A bare body on standard tires. */
export function newUnit(bodyId: string): Unit {
  const body = bodies.get(bodyId);
  return {
    body: bodyId,
    chassis: 'standard',
    suspension: body.racingHc ? 'racing' : 'light',
    plant: null,
    tank: null,
    wheels: (traitsOfBody(body).wheelLayouts[0] ?? []).map((position) => newWheel(position)),
    crew: [],
    mounts: [],
    weapons: [],
    fittings: [],
    shells: [],
    customParts: [],
    armor: noArmor(),
    layout: [...COMPARTMENTS],
    driverSide: 'left',
  };
}

export function newDesign(units: Unit[]): Design {
  return {
    format: FORMAT_VERSION,
    name: '',
    designer: '',
    notes: '',
    weighGear: false,
    disputedFigures: false,
    units,
    links: [],
    reservedCargo: { weight: 0, spaces: 0 },
  };
}

export function newCrewMember(id: string, role: CrewRole): CrewMember {
  return { id, role, mount: null, skills: [], fittings: [] };
}

export function newWeapon(id: string, item: string, side: Side, mount: string | null = null): MountedWeapon {
  return { id, item, side, mount, spinal: false, loads: null, fittings: [] };
}

/** An accessory with a starting value for each choice that its catalog row calls for. */
export function newFitting(id: string): Fitting {
  const { sides, pricing, boughtFor, cost } = accessories.get(id);
  const fitting: Fitting = { item: id, count: 1 };
  if (sides) fitting.side = sides[0];
  // Where the points are the whole item, start with some; where they are an extra, with none.
  if (pricing?.by === 'points') fitting.points = cost === 0 ? 10 : 0;
  if (pricing?.by === 'formula' && pricing.formula === 'spare-tire') fitting.tire = { item: 'standard', mods: [] };
  if (boughtFor) fitting.boughtFor = boughtFor === 'weapon' ? 'machine-gun' : 'heavy-pistol';
  return fitting;
}

function idsIn({ crew, mounts, weapons, customParts }: Unit): string[] {
  return [...crew, ...mounts, ...weapons, ...customParts].map(({ id }) => id);
}

function shelvedIds({ slot, own }: RebodyMove): string[] {
  if (slot === 'units') return own ? idsIn(own) : [];
  return typeof own === 'object' && 'id' in own ? [own.id] : [];
}

/** An id that no part of the design has yet, even on its shelf, such as `w3`. */
export function freshId(design: Design, prefix: string): string {
  const shelved = (design.shelf ?? []).flatMap(({ moves }) => moves.flatMap(shelvedIds));
  const taken = new Set([...design.units.flatMap(idsIn), ...shelved]);
  let number = 1;
  while (taken.has(prefix + number)) number += 1;
  return prefix + number;
}
