import { accessories, endOf, type Accessory } from '@/lib/catalog';
import { freshId } from './create';
import { addFitting } from './edits';
import { capacityOf, ownMaterials, shotsOf, type HasFittings } from './queries';
import type { Design, MountedWeapon, Plating, Unit } from './shape';

const USUAL_POINTS = 10;

function hasChoices({ sides, material, pricing, servesWeapons, boughtFor }: Accessory): boolean {
  const spareTire = pricing?.by === 'formula' && pricing.formula === 'spare-tire';
  return Boolean(sides || material || servesWeapons || boughtFor || spareTire);
}

/** The sides to try, in order. What raises a pair of guards needs an end with a pair of wheels. */
function sidesFor({ sides, raisesGuards }: Accessory, carrier: HasFittings | Unit): Accessory['sides'] {
  if (!raisesGuards || !('wheels' in carrier)) return sides;
  return sides?.filter((side) => carrier.wheels.filter(({ position }) => endOf(position) === side).length > 1);
}

/** One more of an accessory: a higher count where all are alike, or else a new entry, on a side that has none. */
export function addAnother(carrier: HasFittings, id: string): void {
  const item = accessories.get(id);
  const fitted = carrier.fittings.filter((fitting) => fitting.item === id);
  if (fitted[0] && !hasChoices(item)) {
    fitted[0].count += 1;
    return;
  }
  const sides = sidesFor(item, carrier);
  const side = sides?.find((each) => !fitted.some((fitting) => fitting.side === each)) ?? sides?.[0];
  const fitting = addFitting(carrier, id);
  if (side) fitting.side = side;
}

/** The usual guard or hub: ten points of the vehicle's own plastic, or two of its metal, which weigh the same. */
export function usualPlating(unit: Unit): Plating {
  const [material] = ownMaterials(unit);
  return { points: material === unit.armor.metal ? 2 : USUAL_POINTS, material };
}

/** The ids of everything that a shell can cover. */
export function coverableIds({ plant, tank, crew, weapons }: Unit): string[] {
  return [...(plant ? ['plant'] : []), ...(tank ? ['tank'] : []), ...[...crew, ...weapons].map(({ id }) => id)];
}

export function addShell(unit: Unit, item: string, covered: string): void {
  const points = accessories.get(item).pricing ? USUAL_POINTS : 0;
  unit.shells.push({ item, covers: [covered], points, material: 'plastic' });
}

export function addCustomPart(draft: Design, unit: Unit): void {
  unit.customParts.push({ id: freshId(draft, 'x'), name: '', cost: 0, weight: 0, spaces: 0, dp: 0, side: null });
}

/** Makes a change to a weapon's magazines. If it was fully loaded, it still is. */
export function keepingFull(weapon: MountedWeapon, change: () => void): void {
  const wasFull = shotsOf(weapon) === capacityOf(weapon);
  change();
  if (!wasFull) return;
  for (const load of weapon.loads?.toReversed() ?? []) {
    load.shots = Math.max(0, load.shots + capacityOf(weapon) - shotsOf(weapon));
  }
}
