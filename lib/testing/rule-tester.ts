import { expect } from 'vitest';
import { valueAt } from '@/lib/design/edits';
import { designSchema, type Design } from '@/lib/design/schema';
import { evaluate } from '@/lib/report/evaluate';
import { fixesFor } from '@/lib/report/fixes';
import type { ReportStats } from '@/lib/report/report';
import { statsOf } from '@/lib/report/summary';
import type { Severity } from '@/lib/ruleset/packs';
import { resolveRuleset, type RulesChoice } from '@/lib/ruleset/resolve';

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/**
 * The severities that one rule finds in a design. On the way it proves that no rule or fix changes its input, that
 * each finding points at a real field, and that each error has a fix that clears it.
 */
export function severitiesOf(rule: string, design: Design, choice: RulesChoice = {}): Severity[] {
  const evaluation = evaluate(deepFreeze(designSchema.parse(design)), resolveRuleset(choice));
  const findings = evaluation.findings.filter((finding) => finding.rule === rule);
  for (const finding of findings) {
    expect(valueAt(design, finding.path), `the path of ${rule}`).not.toBeUndefined();
    const fixes = fixesFor(evaluation, finding);
    if (finding.severity === 'error') expect(fixes.length, `fixes for: ${finding.message}`).toBeGreaterThan(0);
    for (const { design: fixed, label } of fixes) {
      const left = evaluate(designSchema.parse(fixed), evaluation.ruleset).findings;
      expect(
        left.filter((other) => other.rule === rule && other.severity === finding.severity).length,
        label,
      ).toBeLessThan(findings.length);
    }
  }
  return findings.map(({ severity }) => severity);
}

export function statsUnder(design: Design, choice: RulesChoice = {}): ReportStats {
  return statsOf(evaluate(design, resolveRuleset(choice)).figures);
}
