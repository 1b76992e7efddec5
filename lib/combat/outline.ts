/** What anyone can see of a vehicle's shape, and so can name as the place of a shot or a ram. */
import { ARMOR_LOCATIONS, type ArmorLocation } from '@/lib/catalog';
import { bodyOf, traitsOf } from '@/lib/design/queries';
import type { Arc } from '@/lib/stats/arcs';
import { targetsOf } from './paths';
import { perVehicle } from './vehicle';

export interface UnitOutline {
  /** Such as "Tractor", "Trailer" or "Sidecar". */
  readonly name: string;
  readonly sides: readonly ArmorLocation[];
}

/** Which unit of a rig is fired at, and which half of a long one. If absent, the lead and the front. */
export interface RigSection {
  readonly unit?: number;
  readonly half?: 'front' | 'back';
}

export const outlineOf = perVehicle((vehicle): readonly UnitOutline[] =>
  vehicle.design.units.map((unit, index) => {
    const targets = targetsOf(vehicle, index);
    return {
      name: bodyOf(unit).family.endsWith('trailer') ? 'Trailer' : traitsOf(unit).name,
      sides: ARMOR_LOCATIONS.filter((side) => targets.some(({ target }) => target === side)),
    };
  }),
);

/** Its units from front to back. A sidecar, which runs alongside, is not among them. */
export function inLine(outline: readonly UnitOutline[]): UnitOutline[] {
  return outline.filter(({ name }) => name !== 'Sidecar');
}

/** What comes from behind meets the last unit, and anything else the first. */
export function usualUnit(outline: readonly UnitOutline[], side: ArmorLocation): number {
  return side === 'back' ? inLine(outline).length - 1 : 0;
}

/** The back half of that side, if the unit is long enough to have one. */
export function backHalf(unit: UnitOutline | undefined, side: Arc | 'top'): ArmorLocation | undefined {
  return unit?.sides.find((each) => each === `${side}-back`);
}

/** "left", or on a long unit "left front" and "left back". */
export function sideInWords(unit: UnitOutline | undefined, side: ArmorLocation): string {
  return unit?.sides.some((each) => each === `${side}-back`) ? `${side} front` : side.replaceAll('-', ' ');
}
