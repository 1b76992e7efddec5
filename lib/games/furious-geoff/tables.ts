/** The figures of Furious Geoff, by Alex, with the dice cup by Dan. */
import { plural } from '@/lib/stats/words';

export const GUNS = {
  handguns: { name: 'Handguns', range: 1, shots: 1, damage: 1 },
  'machine-guns': { name: 'Machine guns', range: 2, shots: 2, damage: 1 },
  'heavy-machine-guns': { name: 'Heavy machine guns', range: 3, shots: 3, damage: 1 },
  'rocket-launcher': { name: 'Rocket launcher', range: 3, shots: 1, damage: 2 },
} as const;

export type GeoffGun = Readonly<{ name: string } & Record<'range' | 'shots' | 'damage', number>>;

const FIXED = ['machine-guns', 'heavy-machine-guns', 'rocket-launcher'] as const;

export const ARMAMENT_IDS = ['handguns', ...FIXED, 'crew'] as const;

export type ArmamentId = (typeof ARMAMENT_IDS)[number];

export const TYPE_IDS = [1, 2, 3, 4, 5] as const;

export type TypeId = (typeof TYPE_IDS)[number];

interface VehicleType {
  readonly name: string;
  readonly structure: number;
  /** Added to the roll needed to hit it. */
  readonly toHit: number;
  readonly armaments: readonly [ArmamentId, ...ArmamentId[]];
  readonly carries: string;
}

export const TYPES: Readonly<Record<TypeId, VehicleType>> = {
  1: { name: 'Bike or trike', structure: 2, toHit: 2, armaments: ['handguns'], carries: 'handguns only' },
  2: { name: 'Speedster', structure: 4, toHit: 1, armaments: ['handguns'], carries: 'handguns only' },
  3: { name: 'Car', structure: 6, toHit: 0, armaments: FIXED, carries: 'fixed armament' },
  4: { name: 'Truck', structure: 8, toHit: 0, armaments: [...FIXED, 'crew'], carries: 'fixed armament or crew' },
  5: { name: 'Bus or lorry', structure: 10, toHit: -1, armaments: FIXED, carries: 'fixed armament' },
};

export function armamentName(armament: ArmamentId): string {
  return armament === 'crew' ? 'Crew' : GUNS[armament].name;
}

/** Our reading: each of a truck's crew fires one handgun. */
export function gunOf({ armament, crew }: { armament: ArmamentId; crew: number }): GeoffGun {
  return armament === 'crew' ? { ...GUNS.handguns, name: `Crew of ${crew}`, shots: crew } : GUNS[armament];
}

/** Such as "Machine guns: range 2, 2 shots, 1 damage a hit, 45° arc". */
export function gunLine(vehicle: { armament: ArmamentId; crew: number; arc: number }): string {
  const { name, range, shots, damage } = gunOf(vehicle);
  return `${name}: range ${range}, ${plural(shots, 'shot')}, ${damage} damage a hit, ${vehicle.arc}° arc`;
}

const DICE = [6, 8, 10, 12, 20] as const;

/** As many as the largest common die can number. */
export const MOST_VEHICLES = 20;

/** Our reading: the cup's dice need at least as many sides as the warband has vehicles. */
export function cupDie(vehicles: number): number {
  return DICE.find((sides) => sides >= vehicles) ?? MOST_VEHICLES;
}

/** In movement units. Null where the vehicle need not be near its war chief. */
export function deployment({ type, chief }: { type: TypeId; chief: boolean }): {
  fromEdge: number;
  fromChief: number | null;
} {
  return { fromEdge: 2, fromChief: type === 1 || chief ? null : 3 };
}
