import { displayName } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { doubtsIn } from '@/lib/report/doubts';
import { evaluate } from '@/lib/report/evaluate';
import type { Report } from '@/lib/report/report';
import { findingsOf, linesOf, statsOf } from '@/lib/report/summary';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { writeStatBlock } from './write';

export function checkDesign(design: Design, ruleset: Ruleset): Report {
  const evaluation = evaluate(design, ruleset);
  return {
    name: displayName(design),
    verdict: evaluation.verdict,
    stats: statsOf(evaluation.figures),
    findings: findingsOf(evaluation),
    ...doubtsIn(design),
    assumptions: [],
    mismatches: [],
    slip: null,
    variants: [],
    statBlock: writeStatBlock(evaluation),
    ledger: linesOf(evaluation.figures),
    design,
  };
}
