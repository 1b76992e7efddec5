import { expect, test } from 'vitest';
import { addMount } from '@/lib/design/edits';
import { evaluate } from '@/lib/report/evaluate';
import { fixesFor } from '@/lib/report/fixes';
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

test('a car one space over is offered its empty turret to remove, and no plant too weak to move it', () => {
  // 19 spaces: 5 for the plant, 2 for the driver, 11 of guns and 2 for the turret.
  const guns = ['front', 'front', 'front', 'back', 'back', 'back', 'left', 'left', 'left', 'right', 'right'];
  const design = mule(
    { chassis: 'extra-heavy', armor: [], weapons: guns.map((side) => ['machine-gun', side]) },
    (draft) => addMount(draft, draft.units[0], 'two-space-turret'),
  );
  const evaluation = evaluate(design, resolveRuleset());
  const fixes = fixesFor(
    evaluation,
    evaluation.findings.find(({ rule }) => rule === 'spaces'),
  );
  expect(fixes.map(({ label }) => label)).toContain('Remove the empty Two-Space Turret');
  expect(fixes.map(({ effect }) => effect.after.figures.power.acceleration)).not.toContain(0);
});
