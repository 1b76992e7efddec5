import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueAt } from '@/lib/design/edits';
import { designSchema } from '@/lib/design/schema';
import { arbitraryDesign, arbitraryRuleset } from '@/lib/testing/arbitrary-design';
import { evaluate } from './evaluate';
import { fixesFor } from './fixes';
import { legalDesignSchema } from './legal-schema';
import { linesOf, statsOf } from './summary';

const check = (numRuns, property) =>
  fc.assert(fc.property(arbitraryDesign, arbitraryRuleset, property), { seed: 2040, numRuns, endOnFailure: true });
const sum = (lines, key) => lines.reduce((total, line) => total + line[key], 0);

test('totals equal the sum of the ledger', () => {
  check(300, (design, ruleset) => {
    const { figures } = evaluate(design, ruleset);
    const lines = linesOf(figures);
    expect(sum(lines, 'cost')).toBeCloseTo(figures.cost, 6);
    expect(sum(lines, 'weight')).toBeCloseTo(figures.weight, 6);
    expect(sum(lines, 'spaces')).toBeCloseTo(figures.spacesUsed + sum(figures.units, 'cargoSpacesUsed'), 6);
  });
});

test('any design that passes the schema gives finite figures and findings on real fields', () => {
  check(500, (design, ruleset) => {
    const { figures, findings } = evaluate(designSchema.parse(design), ruleset);
    expect(Object.values(statsOf(figures)).every((figure) => figure === null || Number.isFinite(figure))).toBe(true);
    for (const { path, message } of findings) {
      expect(valueAt(design, path)).not.toBeUndefined();
      expect(message).not.toMatch(/undefined|NaN|null|\[object/);
    }
  });
});

test('each fix leaves a well-formed design with one such finding fewer', () => {
  check(60, (design, ruleset) => {
    const evaluation = evaluate(design, ruleset);
    for (const finding of evaluation.findings) {
      const alike = ({ findings }) =>
        findings.filter(({ rule, severity }) => rule === finding.rule && severity === finding.severity).length;
      for (const { design: fixed } of fixesFor(evaluation, finding)) {
        expect(alike(evaluate(designSchema.parse(fixed), ruleset))).toBeLessThan(alike(evaluation));
      }
    }
  });
});

test('the legality schema raises an issue for each error, on its field', () => {
  check(100, (design, ruleset) => {
    const errors = evaluate(design, ruleset).findings.filter(({ severity }) => severity === 'error');
    const issues = legalDesignSchema(ruleset).safeParse(design).error?.issues ?? [];
    expect(issues.map(({ path, params }) => [params.rule, path])).toEqual(errors.map(({ rule, path }) => [rule, path]));
  });
});
