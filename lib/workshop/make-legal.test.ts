import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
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
  // No car is that cheap, and savings that lead nowhere are not proposed.
  expect(repair(mule(), { division: 0.5 })).toEqual({
    steps: [],
    design: mule(),
    remaining: [expect.stringContaining('over budget')],
  });
});

test('partial fixes are combined, keeping the gun and the handling', () => {
  // $2,160 over: $1,000 from the plant, and the rest at $16 a point.
  const { steps } = repair(defaultDesign(), { division: 5 });
  expect(steps.map(({ label }) => label)).toEqual(['Fit a Medium Power Plant', 'Remove 73 points of armor']);
});

test.each([4, 3, 2])('the starting car can be brought down to Division %i', (division) => {
  const { design } = repair(defaultDesign(), { division });
  expect(evaluate(design, resolveRuleset({ division })).legal).toBe(true);
});

test('a side that no one change brings within its third takes several', () => {
  // Even a van allows only 10 spaces a side.
  const guns = Array.from({ length: 12 }, () => ['machine-gun', 'front']);
  const { steps, remaining } = repair(mule({ armor: [], weapons: guns }));
  expect([steps.length, remaining]).toEqual([3, []]);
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
