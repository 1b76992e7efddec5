import { expect, test } from 'vitest';
import {
  chanceOf,
  DEFAULT_WRECK,
  DRIVING_POSITIONS,
  fateOf,
  FATES,
  MOVES_WITH,
  survivalNumber,
  templatesToTry,
  wreckSchema,
  type Wreck,
} from './house-rules';

const survival = (wreck: Partial<Wreck>) => survivalNumber({ ...DEFAULT_WRECK, gear: 1, ...wreck });

test('remote players try more templates in low gears, and those at the table never do', () => {
  const gears = [1, 2, 3, 4, 5, 6];
  expect(gears.map((gear) => templatesToTry({ gear, play: 'remote' }))).toEqual([3, 3, 2, 2, 1, 1]);
  expect(gears.map((gear) => templatesToTry({ gear, play: 'in-person' }))).toEqual([1, 1, 1, 1, 1, 1]);
});

test('the pistol covers 90, 180 or 360 degrees, and only a motorcyclist has grenades', () => {
  expect(Object.values(DRIVING_POSITIONS).map(({ arc: [from, to], grenades }) => [to - from, grenades])).toEqual([
    [90, false],
    [180, false],
    [360, true],
  ]);
});

test.each<[string, Partial<Wreck>, number[], number]>([
  ['The Green Monster', { gear: 4, excessHits: 2, flipped: true }, [2, 1, 1], 4],
  ['Slicer', { gear: 6, flipped: true, exploded: true }, [3, 1, 2], 6],
])('%s, as worked in the rules', (_, wreck, terms, total) => {
  expect(survival(wreck)).toMatchObject({ total, terms: terms.map((value) => ({ value })) });
});

test.each<[Partial<Wreck>, number]>([
  [{ gear: 1 }, 0],
  [{ gear: 5 }, 2],
  [{ excessHits: 1 }, 0],
  [{ excessHits: 5 }, 2],
  [{ flipped: true }, 1],
  [{ flipped: true, rollCage: true }, 0],
  [{ exploded: true }, 2],
  [{ gear: 6, excessHits: 8, flipped: true, exploded: true }, 6],
])('%o has a survival number of %i', (wreck, total) => {
  expect(survival(wreck).total).toBe(total);
});

test('above the number moves long, equal moves medium, and below is killed', () => {
  const fates = [5, 4, 3].map((die) => fateOf(die, 4));
  expect(fates).toEqual(['unhurt', 'wounded', 'killed']);
  expect(fates.map((fate) => MOVES_WITH[fate])).toEqual(['long', 'medium', null]);
});

test.each([
  [0, [6, 0, 0]],
  [4, [2, 1, 3]],
  [6, [0, 1, 5]],
])('against %i, the sixths unhurt, wounded and killed are %o', (number, sixths) => {
  expect(FATES.map((fate) => chanceOf(fate, number) * 6)).toEqual(sixths.map((share) => expect.closeTo(share, 10)));
});

test('a seventh gear or a roll of 7 is refused', () => {
  const { error } = wreckSchema.safeParse({ ...DEFAULT_WRECK, gear: 7, crewRoll: 7 });
  expect(error?.issues.map(({ path }) => path)).toEqual([['gear'], ['crewRoll']]);
});
