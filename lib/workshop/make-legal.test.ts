import { expect, test } from 'vitest';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { mule } from '@/lib/testing/build';
import { makeLegal } from './make-legal';

const repair = (design, choice) => makeLegal(design, resolveRuleset(choice));

test('a legal design needs nothing', () => {
  expect(repair(mule())).toEqual({ steps: [], design: mule(), remaining: [] });
});

test('one fix that clears two errors is preferred to two fixes', () => {
  // 10 lb over the load and $820 over the budget: 41 points of armor mend both.
  const { steps, remaining } = repair(mule({ armor: [156, 15, 15, 20, 10, 10] }), { division: 10 });
  expect([steps.map(({ label }) => label), remaining]).toEqual([['Remove 41 points of armor'], []]);
});

test('unrelated errors take a fix each', () => {
  const { steps, design } = repair(mule({ body: 'van', chassis: 'extra-heavy', fittings: ['cycle-blades'] }));
  expect(steps).toHaveLength(2);
  expect(evaluate(design, resolveRuleset()).legal).toBe(true);
});

test('what no fix clears is named', () => {
  expect(repair(mule(), { division: 1 }).remaining).toEqual([expect.stringContaining('over budget')]);
});
