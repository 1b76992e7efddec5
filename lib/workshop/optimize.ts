import { clone } from '@/lib/design/edits';
import type { Design } from '@/lib/design/schema';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import type { ReportStats } from '@/lib/report/report';
import { statsOf } from '@/lib/report/summary';
import { ArmorPlan, largest } from './armor-plan';
import { SearchBounds } from './bounds';
import { cheapestFirst, mayCarry, mostPromisingFirst, type Pairing } from './pairings';
import { candidateDesign, frameChoices, isAcceptable, type FrameChoice, type SearchProblem } from './search-space';

export interface Solution {
  readonly design: Design;
  readonly stats: ReportStats;
}

interface Found {
  readonly evaluation: Evaluation;
  readonly added: number;
  /** The pairing's cost before armor. */
  readonly pairingCost: number;
}

function framesByBody(problem: SearchProblem): FrameChoice[][] {
  const frames = frameChoices(problem);
  return [...new Set(frames.map(({ body }) => body))].map((body) => frames.filter((frame) => frame.body === body));
}

function attempt(problem: SearchProblem, plan: ArmorPlan, { frame, plant }: Pairing, added: number): Evaluation | null {
  const evaluation = evaluate(candidateDesign(problem.design, [frame, plant], plan, added), problem.ruleset);
  return isAcceptable(evaluation, problem.demands) ? evaluation : null;
}

/** Branch and bound, among pairings of one body: the most promising first, until none left can win. */
function bestOf(problem: SearchProblem, plan: ArmorPlan, pairings: Iterable<Pairing>): Evaluation | undefined {
  let best: Found | undefined;
  for (const pairing of pairings) {
    if (best && pairing.most < best.added) break;
    // As many points cost as much on the same body, so a dearer pairing needs more of them to win.
    const least = !best ? 0 : best.added + Number(pairing.cost >= best.pairingCost);
    if (least > pairing.most || !mayCarry(pairing, plan, least)) continue;
    if (!pairing.frame.plants.contends(pairing.plant)) continue;
    const tried = new Map<number, Evaluation | null>();
    const works = (added: number): boolean => {
      if (!tried.has(added) && mayCarry(pairing, plan, added)) tried.set(added, attempt(problem, plan, pairing, added));
      return !!tried.get(added);
    };
    if (!works(least)) continue;
    // The bound is only a few points out, so count how far below it the failures reach.
    const failing = largest(0, pairing.most - least, (count) => !works(pairing.most + 1 - count));
    const added = pairing.most - failing;
    const evaluation = tried.get(added);
    if (evaluation) best = { evaluation, added, pairingCost: pairing.cost };
  }
  return best?.evaluation;
}

/**
 * The most armor that the design's weapons, crew, accessories and tires can have, over every body of its family,
 * chassis, suspension, plant and set of upgrades. Armor keeps its type and proportions; a sidecar is left as it is.
 */
export function optimize(problem: SearchProblem, onProgress?: (share: number) => void): Solution[] {
  const groups = framesByBody(problem);
  const bounds = new SearchBounds(problem, groups.flat());
  const winners = groups.flatMap((frames, done) => {
    onProgress?.(done / groups.length);
    const measured = bounds.measure(frames);
    return (['electric', 'gas'] as const).flatMap(
      (fuel) => bestOf(problem, bounds.plan, mostPromisingFirst(measured, fuel)) ?? [],
    );
  });
  onProgress?.(1);
  return winners
    .map(({ design, figures }) => ({ design: clone(design), stats: statsOf(figures) }))
    .sort((a, b) => b.stats.armorPoints - a.stats.armorPoints || a.stats.cost - b.stats.cost);
}

/** The cheapest way to meet the demands, with next to no armor. */
export function cheapestSolution(problem: SearchProblem): Evaluation | null {
  const groups = framesByBody(problem);
  const bounds = new SearchBounds(problem, groups.flat());
  for (const pairing of cheapestFirst(groups.flatMap((frames) => bounds.measure(frames)))) {
    const evaluation = attempt(problem, bounds.plan, pairing, 0);
    if (evaluation) return evaluation;
  }
  return null;
}
