import { displayName } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { evaluate } from '@/lib/report/evaluate';
import type { Report } from '@/lib/report/report';
import { findingsOf, linesOf, statsOf } from '@/lib/report/summary';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { writeStatBlock } from './write';

export function checkDesign(design: Design, ruleset: Ruleset): Report {
  const evaluation = evaluate(design, ruleset);
  return {
    name: displayName(design),
    verdict: evaluation.legal ? 'legal' : 'illegal',
    stats: statsOf(evaluation.figures),
    findings: findingsOf(evaluation),
    unread: [],
    suggestions: [],
    assumptions: [],
    mismatches: [],
    statBlock: writeStatBlock(evaluation),
    ledger: linesOf(evaluation.figures),
    design,
  };
}
