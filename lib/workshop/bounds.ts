import { edit, setArmor } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import { leadUnit } from '@/lib/design/queries';
import { evaluate } from '@/lib/report/evaluate';
import { maxLoad } from '@/lib/stats/body';
import { figuresOf } from '@/lib/stats/figures';
import { pointsIn, type ArmorPlan } from './armor-plan';
import { NO_PLANT, plantsWorthTrying, unrounded, type MeasuredPlant } from './measure-plants';
import { armorPlanOf, candidateDesign, type FrameChoice, type SearchProblem } from './search-space';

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

export class SearchBounds {
  readonly plan: ArmorPlan;
  private readonly plantsByKind = new Map<string, MeasuredPlant[]>();

  /** No vehicle in the search weighs more, so power beyond it counts for nothing. */
  private readonly heaviest: number;

  constructor(
    private readonly problem: SearchProblem,
    frames: readonly FrameChoice[],
  ) {
    this.plan = armorPlanOf(problem.design);
    this.heaviest = Math.max(
      ...frames.map((frame) =>
        edit(problem.design, frame.change).units.reduce((sum, unit) => sum + (maxLoad(unit) ?? LIMITS.amount), 0),
      ),
    );
  }

  /** Plants perform alike in all bodies but the drag racers, and cost alike on as many wheels. */
  private plantsFor(frame: FrameChoice, wheels: number): MeasuredPlant[] {
    const { design } = this.problem;
    const mayBePricedByWheel = !!leadUnit(design).plant?.fittings.length;
    const kind = `${frame.body.dragRacer} ${mayBePricedByWheel && wheels}`;
    const measured =
      this.plantsByKind.get(kind) ??
      plantsWorthTrying(this.problem, candidateDesign(design, [frame], this.plan, 0), this.heaviest);
    this.plantsByKind.set(kind, measured);
    return measured;
  }

  /** The most points that some room can buy. Points on a ramplate or of metal differ from the average, which the margin allows for. */
  private pointsFor(frame: FrameChoice): (room: number, count: 'cost' | 'weight') => number {
    const framed = candidateDesign(this.problem.design, [frame], this.plan, 0);
    const bare = unrounded(figuresOf(framed, this.problem.ruleset));
    const prices = this.plan.slots.map((slot) => {
      const design = edit(framed, (draft) =>
        setArmor(leadUnit(draft), slot.location, slot.layer, pointsIn(draft, slot) + 1),
      );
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
    let points: ReturnType<SearchBounds['pointsFor']> | undefined;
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
      const carried = lead.load - lead.weight;
      const reserved = design.units.length === 1 ? design.reservedCargo.weight : 0;
      for (const plant of this.plantsFor(frame, leadUnit(empty.design).wheels.length)) {
        if (lead.spacesUsed + plant.spaces > lead.spaces + 1e-9) continue;
        const cost = own.cost + others.cost + plant.cost;
        const load =
          Math.min((lead.maxWeight ?? Infinity) - carried - reserved, plant.moves - others.weight) -
          own.weight -
          plant.weight;
        const most = Math.min(points(load, 'weight'), points((ruleset.budget ?? Infinity) - cost, 'cost'));
        if (most >= 0) pairings.push({ frame, plant, cost, most });
      }
    }
    return pairings;
  }
}
