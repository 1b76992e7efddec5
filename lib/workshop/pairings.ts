/**
 * A frame's price and a plant's add up, so each is measured once with the real engine, and their sums bound how much
 * armor any pairing can carry. The bounds only decide what is worth trying: every answer comes from `evaluate`.
 */
import type { Plant } from '@/lib/catalog';
import type { ArmorPlan } from './armor-plan';
import type { MeasuredPlant, PlantShortlist } from './measure-plants';
import type { LeadParts } from './refit';

/** What a point of armor takes. Points on a ramplate or of metal differ from the average, which the margin allows for. */
export interface Rate {
  readonly bySlot: readonly number[];
  readonly average: number;
  readonly margin: number;
}

/** The vehicle on one frame, with no plant and the plan's starting armor. */
export interface MeasuredFrame extends LeadParts {
  readonly plants: PlantShortlist;
  readonly rates: { readonly cost: Rate; readonly weight: Rate };
  /** Of all its units. */
  readonly cost: number;
  readonly weight: number;
  /** What is left of the budget, the chassis's load and the body's spaces. */
  readonly spare: { readonly cost: number; readonly weight: number; readonly spaces: number };
  /** Whether the rules allow it at all. It is worked out when first asked. */
  allowed(): boolean;
}

export interface Pairing {
  readonly frame: MeasuredFrame;
  readonly plant: MeasuredPlant;
  /** With the plan's starting armor. It may be a dollar out, from rounding. */
  readonly cost: number;
  /** No more points than this can be added. */
  readonly most: number;
}

function pointsFor(room: number, { average, margin }: Rate): number {
  return room < -0.5 ? -1 : Math.floor((room + margin) / average);
}

function spareWeight({ spare, weight }: MeasuredFrame, plant: MeasuredPlant): number {
  return Math.min(spare.weight, plant.moves - weight) - plant.weight;
}

/** Negative if the two cannot go together even without armor. */
function mostPoints(frame: MeasuredFrame, plant: MeasuredPlant): number {
  const { spare, rates } = frame;
  if (plant.spaces > spare.spaces + 1e-9) return -1;
  return Math.min(pointsFor(spareWeight(frame, plant), rates.weight), pointsFor(spare.cost - plant.cost, rates.cost));
}

/** A closer bound than `most`, for one number of points: each at its own slot's rate, with a dollar and a pound for rounding. */
export function mayCarry({ frame, plant }: Pairing, plan: ArmorPlan, added: number): boolean {
  const [start, end] = [plan.after(0), plan.after(added)];
  const taken = ({ bySlot }: Rate): number =>
    bySlot.reduce((sum, rate, at) => sum + rate * ((end[at] ?? 0) - (start[at] ?? 0)), 0);
  return (
    taken(frame.rates.weight) < spareWeight(frame, plant) + 1 &&
    taken(frame.rates.cost) < frame.spare.cost - plant.cost + 1
  );
}

function pairingOf(frame: MeasuredFrame, plant: MeasuredPlant): Pairing {
  return { frame, plant, cost: frame.cost + plant.cost, most: mostPoints(frame, plant) };
}

/** The frame's best pairings among those that carry fewer points than the limit. */
function bestBelow(frame: MeasuredFrame, fuel: Plant['fuel'], limit: number): Pairing[] {
  let best: MeasuredPlant[] = [];
  let most = 0;
  for (const plant of frame.plants.byFuel[fuel]) {
    // The rest are dearer still.
    if (pointsFor(frame.spare.cost - plant.cost, frame.rates.cost) < most) break;
    const points = mostPoints(frame, plant);
    if (points < most || points >= limit) continue;
    if (points > most) best = [];
    best.push(plant);
    most = points;
  }
  return best.map((plant) => pairingOf(frame, plant));
}

const byCost = (a: Pairing, b: Pairing): number => a.cost - b.cost;

export function cheapestFirst(frames: readonly MeasuredFrame[]): Pairing[] {
  return frames
    .flatMap((frame) =>
      frame.plants.cheapestFirst
        .filter((plant) => mostPoints(frame, plant) >= 0 && frame.allowed() && frame.plants.contends(plant))
        .map((plant) => pairingOf(frame, plant)),
    )
    .sort(byCost);
}

/** By the most points, then by cost. A search reaches few of the thousands, so each rank is picked out only then. */
export function* mostPromisingFirst(frames: readonly MeasuredFrame[], fuel: Plant['fuel']): Generator<Pairing> {
  let rows = frames.map((frame) => bestBelow(frame, fuel, Infinity));
  for (;;) {
    const most = Math.max(...rows.map(([first]) => first?.most ?? -1));
    if (most < 0) return;
    rows = rows.filter(([first]) => first?.most !== most || first.frame.allowed());
    yield* rows
      .filter(([first]) => first?.most === most)
      .flat()
      .sort(byCost);
    rows = rows.map((row) => (row[0]?.most === most ? bestBelow(row[0].frame, fuel, most) : row));
  }
}
