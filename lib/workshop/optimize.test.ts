import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newFitting } from '@/lib/design/create';
import { evaluate } from '@/lib/report/evaluate';
import { legalDesignSchema } from '@/lib/report/legal-schema';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { build, mule } from '@/lib/testing/build';
import { largest } from './armor-plan';
import { LOCKS } from './choices';
import { optimize } from './optimize';
import { plantChoices } from './plant-choices';
import { relaxations } from './relax';
import { armorPlanOf, candidateDesign, frameChoices, isAcceptable } from './search-space';

const pick = (...values) => fc.constantFrom(...values);

const problems = fc
  .record({
    body: pick('compact', 'luxury', 'pickup', 'heavy-trike', 'medium-cycle'),
    weapons: fc.subarray([
      ['machine-gun', 'front'],
      ['rocket-launcher', 'back'],
      ['smokescreen', 'back'],
      ['light-laser', 'front'],
    ]),
    fittings: fc.subarray(['ramplate', 'sloped-armor', 'active-suspension'], { maxLength: 1 }),
    armorType: pick('plastic', 'plastic', 'laser-reflective'),
    metal: pick(0, 0, 3),
    gas: pick(false, false, true),
    division: pick(5, 7.5, 10, 15, 25),
    demands: fc.record({ acceleration: pick(5, 10), hc: pick(2, 3), topSpeed: pick(90, 110) }, { requiredKeys: [] }),
    // Two or three open choices keep plain enumeration short.
    open: pick(
      ['body', 'chassis'],
      ['body', 'plant'],
      ['chassis', 'suspension', 'plant'],
      ['body', 'suspension'],
      ['upgrades'],
      ['chassis', 'plant'],
    ),
  })
  .map(({ metal, gas, division, demands, open, ...outline }) => {
    const plant = gas
      ? '150-cid-engine'
      : /cycle|trike/.test(outline.body)
        ? 'super-cycle-power-plant'
        : 'large-power-plant';
    const armor = outline.body.includes('cycle') ? [10, 0, 0, 7] : [20, 15, 15, 20, 5, 0];
    const design = build({ ...outline, plant, armor }, (draft) => (draft.units[0].armor.points.front.metal = metal));
    return {
      design,
      demands,
      ruleset: resolveRuleset({ division }),
      locked: LOCKS.filter((lock) => !open.includes(lock)),
    };
  });

/** Every pairing, with no bound: each is put to the real rules with as much armor as the best so far, then with more. */
function enumerate(problem) {
  const { design, ruleset, demands, locked } = problem;
  const plan = armorPlanOf(design);
  const plantOptions = plantChoices(design, ruleset, demands.range ?? 0, {
    plant: locked.includes('plant'),
    upgrades: locked.includes('upgrades'),
  });
  const results = [];
  let most = 0;
  for (const frame of frameChoices(problem)) {
    for (const plant of plantOptions) {
      const at = (added) => evaluate(candidateDesign(design, [frame, plant], plan, added), ruleset);
      if (!isAcceptable(at(most), demands)) continue;
      most = largest(most, 2000, (added) => isAcceptable(at(added), demands));
      const { armorPoints, cost } = at(most).figures;
      results.push({ armorPoints, cost });
    }
  }
  return results.sort((a, b) => b.armorPoints - a.armorPoints || a.cost - b.cost)[0];
}

test('on 200 small problems the optimizer equals plain enumeration, and each option is legal', () => {
  let solved = 0;
  const property = fc.property(problems, (problem) => {
    const options = optimize(problem);
    const [best] = options;
    expect(best && { armorPoints: best.stats.armorPoints, cost: best.stats.cost }).toEqual(enumerate(problem));
    for (const { design } of options) expect(legalDesignSchema(problem.ruleset).safeParse(design).success).toBe(true);
    solved += Number(options.length > 0);
  });
  fc.assert(property, { seed: 2040, numRuns: 200, endOnFailure: true });
  expect(solved).toBeGreaterThan(50);
});

test.each([
  [15, { acceleration: 10 }],
  [30, { acceleration: 15, range: 300 }],
  [60, { topSpeed: 130 }],
])('over every plant and upgrade it equals enumeration too, in Division %d with %o', (division, demands) => {
  const problem = { design: mule(), ruleset: resolveRuleset({ division }), demands, locked: ['body', 'suspension'] };
  const [{ stats }] = optimize(problem);
  expect(stats).toMatchObject(enumerate(problem));
});

const gunCar = (division, demands, locked = []) => ({
  design: mule(),
  ruleset: resolveRuleset({ rules: 'classic', division }),
  demands,
  locked,
});

test('a locked luxury gets the chassis and plant that leave most for armor', () => {
  // Extra-heavy carries 6,600 lb, and a sport plant moves it: 6,600 - 1,800 - 1,000 - 200 - 150 - 200 leaves 3,250.
  const [best] = optimize(gunCar(30, {}, ['body']));
  expect(best.design.units[0]).toMatchObject({
    chassis: 'extra-heavy',
    suspension: 'light',
    plant: { item: 'sport-power-plant' },
  });
  expect(best.stats.armorPoints).toBe(325);
});

test('high-torque motors move to every electric plant, and to no engine', () => {
  const design = mule({}, (draft) => draft.units[0].plant.fittings.push(newFitting('high-torque-motors')));
  const options = optimize({ design, ruleset: resolveRuleset({ division: 15 }), demands: {}, locked: ['body'] });
  const motors = options.map(
    ({
      design: {
        units: [{ plant, tank }],
      },
    }) => [tank ? 'gas' : 'electric', plant.fittings.some(({ item }) => item === 'high-torque-motors')],
  );
  expect(Object.fromEntries(motors)).toEqual({ electric: true, gas: false });
});

test('when nothing fits, it says what to relax and by how much', () => {
  // Heavy suspension on a subcompact is the most that Classic gives these tires.
  expect(optimize(gunCar(30, { hc: 6 }))).toEqual([]);
  expect(relaxations(gunCar(30, { hc: 6 }))).toEqual([{ advice: 'Ask for HC 4 instead of 6.', demands: { hc: 4 } }]);
  // A light subcompact at $240, a small plant, $800 of tires, a $1,500 gun and a point of armor.
  expect(relaxations(gunCar(3, {}))[0].advice).toContain('by $51: the cheapest way costs $3,051');
});
