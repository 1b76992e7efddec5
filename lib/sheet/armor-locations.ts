import { ARMOR_LOCATIONS, armorLocationsOf, type ArmorLocation } from '@/lib/catalog';
import { bodyOf, layersAt } from '@/lib/design/queries';
import type { Unit } from '@/lib/design/schema';

/** The locations that the body has, then any others that have armor all the same. */
export function shownLocations(unit: Unit): ArmorLocation[] {
  const armored = ARMOR_LOCATIONS.filter(
    (location) => layersAt(unit, location).plastic + layersAt(unit, location).metal > 0,
  );
  return [...new Set([...armorLocationsOf(bodyOf(unit)), ...armored])];
}
