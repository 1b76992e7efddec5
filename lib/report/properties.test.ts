import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueAt } from '@/lib/design/edits';
import { designSchema } from '@/lib/design/schema';
import { arbitraryDesign, arbitraryRuleset } from '@/lib/testing/arbitrary-design';
import { evaluate } from './evaluate';
import { fixesFor, movesFor } from './fixes';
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
  expect.hasAssertions();
  check(30, (design, ruleset) => {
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

/** Only another body or plant mends these, and there may be none that would move all that a random design carries. */
function needsAnotherVehicle({ rule, path }) {
  return (
    ['plant-fit', 'gas-not-allowed', 'vehicle-type', 'not-in-rules'].includes(rule) &&
    (path.includes('body') || path.includes('plant'))
  );
}

test('each error is offered a fix, or a step toward one', () => {
  check(60, (design, ruleset) => {
    const evaluation = evaluate(design, ruleset);
    const deadEnds = evaluation.findings.filter((finding) => {
      if (finding.severity !== 'error' || needsAnotherVehicle(finding)) return false;
      const { whole, partial } = movesFor(evaluation, finding);
      return whole.length + partial.length === 0;
    });
    expect(deadEnds.map(({ message }) => message)).toEqual([]);
  });
});

test('the legality schema raises an issue for each error, on its field', () => {
  check(100, (design, ruleset) => {
    const errors = evaluate(design, ruleset).findings.filter(({ severity }) => severity === 'error');
    const issues = legalDesignSchema(ruleset).safeParse(design).error?.issues ?? [];
    expect(issues.map(({ path, params }) => [params.rule, path])).toEqual(errors.map(({ rule, path }) => [rule, path]));
  });
});
