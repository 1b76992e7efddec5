import { setArmor } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import { leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import { maxLoad } from '@/lib/stats/body';
import { figuresOf } from '@/lib/stats/figures';
import { ledgerOf } from '@/lib/stats/ledger';
import { pointsIn, type ArmorPlan } from './armor-plan';
import { noPlant, plantsWorthTrying, unrounded, type PlantShortlist } from './measure-plants';
import type { MeasuredFrame, Rate } from './pairings';
import { refitted } from './refit';
import { armorPlanOf, candidateDesign, type FrameChoice, type SearchProblem } from './search-space';

function lacksOnlyPower({ findings }: Evaluation): boolean {
  return findings.every(({ severity, rule }) => severity !== 'error' || rule === 'underpowered');
}

/** Measures the frames and plants of one search. */
export class SearchBounds {
  readonly plan: ArmorPlan;
  private readonly plantsByKind = new Map<string, PlantShortlist>();

  /** No vehicle in the search weighs more, so power beyond it counts for nothing. */
  private readonly heaviest: number;

  constructor(
    private readonly problem: SearchProblem,
    frames: readonly FrameChoice[],
  ) {
    this.plan = armorPlanOf(problem.design);
    this.heaviest = Math.max(
      ...frames.map((frame) =>
        refitted(problem.design, frame.parts).units.reduce((sum, unit) => sum + (maxLoad(unit) ?? LIMITS.amount), 0),
      ),
    );
  }

  /** Plants perform alike in all bodies but the drag racers, and cost alike on as many wheels. */
  private plantsFor(frame: FrameChoice, isAllowed: () => boolean): PlantShortlist | undefined {
    const { design } = this.problem;
    const mayBePricedByWheel = !!leadUnit(design).plant?.fittings.length;
    const kind = `${frame.body.dragRacer} ${mayBePricedByWheel && frame.parts.wheels?.length}`;
    // In a frame that the rules refuse, they would refuse every plant.
    if (!this.plantsByKind.has(kind) && isAllowed()) {
      const vehicle = candidateDesign(design, [frame], this.plan, 0);
      this.plantsByKind.set(kind, plantsWorthTrying(this.problem, vehicle, this.heaviest));
    }
    return this.plantsByKind.get(kind);
  }

  private ratesFor(frame: FrameChoice): MeasuredFrame['rates'] {
    const priceOf = (design: Design): { cost: number; weight: number } =>
      unrounded(ledgerOf(design, leadUnit(design), 0, this.problem.ruleset));
    const framed = candidateDesign(this.problem.design, [frame], this.plan, 0);
    const bare = priceOf(framed);
    const prices = this.plan.slots.map((slot) => {
      const armored = candidateDesign(this.problem.design, [frame], this.plan, 0);
      setArmor(leadUnit(armored), slot.location, slot.layer, pointsIn(armored, slot) + 1);
      const { cost, weight } = priceOf(armored);
      return { cost: cost - bare.cost, weight: weight - bare.weight };
    });
    const rateOf = (count: 'cost' | 'weight'): Rate => {
      const bySlot = prices.map((price) => price[count]);
      const average = bySlot.reduce((sum, rate, at) => sum + rate * (this.plan.slots[at]?.share ?? 0), 0);
      return { bySlot, average, margin: 0.5 + 2 * bySlot.reduce((sum, rate) => sum + Math.abs(rate - average), 0) };
    };
    return { cost: rateOf('cost'), weight: rateOf('weight') };
  }

  /** These frames, all of one body, less those that are already seen to fall short. */
  measure(frames: readonly FrameChoice[]): MeasuredFrame[] {
    const { design, ruleset, demands } = this.problem;
    const measured: MeasuredFrame[] = [];
    for (const frame of frames) {
      const empty = candidateDesign(design, [frame, noPlant(design)], this.plan, 0);
      const figures = figuresOf(empty, ruleset);
      const [lead] = figures.units;
      // A plant and armor only add weight, which never raises HC or mends an error.
      if (!lead || figures.handling.road.hc < (demands.hc ?? -Infinity)) continue;
      let verdict: boolean | undefined;
      const allowed = (): boolean => (verdict ??= lacksOnlyPower(evaluate(empty, ruleset)));
      const plants = this.plantsFor(frame, allowed);
      if (!plants) continue;
      const own = unrounded(lead.ledger);
      const cost = own.cost + (figures.cost - lead.cost);
      const carried = lead.load - lead.weight;
      const reserved = design.units.length === 1 ? design.reservedCargo.weight : 0;
      measured.push({
        parts: frame.parts,
        plants,
        allowed,
        rates: measured[0]?.rates ?? this.ratesFor(frame),
        cost,
        weight: own.weight + (figures.weight - lead.weight),
        spare: {
          cost: (ruleset.budget ?? Infinity) - cost,
          weight: (lead.maxWeight ?? Infinity) - carried - reserved - own.weight,
          spaces: lead.spaces - lead.spacesUsed,
        },
      });
    }
    return measured;
  }
}
