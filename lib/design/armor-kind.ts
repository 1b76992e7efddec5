/** Plastic, metal or composite as one choice. The rules allow any mix, so the way of converting is our own. */
import { accessories, ARMOR_LOCATIONS, armorTypes, isBed, type ArmorLocation } from '@/lib/catalog';
import { LIMITS } from './limits';
import { carriersOf, has, layerPoints, layersAt, materialOf, ownMaterials } from './queries';
import type { Layers, Unit } from './shape';

export type ArmorKind = 'plastic' | 'composite' | 'metal';

/** Null for a unit with no armor. */
export function armorKindOf({ armor }: Pick<Unit, 'armor'>): ArmorKind | null {
  const sides = Object.values(armor.points);
  const [plastic, metal] = [sides.some((side) => side?.plastic), sides.some((side) => side?.metal)];
  return plastic && metal ? 'composite' : plastic ? 'plastic' : metal ? 'metal' : null;
}

/** In tenths of a point of plain plastic, which makes every type's a whole number. */
function weightOf(material: string): number {
  return Math.round(armorTypes.get(material).weightFactor * 10);
}

interface Side extends Layers {
  readonly location: ArmorLocation;
  /** The weight that rounding down has left over. */
  readonly spare: number;
}

function converted(unit: Unit, location: ArmorLocation, kind: ArmorKind): Side {
  const [plasticWeight, metalWeight] = [weightOf(unit.armor.plastic), weightOf(unit.armor.metal)];
  const old = layersAt(unit, location);
  const weight = old.plastic * plasticWeight + old.metal * metalWeight;
  const points = (exact: number): number => Math.min(LIMITS.armorPoints, Math.floor(exact));
  const metal = kind === 'plastic' ? 0 : points(weight / metalWeight / (kind === 'composite' ? 2 : 1));
  const plastic = kind === 'metal' ? 0 : points((weight - metal * metalWeight) / plasticWeight);
  return { location, metal, plastic, spare: weight - metal * metalWeight - plastic * plasticWeight };
}

/** Pools what rounding left, and spends it on bare sides first, then on those that lost most. Equal flanks stay equal. */
function spendSpare(unit: Unit, sides: readonly Side[], layer: keyof Layers): void {
  const each = weightOf(unit.armor[layer]);
  let pool = sides.reduce((sum, { spare }) => sum + spare, 0);
  const isBare = ({ plastic, metal }: Side): boolean => plastic + metal === 0;
  const waiting = sides
    .filter((side) => side.spare > 0 && side[layer] < LIMITS.armorPoints)
    // A ramplate's weight follows the front's, so a point there would weigh more than the pool holds.
    .filter(({ location }) => location !== 'front' || !has(unit, 'ramplate'))
    .sort((a, b) => Number(isBare(b)) - Number(isBare(a)) || b.spare - a.spare);
  const likeness = ({ location, plastic, metal, spare }: Side): string =>
    [location.replace('left', 'right'), plastic, metal, spare].join();
  const groups = [...new Set(waiting.map(likeness))].map((key) => waiting.filter((side) => likeness(side) === key));
  for (const group of groups) {
    if (pool < each * group.length) continue;
    pool -= each * group.length;
    for (const side of group) side[layer] += 1;
  }
}

interface Plated {
  points?: number;
  material?: string;
}

/** Guards, hubs and whatever else must match the armor, each with its material. */
function matchingParts(unit: Unit): [Plated, string][] {
  const onWheels = unit.wheels.flatMap(({ guard, hub }) => [guard, hub]).filter((plating) => plating !== null);
  const fittings = carriersOf(unit)
    .flatMap((carrier) => carrier.fittings)
    .filter(({ item }) => accessories.get(item).material === 'own');
  return [
    ...onWheels.map((plating): [Plated, string] => [plating, plating.material]),
    ...fittings.map((fitting): [Plated, string] => [fitting, materialOf(unit, fitting)]),
  ];
}

/**
 * Each side keeps its weight as nearly as whole points allow, and the armor never gains any. Composite puts up to half
 * of it into metal. Parts that must match the armor follow it, and keep at least one point.
 */
export function convertArmor(unit: Unit, kind: ArmorKind): void {
  if (layerPoints(unit, 'plastic') + layerPoints(unit, 'metal') === 0 || armorKindOf(unit) === kind) return;
  const parts = matchingParts(unit);
  const sides = ARMOR_LOCATIONS.filter((location) => unit.armor.points[location]).map((location) =>
    converted(unit, location, kind),
  );
  // A flatbed's bed and box have different rates.
  for (const onBed of [false, true]) {
    const pooled = sides.filter(({ location }) => isBed(location) === onBed);
    spendSpare(unit, pooled, kind === 'metal' ? 'metal' : 'plastic');
  }
  for (const { location, plastic, metal } of sides) unit.armor.points[location] = { plastic, metal };

  const own = ownMaterials(unit);
  for (const [part, was] of parts) {
    const material = own.includes(was) ? was : own[0];
    if (part.points) part.points = Math.max(1, Math.floor((part.points * weightOf(was)) / weightOf(material)));
    if (part.material || material !== own[0]) part.material = material;
  }
}
