import { expect, test } from 'vitest';
import { addCrew } from '@/lib/design/edits';
import { mule } from '@/lib/testing/build';
import { firepower, ramming } from './firepower';

const arc = (design, name, metal = 4) => firepower(design, { modifier: 0, metal }).find((each) => each.arc === name);
const twoGuns = {
  weapons: [
    ['machine-gun', 'front'],
    ['machine-gun', 'front'],
  ],
};

test('a machine gun hits on 7, for 3.5, and lasts 20 turns', () => {
  const { plastic, metal, volleys } = arc(mule(), 'front');
  expect(plastic).toBeCloseTo((21 / 36) * 3.5, 10);
  // Only a 5 or a 6 passes 4 points of metal.
  expect(metal).toBeCloseTo((21 / 36) * (3 / 6), 10);
  expect(volleys).toMatchObject([{ needs: 7, turns: 20 }]);
  expect(arc(mule(), 'back').volleys).toEqual([]);
});

test('computers and skill lower the roll, but a 2 still misses', () => {
  const ace = (level) =>
    mule(
      { driverHas: ['hi-res-targeting-computer'] },
      (draft) => (draft.units[0].crew[0].skills = [{ skill: 'gunner', level }]),
    );
  expect(arc(ace(1), 'front').volleys[0].hitChance).toBeCloseTo(33 / 36, 10);
  expect(arc(ace(5), 'front').volleys[0].hitChance).toBeCloseTo(35 / 36, 10);
});

test('a second gun counts only with a link or a gunner', () => {
  const one = (21 / 36) * 3.5;
  expect(arc(mule(twoGuns), 'front').plastic).toBeCloseTo(one, 10);
  expect(
    arc(
      mule(twoGuns, (draft) => draft.links.push({ item: 'link', weapons: ['w1', 'w2'] })),
      'front',
    ).plastic,
  ).toBeCloseTo(2 * one, 10);
  expect(
    arc(
      mule(twoGuns, (draft) => addCrew(draft, draft.units[0], 'gunner')),
      'front',
    ).plastic,
  ).toBeCloseTo(2 * one, 10);
});

test('a turret laser bears all round, until the plant’s 250 power units are gone', () => {
  const { plastic, volleys } = arc(mule({ weapons: [['laser', 'two-space-turret']] }), 'left');
  expect(plastic).toBeCloseTo((26 / 36) * 10.5, 10);
  expect(volleys[0].turns).toBe(125);
});

test('p. 33: unlike weapons on one link both fire, but only one has the computer', () => {
  const weapons = [
    ['machine-gun', 'front'],
    ['recoilless-rifle', 'front'],
  ];
  const design = mule({ weapons, driverHas: ['targeting-computer'] }, (draft) =>
    draft.links.push({ item: 'link', weapons: ['w1', 'w2'] }),
  );
  const { plastic, volleys } = arc(design, 'front');
  expect(plastic).toBeCloseTo((26 / 36) * 7 + (21 / 36) * 3.5, 10);
  expect(volleys).toMatchObject([
    { weapons: 'Recoilless Rifle, Machine Gun (not aimed: needs 7)', needs: 6, turns: 10 },
  ]);
});

test('a modifier moves the roll either way', () => {
  const needs = (modifier) => firepower(mule(), { modifier, metal: 0 })[0].volleys[0].needs;
  expect([2, -3].map(needs)).toEqual([5, 10]);
});

test('pp. 7 and 57: a ramplate doubles 3, 7 and 11 dice, and metal stops three times its points', () => {
  const rams = ramming(mule({ weapons: [], fittings: ['ramplate'] }), { metal: 2 });
  expect(rams.map(({ plastic, metal }) => [plastic, metal].map((mean) => mean.toFixed(1)))).toEqual([
    ['21.0', '15.0'],
    ['49.0', '43.0'],
    ['77.0', '71.0'],
  ]);
  // Half of 10.5, less the half point that every odd total loses.
  expect(rams[0].taken).toBeCloseTo(5, 10);
});
