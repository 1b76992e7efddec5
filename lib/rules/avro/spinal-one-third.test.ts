import { expect, test } from 'vitest';
import { newFitting } from '@/lib/design/create';
import { edit } from '@/lib/design/edits';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { build } from '@/lib/testing/build';
import { severitiesOf, statsUnder } from '@/lib/testing/rule-tester';

// A blast cannon with a magazine takes 5 spaces, against a mid-sized car's limit of 4.
const gunCar = (spinal, ...others) =>
  build(
    {
      body: 'mid-sized',
      plant: 'medium-power-plant',
      tires: ['heavy-duty'],
      weapons: [['blast-cannon', 'front'], ...others],
      armor: [10, 7, 7, 10, 5, 5],
    },
    ({
      units: [
        {
          weapons: [cannon],
        },
      ],
    }) => Object.assign(cannon, { spinal, fittings: [newFitting('extra-magazine')] }),
  );

test.each([
  ['alone on its side', gunCar(true), []],
  ['with a gun on another side', gunCar(true, ['machine-gun', 'back']), []],
  ['with only a discharger beside it', gunCar(true, ['smoke-discharger', 'front']), []],
  ['with a gun beside it', gunCar(true, ['machine-gun', 'front']), ['error']],
])('a spinal weapon %s', (_, design, severities) => {
  expect(severitiesOf('spinal-one-third', design)).toEqual(severities);
  expect(severitiesOf('side-spaces', design)).toEqual([]);
});

test('the mount costs money and a body space', () => {
  expect(statsUnder(gunCar(true))).toMatchObject({ cost: 12154, weight: 3677, spacesUsed: 12 });
});

test('on a plain mount the same gun breaks the one-third rule', () => {
  expect(severitiesOf('side-spaces', gunCar(false))).toEqual(['error']);
});

test('with the pack off it is left out of its side’s total', () => {
  expect(evaluate(gunCar(true, ['machine-gun', 'front']), resolveRuleset({ rules: 'pyramid' })).findings).toEqual([]);
});

test('boosters on its side are company, by our reading', () => {
  const boosted = (side, ...others) =>
    edit(gunCar(true, ...others), (draft) => draft.units[0].fittings.push({ ...newFitting('rocket-boosters'), side }));
  const sourceOf = (design) =>
    evaluate(design, resolveRuleset()).findings.find(({ rule }) => rule === 'spinal-one-third').source;
  const gun = ['machine-gun', 'front'];
  expect(severitiesOf('spinal-one-third', boosted('back'))).toEqual([]);
  expect(severitiesOf('spinal-one-third', boosted('front'))).toEqual(['error']);
  expect(severitiesOf('spinal-one-third', boosted('front', gun))).toEqual(['error']);
  expect(sourceOf(boosted('front'))).toBe('Our reading');
  expect(sourceOf(boosted('front', gun))).toMatch(/^AVRO/);
});
