import { edit } from '@/lib/design/edits';
import { leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { evaluate } from '@/lib/report/evaluate';
import { inexact } from '@/lib/stats/exact';
import { figuresOf, type Figures } from '@/lib/stats/figures';
import { driveOf, performanceAt } from '@/lib/stats/power';
import { largest } from './armor-plan';
import { isQuickEnough } from './demands';
import { faultsOfKind, plantChoices, type PlantChoice } from './plant-choices';
import type { SearchProblem } from './search-space';

export interface MeasuredPlant extends PlantChoice {
  readonly cost: number;
  readonly weight: number;
  readonly spaces: number;
  /** The heaviest vehicle that it moves as demanded. */
  readonly moves: number;
  /** Whether the rules allow it in this vehicle at all. It is worked out when first asked. */
  allowed(): boolean;
}

export const NO_PLANT = {
  change(draft: Design): void {
    const lead = leadUnit(draft);
    lead.plant = lead.tank = null;
    lead.shells = lead.shells.filter(({ covers }) => !covers.includes('tank'));
  },
};

/** A unit's cost and weight before they are rounded. */
export function unrounded({ units }: Figures): { cost: number; weight: number } {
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

/** Gives a function that measures what a plant adds to this vehicle. It answers null if the range falls short. */
function measurer(
  { ruleset, demands }: SearchProblem,
  vehicle: Design,
  heaviest: number,
): (choice: PlantChoice) => MeasuredPlant | null {
  const empty = figuresOf(edit(vehicle, NO_PLANT.change), ruleset);
  const bare = unrounded(empty);
  return (choice) => {
    const fitted = edit(vehicle, choice.change);
    const figures = figuresOf(fitted, ruleset);
    if (figures.power.range < (demands.range ?? 0)) return null;
    const drive = driveOf(fitted);
    const { cost, weight } = unrounded(figures);
    const limit = Math.min(heaviest, figures.power.maxWeight - vehicle.reservedCargo.weight);
    const isQuick = (load: number): boolean => isQuickEnough(performanceAt(drive, load), demands);
    let verdict: boolean | undefined;
    return {
      ...choice,
      cost: cost - bare.cost,
      weight: weight - bare.weight,
      spaces: figures.spacesUsed - empty.spacesUsed,
      moves: isQuick(limit) ? limit : largest(0, limit, isQuick),
      allowed: () => (verdict ??= faultsOfKind(evaluate(fitted, ruleset).findings).length === 0),
    };
  };
}

function keyOf({ plant, upgrades }: Pick<PlantChoice, 'plant' | 'upgrades'>): string {
  return [plant, ...upgrades].map(({ id }) => id).join();
}

/** The plants that could be part of a best answer, cheapest first. No vehicle in the search weighs more than `heaviest`. */
export function plantsWorthTrying(problem: SearchProblem, vehicle: Design, heaviest: number): MeasuredPlant[] {
  const { design, ruleset, demands, locked } = problem;
  const measure = measurer(problem, vehicle, heaviest);
  const budget = ruleset.budget ?? Infinity;
  const locks = { plant: locked.includes('plant'), upgrades: locked.includes('upgrades') };
  const measured: MeasuredPlant[] = [];
  // More power costs more, so it is wasted on a plant that is too dear already, or that already moves anything.
  const deadEnds = new Set<string>();
  for (const choice of plantChoices(design, ruleset, demands.range ?? 0, locks)) {
    const { powerPercent = 0, mpgChange = 0 } = choice.upgrades.at(-1) ?? {};
    const withoutLast = keyOf({ plant: choice.plant, upgrades: choice.upgrades.slice(0, -1) });
    const wasted = powerPercent > 0 && mpgChange <= 0 && deadEnds.has(withoutLast);
    const one = wasted ? null : measure(choice);
    if (one && one.cost <= budget) measured.push(one);
    if (wasted || (one && (one.cost > budget || (one.moves === heaviest && one.allowed()))))
      deadEnds.add(keyOf(choice));
  }
  return withoutBeaten(measured);
}
