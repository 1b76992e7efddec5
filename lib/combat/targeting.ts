/** The modifiers that come from the target and from where it is: Classic pp. 25-28. No sheet is needed for them. */
import type { VehicleTarget } from '@/lib/catalog';
import { bodyOf, leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import type { Arc } from '@/lib/stats/arcs';
import { chanceOfAtLeast } from '@/lib/stats/dice';
import { number } from '@/lib/stats/format';
import type { Term } from './terms';

interface TargetRow {
  readonly name: string;
  /** From its front or back, and from either side. */
  readonly ends: number;
  readonly sides: number;
  readonly parts?: readonly AimedPart[];
  /** Its figure already allows for its standing still. */
  readonly fixed?: true;
}

export const AIMED_PARTS = {
  tire: { name: 'Tire', value: -3 },
  turret: { name: 'Turret', value: -2 },
  top: { name: 'Top', value: -2 },
  rider: { name: 'Rider', value: -3 },
  sidecar: { name: 'Sidecar', value: -2 },
  searchlight: { name: 'Searchlight', value: -3 },
} as const;
export type AimedPart = keyof typeof AIMED_PARTS;

const OF_CARS = ['tire', 'turret', 'searchlight'] as const;
const OF_TRIKES = [...OF_CARS, 'top'] as const;

const VEHICLES: Readonly<Record<VehicleTarget, TargetRow>> = {
  car: { name: 'Car', ends: -1, sides: 0, parts: OF_CARS },
  'small-car': { name: 'Compact or subcompact', ends: -2, sides: -1, parts: OF_CARS },
  cycle: { name: 'Cycle', ends: -3, sides: -2, parts: ['tire', 'rider', 'sidecar'] },
  'light-trike': { name: 'Light trike', ends: -3, sides: -2, parts: OF_TRIKES },
  'medium-trike': { name: 'Medium trike', ends: -2, sides: -1, parts: OF_TRIKES },
  'heavy-trike': { name: 'Heavy trike', ends: -1, sides: -1, parts: OF_TRIKES },
  'extra-heavy-trike': { name: 'Extra-heavy trike', ends: -1, sides: 0, parts: OF_TRIKES },
};

const allRound = (name: string, value: number): TargetRow => ({ name, ends: value, sides: value });

export const TARGETS = {
  ...VEHICLES,
  pedestrian: allRound('Pedestrian', -3),
  'prone-pedestrian': allRound('Prone pedestrian', -4),
  'covered-pedestrian': allRound('Pedestrian behind cover', -6),
  lamppost: allRound('Lamppost', -6),
  building: { ...allRound('Building', 10), fixed: true },
  ground: { ...allRound('Ground', 4), fixed: true },
  // AVRO: shooting at mines earns no bonus for the ground.
  mines: { ...allRound('Mine counter', 0), fixed: true },
} satisfies Record<string, TargetRow>;
export type TargetKind = keyof typeof TARGETS;

export const VISIBILITIES = {
  clear: { name: 'Clear', value: 0 },
  rain: { name: 'Rain', value: -2 },
  dark: { name: 'Heavy rain, fog or night', value: -3 },
} as const;

/** What people measure on the table, or the arena on its map. */
export interface Aim {
  readonly target: TargetKind;
  /** Tells one target from another, for sustained fire. */
  readonly name?: string;
  /** In inches. */
  readonly range: number;
  /** The firer's side that faces the target. */
  readonly arc: Arc;
  /** The target's side that is fired at. */
  readonly side: Arc;
  readonly targetSpeed: number;
  readonly part?: AimedPart;
  /** The firer can see that side, but lies in this other arc of the target's. */
  readonly from?: Arc;
  /** Side to side, the two are moving toward each other. */
  readonly approaching?: boolean;
  /** Inches of smoke or paint in the way. */
  readonly smoke?: number;
  readonly visibility?: keyof typeof VISIBILITIES;
  readonly inRubble?: boolean;
  readonly blinded?: boolean;
}

/** Our reading: trucks and trailers, which the table leaves out, count as cars. */
export function targetKindOf(design: Design): VehicleTarget {
  return bodyOf(leadUnit(design)).asTarget ?? 'car';
}

export function isEnd(arc: Arc): boolean {
  return arc === 'front' || arc === 'back';
}

export function partsToAimAt(target: TargetKind, side: Arc): AimedPart[] {
  const { parts = [] }: TargetRow = TARGETS[target];
  return parts.filter((part) => !(part === 'rider' && isEnd(side)) && !(part === 'top' && side === 'back'));
}

/** The table on p. 27. Our reading: where it subtracts and the firer is the faster, that is no speed at all. */
export function apparentSpeed({ arc, side, from = side, targetSpeed, approaching }: Aim, firerSpeed: number): number {
  const gain = Math.max(0, targetSpeed - firerSpeed);
  if (!isEnd(from)) return isEnd(arc) || approaching ? targetSpeed : gain;
  return (isEnd(arc) && arc !== from ? gain : targetSpeed) / 2;
}

export function speedModifier(speed: number): number {
  return speed < 30 ? 0 : -Math.min(6, Math.floor(speed / 10) - 2);
}

export function rangeModifier(inches: number): number {
  return inches < 1 ? 4 : 0 - Math.floor(inches / 4);
}

export function halfInches(smoke = 0): number {
  return Math.ceil(smoke * 2);
}

/** Those that are not zero. */
export function aimTerms(aim: Aim, firerSpeed: number): Term[] {
  const terms: Term[] = [];
  const { name, ends, sides, fixed }: TargetRow = TARGETS[aim.target];
  const range = rangeModifier(aim.range);
  const speed = apparentSpeed(aim, firerSpeed);
  const size = isEnd(aim.side) ? ends : sides;
  if (range) terms.push({ label: range > 0 ? 'Point blank' : 'Long range', value: range });
  if (speedModifier(speed))
    terms.push({ label: `Target’s speed, as ${number(speed)} mph`, value: speedModifier(speed) });
  if (aim.targetSpeed === 0 && !fixed) terms.push({ label: 'Target is not moving', value: 1 });
  if (firerSpeed === 0) terms.push({ label: 'Firer is not moving', value: 1 });
  if (size)
    terms.push({
      label: ends === sides ? name : `${name}, from the ${isEnd(aim.side) ? aim.side : 'side'}`,
      value: size,
    });
  if (aim.part) terms.push({ label: AIMED_PARTS[aim.part].name, value: AIMED_PARTS[aim.part].value });
  if (aim.from && aim.from !== aim.side) terms.push({ label: 'Outside that side’s arc', value: -2 });
  if (aim.smoke) terms.push({ label: 'Smoke or paint', value: -halfInches(aim.smoke) });
  const visibility = VISIBILITIES[aim.visibility ?? 'clear'];
  if (visibility.value) terms.push({ label: visibility.name, value: visibility.value });
  if (aim.inRubble) terms.push({ label: 'Target in rubble', value: -4 });
  if (aim.blinded) terms.push({ label: 'Blinded by a searchlight', value: -10 });
  return terms;
}

/** A roll of 2 always misses, and 12 does not always hit (p. 27). */
export function rollNeeded(toHit: number, modifier: number): number {
  return Math.max(3, toHit - modifier);
}

const CHANCES = Array.from({ length: 13 }, (_, needs) => chanceOfAtLeast(needs, 2));

export function chanceToHit(needs: number): number {
  return CHANCES[needs] ?? 0;
}
