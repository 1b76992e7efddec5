import type { Plant } from '@/lib/catalog';
import { leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { evaluate } from '@/lib/report/evaluate';
import { inexact } from '@/lib/stats/exact';
import type { LedgerLine } from '@/lib/stats/figures';
import { plantLinesOf } from '@/lib/stats/ledger';
import { driveOf, mostMoved, performanceAt, rangeOf } from '@/lib/stats/power';
import { largest } from './armor-plan';
import { isQuickEnough } from './demands';
import { faultsOfKind, plantChoices, type PlantChoice } from './plant-choices';
import { refitted, type LeadParts } from './refit';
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

export interface PlantShortlist {
  readonly cheapestFirst: readonly MeasuredPlant[];
  readonly byFuel: Readonly<Record<Plant['fuel'], readonly MeasuredPlant[]>>;
  /** Whether it is allowed, and unbeaten. That takes the rules, so ask only about a plant whose figures could win. */
  contends(plant: MeasuredPlant): boolean;
}

export function noPlant(design: Design): LeadParts {
  const shells = leadUnit(design).shells.filter(({ covers }) => !covers.includes('tank'));
  return { parts: { plant: null, tank: null, shells } };
}

/** The sums of some lines, before they are rounded. */
export function unrounded(lines: readonly LedgerLine[]): { cost: number; weight: number; spaces: number } {
  let [cost, weight, spaces] = [0, 0, 0];
  for (const line of lines) {
    if (line.section === 'rounding') continue;
    cost += line.cost;
    weight += line.weight;
    spaces += line.spaces;
  }
  return { cost: inexact(cost), weight: inexact(weight), spaces: inexact(spaces) };
}

/** A plant cannot win where a cheaper one with the same fuel is allowed, and is as light, small and strong. */
function isAsGood(cheaper: MeasuredPlant, one: MeasuredPlant): boolean {
  return (
    cheaper.moves >= one.moves && cheaper.weight <= one.weight && cheaper.spaces <= one.spaces && cheaper.allowed()
  );
}

/** Gives a function that measures what a plant adds to this vehicle. It answers null if the range falls short. */
function measurer(
  { ruleset, demands }: SearchProblem,
  vehicle: Design,
  heaviest: number,
): (choice: PlantChoice) => MeasuredPlant | null {
  const bare = unrounded(plantLinesOf(refitted(vehicle, noPlant(vehicle).parts), ruleset));
  return (choice) => {
    const fitted = refitted(vehicle, choice.parts);
    const drive = driveOf(fitted);
    if (rangeOf(drive) < (demands.range ?? 0)) return null;
    const { cost, weight, spaces } = unrounded(plantLinesOf(fitted, ruleset));
    const limit = Math.min(heaviest, mostMoved(drive) - vehicle.reservedCargo.weight);
    const isQuick = (load: number): boolean => isQuickEnough(performanceAt(drive, load), demands);
    let verdict: boolean | undefined;
    return {
      plant: choice.plant,
      upgrades: choice.upgrades,
      parts: choice.parts,
      cost: cost - bare.cost,
      weight: weight - bare.weight,
      spaces: spaces - bare.spaces,
      moves: isQuick(limit) ? limit : largest(0, limit, isQuick),
      allowed: () => (verdict ??= faultsOfKind(evaluate(fitted, ruleset).findings).length === 0),
    };
  };
}

function keyOf({ plant, upgrades }: Pick<PlantChoice, 'plant' | 'upgrades'>): string {
  return [plant, ...upgrades].map(({ id }) => id).join();
}

/** The plants that could be part of a best answer. No vehicle in the search weighs more than `heaviest`. */
export function plantsWorthTrying(problem: SearchProblem, vehicle: Design, heaviest: number): PlantShortlist {
  const { design, ruleset, demands, locked } = problem;
  const measure = measurer(problem, vehicle, heaviest);
  const budget = ruleset.budget ?? Infinity;
  const locks = { plant: locked.includes('plant'), upgrades: locked.includes('upgrades') };
  const measured: MeasuredPlant[] = [];
  // More power costs more, so it is wasted on a plant that is too dear already, or that already moves anything.
  const isDeadEnd = (one?: MeasuredPlant | null): boolean =>
    !!one && (one.cost > budget || (one.moves === heaviest && one.allowed()));
  // Each choice's measure; for one that is wasted, the dead end that it builds on.
  const reached = new Map<string, MeasuredPlant | null>();
  for (const choice of plantChoices(design, ruleset, demands.range ?? 0, locks)) {
    const { powerPercent = 0, mpgChange = 0 } = choice.upgrades.at(-1) ?? {};
    const withoutLast = reached.get(keyOf({ plant: choice.plant, upgrades: choice.upgrades.slice(0, -1) })) ?? null;
    const wasted = powerPercent > 0 && mpgChange <= 0 && isDeadEnd(withoutLast);
    const one = wasted ? withoutLast : measure(choice);
    reached.set(keyOf(choice), one);
    if (one && !wasted && one.cost <= budget) measured.push(one);
  }
  measured.sort((a, b) => a.cost - b.cost);
  const burning = (fuel: Plant['fuel']): MeasuredPlant[] => measured.filter(({ plant }) => plant.fuel === fuel);
  const byFuel = { electric: burning('electric'), gas: burning('gas') };
  const verdicts = new Map<MeasuredPlant, boolean>();
  return {
    cheapestFirst: measured,
    byFuel,
    contends(one) {
      // An allowed plant is as good as itself, so it is unbeaten if it is the first such.
      const verdict = verdicts.get(one) ?? byFuel[one.plant.fuel].find((other) => isAsGood(other, one)) === one;
      verdicts.set(one, verdict);
      return verdict;
    },
  };
}
