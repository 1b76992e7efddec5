import { maxLoad } from '@/lib/stats/body';
import { edit, type Change } from '@/lib/design/edits';
import { leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { evaluate } from '@/lib/report/evaluate';
import { inexact } from '@/lib/stats/exact';
import { figuresOf, type Figures } from '@/lib/stats/figures';
import { driveOf, performanceAt } from '@/lib/stats/power';
import { ArmorPlan, largest } from './armor-plan';
import { isQuickEnough } from './demands';
import { faultsOfKind, plantChoices, type PlantChoice } from './plant-choices';
import { armorPlanOf, candidateDesign, type FrameChoice, type Problem } from './search-space';

/**
 * A frame's price and a plant's add up, so each is measured once with the real engine, and their sums bound how much
 * armor any pairing can carry. The bounds only decide what is worth trying: every answer comes from `evaluate`.
 */

export interface Pairing {
  readonly frame: FrameChoice;
  readonly plant: MeasuredPlant;
  /** With the plan's starting armor. It may be a dollar out, from rounding. */
  readonly cost: number;
  /** No more points than this can be added. */
  readonly most: number;
}

export interface MeasuredPlant extends PlantChoice {
  readonly cost: number;
  readonly weight: number;
  readonly spaces: number;
  /** The heaviest vehicle that it moves as demanded. */
  readonly moves: number;
  /** Whether the rules allow it in this vehicle at all. It is worked out when first asked. */
  allowed(): boolean;
}

const NO_PLANT = {
  change(draft: Design): void {
    const lead = leadUnit(draft);
    lead.plant = lead.tank = null;
    lead.shells = lead.shells.filter(({ covers }) => !covers.includes('tank'));
  },
};

/** A unit's cost and weight before they are rounded. */
function unrounded({ units }: Figures): { cost: number; weight: number } {
  let [cost, weight] = [0, 0];
  for (const line of units[0]?.ledger ?? []) {
    if (line.section === 'rounding') continue;
    cost += line.cost;
    weight += line.weight;
  }
  return { cost: inexact(cost), weight: inexact(weight) };
}

/** A plant cannot win where another with the same fuel is as cheap, light, small and strong. */
function withoutBeaten(measured: MeasuredPlant[]): MeasuredPlant[] {
  const kept: MeasuredPlant[] = [];
  for (const one of measured.sort((a, b) => a.cost - b.cost)) {
    const beats = (other: MeasuredPlant): boolean =>
      other.moves >= one.moves &&
      other.weight <= one.weight &&
      other.spaces <= one.spaces &&
      other.plant.fuel === one.plant.fuel &&
      other.allowed();
    if (!kept.some(beats)) kept.push(one);
  }
  return kept;
}

export class Bounds {
  readonly plan: ArmorPlan;
  private readonly plantsByKind = new Map<string, MeasuredPlant[]>();

  /** No vehicle in the search weighs more, so power beyond it counts for nothing. */
  private readonly heaviest: number;

  constructor(
    private readonly problem: Problem,
    frames: readonly FrameChoice[],
  ) {
    this.plan = armorPlanOf(problem.design);
    this.heaviest = Math.max(
      ...frames.map((frame) => edit(problem.design, frame.change).units.reduce((sum, unit) => sum + maxLoad(unit), 0)),
    );
  }

  private figures(...changes: { change: Change }[]): Figures {
    return figuresOf(candidateDesign(this.problem.design, changes, this.plan, 0), this.problem.ruleset);
  }

  /** Plants perform alike in all bodies but the drag racers, and cost alike on as many wheels. */
  private plantsFor(frame: FrameChoice, wheels: number): MeasuredPlant[] {
    const { design, ruleset, demands, locked } = this.problem;
    const kind = `${frame.body.dragRacer} ${locked.includes('upgrades') && wheels}`;
    const known = this.plantsByKind.get(kind);
    if (known) return known;
    const empty = this.figures(frame, NO_PLANT);
    const bare = unrounded(empty);
    const locks = { plant: locked.includes('plant'), upgrades: locked.includes('upgrades') };
    const measured = plantChoices(design, ruleset, demands.range ?? 0, locks).flatMap((choice) => {
      const fitted = candidateDesign(design, [frame, choice], this.plan, 0);
      const figures = figuresOf(fitted, ruleset);
      const drive = driveOf(fitted);
      const { cost, weight } = unrounded(figures);
      if (figures.power.range < (demands.range ?? 0)) return [];
      const limit = Math.min(this.heaviest, figures.power.maxWeight - design.reservedCargo.weight);
      const isQuick = (load: number): boolean => isQuickEnough(performanceAt(drive, load), demands);
      const moves = isQuick(limit) ? limit : largest(0, limit, isQuick);
      let verdict: boolean | undefined;
      const allowed = (): boolean => (verdict ??= faultsOfKind(evaluate(fitted, ruleset).findings).length === 0);
      return [
        {
          ...choice,
          cost: cost - bare.cost,
          weight: weight - bare.weight,
          spaces: figures.spacesUsed - empty.spacesUsed,
          moves,
          allowed,
        },
      ];
    });
    const worthTrying = withoutBeaten(measured.filter(({ cost }) => cost <= (ruleset.budget ?? Infinity)));
    this.plantsByKind.set(kind, worthTrying);
    return worthTrying;
  }

  /** The most points that some room can buy. Points on a ramplate or of metal differ from the average, which the margin allows for. */
  private pointsFor(frame: FrameChoice): (room: number, count: 'cost' | 'weight') => number {
    const bare = unrounded(this.figures(frame));
    const prices = this.plan.slots.map(({ facing, layer }) => {
      const design = candidateDesign(this.problem.design, [frame], this.plan, 0);
      leadUnit(design).armor.points[facing][layer] += 1;
      const { cost, weight } = unrounded(figuresOf(design, this.problem.ruleset));
      return { cost: cost - bare.cost, weight: weight - bare.weight };
    });
    const rateOf = (count: 'cost' | 'weight'): { average: number; margin: number } => {
      const average = prices.reduce((sum, price, at) => sum + price[count] * (this.plan.slots[at]?.share ?? 0), 0);
      return { average, margin: 0.5 + 2 * prices.reduce((sum, price) => sum + Math.abs(price[count] - average), 0) };
    };
    const rates = { cost: rateOf('cost'), weight: rateOf('weight') };
    return (room, count) => (room < -0.5 ? -1 : Math.floor((room + rates[count].margin) / rates[count].average));
  }

  /** Every pairing of these frames, all of one body, with a plant that could be legal. */
  pairings(frames: readonly FrameChoice[]): Pairing[] {
    const { design, ruleset, demands } = this.problem;
    const pairings: Pairing[] = [];
    let points: ReturnType<Bounds['pointsFor']> | undefined;
    for (const frame of frames) {
      const empty = evaluate(candidateDesign(design, [frame, NO_PLANT], this.plan, 0), ruleset);
      const { figures } = empty;
      const [lead] = figures.units;
      // A plant and armor only add weight, which never mends an error or raises HC.
      const hopeless = empty.findings.some(({ severity, rule }) => severity === 'error' && rule !== 'underpowered');
      if (!lead || hopeless || figures.handling.road.hc < (demands.hc ?? -Infinity)) continue;
      points ??= this.pointsFor(frame);
      const own = unrounded(figures);
      const others = { cost: figures.cost - lead.cost, weight: figures.weight - lead.weight };
      const reserved = design.units.length === 1 ? design.reservedCargo.weight : 0;
      for (const plant of this.plantsFor(frame, leadUnit(empty.design).wheels.length)) {
        if (lead.spacesUsed + plant.spaces > lead.spaces + 1e-9) continue;
        const cost = own.cost + others.cost + plant.cost;
        const load = Math.min(lead.maxWeight - reserved, plant.moves - others.weight) - own.weight - plant.weight;
        const most = Math.min(points(load, 'weight'), points((ruleset.budget ?? Infinity) - cost, 'cost'));
        if (most >= 0) pairings.push({ frame, plant, cost, most });
      }
    }
    return pairings;
  }
}
