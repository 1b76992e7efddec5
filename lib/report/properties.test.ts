import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueAt } from '@/lib/design/edits';
import { designSchema } from '@/lib/design/schema';
import { arbitraryDesign, arbitraryRuleset } from '@/lib/testing/arbitrary-design';
import { evaluate, evaluateLazily } from './evaluate';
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

/** Only another body or plant mends these, and there may be none that would move all that a random design carries. */
function needsAnotherVehicle({ rule, path }) {
  return (
    ['plant-fit', 'gas-not-allowed', 'vehicle-type', 'not-in-rules'].includes(rule) &&
    (path.includes('body') || path.includes('plant'))
  );
}

const countLike = ({ findings }, { rule, severity }) =>
  findings.filter((other) => other.rule === rule && other.severity === severity).length;
const overBy = ({ findings }, { rule }) =>
  sum(
    findings.flatMap((other) => (other.rule === rule && other.overrun) || []),
    'share',
  );

const mustBeMended = (finding) => finding.severity === 'error' && !needsAnotherVehicle(finding);

/** Evaluates what is offered afresh, and holds it to its stated price. */
function recheck(before, { label, design, effect }) {
  const after = evaluate(designSchema.parse(design), before.ruleset);
  for (const total of ['cost', 'weight'])
    expect(effect[total], label).toBe(after.figures[total] - before.figures[total]);
  return after;
}

test('each error has a fix, unless it is far over a limit, and each fix leaves one such finding fewer', () => {
  const limitsMended = new Set();
  let pairs = 0;
  check(30, (design, ruleset) => {
    const before = evaluate(design, ruleset);
    for (const finding of before.findings) {
      const fixes = fixesFor(before, finding);
      if (mustBeMended(finding) && !finding.overrun) expect(fixes, `fixes for: ${finding.message}`).not.toEqual([]);
      for (const fix of fixes) {
        expect(countLike(recheck(before, fix), finding), fix.label).toBeLessThan(countLike(before, finding));
        if (finding.overrun) limitsMended.add(finding.rule);
        if (finding.overrun && /, and (remove|fit|use|change) /.test(fix.label)) pairs += 1;
      }
    }
  });
  expect([...limitsMended]).toEqual(expect.arrayContaining(['overweight', 'spaces', 'underpowered', 'over-budget']));
  expect(pairs).toBeGreaterThan(0);
});

test('each error is offered a fix, or a step that lessens it', () => {
  let steps = 0;
  check(60, (design, ruleset) => {
    const before = evaluate(design, ruleset);
    for (const finding of before.findings.filter(mustBeMended)) {
      const { whole, partial } = movesFor(before, finding);
      expect([...whole, ...partial], `fixes or steps for: ${finding.message}`).not.toEqual([]);
      for (const step of partial)
        expect(overBy(recheck(before, step), finding), step.label).toBeLessThan(overBy(before, finding));
      steps += partial.length;
    }
  });
  expect(steps).toBeGreaterThan(0);
});

test('the legality schema raises an issue for each error, on its field', () => {
  check(100, (design, ruleset) => {
    const errors = evaluate(design, ruleset).findings.filter(({ severity }) => severity === 'error');
    const issues = legalDesignSchema(ruleset).safeParse(design).error?.issues ?? [];
    expect(issues.map(({ path, params }) => [params.rule, path])).toEqual(errors.map(({ rule, path }) => [rule, path]));
  });
});

test('a lazy evaluation gives the same findings and verdict, and keeps them', () => {
  const said = ({ findings, legal, verdict }) => [findings.map(({ message }) => message), legal, verdict];
  check(30, (design, ruleset) => {
    const lazy = evaluateLazily(design, ruleset);
    expect(said({ ...lazy })).toEqual(said(evaluate(design, ruleset)));
    expect(lazy.findings).toBe({ ...lazy }.findings);
  });
});
