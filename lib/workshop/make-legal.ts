import { burnsGas, leadUnit, weaponsOf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { describeEffect } from '@/lib/report/effect';
import { evaluate, type Evaluation, type Finding } from '@/lib/report/evaluate';
import { excessOf, movesFor, type WorkingFix } from '@/lib/report/fixes';
import type { Ruleset } from '@/lib/ruleset/resolve';

export interface Repair {
  /** The fixes, in order, each with what it costs. */
  readonly steps: readonly { readonly label: string; readonly effect: string }[];
  readonly design: Design;
  /** The errors that no fix clears. Empty once the design is legal. */
  readonly remaining: readonly string[];
}

interface Attempt {
  readonly evaluation: Evaluation;
  readonly steps: Repair['steps'];
}

/** The search is exhaustive while a round has no more attempts than this, and keeps the most promising beyond. */
const MOST_ATTEMPTS = 24;
const MOST_ERRORS_TRIED = 4;
/** After so many rounds, only the two best attempts go on. */
const BROAD_ROUNDS = 4;

function errorsOf({ evaluation }: Attempt): Finding[] {
  return evaluation.findings.filter(({ severity }) => severity === 'error');
}

function byProgress(a: Attempt, b: Attempt): number {
  return errorsOf(a).length - errorsOf(b).length || excessOf(a.evaluation) - excessOf(b.evaluation);
}

function afterOneFix(attempt: Attempt): Attempt[] {
  const fixes: WorkingFix[][] = [];
  for (const finding of errorsOf(attempt)) {
    const { whole, partial } = movesFor(attempt.evaluation, finding);
    const working = [...whole, ...partial];
    if (working.length > 0 && fixes.push(working) === MOST_ERRORS_TRIED) break;
  }
  return fixes.flat().map(({ label, effect }) => ({
    evaluation: effect.after,
    steps: [...attempt.steps, { label, effect: describeEffect(effect) }],
  }));
}

/** The fewest fixes that clear every error, breadth first. Of equals, the one that keeps the body, the fuel, the weapons and the handling, and then changes the price least. */
export function makeLegal(design: Design, ruleset: Ruleset): Repair {
  const start: Attempt = { evaluation: evaluate(design, ruleset), steps: [] };
  const upheaval = ({ evaluation }: Attempt): number =>
    Math.abs(evaluation.figures.cost - start.evaluation.figures.cost);
  const departures = ({ evaluation }: Attempt): number => {
    const [was, is] = [leadUnit(design), leadUnit(evaluation.design)];
    const clumsier = evaluation.figures.handling.road.hc < start.evaluation.figures.handling.road.hc;
    const disarmed = weaponsOf(evaluation.design).length < weaponsOf(design).length;
    return Number(was.body !== is.body) + Number(burnsGas(was) !== burnsGas(is)) + Number(disarmed) + Number(clumsier);
  };
  const byPromise = (a: Attempt, b: Attempt): number =>
    byProgress(a, b) || departures(a) - departures(b) || upheaval(a) - upheaval(b);
  const seen = new Set([JSON.stringify(design)]);
  const isNew = ({ evaluation }: Attempt): boolean => seen.size < seen.add(JSON.stringify(evaluation.design)).size;

  let [best, nearest, round, stalled] = [start, start, [start], 0];
  // A fix can bring a new error, so a few rounds without progress are allowed.
  for (let depth = 1; !best.evaluation.legal && round.length > 0 && stalled < 3; depth += 1) {
    const width = errorsOf(best).length > MOST_ERRORS_TRIED || depth > BROAD_ROUNDS ? 2 : MOST_ATTEMPTS;
    round = round.flatMap(afterOneFix).filter(isNew).sort(byPromise).slice(0, width);
    const [leader] = round;
    if (leader && byProgress(leader, nearest) < 0) [nearest, stalled] = [leader, 0];
    else stalled += 1;
    // Partial fixes are kept only once they have cleared something.
    if (errorsOf(nearest).length < errorsOf(best).length) best = nearest;
  }
  return { steps: best.steps, design: best.evaluation.design, remaining: errorsOf(best).map(({ message }) => message) };
}
