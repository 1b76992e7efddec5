import { traitsOfBody } from './families';
import { FACINGS, type Body, type Facing } from './types';

/** Beyond the six facings, which on a long body stand for the front halves. */
export const FURTHER_LOCATIONS = [
  'right-back',
  'left-back',
  'top-back',
  'underbody-back',
  'bed',
  'bed-back',
  'upper-bed',
  'upper-bed-back',
] as const;

export const ARMOR_LOCATIONS = [...FACINGS, ...FURTHER_LOCATIONS] as const;
export type ArmorLocation = (typeof ARMOR_LOCATIONS)[number];

const BEDS = FURTHER_LOCATIONS.slice(4);

export function isBed(location: ArmorLocation): boolean {
  return location.includes('bed');
}

/** The side that a location is on. A bed lies underneath. */
export function facingOfLocation(location: ArmorLocation): Facing {
  return FACINGS.find((facing) => location.startsWith(facing)) ?? 'underbody';
}

export function hasHalves(body: Body, facing: string): boolean {
  return !!body.halves && /^(left|right|top|underbody)$/.test(facing);
}

/** Where a body carries armor, in the order that it is written. */
export function armorLocationsOf(body: Body): readonly ArmorLocation[] {
  const { facings } = traitsOfBody(body);
  if (body.flatbed) return [...facings, ...BEDS.slice(0, body.flatbed.beds)];
  return body.halves
    ? facings.flatMap((facing) =>
        ARMOR_LOCATIONS.filter((location) => location === facing || location === `${facing}-back`),
      )
    : facings;
}

/** "front", "left back" or "bed front". */
export function locationName(body: Body, location: ArmorLocation): string {
  const halved = isBed(location)
    ? (body.flatbed?.beds ?? 0) > 1 && !location.endsWith('back')
    : hasHalves(body, location);
  return location.replaceAll('-', ' ') + (halved ? ' front' : '');
}

/** "F", "LB" or "Bed F". */
export function locationLetters(body: Body, location: ArmorLocation): string {
  return locationName(body, location)
    .replace(/\b(front|back|left|right|top|underbody)\b ?/g, (word) => word.charAt(0).toUpperCase())
    .replace(/^./, (letter) => letter.toUpperCase());
}
