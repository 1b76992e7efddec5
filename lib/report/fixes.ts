import { edit } from '@/lib/design/edits';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import type { Design } from '@/lib/design/schema';
import type { Fix } from '@/lib/rules/rule';
import { effectOf, type Effect } from './effect';
import type { Evaluation, Finding } from './evaluate';

export interface WorkingFix {
  readonly label: string;
  /** The design once it is fixed. */
  readonly design: Design;
  readonly effect: Effect;
}

const MOST_FIXES = 4;

function countLike({ findings }: Evaluation, { rule, severity }: Finding): number {
  return findings.filter((other) => other.rule === rule && other.severity === severity).length;
}

type Tried = WorkingFix & { readonly oneOf: string };

/** Each candidate on the real engine, less those that leave the vehicle unable to move. */
function tryEach(evaluation: Evaluation, candidates: readonly Fix[]): Tried[] {
  return candidates.flatMap(({ label, change, oneOf = label }) => {
    const design = edit(evaluation.design, change);
    const effect = effectOf(evaluation, design);
    const strands =
      evaluation.figures.power.acceleration > 0 && effect.newErrors.some(({ rule }) => rule === 'underpowered');
    return strands ? [] : { label, design, effect, oneOf };
  });
}

const byErrors = (a: Tried, b: Tried): number => a.effect.newErrors.length - b.effect.newErrors.length;
const byCost = (a: Tried, b: Tried): number => a.effect.cost - b.effect.cost;

/** The best of each set of alternatives. Those that break nothing else come first. */
function bestOf(tried: readonly Tried[], compare = byCost): Tried[] {
  const best = new Map<string, Tried>();
  for (const each of tried) {
    const rival = best.get(each.oneOf);
    if (!rival || (byErrors(each, rival) || compare(each, rival)) < 0) best.set(each.oneOf, each);
  }
  return [...best.values()].sort(byErrors);
}

/** The best few of the candidates that work. */
export function workingFixes(
  evaluation: Evaluation,
  candidates: readonly Fix[],
  works: (effect: Effect) => boolean,
): WorkingFix[] {
  return bestOf(tryEach(evaluation, candidates).filter(({ effect }) => works(effect))).slice(0, MOST_FIXES);
}

const breaksNothing = ({ effect }: WorkingFix): boolean => effect.newErrors.length === 0;

/** The sum of the findings' overruns, under one rule or all. */
export function excessOf({ findings }: Evaluation, only?: string): number {
  return findings.reduce((sum, { rule, overrun }) => sum + ((only ?? rule) === rule ? (overrun?.share ?? 0) : 0), 0);
}

export interface Moves {
  /** Each clears the finding. */
  readonly whole: WorkingFix[];
  /** Where none of those will do: changes that only lessen it and break nothing, the most helpful first. */
  readonly partial: WorkingFix[];
}

/** The single changes that clear a finding, or help to. */
export function movesFor(evaluation: Evaluation, finding: Finding): Moves {
  const count = countLike(evaluation, finding);
  const clears = ({ after }: Effect): boolean => countLike(after, finding) < count;
  const usual = tryEach(evaluation, finding.proposeFixes?.() ?? []);
  const clearing = (tried: Tried[]): Tried[] =>
    bestOf(tried.filter(({ effect }) => clears(effect))).slice(0, MOST_FIXES);
  const whole = clearing(usual);
  if (!finding.overrun || whole.some(breaksNothing)) return { whole, partial: [] };

  const all = [...usual, ...tryEach(evaluation, finding.overrun.savings?.() ?? [])];
  const left = ({ effect }: Tried): number => excessOf(effect.after, finding.rule);
  const excess = excessOf(evaluation, finding.rule);
  const helping = all.filter((each) => breaksNothing(each) && !clears(each.effect) && left(each) < excess);
  const byHelp = (a: Tried, b: Tried): number => left(a) - left(b);
  return { whole: clearing(all), partial: bestOf(helping, byHelp).sort(byHelp).slice(0, MOST_FIXES) };
}

/** A partial fix, with the gentlest second change that finishes the job. */
function finished(evaluation: Evaluation, finding: Finding, first: WorkingFix): WorkingFix[] {
  const { after } = first.effect;
  const nth = evaluation.findings.filter(({ rule }) => rule === finding.rule).indexOf(finding);
  const rest = after.findings.filter(({ rule }) => rule === finding.rule)[nth];
  const [second] = (rest ? movesFor(after, rest).whole : [])
    .filter(breaksNothing)
    .sort((a, b) => Math.abs(a.effect.cost) - Math.abs(b.effect.cost));
  if (!second) return [];
  const label = `${first.label}, and ${second.label.charAt(0).toLowerCase()}${second.label.slice(1)}`;
  return [{ label, design: second.design, effect: effectOf(evaluation, second.design) }];
}

/** The fixes that clear a finding: single changes, or pairs where every single one fails or breaks another rule. */
export function fixesFor(evaluation: Evaluation, finding: Finding): WorkingFix[] {
  const { whole, partial } = movesFor(evaluation, finding);
  if (whole.some(breaksNothing)) return whole;
  const excess = excessOf(evaluation, finding.rule);
  const relief = ({ effect }: WorkingFix): number => excess - excessOf(effect.after, finding.rule);
  const most = Math.max(0, ...partial.map(relief));
  const pairs = partial
    // Far over a limit no pair can do it, and trying them all would be slow.
    .filter((first) => relief(first) + most >= (finding.overrun?.share ?? 0))
    .flatMap((first) => finished(evaluation, finding, first))
    .filter((pair, nth, all) => all.findIndex(({ design }) => isSameDesign(design, pair.design)) === nth)
    .sort((a, b) => Math.abs(a.effect.cost) - Math.abs(b.effect.cost));
  return [...pairs, ...whole].slice(0, MOST_FIXES);
}
