/** Equipment that plays no part in a simulated duel, so that a result is not taken to speak for it. */
import { accessories, shotMods, type Accessory } from '@/lib/catalog';
import { gunsOf } from '@/lib/combat/guns';
import type { CombatVehicle } from '@/lib/combat/vehicle';
import { carriersOf, loadsOf } from '@/lib/design/queries';

/** The fields that the fight, or the figures that it starts from, depend on. */
const EFFECTS = [
  ...['toHitBonus', 'damagePerDie', 'choosesShot', 'feedsShots', 'piercesSmoke', 'powerUnits', 'shedsPaint'],
  ...['ramplate', 'ramDice', 'collisionFactor', 'shieldsInterior', 'cushions', 'douses', 'fireproof'],
  ...['airfoil', 'windshell', 'hcBonus', 'steadiesBlowouts', 'easesHazards', 'raisesGuards'],
  ...['powerPercent', 'speedPercent', 'accelerationBonus', 'plantDpPercent', 'lowGear'],
] as const satisfies readonly (keyof Accessory)[];

function playsAPart(row: Accessory): boolean {
  return row.group === 'body-armor' || EFFECTS.some((field) => row[field] !== undefined);
}

/** By name. Their weight still counts, and those that have damage points can still be hit. */
export function ignoredEquipment(vehicle: CombatVehicle): string[] {
  const { units } = vehicle.design;
  const fittings = units
    .flatMap(carriersOf)
    .flatMap((carrier) => carrier.fittings.map(({ item }) => accessories.get(item)));
  const insulators = units.flatMap(({ shells }) =>
    shells.map(({ item }) => accessories.get(item)).filter(({ pricing }) => !pricing),
  );
  const guns = gunsOf(vehicle).flatMap(({ name, rounds, weapon }) => {
    const idle = rounds.filter(({ blow, counter }) => !blow && !counter);
    if (idle.length === rounds.length) return [name];
    const mods = loadsOf(weapon).flatMap((load) =>
      load.mods.map(shotMods.get).filter(({ damagePerDie, aircraftOnly }) => !damagePerDie && !aircraftOnly),
    );
    return [...idle, ...mods].map((part) => `${name}: ${part.name}`);
  });
  const custom = units.flatMap(({ customParts }) => customParts.map(({ name }) => name.trim() || 'Unnamed part'));
  const idle = [...fittings.filter((row) => !playsAPart(row)), ...insulators].map(({ name }) => name);
  return [...new Set([...guns, ...idle, ...custom])];
}
