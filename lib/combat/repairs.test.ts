import { expect, test } from 'vitest';
import { act, luxury, underWay } from '@/lib/testing/fights';
import { billOf, type Bill } from './repairs';
import { componentsOf, type CombatVehicle } from './vehicle';

/** The bill after these hits, given by the start of each part's name. */
function billAfter(vehicle: CombatVehicle, hits: Record<string, number>): Bill {
  const now = underWay(vehicle);
  for (const [name, points] of Object.entries(hits)) {
    const part = componentsOf(vehicle).find((each) => each.name.toLowerCase().startsWith(name));
    now.sheet.damage[part?.key ?? expect.fail(`No part is called ${name}.`)] = points;
  }
  return billOf(now);
}

test('p. 52: an untouched car owes nothing, and is worth what it cost', () => {
  const car = luxury();
  expect(billAfter(car, {})).toMatchObject({ repairs: [], ammunition: [], salvageValue: car.figures.cost });
});

test.each([
  ['Armor', 500],
  ['Fireproof armor', 1000],
  ['Laser-reflective armor', 1000],
  ['LRFP armor', 2000],
])('pp. 48 and 52: ten hits to %s cost $%i', (kind, cost) => {
  expect(billAfter(luxury('driver', `${kind}: F30, R30, L30, B30, T10, U10`), { front: 10 }).repairCost).toBe(cost);
});

test('p. 52: all the armor is replaced when that is cheaper', () => {
  // 140 points at $20, plus 10%, against 90 hits at $50.
  const { repairs } = billAfter(luxury(), { 'front armor': 30, 'left armor': 30, 'back armor': 30 });
  expect(repairs).toMatchObject([{ name: 'All armor', cost: 3080 }]);
});

test.each([
  [1, 300],
  [2, 900],
  [3, 1500],
  [5, 2700],
  [6, 3000],
])('p. 52: a $3,000 power plant with %i hits costs $%i', (hits, cost) => {
  expect(billAfter(luxury(), { super: hits }).repairCost).toBe(cost);
});

test('pp. 41 and 52: a destroyed gun, a damaged tire and body armor are replaced, and wounds are free', () => {
  const car = luxury('driver w/body armor, MG front');
  const bill = billAfter(car, { 'machine gun': 3, 'front left tire': 1, 'body armor': 1, driver: 1 });
  expect(bill.repairs.map(({ cost }) => cost).sort((a, b) => a - b)).toEqual([200, 250, 1000]);
  expect(bill).toMatchObject({ repairCost: 1450, ownWorkCost: 967, salvageValue: car.figures.cost - 1450 });
});

test('p. 58: a computer and an extinguisher go with the power plant, and a ramplate with the front armor', () => {
  const car = luxury('driver w/targeting computer, fire extinguisher, ramplate');
  expect(billAfter(car, { super: 12 }).repairCost).toBe(3000 + 1000 + 300);
  // The ramplate costs 1.5 times 30 points at $20.
  expect(billAfter(car, { 'front armor': 30 }).repairCost).toBe(30 * 50 + 900);
});

test('a wheelguard is armor: four hits at $50 are dearer than a new one of $100 plus 10%', () => {
  const car = luxury('driver, two 10-pt. wheelguards back');
  expect([1, 4].map((hits) => billAfter(car, { wheelguard: hits }).repairCost)).toEqual([50, 110]);
});

test('shots fired are charged at their price, and a rocket that was fired is not paid for twice', () => {
  const now = underWay(luxury('driver, MG front, heavy rocket back'));
  for (const weapon of ['0/w1', '0/w1', '0/w2']) {
    act(now, { type: 'fire', weapon, ahead: false });
    act(now, { type: 'end-turn' });
  }
  now.sheet.damage['0/w2'] = 2;
  const bill = billOf(now);
  expect(bill.ammunition).toMatchObject([
    { shots: 2, cost: 50 },
    { shots: 1, cost: 200 },
  ]);
  const salvageValue = now.vehicle.figures.cost - 250;
  expect(bill).toMatchObject({ repairCost: 0, salvageValue, sellsFor: salvageValue / 2 });
});

test('p. 52: a burned wreck is worthless', () => {
  const now = underWay(luxury());
  now.sheet.exploded = true;
  expect(billOf(now)).toMatchObject({ burned: true, salvageValue: 0, sellsFor: 0 });
});
