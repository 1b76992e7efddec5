import type { Design } from '@/lib/design/schema';
import { resolveRuleset, type RulesChoice, type Ruleset } from '@/lib/ruleset/resolve';
import type { Demands } from './demands';
import { fillArmor, type FilledArmor, type FillOptions } from './fill-armor';
import { findPlants, type PlantOption } from './find-plant';
import { makeLegal, type Repair } from './make-legal';
import { optimize, type Solution } from './optimize';
import { relaxations, type Relaxation } from './relax';
import type { SearchProblem } from './search-space';

export interface Inputs {
  fill: FillOptions;
  plants: Omit<Demands, 'hc'>;
  optimize: Pick<SearchProblem, 'demands' | 'locked'>;
  repair: null;
}

export interface Answers {
  fill: FilledArmor;
  plants: PlantOption[];
  /** There are relaxations only when there are no options. */
  optimize: { readonly options: Solution[]; readonly relaxations: Relaxation[] };
  repair: Repair;
}

export type JobKind = keyof Inputs;

/** A search as plain data, which can be posted to a worker. So can its answer. */
export interface Job<Kind extends JobKind = JobKind> {
  readonly kind: Kind;
  readonly design: Design;
  readonly rules: RulesChoice;
  readonly input: Inputs[Kind];
}

type OnProgress = (share: number) => void;

const SEARCHES: {
  [Kind in JobKind]: (design: Design, ruleset: Ruleset, input: Inputs[Kind], onProgress?: OnProgress) => Answers[Kind];
} = {
  fill: fillArmor,
  plants: findPlants,
  repair: makeLegal,
  optimize(design, ruleset, input, onProgress) {
    const problem = { design, ruleset, ...input };
    const options = optimize(problem, onProgress);
    return { options, relaxations: options.length > 0 ? [] : relaxations(problem) };
  },
};

export function runJob<Kind extends JobKind>(job: Job<Kind>, onProgress?: OnProgress): Answers[Kind] {
  return SEARCHES[job.kind](job.design, resolveRuleset(job.rules), job.input, onProgress);
}
