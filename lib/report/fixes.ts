import { edit } from '@/lib/design/edits';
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

/** The candidates that work, each tried on the real engine. Those that break nothing else come first, and none leaves the vehicle unable to move. */
export function workingFixes(
  evaluation: Evaluation,
  candidates: readonly Fix[],
  works: (effect: Effect) => boolean,
): WorkingFix[] {
  const best = new Map<string, WorkingFix>();
  for (const { label, change, oneOf = label } of candidates) {
    const design = edit(evaluation.design, change);
    const effect = effectOf(evaluation, design);
    const strands =
      evaluation.figures.power.acceleration > 0 && effect.newErrors.some(({ rule }) => rule === 'underpowered');
    if (strands || !works(effect)) continue;
    const rival = best.get(oneOf)?.effect;
    const better = !rival || (effect.newErrors.length - rival.newErrors.length || effect.cost - rival.cost) < 0;
    if (better) best.set(oneOf, { label, design, effect });
  }
  return [...best.values()].sort((a, b) => a.effect.newErrors.length - b.effect.newErrors.length).slice(0, MOST_FIXES);
}

/** The fixes that clear a finding. */
export function fixesFor(evaluation: Evaluation, finding: Finding): WorkingFix[] {
  const before = countLike(evaluation, finding);
  return workingFixes(evaluation, finding.proposeFixes?.() ?? [], ({ after }) => countLike(after, finding) < before);
}
