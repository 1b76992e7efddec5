import { isTowed, leadUnit } from '@/lib/design/queries';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import { statsOf } from '@/lib/report/summary';
import { dollars } from '@/lib/stats/format';
import { largest } from './armor-plan';
import type { Lock } from './choices';
import type { Demands } from './demands';
import { cheapestSolution } from './optimize';
import { faultsOfKind } from './plant-choices';
import type { SearchProblem } from './search-space';

const STEPS = { acceleration: 2.5, topSpeed: 2.5, hc: 1, range: 10 };
const DEMAND_NAMES = { acceleration: 'acceleration', topSpeed: 'top speed', hc: 'HC', range: 'range' };

/** One change to a problem that gives it an answer. */
export interface Relaxation {
  readonly advice: string;
  readonly demands?: Demands;
  readonly division?: number;
  readonly unlock?: Lock;
}

function lowerDemand(problem: SearchProblem, key: keyof Demands): Relaxation[] {
  const asked = problem.demands[key];
  const solvedWith = (value: number | undefined): Evaluation | null =>
    cheapestSolution({ ...problem, demands: { ...problem.demands, [key]: value } });
  const free = asked === undefined ? null : solvedWith(undefined);
  if (asked === undefined || !free) return [];
  const step = STEPS[key];
  const known = Math.floor((statsOf(free.figures)[key] ?? 0) / step);
  const best = step * largest(known, Math.ceil(asked / step) - 1, (steps) => solvedWith(steps * step) !== null);
  const advice = `Ask for ${DEMAND_NAMES[key]} ${best} instead of ${asked}.`;
  return [{ advice, demands: { ...problem.demands, [key]: best } }];
}

function raiseBudget(problem: SearchProblem): Relaxation[] {
  const { budget } = problem.ruleset;
  const cheapest =
    budget === null ? null : cheapestSolution({ ...problem, ruleset: { ...problem.ruleset, budget: null } });
  if (budget === null || !cheapest) return [];
  const { cost } = cheapest.figures;
  return [
    {
      advice: `Raise the budget by ${dollars(cost - budget)}: the cheapest way costs ${dollars(cost)} before armor.`,
      division: Math.ceil(cost / 1000),
    },
  ];
}

/** For a problem with no answer: each single demand that could give way, and how far. Failing that, what else is in the way. */
export function relaxations(problem: SearchProblem): Relaxation[] {
  const single = [
    ...raiseBudget(problem),
    ...(['acceleration', 'topSpeed', 'hc', 'range'] as const).flatMap((key) => lowerDemand(problem, key)),
    ...problem.locked
      .filter((lock) => cheapestSolution({ ...problem, locked: problem.locked.filter((other) => other !== lock) }))
      .map((lock) => ({ advice: `Unlock the ${lock}.`, unlock: lock })),
  ];
  if (single.length > 0) return single;

  const loosest = cheapestSolution({
    ...problem,
    demands: {},
    locked: [],
    ruleset: { ...problem.ruleset, budget: null },
  });
  if (loosest) {
    const { cost, acceleration, topSpeed, hc } = statsOf(loosest.figures);
    return [
      {
        advice: `No one demand is in the way by itself. The cheapest legal build costs ${dollars(cost)} before armor, with acceleration ${acceleration}, top speed ${topSpeed} and HC ${hc}.`,
      },
    ];
  }
  if (isTowed(leadUnit(problem.design))) {
    return [{ advice: 'A trailer by itself has no plant to choose. Use Fill armor, or add what tows it.' }];
  }
  const faults = faultsOfKind(evaluate(problem.design, problem.ruleset).findings).map(({ message }) => ({
    advice: `Mend this first: ${message}`,
  }));
  return faults.length > 0
    ? faults
    : [{ advice: 'No body of this kind can carry this equipment. Take something out.' }];
}
